//! Reads version 1 of the state, where only ships were entities and each was one struct.

use super::board::{Circle, Placement};
use super::class::Class;
use super::components::{
    Course, Drag, Fleet, Garrison, Growth, Inbound, MAX_PLANETS, Owner, Percent, Rival, Selected, Ship, World,
};
use super::history::History;
use super::orders::Plan;
use super::seating::Seating;
use super::side::{MAX_SIDES, Side, Teams};
use super::standings::{Record, Standings};
use super::state::Planets;
use super::tuning::Tuning;
use super::{command, rivals, stage};
use coinop::ecs::Id;
use coinop::sim::{Body, Seat, Tick};
use coinop::{Random, Setup, TICKS_PER_SECOND, Vec2};
use serde::Deserialize;

#[derive(Deserialize)]
struct OldState {
    tuning: Tuning,
    random: Random,
    now: Tick,
    planets: Vec<OldPlanet>,
    world: OldWorld,
    standings: OldStandings,
    rivals: Vec<OldRival>,
    launched: u32,
    percent: u32,
    drag: Option<Drag>,
}

/// A `class`, here and below, is the name of a kind of ship.
#[derive(Deserialize)]
struct OldPlanet {
    at: Vec2,
    radius: f32,
    class: String,
    growth: u32,
    owner: Option<Side>,
    ships: u32,
    progress: u32,
    inbound: Vec<OldFleet>,
    selected: bool,
    struck: Option<Tick>,
    taken: Option<Tick>,
}

#[derive(Deserialize)]
struct OldFleet {
    number: u32,
    side: Side,
    class: String,
    ships: u32,
    due: Tick,
}

#[derive(Deserialize)]
struct OldWorld {
    spawned: Id,
    ships: Vec<(Id, Body, OldShip)>,
}

#[derive(Deserialize)]
struct OldShip {
    fleet: u32,
    side: Side,
    class: String,
    target: usize,
    count: u32,
    lane: f32,
    steers: Tick,
    deadline: Tick,
}

#[derive(Deserialize)]
struct OldStandings {
    records: [Record; MAX_SIDES],
    home: usize,
    first_planets: u32,
    most_planets: u32,
    prize: u32,
}

/// Its `level` was a copy of the tuning's, which the rival's kind has too.
#[derive(Deserialize)]
struct OldRival {
    side: Side,
    plan: Plan,
    next_move: Tick,
}

pub fn from_version_1(setup: &Setup, state: &serde_json::Value) -> Result<Planets, String> {
    let old = OldState::deserialize(state).map_err(|error| error.to_string())?;
    let (stage, mut world) = stage::load(setup, &old.tuning)?;
    if old.planets.len() > MAX_PLANETS {
        return Err(format!("it is past the limit of {MAX_PLANETS} planets"));
    }
    for (place, planet) in old.planets.iter().enumerate() {
        restore_planet(&mut world, place, planet)?;
    }
    for (id, body, ship) in &old.world.ships {
        restore_ship(&mut world, *id, *body, ship)?;
    }
    world.set_next_id(old.world.spawned);
    for OldRival { side, plan, next_move } in old.rivals {
        let rival = rivals::spawn(&mut world, stage.rival, side);
        world.insert(rival, (Rival { next_move }, plan));
    }

    let commander = command::spawn(&mut world, stage.commander, Seat::FIRST, Seating::default());
    let selected: Selected = (0..old.planets.len()).filter(|&place| old.planets[place].selected).collect();
    world.insert(commander, (Percent(old.percent), selected));
    if let Some(drag) = old.drag {
        world.insert(commander, (drag,));
    }

    let OldStandings { records, home, first_planets, most_planets, prize } = old.standings;
    let standings = Standings {
        records,
        launched: old.launched,
        home,
        first_planets,
        most_planets,
        prize,
        teams: Teams::NONE,
        seating: Seating::default(),
        settled: None,
    };
    let (tuning, random, now, history) = (old.tuning, old.random, old.now, History::from(old.now));
    Ok(Planets { tuning, random, now, count: 0, world, standings, history, director: None, obstacles: None })
}

fn restore_planet(world: &mut World, place: usize, old: &OldPlanet) -> Result<(), String> {
    let kinds = world.kinds();
    let fleet = |&OldFleet { number, side, ref class, ships, due }: &OldFleet| {
        Ok(Fleet { number, side, power: Class::of(kinds, kinds.find(class)?).power, ships, toll: 0, due })
    };
    let inbound = Inbound(old.inbound.iter().map(fleet).collect::<Result<_, String>>()?);
    let garrison = Garrison { ships: old.ships, struck: old.struck, drained: None };
    let growth = Growth { rate: old.growth, period: TICKS_PER_SECOND, progress: old.progress };
    let kind = kinds.find(&format!("{}_planet", old.class))?;
    let id =
        Placement::neutral(kind, Circle { at: old.at, radius: old.radius }, old.ships).spawn(world, place);
    world.insert(id, (garrison, growth, inbound));
    if let Some(side) = old.owner {
        world.insert(id, (Owner { side, since: old.taken },));
    }
    Ok(())
}

fn restore_ship(world: &mut World, id: Id, body: Body, old: &OldShip) -> Result<(), String> {
    let kind = world.kinds().find(&old.class)?;
    world
        .build(kind)
        .id(id)
        .with(body)
        .with(Ship { fleet: old.fleet, count: old.count })
        .with(old.side)
        .with(Course {
            target: old.target,
            via: None,
            sender: None,
            lane: old.lane,
            next_look: old.steers,
            deadline: old.deadline,
        })
        .spawn();
    Ok(())
}
