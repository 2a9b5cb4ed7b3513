//! How the things on the floor and the ceiling move.

use super::super::components::{Armour, Target, World};
use super::super::cues::Cue;
use super::super::ship::Ships;
use super::components::{Anchored, Drops, Leaps, Strokes, Walks};
use super::flight;
use super::terrain::{FLOOR, Terrain};
use coinop::ecs::hecs::With;
use coinop::sim::{Body, Tick, ticks};
use coinop::{CANVAS, TICK_SECONDS, Vec2};

const GRAVITY: f32 = 330.0;
const TREMBLE_TICKS: Tick = ticks(0.55);
/// How fast a walker climbs a slope.
const CLIMB_SPEED: f32 = 70.0;
/// How long a gate takes to shut, or to open.
pub const STROKE_SECONDS: f32 = 0.45;

pub fn slide(world: &mut World, terrain: &Terrain) {
    for body in world.query_mut::<With<&mut Body, &Anchored>>() {
        body.velocity.x = -terrain.speed;
    }
}

fn feet(body: &Body, anchor: Anchored) -> Vec2 {
    body.at + anchor.down() * body.size.y / 2.0
}

/// Falls, climbs out of the ground or stands still. Returns whether it has ground under it.
fn settle(body: &mut Body, anchor: Anchored, terrain: &Terrain) -> bool {
    let (feet, down) = (feet(body, anchor), anchor.down());
    let is_rising = body.velocity.dot(down) < -CLIMB_SPEED;
    let is_down = !is_rising && terrain.is_solid(feet + down);
    body.velocity.y = match is_down {
        true => -down.y * CLIMB_SPEED * f32::from(terrain.is_solid(feet - down * 0.5)),
        false => body.velocity.y + down.y * GRAVITY * TICK_SECONDS,
    };
    is_down
}

/// A walker stops at a cliff, up or down.
pub fn walk(world: &mut World, terrain: &Terrain, ships: &Ships) {
    for (body, &anchor, Walks(speed)) in world.query_mut::<(&mut Body, &Anchored, &Walks)>() {
        if body.at.x > CANVAS.x || !settle(body, anchor, terrain) {
            continue;
        }
        let gap = ships.nearest(body.at).x + 70.0 - body.at.x;
        let step = feet(body, anchor) + Vec2::X * 8.0_f32.copysign(gap);
        let can_step =
            !terrain.is_solid(step - anchor.down() * 14.0) && terrain.is_solid(step + anchor.down() * 14.0);
        body.velocity.x += f32::from(can_step) * (gap * 3.0).clamp(-speed.0, speed.0);
    }
}

pub fn leap(world: &mut World, terrain: &Terrain, now: Tick, cues: &mut Vec<Cue>) {
    for (body, &anchor, leaps) in world.query_mut::<(&mut Body, &Anchored, &mut Leaps)>() {
        if body.at.x > CANVAS.x || !settle(body, anchor, terrain) {
            leaps.ready = now + leaps.rest.ticks();
        } else if now >= leaps.ready {
            body.velocity.y = -anchor.down().y * leaps.speed.0;
            leaps.ready = now + leaps.rest.ticks();
            cues.push(Cue::Heard("leap", body.at));
        }
        if terrain.is_solid(body.at - anchor.down() * body.size.y / 2.0)
            && body.velocity.dot(anchor.down()) < 0.0
        {
            body.velocity.y = 0.0;
        }
    }
}

pub fn drop(world: &mut World, terrain: &Terrain, ships: &Ships, now: Tick, cues: &mut Vec<Cue>) {
    for (body, drops) in world.query_mut::<With<(&mut Body, &mut Drops), &Target>>() {
        match drops.falls {
            None if (ships.nearest(body.at).x - body.at.x).abs() < drops.reach.0 => {
                drops.falls = Some(now + TREMBLE_TICKS);
                cues.push(Cue::Heard("fall", body.at));
            }
            Some(falls) if now >= falls => body.velocity.y += GRAVITY * TICK_SECONDS,
            _ => {}
        }
    }
    let has_landed = |body: &Body| {
        body.velocity.y > 0.0
            && (body.at.y > FLOOR || terrain.is_solid(body.at + Vec2::Y * body.size.y / 2.0))
    };
    for id in world.select::<With<&Body, &Drops>>(has_landed) {
        flight::crash(world, id, cues);
    }
}

impl Strokes {
    /// A cycle is: opening, open, shutting, shut.
    pub fn period(&self) -> f32 {
        self.open.0 + self.shut.0 + 2.0 * STROKE_SECONDS
    }

    pub fn shuts_in(&self) -> f32 {
        STROKE_SECONDS + self.open.0 - self.age.0
    }

    /// From 0, when it is shut, to 1.
    pub fn openness(&self) -> f32 {
        (self.age.0.min(self.shuts_in() + STROKE_SECONDS) / STROKE_SECONDS).clamp(0.0, 1.0)
    }
}

/// How far a gate draws back, which leaves its teeth showing.
pub fn travel(gate: &Body) -> f32 {
    gate.size.y * 0.88
}

pub fn stroke(world: &mut World, cues: &mut Vec<Cue>) {
    for (body, anchor, gate) in world.query_mut::<With<(&mut Body, &Anchored, &mut Strokes), &Armour>>() {
        let before = gate.openness();
        gate.age.0 = (gate.age.0 + TICK_SECONDS) % gate.period();
        body.velocity.y = anchor.down().y * travel(body) * (gate.openness() - before) / TICK_SECONDS;
        if before > 0.0 && gate.openness() == 0.0 && body.at.x < CANVAS.x {
            cues.push(Cue::Slammed(body.at - anchor.down() * body.size.y / 2.0));
        }
    }
}
