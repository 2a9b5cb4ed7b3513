//! A boss's attacks. They take turns, and each is announced before it comes.

use super::super::cannon;
use super::super::components::World;
use super::super::cues::Cue;
use super::super::field::{CEILING, LEFT_EDGE, RIGHT_EDGE};
use super::components::{Limb, Payload, Warning};
use super::pace::Pace;
use super::script::{Move, Phase};
use super::{hits, warnings};
use coinop::ecs::boss::Routine;
use coinop::ecs::{Id, Kind, Selection, Volley};
use coinop::sim::{Body, Tick, ticks};
use coinop::{CANVAS, Random, Vec2, vec2};

pub const WARNING_TICKS: Tick = ticks(1.0);
/// How far from a cannon a curtain's opening may be: less than it can drive in the time that it has.
const OPENING_REACH: f32 = 130.0;

pub fn go_on(
    routine: &mut Routine,
    world: &mut World,
    phase: &Phase,
    pace: Pace,
    random: &mut Random,
    now: Tick,
    cues: &mut Vec<Cue>,
) {
    if now < routine.until {
        return;
    }
    let attack = routine.attack(&phase.attacks);
    let limbs = attack.limbs(world);
    let first = limbs.clone().next().and_then(|id| world.get::<Body>(id));
    let Some(Body { at, .. }) = first else { return routine.rest(now + ticks(0.3)) };
    let Some(burst) = routine.bursts else {
        announce(world, attack.does, limbs, random, now);
        cues.push(Cue::Heard(if matches!(attack.does, Move::Lob { .. }) { "lob" } else { "warn" }, at));
        return routine.strike(0, now + WARNING_TICKS);
    };
    let rested = now + pace.wait(attack.rest.0);
    match attack.does {
        Move::Volley(volley) => {
            limbs.for_each(|limb| fire(world, limb, &volley, burst, pace));
            cues.push(Cue::Heard("volley", at));
            routine.strike(burst + 1, now + volley.gap_ticks(pace.speed));
            if burst + 1 >= volley.bursts.0 {
                routine.rest(rested);
            }
        }
        Move::Summon { kind, count } => {
            for limb in limbs {
                world
                    .get(limb)
                    .into_iter()
                    .for_each(|Body { at, .. }| hits::release(world, kind, count.0, at, false, now));
            }
            cues.push(Cue::Heard("summon", at));
            routine.rest(rested);
        }
        Move::Beam { seconds, .. } => routine.rest(rested + seconds.ticks()),
        Move::Curtain { .. } | Move::Lob { .. } => routine.rest(rested),
    }
}

/// Marks where the attack will fall. The marks then carry it out.
fn announce(world: &mut World, does: Move, limbs: Selection, random: &mut Random, now: Tick) {
    let prey = cannon::nearest(world, random.between(0.0, CANVAS.x)).x;
    // Two cannons may be too far apart for one opening.
    let furthest = cannon::furthest(world, prey).filter(|&x| x != prey);
    let warning =
        |source, payload| Warning { since: now, until: now + WARNING_TICKS, source, x: None, payload };
    let mut from_the_sky = |x: f32, kind: Kind, speed: f32| {
        if (0.0..CANVAS.x).contains(&x) {
            warnings::give(world, vec2(x, CEILING), warning(None, Payload::Shot { kind, speed }));
        }
    };
    match does {
        Move::Curtain { shot, speed, spacing, opening } => {
            let mut gap_near = |x: f32| {
                (x + random.between(-OPENING_REACH, OPENING_REACH)).clamp(LEFT_EDGE + 20.0, RIGHT_EDGE - 20.0)
            };
            let gap = gap_near(prey);
            let second = furthest.filter(|x| (x - gap).abs() > OPENING_REACH).map(gap_near);
            let is_spared = |x: f32| second.is_some_and(|second| (x - second).abs() < opening.0 / 2.0);
            for number in 0..(CANVAS.x / spacing.0) as u32 {
                let aside = opening.0 / 2.0 + spacing.0 * number as f32;
                let places = [gap - aside, gap + aside].into_iter();
                places.filter(|&x| !is_spared(x)).for_each(|x| from_the_sky(x, shot, speed.0));
            }
        }
        Move::Lob { shot, speed, count, spacing } => {
            let first = prey - spacing.0 * ((count.0 - 1) / 2) as f32;
            (0..count.0).for_each(|number| from_the_sky(first + spacing.0 * number as f32, shot, speed.0));
        }
        Move::Beam { width, seconds } => {
            for limb in limbs {
                let Some(Body { at, .. }) = world.get(limb) else { continue };
                warnings::give(
                    world,
                    at,
                    warning(Some(limb), Payload::Beam { width: width.0, ticks: seconds.ticks() }),
                );
            }
        }
        Move::Volley(_) | Move::Summon { .. } => {}
    }
}

fn fire(world: &mut World, limb: Id, volley: &Volley, burst: u32, pace: Pace) {
    let (Some(body), Some(Limb { is_mirrored, .. })) = (world.get::<Body>(limb), world.get(limb)) else {
        return;
    };
    let muzzle = body.at + Vec2::Y * body.size.y / 2.0;
    let aim = if volley.aimed {
        (cannon::nearest(world, muzzle.x) - muzzle).normalize_or(Vec2::Y)
    } else {
        Vec2::Y
    };
    volley
        .velocities(aim, burst, is_mirrored)
        .for_each(|velocity| pace.bomb(world, volley.shot, muzzle, velocity));
}
