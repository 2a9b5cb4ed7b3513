//! The players' weapons: firing them, and the gifts that grant them.

use super::super::components::{Cannon, Invader, Shot, World};
use super::super::cues::Cue;
use super::super::field::GROUND;
use super::super::info::FIRE;
use super::super::tally::Tally;
use super::super::tuning::Rules;
use super::components::*;
use super::pace::{MOST_OF_THE_REST, MOST_SHOTS};
use super::ramparts;
use super::script::Script;
use coinop::ecs::hecs::{Or, With, Without};
use coinop::ecs::{Health, Id, Kind, Weapon};
use coinop::sim::{Body, Seat, Tick};
use coinop::{Input, TICK_SECONDS, Vec2, heading};

const FALL_SPEED: f32 = 75.0;
/// Radians between the shots of a fan.
const FAN_STEP: f32 = 0.17;

/// A plain cannon may have only so many shots in the air. An armed one fires as fast as it reloads.
pub fn fire(
    world: &mut World,
    inputs: &[Input],
    rules: &Rules,
    tally: &mut Tally,
    now: Tick,
    cues: &mut Vec<Cue>,
) {
    for (seat, _) in Seat::each(inputs).filter(|(_, input)| input.held(FIRE)) {
        let id = Id::of_seat(seat);
        let grants = world.get(id).and_then(|Armed { gift, .. }| world.kinds().get::<Grants>(gift));
        let granted = grants.map(|grants| (grants.weapon, grants.fan.0));
        let flying = world.query_mut::<&Shot>().into_iter().filter(|shot| shot.seat == seat).count();
        let parts = world.get_mut::<(&Body, &Cannon, &Health, &mut Weapon)>(id);
        let Some((body, cannon, lives, own)) = parts else { continue };
        let most = if granted.is_some() { MOST_SHOTS } else { rules.shots_in_air.0 as usize };
        if flying >= most || !cannon.is_present(lives, now) || !own.is_ready(now) {
            continue;
        }
        let (weapon, fan) = granted.unwrap_or((*own, 1));
        own.ready = now + weapon.reload.ticks();
        let muzzle = body.at - Vec2::Y * body.size.y;
        for number in 0..fan {
            let turn = heading((number as f32 - (fan - 1) as f32 / 2.0) * FAN_STEP);
            let shot = weapon.shoot(world, muzzle, turn.rotate(Vec2::NEG_Y)).with(Shot { seat, number });
            shot.with_some(granted.is_none().then_some(Plain)).spawn();
        }
        tally.shots += fan;
        cues.push(report(world, weapon.shot, fan, muzzle));
    }
}

/// A weapon sounds like what it does, so that one from an edited file has a sound too.
fn report(world: &World, shot: Kind, fan: u32, at: Vec2) -> Cue {
    let kinds = world.kinds();
    let sounds = [
        ("lance", kinds.get::<Pierces>(shot).is_some()),
        ("mortar", kinds.get::<Blast>(shot).is_some()),
        ("seeker", kinds.get::<Homes>(shot).is_some()),
        ("spread", fan > 1),
    ];
    sounds
        .into_iter()
        .find(|(_, fits)| *fits)
        .map_or(Cue::Fired(at), |(sound, _)| Cue::FiredSpecial(sound, at))
}

/// Seekers turn towards the nearest alien or weak point that is still ahead of them.
pub fn home(world: &mut World) {
    type Quarry<'a> = Without<With<&'a Body, Or<&'a Invader, Or<&'a Stray, &'a WeakPoint>>>, &'a Cloaked>;
    for id in world.select::<(&Homes, &Shot)>(|_| true) {
        let Some(Body { at, .. }) = world.get(id) else { continue };
        world.charge(world.len() as u64);
        let nearest = (world.query::<Quarry>().iter())
            .map(|body| body.at - at)
            .filter(|gap| gap.y < 0.0)
            .min_by(|one, other| one.length_squared().total_cmp(&other.length_squared()));
        if let (Some(gap), Some((body, Homes(degrees)))) = (nearest, world.get_mut::<(&mut Body, &Homes)>(id))
        {
            let turn = degrees.0.to_radians() * TICK_SECONDS * body.velocity.perp_dot(gap).signum();
            body.velocity = heading(turn).rotate(body.velocity);
        }
    }
}

pub fn drop_gift(world: &mut World, gift: Kind, at: Vec2) {
    if world.count::<Gift>() < MOST_OF_THE_REST {
        world.build(gift).at(at).moving(Vec2::Y * FALL_SPEED).with(Gift).spawn();
    }
}

/// Gifts fall through bunkers, and are lost at the ground. Weapons run out.
pub fn collect(world: &mut World, script: &Script, rules: &Rules, now: Tick, cues: &mut Vec<Cue>) {
    for id in world.select::<(&Body, &Gift)>(|(body, _)| body.at.y > GROUND - 40.0) {
        let (Some(body), Some(gift)) = (world.get::<Body>(id), world.get::<Kind>(id)) else { continue };
        let catches = |(own, cannon, lives): (&Body, &Cannon, &Health)| {
            cannon.is_present(lives, now) && own.bounds().overlaps(body.bounds())
        };
        let Some(catcher) = world.select::<(&Body, &Cannon, &Health)>(catches).next() else { continue };
        if world.has::<Grants>(id) {
            world.insert(catcher, (Armed { gift, until: now + rules.weapon_seconds.ticks() },));
            cues.push(Cue::Collected("pickup", body.at));
        }
        if let Some(Repairs(most)) = world.get(id) {
            ramparts::repair(world, script, most.0, now, cues);
            cues.push(Cue::Collected("repair", body.at));
        }
        world.despawn(id);
    }
    world.retain::<(&Body, &Gift)>(|(body, _)| body.at.y < GROUND + 8.0);
    for id in world.select::<&Armed>(|armed| now >= armed.until) {
        world.remove::<Armed>(id);
        cues.extend(world.get(id).zip(world.get(id)).map(|(seat, Body { at, .. })| Cue::Expired(seat, at)));
    }
}
