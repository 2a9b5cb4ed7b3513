//! The bunkers, built once and worn down for the rest of the run.

use super::components::{Invader, Piece, World};
use super::cues::Cue;
use super::stage::Stage;
use coinop::ecs::health::{self, Blow};
use coinop::ecs::{Health, Id};
use coinop::sim::{Body, Tick};
use coinop::{Random, vec2};

pub const TOP_ROW_Y: f32 = 282.0;
/// No invader above this can touch a piece.
const DANGER_Y: f32 = 268.0;

/// Each is three pieces by two, and each piece starts with a random share of its health.
pub fn build(world: &mut World, stage: &Stage, random: &mut Random) {
    for centre in stage.bunkers.iter().map(|x| vec2(x.0, TOP_ROW_Y)) {
        for row in [0.0, 1.0] {
            for column in [-1.0, 0.0, 1.0] {
                world
                    .build(stage.bunker)
                    .edit(|body: &mut Body| body.teleport(centre + body.size * vec2(column, row)))
                    .edit(|health: &mut Health| health.left = 1 + random.below(health.full))
                    .with(Piece)
                    .spawn();
            }
        }
    }
}

pub fn chip(world: &mut World, piece: Id, damage: u32, now: Tick, cues: &mut Vec<Cue>) {
    let Some(Body { at, .. }) = world.get(piece) else { return };
    if health::strike(world, piece, damage, now) == Blow::Killed {
        world.despawn(piece);
        cues.push(Cue::PieceLost(at));
    } else {
        cues.push(Cue::Chipped(at));
    }
}

/// An invader destroys any piece that it touches.
pub fn crush(world: &mut World, now: Tick, cues: &mut Vec<Cue>) {
    let mut low = world.select::<(&Body, &Invader)>(|(body, _)| body.bounds().max.y > DANGER_Y);
    if let Some(piece) = low.find_map(|invader| world.first_hit::<Piece>(&world.get(invader)?)) {
        chip(world, piece.id, u32::MAX, now, cues);
    }
}
