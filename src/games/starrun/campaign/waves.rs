//! Formations of flyers: queued, let in, and forgotten once they have left.

use super::super::components::{Armour, Bolt, Inbound, Shot, Sway, Target, World};
use super::super::cues::Cue;
use super::components::{Anchored, Capsule, Squad};
use super::context::Field;
use super::guns::MOST_TARGETS;
use super::script::{Shape, Wave};
use super::terrain::{CELL, Terrain};
use coinop::ecs::hecs::{Or, Satisfies, With};
use coinop::sim::{Body, Tick, ticks};
use coinop::{CANVAS, Rect, Vec2, vec2};
use std::f32::consts::TAU;

const SPACING: f32 = 32.0;
const WAVE_LENGTH: f32 = 300.0;
/// A pincer's arms cross after a quarter of this.
const PINCER_LENGTH: f32 = 1500.0;
pub const BEHIND_WARNING: Tick = ticks(1.4);

pub fn queue(field: &mut Field, wave: &Wave) {
    let Field { world, terrain, random, now, cues, pace, .. } = field;
    let count = ((wave.count.0 as f32 * pace.wave_size + 0.5) as u32).max(1);
    let (speed, reach) = (wave.speed.0 * pace.wave_speed, wave.reach.0 * CELL);
    if world.count::<Inbound>() + count as usize > MOST_TARGETS {
        return;
    }
    let margin = (wave.reach.0.abs() + 2.0).min(9.5);
    let row = wave.row.map_or_else(|| random.between(margin, 19.0 - margin), |row| row.0);
    let lane = terrain.centre(0, 0).y + row * CELL;
    let squad = wave.capsule.then_some(Squad(world.next_id()));
    for member in 0..count {
        let side = if member.is_multiple_of(2) { 1.0 } else { -1.0 };
        let (rank, aside, wavelength) = match wave.shape {
            Shape::File => (member as f32, 0.0, None),
            Shape::Wave => (member as f32, 1.0, Some(WAVE_LENGTH)),
            Shape::Wedge => {
                let rank = member.div_ceil(2) as f32;
                (rank, side * rank / (count / 2).max(1) as f32, None)
            }
            Shape::Pincer => ((member / 2) as f32, side, Some(PINCER_LENGTH)),
            Shape::Wall => (0.0, (2 * member + 1) as f32 / count as f32 - 1.0, None),
            Shape::Scatter => {
                (member as f32 * 1.6 + random.between(0.0, 1.0), random.between(-1.0, 1.0), None)
            }
        };
        let sway = wavelength
            .map(|length| Sway { lane, stiffness: (TAU * speed / length) * (TAU * speed / length) });
        let due = *now + ticks(rank * SPACING / speed) + if wave.behind { BEHIND_WARNING } else { 0 };
        let at_the_edge = |body: &mut Body| {
            let nose = body.size.x / 2.0 - 1.0;
            body.teleport(vec2(if wave.behind { -nose } else { CANVAS.x + nose }, lane + aside * reach));
        };
        let inbound = Inbound { due, speed: if wave.behind { -speed } else { speed } };
        world.build(wave.kind).edit(at_the_edge).with(inbound).with_some(sway).with_some(squad).spawn();
    }
    cues.extend(wave.behind.then_some(Cue::Heard("behind", vec2(0.0, lane))));
}

/// Lets in whatever is due, where there is room for it.
pub fn admit(world: &mut World, terrain: &Terrain, now: Tick) {
    for id in world.select::<&Inbound>(|inbound| inbound.due <= now) {
        if world.count::<Target>() >= MOST_TARGETS {
            return;
        }
        if let Some((body, inbound)) = world.get_mut::<(&mut Body, &Inbound)>(id) {
            body.velocity = Vec2::NEG_X * inbound.speed;
            body.teleport(body.at.with_y(terrain.open_height(body.at, body.size.y / 2.0 + 4.0)));
        }
        world.exchange::<(Inbound,)>(id, (Target { armed: now },));
    }
}

/// Forgets whatever has flown out of sight, and bolts that have met a wall.
pub fn leave(world: &mut World, terrain: &Terrain) {
    world.retain::<With<&Body, &Bolt>>(|body| {
        Rect::CANVAS.grown(12.0).contains(body.at) && !terrain.is_solid(body.at)
    });
    world.retain::<With<&Body, &Shot>>(|body| Rect::CANVAS.contains(body.at));
    type Passing<'a> = Or<&'a Target, Or<&'a Armour, &'a Capsule>>;
    let has_left = |(body, is_anchored): (&Body, bool)| {
        if is_anchored { body.bounds().max.x < 0.0 } else { !body.bounds().overlaps(Rect::CANVAS.grown(3.0)) }
    };
    for id in world.select::<With<(&Body, Satisfies<&Anchored>), Passing>>(has_left) {
        let squad = world.get::<Squad>(id);
        world.despawn(id);
        for member in world.select::<&Squad>(|own| Some(*own) == squad) {
            world.remove::<Squad>(member);
        }
    }
}
