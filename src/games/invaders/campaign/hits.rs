//! What the players' shots strike, and what comes of it.

use super::super::components::{Cannon, Debris, Invader, Piece, Points, Saucer, Shot, World};
use super::super::cues::Cue;
use super::super::field::{CEILING, GROUND};
use super::super::tally::Tally;
use super::components::*;
use super::fight::Fight;
use super::ledger::{Count, Ledger};
use super::pace::{MOST_OF_THE_REST, Pace};
use super::{arms, ramparts};
use coinop::ecs::health::{self, Blow};
use coinop::ecs::hecs::{Or, With, Without};
use coinop::ecs::{Damage, Health, Id, Kind};
use coinop::sim::{Body, Real, Seat, Tick, ticks};
use coinop::{Rect, Vec2, palette};

const FUSE_TICKS: Tick = ticks(0.1);
const BLAST_DAMAGE: u32 = 3;
const FIELD: Rect = Rect::new(0.0, CEILING, 640.0, GROUND - CEILING);

pub type Foe<'a> = Or<Or<&'a Invader, &'a Stray>, Or<&'a Limb, &'a Saucer>>;
type Target<'a> = Without<With<(&'a Id, &'a Body, Option<&'a Entering>), Foe<'a>>, &'a Cloaked>;

/// Who keeps account of a hit.
pub struct Books<'a> {
    pub tally: &'a mut Tally,
    pub ledger: &'a mut Ledger,
    pub fight: Option<&'a mut Fight>,
    /// Whose shot or blast is being dealt with.
    pub seat: Seat,
}

pub fn land_shots(world: &mut World, books: &mut Books, pace: Pace, now: Tick, cues: &mut Vec<Cue>) {
    for id in world.select::<&Shot>(|_| true) {
        let Some((&body, shot)) = world.get_mut::<(&Body, &Shot)>(id) else { continue };
        books.seat = shot.seat;
        let pierces = world.get::<Pierces>(id);
        let is_aloft = world.get(id).is_some_and(|Lobbed(height)| GROUND - body.at.y < height.0);
        let past = pierces.and_then(|pierces| pierces.past).map_or(f32::MAX, |past| past.0);
        let is_plain = world.has::<Plain>(id);
        let has_hit = if let Some(target) = first_target(world, &body, past, now) {
            meet(world, id, target, books, pace, now, cues)
        } else if let Some(piece) = (!is_aloft).then(|| world.first_hit::<Piece>(&body)).flatten() {
            world.despawn(id);
            ramparts::take_shot(world, piece.id, body.at, books.ledger, now, cues)
        } else if !FIELD.contains(body.at) {
            light_fuse(world, id, books.seat, now);
            world.despawn(id);
            false
        } else {
            continue;
        };
        if is_plain {
            books.ledger.note_shot(has_hit);
        }
    }
}

/// Of the targets above `past`.
fn first_target(world: &World, shot: &Body, past: f32, now: Tick) -> Option<Id> {
    world.charge(world.len() as u64);
    let mut first: Option<(f32, Id)> = None;
    for (&id, body, entering) in &mut world.query::<Target>() {
        if let Some(when) = shot.sweep(body)
            && body.at.y < past
            && body.size != Vec2::ZERO
            && entering.is_none_or(|entering| now >= entering.starts)
            && first.is_none_or(|first| (when, id) < first)
        {
            first = Some((when, id));
        }
    }
    first.map(|(_, id)| id)
}

/// Returns whether the shot was well aimed.
fn meet(
    world: &mut World,
    shot: Id,
    target: Id,
    books: &mut Books,
    pace: Pace,
    now: Tick,
    cues: &mut Vec<Cue>,
) -> bool {
    let (Some(Body { at, .. }), Some(struck)) = (world.get(shot), world.get::<Body>(target)) else {
        return false;
    };
    let is_heavy = world.has::<Pierces>(shot) || world.has::<Blast>(shot);
    let mirror = world.get::<Reflects>(target).filter(|mirror| mirror.rises_in(now) == 0 && !is_heavy);
    if let Some(mirror) = mirror {
        pace.bomb(world, mirror.shot, at, Vec2::Y * mirror.speed.0);
        books.ledger.counts.add(Count::ShotsReflected, 1);
        cues.push(Cue::Reflected(at));
        world.despawn(shot);
        return false;
    }
    let (is_limb, damage) = (world.has::<Limb>(target), Damage::of(world, shot));
    let is_armour = !world.has::<Health>(target) && !world.has::<WeakPoint>(target);
    strike(world, target, at, damage, books, now, cues);
    match world.get_mut::<&mut Pierces>(shot).filter(|pierces| pierces.aliens.0 > 0 && !is_limb) {
        Some(pierces) => {
            pierces.aliens.0 -= 1;
            pierces.past = Some(Real((struck.at.y - 4.0).clamp(0.0, GROUND)));
        }
        None => {
            light_fuse(world, shot, books.seat, now);
            world.despawn(shot);
        }
    }
    !is_armour
}

fn strike(
    world: &mut World,
    target: Id,
    at: Vec2,
    damage: u32,
    books: &mut Books,
    now: Tick,
    cues: &mut Vec<Cue>,
) {
    if let (Some(WeakPoint(points)), Some(fight)) = (world.get(target), &mut books.fight) {
        // It takes twice the hits from two cannons, and is worth no more for that.
        let cannons = world.count::<Cannon>().max(1) as u32;
        if fight.hurt(damage, cannons, now) {
            books.tally.credit(books.seat, points.0 * books.ledger.multiplier() / cannons);
            books.ledger.sustain();
            cues.push(Cue::BossHurt(at));
        }
        return;
    }
    match health::strike(world, target, damage, now) {
        Blow::Killed => kill(world, target, books, now, cues),
        Blow::Shielded => cues.push(Cue::Deflected("shielded", at)),
        Blow::Wounded => cues.push(Cue::Chipped(at)),
        Blow::Ignored => cues.push(Cue::Deflected("clink", at)),
    }
}

/// A diver is worth double in its dive.
fn kill(world: &mut World, alien: Id, books: &mut Books, now: Tick, cues: &mut Vec<Cue>) {
    let Some(Body { at, .. }) = world.get(alien) else { return };
    let is_diving = world.get::<Diving>(alien).is_some_and(|diving| now >= diving.starts);
    let worth = world.get(alien).map_or(0, |Points(points)| points.0) * (1 + u32::from(is_diving));
    let points = books.ledger.kill(books.tally, books.seat, worth, at, cues);
    let colour = world.get(alien).map_or(palette::STEEL, |Debris(colour)| colour);
    let is_big =
        world.has::<Saucer>(alien) || world.get::<Health>(alien).is_some_and(|health| health.full > 3);
    let by = (world.count::<Cannon>() > 1).then_some(books.seat);
    cues.push(if is_big { Cue::Wrecked { at, points, by } } else { Cue::Killed { at, colour, points, by } });
    if is_diving {
        books.ledger.counts.add(Count::DiversShot, 1);
    }
    if let Some(Carries(gift)) = world.get(alien) {
        arms::drop_gift(world, gift, at);
    }
    if let Some(Splits { into, count }) = world.get(alien) {
        release(world, into, count.0, at, worth > 0, now);
        cues.push(Cue::Heard("split", at));
    }
    light_fuse(world, alien, books.seat, now);
    world.despawn(alien);
}

/// Lets strays loose, by turns to the left and the right. Those that could be had for ever score nothing.
pub fn release(world: &mut World, kind: Kind, count: u32, at: Vec2, scores: bool, now: Tick) {
    for number in 0..count.min(MOST_OF_THE_REST.saturating_sub(world.count::<Stray>()) as u32) {
        let side = (number / 2 + 1) as f32 * if number.is_multiple_of(2) { -1.0 } else { 1.0 };
        let worthless = (!scores).then_some(Points(Default::default()));
        world.build(kind).at(at).with(Stray { x: at.x, since: now, side }).with_some(worthless).spawn();
    }
}

fn light_fuse(world: &mut World, id: Id, seat: Seat, now: Tick) {
    if let (Some(Blast(radius)), Some(Body { at, .. })) = (world.get(id), world.get(id)) {
        world.spawn((Body::new(at, Vec2::ZERO), Fuse { at: now + FUSE_TICKS, radius: radius.0, seat }));
    }
}

/// A blast goes through shields and mirrors.
pub fn detonate(world: &mut World, books: &mut Books, now: Tick, cues: &mut Vec<Cue>) {
    for id in world.select::<&Fuse>(|fuse| now >= fuse.at) {
        let (Some(Body { at, .. }), Some(Fuse { radius, seat, .. })) = (world.get(id), world.get(id)) else {
            continue;
        };
        world.despawn(id);
        books.seat = seat;
        cues.push(Cue::Blasted { at, radius });
        for target in
            world.select::<Target>(|(_, body, _)| body.at.distance(at) <= radius && body.size != Vec2::ZERO)
        {
            strike(world, target, at, BLAST_DAMAGE, books, now, cues);
        }
    }
}
