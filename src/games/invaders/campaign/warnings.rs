//! Lines that show where a blow will fall, and the shots and beams that they turn into.

use super::super::components::{Piece, World};
use super::super::cues::Cue;
use super::super::field::GROUND;
use super::components::{Beam, Payload, Warning};
use super::ledger::Ledger;
use super::pace::{MOST_OF_THE_REST, Pace};
use super::ramparts;
use coinop::ecs::{Id, Lifetime};
use coinop::sim::{Body, Tick, ticks};
use coinop::{Vec2, vec2};

/// How often a beam chips what stops it.
const SCORCH_TICKS: Tick = ticks(0.3);

pub fn give(world: &mut World, from: Vec2, warning: Warning) {
    if world.count::<Warning>() < MOST_OF_THE_REST {
        world.spawn((Body::new(from, Vec2::ZERO), warning));
    }
}

impl Warning {
    /// Where its line ends.
    pub fn foot(&self, from: Vec2) -> Vec2 {
        vec2(self.x.unwrap_or(from.x), GROUND)
    }
}

pub fn carry_out(world: &mut World, pace: Pace, now: Tick, cues: &mut Vec<Cue>) {
    for id in world.select::<&Warning>(|_| true) {
        let Some(warning) = world.get::<Warning>(id) else { continue };
        let Some(Body { at, .. }) = world.get(warning.source.unwrap_or(id)) else {
            world.despawn(id);
            continue;
        };
        world.get_mut::<&mut Body>(id).into_iter().for_each(|body| body.at = at);
        if now < warning.until {
            continue;
        }
        world.despawn(id);
        match (warning.payload, warning.source) {
            (Payload::Shot { kind, speed }, source) => {
                pace.bomb(world, kind, at, (warning.foot(at) - at).normalize_or(Vec2::Y) * speed);
                cues.push(Cue::Heard(if source.is_some() { "snipe" } else { "curtain" }, at));
            }
            (Payload::Beam { width, ticks }, Some(source)) if world.count::<Beam>() < MOST_OF_THE_REST => {
                world.spawn((Body::new(at, vec2(width, 0.0)), Beam { source }, Lifetime::new(ticks)));
                cues.push(Cue::BeamLit(at));
            }
            (Payload::Beam { .. }, _) => {}
        }
    }
}

/// Each beam follows its source, and reaches down to the first piece under its middle, or to the ground.
pub fn shine(world: &mut World, ledger: &mut Ledger, now: Tick, cues: &mut Vec<Cue>) {
    for id in world.select::<&Beam>(|_| true) {
        let Some(Body { at, .. }) = world.get(id).and_then(|Beam { source }| world.get(source)) else {
            world.despawn(id);
            continue;
        };
        world.charge(world.count::<Piece>() as u64);
        let is_under = |body: &Body| (body.at.x - at.x).abs() <= body.size.x / 2.0 && body.at.y > at.y;
        let stop = (world.query::<(&Id, &Body, &Piece)>().iter())
            .filter(|(_, body, _)| is_under(body))
            .map(|(&piece, body, _)| (piece, body.bounds().min.y))
            .min_by(|(_, one), (_, other)| one.total_cmp(other));
        let foot = stop.map_or(GROUND, |(_, top)| top);
        if let Some(body) = world.get_mut::<&mut Body>(id) {
            body.size.y = foot - at.y;
            body.teleport(at.with_y(at.y.midpoint(foot)));
        }
        if now.is_multiple_of(SCORCH_TICKS) {
            cues.push(Cue::BombLanded(at.with_y(foot)));
            stop.into_iter().for_each(|(piece, _)| ramparts::chip(world, piece, 1, ledger, now, cues));
        }
    }
}
