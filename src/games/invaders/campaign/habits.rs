//! What each kind of alien does of its own accord.

use super::super::cannon;
use super::super::components::{Invader, Piece, World};
use super::super::cues::Cue;
use super::super::field::GROUND;
use super::components::*;
use super::formation::{Away, Formation, head_for};
use super::ledger::Ledger;
use super::pace::Pace;
use super::script::{Script, Wave};
use super::{entrances, ramparts, warnings};
use coinop::ecs::hecs::Without;
use coinop::ecs::{Id, Weapon};
use coinop::sim::{Body, Tick, seconds, ticks};
use coinop::{CANVAS, Random, TICK_SECONDS, Vec2, vec2};

/// A diver shudders for so long before it goes.
const SHUDDER_TICKS: Tick = ticks(0.6);
/// A wave's last few aliens charge, one after another, so that nobody has to hunt them down.
const LAST_FEW: usize = 5;
const CHARGE_GAP: Tick = ticks(0.8);
const CHARGE_SECONDS: f32 = 2.4;
const RAID_SPEED: f32 = 130.0;
/// At any pace, a phantom that comes back stays for long enough to be shot.
const IN_SIGHT: Tick = ticks(1.0);

/// What a habit may need of the wave that it is in.
pub struct Ranks<'a> {
    pub formation: &'a Formation,
    pub script: &'a Script,
    pub wave: &'a Wave,
    pub pace: Pace,
}

/// Each alien in rank whose time has come does its own thing.
pub fn prompt(world: &mut World, ranks: &Ranks, random: &mut Random, now: Tick, cues: &mut Vec<Cue>) {
    type InRank<'a> = Without<Without<(&'a Every, &'a Invader, Option<&'a Due>), Away<'a>>, &'a Cloaked>;
    for id in world.select::<InRank>(|(.., due)| due.is_none_or(|due| now >= due.0)) {
        let (Some(Every(every)), Some(body)) = (world.get(id), world.get::<Body>(id)) else { continue };
        // Its first wait is anything up to a whole one, so that a row doesn't act as one.
        let is_new = !world.has::<Due>(id);
        let share = if is_new { random.between(0.15, 1.0) } else { random.between(0.75, 1.25) };
        // A pair doesn't hurry these, or a phantom would seldom be seen, and a mender never let its wave end.
        let calm =
            if world.has::<Cloaks>(id) || world.has::<Mends>(id) { ranks.pace.for_two.max(1.0) } else { 1.0 };
        let least = world.get(id).filter(|_| !is_new).map_or(0, |Cloaks(gone)| gone.ticks() + IN_SIGHT);
        world.insert(id, (Due(now + ranks.pace.wait(every.0 * share * calm).max(least)),));
        if !is_new {
            act(world, id, body.at, ranks, random, now, cues);
        }
    }
}

fn act(
    world: &mut World,
    id: Id,
    at: Vec2,
    ranks: &Ranks,
    random: &mut Random,
    now: Tick,
    cues: &mut Vec<Cue>,
) {
    let Ranks { formation, script, wave, pace } = *ranks;
    let x = cannon::nearest(world, at.x).x;
    if let Some(Dives(length)) = world.get(id) {
        start_dive(world, id, length.0, pace, now, cues);
    } else if let Some(Snipes { shot, speed, aim }) = world.get(id) {
        let payload = Payload::Shot { kind: shot, speed: speed.0 };
        warnings::give(
            world,
            at,
            Warning { since: now, until: now + aim.ticks(), source: Some(id), x: Some(x), payload },
        );
        cues.push(Cue::Heard("aim", at));
    } else if let Some(Cloaks(length)) = world.get(id) {
        world.insert(id, (Cloaked { since: now, until: now + length.ticks() },));
        cues.push(Cue::Vanished(at));
        if let Some((place, _)) = Formation::vacancy(world, wave, random, |_| true) {
            world.insert(id, (place,));
            world
                .get_mut::<&mut Body>(id)
                .into_iter()
                .for_each(|body| body.teleport(formation.position(place, now)));
        }
    } else if world.has::<Gnaws>(id) && world.count::<Piece>() > 0 {
        world.insert(id, (Raiding { piece: None, next_bite: 0 },));
        cues.push(Cue::Heard("dive", at));
    } else if let Some(Mends(count)) = world.get(id) {
        for _ in 0..count.0 {
            cues.extend(
                formation.revive(world, script, wave, random, now).map(|to| Cue::Mended { from: at, to }),
            );
        }
    } else if let Some(weapon) = world.get::<Weapon>(id) {
        pace.bomb(world, weapon.shot, at, Vec2::Y * weapon.speed.0);
        cues.push(Cue::Bombed(at));
    }
}

pub fn charge(world: &mut World, pace: Pace, now: Tick, cues: &mut Vec<Cue>) {
    if world.count::<Invader>() <= LAST_FEW
        && now.is_multiple_of(CHARGE_GAP)
        && let Some(id) = world.select::<Without<Without<&Invader, Away>, &Cloaked>>(|_| true).next()
    {
        world.insert(id, (Fleeing,));
        start_dive(world, id, CHARGE_SECONDS, pace, now, cues);
    }
}

fn start_dive(world: &mut World, id: Id, length: f32, pace: Pace, now: Tick, cues: &mut Vec<Cue>) {
    let Some(Body { at, .. }) = world.get(id) else { return };
    let (starts, x) = (now + SHUDDER_TICKS, cannon::nearest(world, at.x).x);
    world.insert(id, (Diving { starts, ends: starts + ticks(length / pace.speed), from: at, x },));
    cues.push(Cue::Heard("dive", at));
}

/// A diver peels away, lines up on where a cannon was, and goes round again from the top if it misses.
pub fn dive(world: &mut World, formation: &Formation, now: Tick) {
    let missed = world.select::<(&mut Body, &mut Diving, &Invader)>(|(body, diving, &place)| {
        if now < diving.starts {
            diving.from = formation.position(place, now);
        }
        let Diving { starts, ends, from, x } = *diving;
        let along = now.saturating_sub(starts) as f32 / (ends - starts) as f32;
        let peel = from + vec2(if x < from.x { 70.0 } else { -70.0 }, -30.0);
        head_for(body, entrances::curve([from, peel, vec2(x, 150.0), vec2(x, CANVAS.y + 12.0)], along));
        now >= ends
    });
    for id in missed {
        if world.has::<Fleeing>(id) { world.despawn(id) } else { go_round::<Diving>(world, id, now) }
    }
}

fn go_round<Errand: Send + Sync + 'static>(world: &mut World, id: Id, now: Tick) {
    world.exchange::<(Errand,)>(id, (Entering { starts: now, entrance: Entrance::Rain, side: 1.0 },));
    if let Some(body) = world.get_mut::<&mut Body>(id) {
        body.teleport(body.at.with_y(-20.0));
        body.velocity = Vec2::ZERO;
    }
}

/// A gnawer hangs under the nearest bunker, where a cannon can reach it, and eats upwards.
pub fn raid(world: &mut World, ledger: &mut Ledger, pace: Pace, now: Tick, cues: &mut Vec<Cue>) {
    for id in world.select::<&Raiding>(|_| true) {
        let Some((body, raiding, Gnaws(bite))) =
            world.with::<(&Body, &Raiding, &Gnaws), _>(id, |(a, b, c)| (*a, *b, *c))
        else {
            continue;
        };
        let piece = raiding
            .piece
            .filter(|&piece| world.contains(piece))
            .or_else(|| ramparts::lowest_near(world, body.at.x));
        let Some((piece, meal)) = piece.and_then(|piece| Some((piece, world.get::<Body>(piece)?))) else {
            cues.push(Cue::Vanished(body.at));
            go_round::<Raiding>(world, id, now);
            continue;
        };
        let gap = meal.at + Vec2::Y * (meal.size.y + body.size.y) / 2.0 - body.at;
        let is_there = gap.length() < 3.0;
        let bites = is_there && now >= raiding.next_bite;
        if let Some((body, raiding)) = world.get_mut::<(&mut Body, &mut Raiding)>(id) {
            body.velocity = (gap / TICK_SECONDS).clamp_length_max(RAID_SPEED * pace.speed);
            raiding.piece = Some(piece);
            raiding.next_bite = if bites || !is_there { now + pace.wait(bite.0) } else { raiding.next_bite };
        }
        if bites {
            cues.push(Cue::Heard("gnaw", body.at));
            ramparts::chip(world, piece, 1, ledger, now, cues);
        }
    }
}

/// A phantom fires as it comes back.
pub fn uncloak(world: &mut World, pace: Pace, now: Tick, cues: &mut Vec<Cue>) {
    for id in world.select::<&Cloaked>(|cloaked| now >= cloaked.until) {
        world.remove::<Cloaked>(id);
        if let (Some(Body { at, .. }), Some(weapon)) = (world.get(id), world.get::<Weapon>(id)) {
            let aim = (cannon::nearest(world, at.x) - at).normalize_or(Vec2::Y);
            pace.bomb(world, weapon.shot, at, aim * weapon.speed.0);
            cues.push(Cue::Bombed(at));
        }
    }
}

/// Strays weave down, and are gone at the ground.
pub fn drift(world: &mut World, pace: Pace, now: Tick) {
    world.retain::<(&mut Body, &Stray, Option<&Drifts>)>(|(body, stray, drifts)| {
        let (speed, sway) = drifts.map_or((60.0, 0.0), |drifts| (drifts.speed.0, drifts.sway.0));
        let x = stray.x + stray.side * sway * libm::sinf(seconds(now - stray.since) * 2.6);
        head_for(body, vec2(x, body.at.y + speed * pace.speed * TICK_SECONDS));
        body.at.y < GROUND
    });
}
