//! Reads version 1 of the state, where a falling duck was a wrapper round a flying one and the gun was a field.

use super::components::{Components, Duck, Falling, Flying, Hunter, World};
use super::flock::Flock;
use super::state::{Ducks, Plan};
use super::tally::Tally;
use super::tuning::{Opening, Tuning};
use coinop::ecs::{Health, Id, Spawn};
use coinop::sim::{Body, Seat, Tick};
use coinop::{Random, Setup};
use serde::Deserialize;
use serde_json::Value;

const POINTS: u32 = 5;

#[derive(Deserialize)]
struct OldState {
    tuning: Tuning,
    opening: Opening,
    random: Random,
    now: Tick,
    world: OldWorld,
    level: Value,
    flock: serde_json::Map<String, Value>,
    gun: OldGun,
    missed_quotas: u32,
}

#[derive(Deserialize)]
struct OldWorld {
    spawned: Id,
    ducks: Vec<(Id, Body, OldDuck)>,
    falling: Vec<(Id, Body, OldFalling)>,
}

#[derive(Deserialize)]
struct OldGun {
    #[serde(flatten)]
    record: Hunter,
    last_miss: Option<Tick>,
}

#[derive(Deserialize)]
struct OldDuck {
    species: String,
    #[serde(flatten)]
    duck: Duck,
}

#[derive(Deserialize)]
struct OldFalling {
    duck: OldDuck,
    since: Tick,
}

pub fn from_version_1(setup: &Setup, state: &Value) -> Result<Ducks, String> {
    let mut old = OldState::deserialize(state).map_err(|error| error.to_string())?;
    let mut game = Ducks::start(setup, old.tuning)?;
    let OldGun { record, last_miss } = old.gun;
    let record = Hunter { points: record.hits.saturating_mul(POINTS), ..record };
    let spend = |bullets: &mut Health| {
        *bullets = Health { left: bullets.full.saturating_sub(record.misses), struck: last_miss, ..*bullets }
    };
    let Ducks { world, plan: Plan::Classic(classic), .. } = &mut game else {
        return Err("version 1 had no campaign".into());
    };
    world.build(classic.stage.hunter).seat(Seat::FIRST).with(record).edit(spend).spawn();
    for (id, body, duck) in old.world.ducks {
        bird(world, &duck)?.id(id).with(body).with(Flying).spawn();
    }
    for (id, body, OldFalling { duck, since }) in old.world.falling {
        bird(world, &duck)?.id(id).with(body).with(Falling { since }).spawn();
    }
    world.set_next_id(old.world.spawned);

    old.flock.insert("level".into(), old.level);
    classic.flock = Flock::deserialize(old.flock).map_err(|error| error.to_string())?;
    classic.opening = old.opening;
    game.random = old.random;
    game.now = old.now;
    game.tally = Tally {
        score: record.points,
        missed_quotas: old.missed_quotas,
        out_of_bullets: game.hunter(Seat::FIRST).1.is_dead(),
        ..Tally::default()
    };
    Ok(game)
}

fn bird<'a>(world: &'a mut World, old: &OldDuck) -> Result<Spawn<'a, Components>, String> {
    let kind = world.kinds().find(&old.species)?;
    Ok(world.build(kind).with(old.duck))
}
