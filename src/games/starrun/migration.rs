//! Reads version 1 of the state, where every foe was one struct and the ship was a field.

use super::components::{
    Armour, Bolt, Carrier, Components, Inbound, NukeBox, Ship, Shot, Sway, Target, World,
};
use super::state::{Plan, StarRun};
use super::tally::{Defeat, Tally};
use super::tuning::{Level, Tuning};
use coinop::ecs::{Health, Id, Invulnerable, Kind, Parent, Spawn, Weapon};
use coinop::sim::{Body, Seat, Tick};
use coinop::{Random, Setup};
use serde::Deserialize;

#[derive(Deserialize)]
struct OldState {
    tuning: Tuning,
    level: Level,
    random: Random,
    now: Tick,
    world: OldWorld,
    ship: OldShip,
    score: u32,
    kills: u32,
    carriers_beaten: u32,
    breached: bool,
}

#[derive(Deserialize)]
struct OldWorld {
    spawned: Id,
    targets: Vec<(Id, Body, OldTarget)>,
    inbound: Vec<(Id, Body, OldInbound)>,
    shots: Vec<(Id, Body, OldShot)>,
    bolts: Vec<(Id, Body, Bolt)>,
    boxes: Vec<(Id, Body, NukeBox)>,
    carriers: Vec<(Id, Body, OldCarrier)>,
    armour: Vec<(Id, Body, Armour)>,
}

#[derive(Deserialize)]
struct OldShip {
    body: Body,
    hull: u32,
    grace_ends: Tick,
    reloaded: Tick,
    #[serde(flatten)]
    cargo: Ship,
}

#[derive(Deserialize)]
struct OldTarget {
    kind: OldKind,
    hits_left: u32,
    struck: Tick,
    next_bolt: Tick,
    sway: Sway,
}

/// In the order of the first six kinds.
#[derive(Clone, Copy, Deserialize)]
enum OldKind {
    Asteroid,
    Raider,
    StrongAsteroid,
    Shooter,
    Turret,
    Core,
}

#[derive(Deserialize)]
struct OldInbound {
    due: Tick,
    speed: f32,
    target: OldTarget,
}

#[derive(Deserialize)]
struct OldShot {
    strong: bool,
}

#[derive(Deserialize)]
struct OldCarrier {
    stage: u32,
    open: bool,
    since: Tick,
}

pub fn from_version_1(setup: &Setup, state: &serde_json::Value) -> Result<StarRun, String> {
    let old = OldState::deserialize(state).map_err(|error| error.to_string())?;
    let mut game = StarRun::start(setup, old.tuning)?;
    restore_world(&mut game, old.world, &old.ship)?;
    game.level = old.level;
    game.random = old.random;
    game.now = old.now;
    game.tally = Tally {
        score: old.score,
        kills: old.kills,
        carriers_beaten: old.carriers_beaten,
        defeat: old
            .breached
            .then_some(Defeat::Breached)
            .or((old.ship.hull == 0).then_some(Defeat::Destroyed)),
        ..Tally::default()
    };
    Ok(game)
}

fn restore_world(game: &mut StarRun, old: OldWorld, ship: &OldShip) -> Result<(), String> {
    let StarRun { world, plan: Plan::Classic(stage), .. } = game else {
        return Err("version 1 had no campaign".into());
    };
    world
        .build(stage.ship)
        .seat(Seat::FIRST)
        .with(ship.body)
        .with(ship.cargo)
        .with(Invulnerable { until: ship.grace_ends })
        .edit(|hull: &mut Health| hull.left = ship.hull)
        .edit(|weapon: &mut Weapon| weapon.ready = ship.reloaded)
        .spawn();
    let parent = old.carriers.first().map(|&(id, ..)| Parent(id));
    for (id, body, OldCarrier { stage: phase, open, since }) in old.carriers {
        world.build(stage.carrier).id(id).with(body).with(Carrier { phase, open, since }).spawn();
    }
    for (id, body, old) in old.targets {
        let parent = parent.filter(|_| matches!(old.kind, OldKind::Turret | OldKind::Core));
        foe(world, &old).id(id).with(body).with(Target { armed: old.next_bolt }).with_some(parent).spawn();
    }
    for (id, body, OldInbound { due, speed, target }) in old.inbound {
        foe(world, &target).id(id).with(body).with(Inbound { due, speed }).spawn();
    }
    for (id, body, OldShot { strong }) in old.shots {
        let kind = world.kinds().find(if strong { "strong-shot" } else { "shot" })?;
        world.build(kind).id(id).with(body).with(Shot(Seat::FIRST)).spawn();
    }
    for (id, body, Bolt) in old.bolts {
        world.build(world.kinds().find("bolt")?).id(id).with(body).with(Bolt).spawn();
    }
    // These two have no kind, so they get their ids by way of the counter.
    for (id, body, nuke_box) in old.boxes {
        world.set_next_id(id);
        world.spawn((body, nuke_box));
    }
    for (id, body, Armour) in old.armour {
        world.set_next_id(id);
        world.spawn((body, Armour, parent.ok_or("there is armour, and no carrier")?));
    }
    world.set_next_id(old.spawned);
    Ok(())
}

fn foe<'a>(world: &'a mut World, old: &OldTarget) -> Spawn<'a, Components> {
    let struck = (old.struck > 0).then_some(old.struck);
    world
        .build(Kind(old.kind as u16))
        .edit(|health: &mut Health| *health = Health { left: old.hits_left, struck, ..*health })
        .edit(|weapon: &mut Weapon| weapon.ready = old.next_bolt)
        .with_some((old.sway.stiffness > 0.0).then_some(old.sway))
}
