//! Beams: a thin warning, and then a bar of fire from its source to the first wall.

use super::super::components::{Target, World};
use super::super::cues::Cue;
use super::components::{Beam, Beams};
use super::context::Field;
use super::guns;
use super::terrain::{CELL, Terrain};
use coinop::ecs::Id;
use coinop::ecs::hecs::With;
use coinop::sim::{Body, Tick, ticks};
use coinop::{Vec2, vec2};

pub const WARNING_TICKS: Tick = ticks(1.0);
const MOST_BEAMS: usize = 24;

pub fn warn(world: &mut World, source: Id, width: f32, length: Tick, now: Tick) {
    if world.count::<Beam>() < MOST_BEAMS {
        let burns = now + WARNING_TICKS;
        world.spawn((Body::new(Vec2::ZERO, Vec2::Y * width), Beam { source, burns, ends: burns + length }));
    }
}

pub fn light(field: &mut Field) {
    let now = field.now;
    let is_due = |(body, beams): (&Body, &Beams)| now >= beams.ready && guns::is_in_view(body.at);
    for id in field.world.select::<With<(&Body, &Beams), &Target>>(is_due) {
        let (Some(Body { at, .. }), Some(beams)) = (field.world.get(id), field.world.get::<Beams>(id)) else {
            continue;
        };
        let mut ready = now + ticks(1.0);
        if beams.ready > 0 {
            warn(field.world, id, beams.width.0, beams.seconds.ticks(), now);
            field.cues.push(Cue::Heard("charge", at));
            ready = now + WARNING_TICKS + beams.seconds.ticks() + field.wait(beams.reload.0);
        }
        field.world.insert(id, (Beams { ready, ..beams },));
    }
}

/// A beam goes out with its source.
pub fn follow(world: &mut World, terrain: &Terrain, now: Tick, cues: &mut Vec<Cue>) {
    for id in world.select::<&Beam>(|_| true) {
        let Some(beam) = world.get::<Beam>(id) else { continue };
        let Some(source) = world.get::<Body>(beam.source).filter(|_| now < beam.ends) else {
            world.despawn(id);
            continue;
        };
        let muzzle = source.at - Vec2::X * source.size.x / 2.0;
        let mut steps = (1..90).map(|step| muzzle.x - step as f32 * CELL / 2.0);
        let end = steps.find(|&x| x < 0.0 || terrain.is_solid(muzzle.with_x(x))).unwrap_or(0.0);
        if let Some(body) = world.get_mut::<&mut Body>(id) {
            body.size.x = (muzzle.x - end).max(0.0);
            body.at = muzzle - Vec2::X * body.size.x / 2.0;
            body.was = vec2(body.at.x, source.was.y);
            body.velocity.y = source.velocity.y;
        }
        cues.extend((now == beam.burns).then_some(Cue::Heard("beam", muzzle)));
    }
}
