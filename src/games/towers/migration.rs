//! Reads version 1 of the state, where an entity was one struct and the cursor was three fields.

use super::choices::{Gear, Slot, Targeting};
use super::components::{Aim, Chilled, Condition, Favour, Mob, Retreating, Shot, Tower, Upgrades, Way};
use super::cursor::{Cursor, Hand, Notice};
use super::grid::Tile;
use super::map::Map;
use super::mobs::RETREAT_TICKS;
use super::powers::Powers;
use super::purse::Purse;
use super::round::{Arrival, Phase, Round};
use super::stage::Stage;
use super::state::TowerLine;
use super::tally::Tally;
use super::tuning::Tuning;
use coinop::ecs::{Damage, Health, Id, Kind, Lifetime, OnPath, Weapon};
use coinop::sim::{Body, Seat, Tick, Whole};
use coinop::{Random, Setup, Vec2};
use serde::Deserialize;

#[derive(Deserialize)]
struct OldState {
    tuning: Tuning,
    map: Map,
    random: Random,
    now: Tick,
    world: OldWorld,
    round: OldRound,
    powers: Powers,
    health: u32,
    money: u32,
    change: u32,
    score: u32,
    kills: u32,
    breached: Option<Tick>,
    hand: Hand,
    pressing: bool,
    notice: Option<Notice>,
    gear: Gear,
}

#[derive(Deserialize)]
struct OldWorld {
    spawned: Id,
    towers: Vec<(Id, Body, OldTower)>,
    mobs: Vec<(Id, Body, OldMob)>,
    shots: Vec<(Id, Body, OldShot)>,
    deserters: Vec<(Id, Body, OldDeserter)>,
}

#[derive(Deserialize)]
struct OldRound {
    number: u32,
    phase: Phase,
    began: Tick,
    ends: Tick,
    toughness: f32,
    arrivals: Vec<(Tick, OldBreed)>,
}

/// In the order of Classic's list of mobs.
#[derive(Clone, Copy, Deserialize)]
enum OldBreed {
    Imp,
    Tank,
    Runner,
    Swarm,
    Boss,
}

#[derive(Deserialize)]
struct OldTower {
    kind: Slot,
    tile: Tile,
    steps: [u8; 3],
    rule: Targeting,
    charge: f32,
    spent: u32,
    dealt: u32,
    changed: Tick,
    last_shot: Option<(Tick, Vec2)>,
}

#[derive(Deserialize)]
struct OldMob {
    breed: OldBreed,
    health: u32,
    full_health: u32,
    walked: f32,
    speed: f32,
    lane: Vec2,
    thaws: Tick,
    last_hit: Option<Tick>,
}

#[derive(Deserialize)]
struct OldShot {
    /// Of the tower that fired it.
    kind: Slot,
    power: u32,
    tower: Id,
    target: Id,
    fired: Tick,
    lands: Tick,
}

#[derive(Deserialize)]
struct OldDeserter {
    mob: OldMob,
    gone: Tick,
}

pub fn from_version_1(setup: &Setup, state: &serde_json::Value) -> Result<TowerLine, String> {
    let old = OldState::deserialize(state).map_err(|error| error.to_string())?;
    let mut game = TowerLine::empty(setup, old.tuning, old.map, old.random)?;
    game.now = old.now;
    game.round = restore_round(old.round, &game.stage, game.tuning.round_time.ticks())?;
    game.powers = old.powers;
    game.gate.left = old.health;
    game.gate.struck = old.breached;
    game.tally = Tally { score: old.score, kills: old.kills, ..Tally::default() };
    game.gear = old.gear;
    let cursor = Cursor { hand: old.hand, last_down: old.pressing.then_some(old.now), notice: old.notice };
    game.world.insert(Id::of_seat(Seat::FIRST), (cursor, Purse { money: old.money, change: old.change }));
    restore_world(&mut game, old.world)?;
    Ok(game)
}

fn kind_of(breed: OldBreed, stage: &Stage) -> Result<Kind, String> {
    stage.mobs.get(breed as usize).copied().ok_or_else(|| "a monster is not in the stage".into())
}

fn restore_round(old: OldRound, stage: &Stage, length: Tick) -> Result<Round, String> {
    let OldRound { number, phase, began, ends, toughness, arrivals } = old;
    let arrival = |(due, breed)| kind_of(breed, stage).map(|kind| Arrival { due, kind, lane: 0 });
    let arrivals = arrivals.into_iter().map(arrival).collect::<Result<_, _>>()?;
    Ok(Round { number, phase, began, ends, length, toughness, arrivals, prepared: began, ..Round::default() })
}

fn restore_world(game: &mut TowerLine, old: OldWorld) -> Result<(), String> {
    for (id, body, tower) in old.towers {
        restore_tower(game, id, body, &tower)?;
    }
    for (id, body, shot) in old.shots {
        restore_shot(game, id, body, &shot)?;
    }
    for (id, body, mob) in old.mobs {
        restore_walker(game, id, body, &mob, mob.speed)?;
        game.world.insert(id, (Mob { speed: mob.speed },));
    }
    for (id, body, OldDeserter { mob, gone }) in old.deserters {
        restore_walker(game, id, body, &mob, Mob { speed: mob.speed }.retreat_speed())?;
        let lifetime = Lifetime { left: gone.saturating_sub(game.now), full: RETREAT_TICKS };
        game.world.insert(id, (Retreating, lifetime));
    }
    game.world.set_next_id(old.spawned);
    Ok(())
}

fn tower_in(slot: Slot, stage: &Stage) -> Result<Kind, String> {
    stage.tower(slot).ok_or_else(|| "a tower is not in the stage".into())
}

fn restore_tower(game: &mut TowerLine, id: Id, body: Body, old: &OldTower) -> Result<(), String> {
    game.world
        .build(tower_in(old.kind, &game.stage)?)
        .id(id)
        .with(body)
        .with(Tower {
            tile: old.tile,
            owner: Seat::FIRST,
            spent: old.spent,
            dealt: old.dealt,
            changed: old.changed,
        })
        .with(Upgrades { steps: old.steps })
        .with(Favour::NONE)
        .with(old.rule)
        .with(Aim { charge: old.charge, target: None, last_shot: old.last_shot })
        .spawn();
    Ok(())
}

fn restore_shot(game: &mut TowerLine, id: Id, body: Body, old: &OldShot) -> Result<(), String> {
    let kind = game.world.kinds().require::<Weapon>(tower_in(old.kind, &game.stage)?)?.shot;
    let shot = Shot { tower: old.tower, target: old.target, fired: old.fired, lands: old.lands };
    game.world.build(kind).id(id).with(body).with(shot).with(Damage(Whole(old.power))).spawn();
    Ok(())
}

/// What a mob has whichever way it is going.
fn restore_walker(game: &mut TowerLine, id: Id, body: Body, old: &OldMob, speed: f32) -> Result<(), String> {
    game.world
        .build(kind_of(old.breed, &game.stage)?)
        .id(id)
        .with(body)
        .with(Health { left: old.health, full: old.full_health, struck: old.last_hit })
        .with(Way::default())
        .with(Condition::default())
        .with(OnPath::new(old.walked, speed, old.lane))
        .spawn();
    if old.thaws > 0 {
        game.world.insert(id, (Chilled { strength: game.tuning.chill, thaws: old.thaws },));
    }
    Ok(())
}
