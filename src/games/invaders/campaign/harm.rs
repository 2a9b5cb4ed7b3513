//! What the enemy's bombs, bodies, beams and patches do to bunkers and cannons.

use super::super::cannon;
use super::super::components::{Bomb, Cannon, Piece, World};
use super::super::cues::Cue;
use super::super::field::GROUND;
use super::super::tally::Tally;
use super::super::tuning::Tuning;
use super::components::{Beam, Diving, Leaves, Patch, Slows, Stray, Taint};
use super::ledger::{Cause, Count, Ledger};
use super::pace::MOST_OF_THE_REST;
use super::ramparts;
use coinop::ecs::hecs::{Or, With};
use coinop::ecs::{Damage, Kind};
use coinop::sim::{Body, Tick};
use coinop::{Rect, TICK_SECONDS, vec2};

/// No bunker or cannon is above this.
const DANGER_Y: f32 = 170.0;
const RAM_DAMAGE: u32 = 2;

/// Who pays when a cannon is hit.
pub struct Toll<'a> {
    pub tally: &'a mut Tally,
    pub ledger: &'a mut Ledger,
    pub tuning: &'a Tuning,
}

impl Toll<'_> {
    /// Destroys the first cannon that `body` touches, and returns whether there was one.
    fn strike(
        &mut self,
        world: &mut World,
        body: &Body,
        cause: Cause,
        now: Tick,
        cues: &mut Vec<Cue>,
    ) -> bool {
        let Some(id) = cannon::hit_by(world, body, now) else { return false };
        cannon::destroy(world, id, self.tally, self.tuning, now, cues);
        self.ledger.counts.add(Count::LivesLost, 1);
        self.ledger.break_chain(cues);
        self.ledger.cause = cause;
        true
    }
}

pub fn land_bombs(world: &mut World, toll: &mut Toll, now: Tick, cues: &mut Vec<Cue>) {
    world.retain::<(&Body, &Bomb)>(|(body, _)| Rect::CANVAS.grown(40.0).contains(body.at));
    for id in world.select::<(&Body, &Bomb)>(|(body, _)| body.at.y > DANGER_Y) {
        let (Some(body), Some(kind)) = (world.get::<Body>(id), world.get::<Kind>(id)) else { continue };
        let taint = world.get::<Taint>(id);
        let cause = if taint == Some(Taint::Acid) { Cause::Acid } else { Cause::Shot };
        if let Some(piece) = world.first_hit::<Piece>(&body) {
            let damage = Damage::of(world, id);
            ramparts::chip(world, piece.id, damage, toll.ledger, now, cues);
            taint.into_iter().for_each(|taint| ramparts::taint(world, piece.id, taint, kind, now, cues));
        } else if body.at.y >= GROUND {
            cues.push(Cue::BombLanded(body.at));
            if let Some(Leaves(patch)) = world.get(id).filter(|_| world.count::<Patch>() < MOST_OF_THE_REST) {
                let lay = |own: &mut Body| own.teleport(vec2(body.at.x, GROUND - own.size.y / 2.0));
                world.build(patch).edit(lay).with(Patch).spawn();
                cues.extend(taint.map(|taint| Cue::Tainted { at: body.at, taint }));
            }
        } else if !toll.strike(world, &body, cause, now, cues) {
            continue;
        }
        world.despawn(id);
    }
}

/// A diver or a stray that hits a piece or a cannon dies with its blow, and scores nothing.
pub fn ram(world: &mut World, toll: &mut Toll, now: Tick, cues: &mut Vec<Cue>) {
    for id in world.select::<With<&Body, Or<&Diving, &Stray>>>(|body| body.at.y > DANGER_Y) {
        let Some(body) = world.get::<Body>(id) else { continue };
        if let Some(piece) = world.first_hit::<Piece>(&body) {
            let damage = if world.has::<Diving>(id) { RAM_DAMAGE } else { 1 };
            ramparts::chip(world, piece.id, damage, toll.ledger, now, cues);
        } else if !toll.strike(world, &body, Cause::Rammed, now, cues) {
            continue;
        }
        cues.push(Cue::Rumbled(body.at));
        world.despawn(id);
    }
}

/// Beams and flames destroy a cannon, and ice holds it back.
pub fn scald(world: &mut World, toll: &mut Toll, now: Tick, cues: &mut Vec<Cue>) {
    for id in world.select::<Or<&Beam, &Patch>>(|_| true) {
        let Some(body) = world.get::<Body>(id) else { continue };
        let Some(Slows(share)) = world.get(id) else {
            let cause = if world.has::<Beam>(id) { Cause::Beam } else { Cause::Flames };
            toll.strike(world, &body, cause, now, cues);
            continue;
        };
        for (own, _) in world.query_mut::<(&mut Body, &Cannon)>() {
            // From its velocity, so that two patches slow it no more than one.
            if own.bounds().overlaps(body.bounds()) && own.at != own.was {
                own.at = own.was + own.velocity * share.0 * TICK_SECONDS;
            }
        }
    }
}
