//! Shots on their way, and the beams that some leave.

use super::super::appearance::{Beam, Flight, Glow};
use super::super::components::{Aim, Shot, Tower, World};
use super::super::looks::TURRET_HEIGHT;
use super::super::sprites;
use coinop::ecs::Animation;
use coinop::palette::WHITE;
use coinop::sim::{Body, angle_of, seconds};
use coinop::{DrawList, Frame, Vec2, vec2};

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
                    (at - Vec2::Y * left * (1.0 - left) * duration * 150.0, 0.0)
                }
            };
            animation.draw(list, at, frame.time).angle(angle);
        });
    }
}

pub fn beams(world: &World, list: &mut DrawList, frame: &Frame) {
    for &id in world.members::<Tower>() {
        world.with::<(&Body, &Aim, &Beam), _>(id, |(body, aim, Beam(colour))| {
            let Some((fired, to)) = aim.last_shot else { return };
            let bright = frame.afterglow(fired, 0.3);
            if bright > 0.0 {
                let muzzle = (body.at - Vec2::Y * TURRET_HEIGHT).move_towards(to, 13.0);
                let end = to - Vec2::Y * 3.0;
                list.line(muzzle, end, 5.0 * bright, colour.faded(bright)).additive();
                list.line(muzzle, end, 1.6 * bright, WHITE.faded(bright * 1.5));
            }
        });
    }
}
