//! Shots on their way, and the beams that some leave.

use super::super::appearance::{Beam, Flight, Glow};
use super::super::components::{Aim, Arcs, Favour, Pulse, Range, Shot, Skewer, Tower, Upgrades, World};
use super::super::grid::TILE;
use super::super::looks::TURRET_HEIGHT;
use super::super::sprites;
use super::super::state::TowerLine;
use coinop::draw::scatter;
use coinop::ecs::hecs::Satisfies;
use coinop::ecs::{Animation, Weapon};
use coinop::palette::WHITE;
use coinop::sim::{Body, angle_of, seconds};
use coinop::{Colour, DrawList, Frame, Vec2, vec2};

/// A shot with no animation isn't seen.
pub fn in_flight(world: &World, list: &mut DrawList, frame: &Frame) {
    for &id in world.members::<Shot>() {
        world.with::<(&Shot, &Body, &Animation), _>(id, |(shot, body, animation)| {
            let duration = seconds(shot.lands.saturating_sub(shot.fired).max(1));
            let left = frame.afterglow(shot.fired, duration);
            let at = body.shown(frame.blend) - Vec2::Y * (3.0 + left * 2.0);
            if let Some(Glow(colour)) = world.get(id) {
                list.glow(at, 9.0, colour);
            }
            let (at, angle) = match world.get(id).unwrap_or_default() {
                Flight::Straight => (at, angle_of(body.velocity)),
                Flight::Spinning => (at, frame.time * 12.0),
                Flight::Lobbed => {
                    list.add(sprites::SHADOW, at + Vec2::Y * 5.0).size(vec2(6.0, 3.0));
                    (at - Vec2::Y * left * (1.0 - left) * (duration * 150.0).min(220.0), 0.0)
                }
            };
            animation.draw(list, at, frame.time).angle(angle);
        });
    }
}

pub fn beams(game: &TowerLine, list: &mut DrawList, frame: &Frame) {
    let world = &game.world;
    type Parts<'a> = (&'a Body, &'a Aim, &'a Beam, &'a Weapon, Option<&'a Arcs>, Satisfies<&'a Pulse>);
    for &id in world.members::<Tower>() {
        world.with::<Parts, _>(id, |(body, aim, &Beam(colour), weapon, arcs, pulses)| {
            let Some((fired, to)) = aim.last_shot else { return };
            let bright = frame.afterglow(fired, if pulses { 0.45 } else { 0.3 });
            if bright == 0.0 {
                return;
            }
            let (turret, end) = (body.at - Vec2::Y * TURRET_HEIGHT, to - Vec2::Y * 3.0);
            if pulses {
                let reach = world
                    .with::<(&Range, &Upgrades, &Favour), _>(id, |(&range, upgrades, favour)| {
                        upgrades.range(range, &game.tuning) * favour.range * TILE
                    });
                list.ring(body.at, reach.unwrap_or(0.0) * (1.0 - bright * bright), 2.0, colour.faded(bright));
            } else if let Some(Arcs(jumps)) = arcs {
                let stops = [turret - Vec2::Y * 6.0, end]
                    .into_iter()
                    .chain(jumps.iter().flatten().map(|&at| at - Vec2::Y * 3.0));
                stops
                    .clone()
                    .zip(stops.skip(1))
                    .for_each(|(from, to)| bolt(list, from, to, colour, bright, fired));
            } else {
                let end = match world.kinds().get(weapon.shot) {
                    Some(Skewer(tiles)) => turret + (end - turret).normalize_or_zero() * tiles.0 * TILE,
                    None => end,
                };
                let muzzle = turret.move_towards(to, 13.0);
                list.line(muzzle, end, 5.0 * bright, colour.faded(bright)).additive();
                list.line(muzzle, end, 1.6 * bright, WHITE.faded(bright * 1.5));
            }
        });
    }
}

/// Lightning, with kinks that hold still while it fades.
fn bolt(list: &mut DrawList, from: Vec2, to: Vec2, colour: Colour, bright: f32, seed: u32) {
    let side = (to - from).normalize_or_zero().perp();
    let kink = |place: i32| {
        let stray = if place % 3 == 0 { 0.0 } else { scatter(place, to.x as i32, seed) * 10.0 - 5.0 };
        from.lerp(to, place as f32 / 3.0) + side * stray
    };
    for place in 0..3 {
        list.line(kink(place), kink(place + 1), 3.0 * bright, colour.faded(bright));
        list.line(kink(place), kink(place + 1), bright, WHITE.faded(bright * 1.5));
    }
}
