//! How flyers move.

use super::super::components::{Target, World};
use super::super::cues::Cue;
use super::super::field::FIELD;
use super::super::ship::Ships;
use super::components::{Anchored, Beam, Digs, DoublesBack, Holds, Seeks};
use super::terrain::{CELL, Terrain};
use coinop::ecs::Id;
use coinop::ecs::hecs::{Satisfies, With, Without};
use coinop::sim::{Body, Tick, angle_of, move_towards, ticks};
use coinop::{TICK_SECONDS, Vec2, heading, vec2};

/// How fast a flyer is nudged away from a wall.
const SKIRT_SPEED: f32 = 150.0;

pub fn hold(world: &mut World, ships: &Ships, now: Tick, cues: &mut Vec<Cue>) {
    for id in world.select::<With<&Holds, &Target>>(|_| true) {
        let is_beaming = world.query_mut::<&Beam>().into_iter().any(|beam| beam.source == id);
        let Some((body, holds)) = world.get_mut::<(&mut Body, &mut Holds)>(id) else { continue };
        match holds.until {
            None if (holds.x.0 - body.at.x) * body.velocity.x <= 0.0 => {
                holds.until = Some(now + holds.seconds.ticks());
            }
            None => {}
            Some(until) if now < until => {
                body.velocity.x -= body.velocity.x * 9.0 * TICK_SECONDS;
                if holds.tracks.0 > 0.0 {
                    let is_steady = is_beaming || until - now <= ticks(Holds::STEADY_SECONDS);
                    let gap = if is_steady { 0.0 } else { ships.nearest(body.at).y - body.at.y };
                    body.velocity.y = move_towards(0.0, gap * 5.0, holds.tracks.0);
                }
            }
            Some(_) => {
                // Slower than this, it would never leave.
                body.velocity.x = holds.then.0.abs().max(20.0).copysign(holds.then.0);
                cues.extend(holds.charges_in(now).map(|_| Cue::Heard("lunge", body.at)));
                world.remove::<Holds>(id);
            }
        }
    }
}

pub fn double_back(world: &mut World) {
    for id in world.select::<With<(&Body, &DoublesBack), &Target>>(|(body, DoublesBack(x))| body.at.x <= x.0)
    {
        if let Some(body) = world.get_mut::<&mut Body>(id) {
            let inwards = (FIELD.centre().y - body.at.y).signum();
            body.velocity = vec2(0.9, 0.3 * inwards) * body.velocity.length();
        }
        world.remove::<DoublesBack>(id);
    }
}

pub fn seek(world: &mut World, ships: &Ships) {
    for (body, seeks) in world.query_mut::<With<(&mut Body, &mut Seeks), &Target>>() {
        if seeks.seconds.0 > 0.0 {
            seeks.seconds.0 = (seeks.seconds.0 - TICK_SECONDS).max(0.0);
            let to_ship = ships.nearest(body.at) - body.at;
            let off = angle_of(vec2(body.velocity.dot(to_ship), body.velocity.perp_dot(to_ship)));
            let turn = move_towards(0.0, off, seeks.turn.0.to_radians() * TICK_SECONDS);
            body.velocity = heading(turn).rotate(body.velocity);
        }
    }
}

/// Flyers slip round the walls ahead of them, and crash into one that they can't.
pub fn skirt(world: &mut World, terrain: &mut Terrain, cues: &mut Vec<Cue>) {
    type Flyer<'a, Q> = Without<With<Q, &'a Target>, &'a Anchored>;
    let mut has_crashed = false;
    for (body, digs) in world.query_mut::<Flyer<(&mut Body, Satisfies<&Digs>)>>() {
        if digs {
            let nose = body.at + body.velocity.normalize_or_zero() * body.size.x / 2.0;
            let cells = [-0.5, 0.5].map(|side| terrain.dig(nose + Vec2::Y * side * CELL));
            cues.extend(cells.into_iter().flatten().map(Cue::Dug));
        }
        let ahead = body.at + Vec2::X * (body.velocity.x + terrain.speed) * 0.12;
        let is_walled = |side: f32| terrain.is_rock(ahead + Vec2::Y * side * (body.size.y / 2.0 + 5.0));
        body.at.y += (f32::from(is_walled(-1.0)) - f32::from(is_walled(1.0))) * SKIRT_SPEED * TICK_SECONDS;
        has_crashed |= terrain.is_solid(body.at) && !(digs && terrain.is_soft(body.at));
    }
    if has_crashed {
        let is_buried =
            |(body, digs): (&Body, bool)| terrain.is_rock(body.at) || (!digs && terrain.is_soft(body.at));
        for id in world.select::<Flyer<(&Body, Satisfies<&Digs>)>>(is_buried) {
            crash(world, id, cues);
        }
    }
}

/// Nobody scores for it.
pub fn crash(world: &mut World, id: Id, cues: &mut Vec<Cue>) {
    cues.extend(world.get(id).map(|Body { at, .. }| Cue::Crashed(at)));
    world.despawn(id);
}
