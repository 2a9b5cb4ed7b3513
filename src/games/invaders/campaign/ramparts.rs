//! The campaign's bunkers: any layout, moving, repaired, and set alight, frozen or eaten by acid.

use super::super::bunkers;
use super::super::components::{Invader, Piece, World};
use super::super::cues::Cue;
use super::components::{Post, Taint, Tainted};
use super::formation::{Away, head_for};
use super::ledger::{Count, Ledger};
use super::pace::Pace;
use super::script::{Bunker, Script};
use coinop::ecs::hecs::Without;
use coinop::ecs::{Health, Id, Kind};
use coinop::sim::{Body, Real, Tick, seconds, ticks};
use coinop::{Vec2, heading, vec2};
use std::f32::consts::TAU;

const BURN_GAP: Tick = ticks(2.0);
const SPREAD_TICKS: Tick = ticks(2.5);
const DRIP_SPEED: f32 = 70.0;

impl Taint {
    pub fn ticks(self) -> Tick {
        ticks(match self {
            Self::Fire => 9.0,
            Self::Frost => 6.0,
            Self::Acid => 2.2,
        })
    }
}

impl Bunker {
    /// The middle of its top row.
    pub fn centre(&self, time: f32) -> Vec2 {
        let round = heading(time / self.seconds.0 * TAU);
        vec2(self.x.0, self.y.0) + Real::point(self.swing) * vec2(round.y, round.x)
    }

    fn offset(&self, post: Post, size: Vec2) -> Vec2 {
        size * vec2(post.column as f32 - (self.width.0 - 1) as f32 / 2.0, post.row as f32)
    }
}

/// Heals every piece, and builds up to `most` of those that are missing, spread over the bunkers.
pub fn repair(world: &mut World, script: &Script, most: u32, now: Tick, cues: &mut Vec<Cue>) {
    for (health, _) in world.query_mut::<(&mut Health, &Piece)>() {
        health.left = health.full;
    }
    world.select::<&Tainted>(|_| true).for_each(|id| _ = world.remove::<Tainted>(id));
    let cells = (0..2).flat_map(|row| (0..8).map(move |column| (row, column)));
    let posts = cells.flat_map(|(row, column)| {
        let has_it = move |(_, plan): &(u32, &Bunker)| row < plan.rows.0 && column < plan.width.0;
        (0..)
            .zip(script.bunkers.iter())
            .filter(has_it)
            .map(move |(bunker, plan)| (Post { bunker, column, row }, plan))
    });
    let mut built = 0;
    for (post, plan) in posts {
        if built < most && !world.query::<&Post>().iter().any(|standing| *standing == post) {
            let stand =
                |body: &mut Body| body.teleport(plan.centre(seconds(now)) + plan.offset(post, body.size));
            let id = world.build(script.piece).edit(stand).with(Piece).with(post).spawn();
            cues.extend(world.get(id).map(|Body { at, .. }| Cue::Rebuilt(at)));
            built += 1;
        }
    }
}

pub fn patrol(world: &mut World, script: &Script, now: Tick) {
    for (number, plan) in
        (0..).zip(script.bunkers.iter()).filter(|(_, plan)| Real::point(plan.swing) != Vec2::ZERO)
    {
        let centre = plan.centre(seconds(now));
        for (body, &post) in
            world.query_mut::<(&mut Body, &Post)>().into_iter().filter(|(_, post)| post.bunker == number)
        {
            head_for(body, centre + plan.offset(post, body.size));
        }
    }
}

/// A frozen piece shatters at any blow.
pub fn chip(world: &mut World, piece: Id, damage: u32, ledger: &mut Ledger, now: Tick, cues: &mut Vec<Cue>) {
    let Some(Body { at, .. }) = world.get(piece) else { return };
    let is_frozen = taint_of(world, piece) == Some(Taint::Frost);
    bunkers::chip(world, piece, if is_frozen { u32::MAX } else { damage }, now, cues);
    cues.extend(is_frozen.then_some(Cue::Shattered(at)));
    if !world.contains(piece) {
        ledger.counts.add(Count::PiecesLost, 1);
    }
}

/// Frost takes the whole bunker, and the others one piece.
pub fn taint(world: &mut World, piece: Id, taint: Taint, bomb: Kind, now: Tick, cues: &mut Vec<Cue>) {
    let (Some(Body { at, .. }), Some(struck)) = (world.get(piece), world.get::<Post>(piece)) else { return };
    let is_taken = |post: &Post| *post == struck || (taint == Taint::Frost && post.bunker == struck.bunker);
    for id in world.select::<&Post>(is_taken) {
        world.insert(id, (Tainted { taint, since: now, bomb },));
    }
    cues.push(Cue::Tainted { at, taint });
}

/// A player's shot does its own bunkers no harm, unless they are frozen. Returns whether it put a fire out.
pub fn take_shot(
    world: &mut World,
    piece: Id,
    at: Vec2,
    ledger: &mut Ledger,
    now: Tick,
    cues: &mut Vec<Cue>,
) -> bool {
    let bunker = world.get::<Post>(piece).map(|post| post.bunker);
    let burning = world.select::<(&Post, &Tainted)>(|(post, tainted)| {
        Some(post.bunker) == bunker && tainted.taint == Taint::Fire
    });
    let douses = burning.clone().next().is_some();
    if taint_of(world, piece) == Some(Taint::Frost) {
        chip(world, piece, 1, ledger, now, cues);
    } else if douses {
        ledger.counts.add(Count::FiresDoused, 1);
        for id in burning {
            world.remove::<Tainted>(id);
            cues.extend(world.get(id).map(|Body { at, .. }| Cue::Doused(at)));
        }
    } else {
        cues.push(Cue::Missed(at));
    }
    douses
}

/// Fire gnaws and spreads, frost thaws, and acid eats through and drips on whatever is below.
pub fn fester(world: &mut World, ledger: &mut Ledger, pace: Pace, now: Tick, cues: &mut Vec<Cue>) {
    for id in world.select::<&Tainted>(|_| true) {
        let parts =
            world.with::<(&Body, &Post, &Tainted), _>(id, |(body, post, tainted)| (body.at, *post, *tainted));
        let Some((at, post, Tainted { taint: sort, since, bomb })) = parts else { continue };
        let age = now - since;
        match sort {
            Taint::Acid if age >= sort.ticks() => {
                chip(world, id, u32::MAX, ledger, now, cues);
                pace.bomb(world, bomb, at, Vec2::Y * DRIP_SPEED);
            }
            _ if age >= sort.ticks() => _ = world.remove::<Tainted>(id),
            Taint::Fire if age == SPREAD_TICKS => {
                let touches = |other: &Post| {
                    other.bunker == post.bunker
                        && other.column.abs_diff(post.column) + other.row.abs_diff(post.row) == 1
                };
                if let Some(next) = world.select::<Without<&Post, &Tainted>>(touches).next() {
                    taint(world, next, sort, bomb, now, cues);
                }
            }
            Taint::Fire if age > 0 && age.is_multiple_of(BURN_GAP) => chip(world, id, 1, ledger, now, cues),
            _ => {}
        }
    }
}

/// An alien in rank destroys any piece that it touches.
pub fn crush(world: &mut World, ledger: &mut Ledger, now: Tick, cues: &mut Vec<Cue>) {
    let mut low = world.select::<Without<(&Body, &Invader), Away>>(|(body, _)| body.at.y > 180.0);
    if let Some(piece) = low.find_map(|invader| world.first_hit::<Piece>(&world.get(invader)?)) {
        chip(world, piece.id, u32::MAX, ledger, now, cues);
    }
}

/// The piece that is easiest to reach from below `x`.
pub fn lowest_near(world: &World, x: f32) -> Option<Id> {
    let cost = |body: &Body| (body.at.x - x).abs() - body.at.y * 4.0;
    let mut pieces = world.query::<(&Id, &Body, &Piece)>();
    pieces.iter().min_by(|(_, one, _), (_, other, _)| cost(one).total_cmp(&cost(other))).map(|(&id, ..)| id)
}

fn taint_of(world: &World, piece: Id) -> Option<Taint> {
    world.get::<Tainted>(piece).map(|tainted| tainted.taint)
}
