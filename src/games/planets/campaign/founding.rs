//! Sets out a galaxy of the campaign from its file.

use super::super::board::{self, Circle, Placement};
use super::super::components::*;
use super::super::info::INFO;
use super::super::seating::Seating;
use super::super::side::{Side, Teams};
use super::super::specials::bosses;
use super::super::stage::check_planet;
use super::super::standings::Standings;
use super::super::tuning::{CampaignFigures, Strength, Tuning};
use super::super::{command, rivals};
use super::director::Director;
use super::script::{Goal, Plot, Point, Script};
use coinop::ecs::Kinds;
use coinop::game::Stage;
use coinop::json::Mistake;
use coinop::sim::{Real, Whole, ticks};
use coinop::{Setup, Vec2, vec2};

/// The least space between two surfaces at the start.
const GAP: f32 = 4.0;

pub fn found(setup: &Setup, tuning: &Tuning) -> Result<(World, Standings, Director), String> {
    let mut world: World = setup.world(&INFO, tuning)?;
    let commander = world.kinds().find("commander")?;
    world.kinds().require::<Percent>(commander)?;
    for seat in setup.seats() {
        command::spawn(&mut world, commander, seat, Seating::Shared(setup.players));
    }
    let (standings, director) = populate(&mut world, setup, tuning)?;
    Ok((world, standings, director))
}

/// With the planets and the rivals.
fn populate(world: &mut World, setup: &Setup, tuning: &Tuning) -> Result<(Standings, Director), String> {
    let figures = tuning.campaign.ok_or("the campaign's tuning has no \"campaign\"")?;
    let itinerary = setup.itinerary(tuning, world.kinds(), |stage| check(stage, world.kinds()))?;
    let script: &Script = &itinerary.stage().script;
    let mut teams = Teams::NONE;
    for (team, entrant) in teams.0[1..].iter_mut().zip(script.rivals.iter()) {
        *team = Side(entrant.team.0 as u8);
    }
    let company = script.company.filter(|_| setup.players > 1).map_or(1.0, |Real(factor)| factor);
    let muster = itinerary.level(script.muster).0 * company;
    let placements: Vec<_> = script
        .planets
        .iter()
        .map(|plot| {
            let factor = match owner(plot) {
                None => figures.neutrals.0,
                Some(side) => {
                    if teams.is_with(Side::PLAYER, side) {
                        1.0
                    } else {
                        muster
                    }
                }
            };
            Placement { ships: (plot.ships.0 as f32 * factor).round() as u32, ..placement(plot) }
        })
        .collect();
    board::set_out(world, &placements)?;
    for (place, plot) in script.planets.iter().enumerate() {
        furnish(world, place, plot, &figures);
        if let Some(plan) = &plot.boss {
            bosses::raise(world, place, plan, muster, itinerary.level(plan.calm).0);
        }
    }
    for (side, entrant) in Side::all().skip(1).zip(script.rivals.iter()) {
        let (id, rank) = (rivals::spawn(world, entrant.who, side), itinerary.level(entrant.strength));
        let Strength { pace, tactics } =
            figures.strength(rank, world.kinds().require::<Persona>(entrant.who)?.temper);
        rivals::brief(world, id, pace, tactics);
        world.insert(id, (Rank(rank),));
    }
    let prize = itinerary.level([tuning.easy, tuning.medium, tuning.hard]).prize.0;
    let standings = Standings::new(&placements, prize, Seating::Shared(setup.players));
    Ok((Standings { teams, ..standings }, Director::new(itinerary)))
}

fn owner(plot: &Plot) -> Option<Side> {
    plot.side.map(|Whole(side)| Side(side as u8))
}

fn point((Real(x), Real(y)): Point) -> Vec2 {
    vec2(x, y)
}

fn placement(plot: &Plot) -> Placement {
    let radius = if plot.boss.is_some() { BOSS_RADIUS } else { RADII[plot.size.0 as usize - 1] };
    let at = point(plot.at);
    Placement {
        owner: owner(plot),
        wormhole: plot.wormhole.map(|number| number.0),
        orbit: plot.orbit.map(|round| Orbit::through(at, point(round.about), round.seconds.0)),
        ..Placement::neutral(plot.kind, Circle { at, radius }, plot.ships.0)
    }
}

fn furnish(world: &mut World, place: usize, plot: &Plot, figures: &CampaignFigures) {
    if let Some(growth) = world.get_mut::<&mut Growth>(board::id_of(place)) {
        growth.rate = if plot.boss.is_some() { 0 } else { growth.rate + plot.size.0 };
        growth.period = ticks(figures.pip_seconds.0);
    }
    if let Some(stake) = plot.stake {
        world.insert(board::id_of(place), (stake,));
    }
}

fn check(Stage { card, script, .. }: &Stage<Script>, kinds: &Kinds) -> Result<(), Mistake> {
    let names: Vec<_> = script.introduces.iter().map(|(_, name)| name.clone()).collect();
    card.check_names(&names)
        .and_then(|()| check_sides(script, kinds))
        .and_then(|()| check_planets(script, kinds))
        .map_err(|mistake| mistake.within("script"))
}

fn check_sides(script: &Script, kinds: &Kinds) -> Result<(), Mistake> {
    for (place, entrant) in script.rivals.iter().enumerate() {
        kinds
            .require::<Persona>(entrant.who)
            .map_err(|cause| Mistake::new(cause).within(place).within("rivals"))?;
    }
    let has_planet = |side: usize| script.planets.iter().any(|plot| owner(plot) == Some(Side(side as u8)));
    let has_beacon = script.planets.iter().any(|plot| plot.stake == Some(Stake::Beacon));
    if let Some(side) = (0..=script.rivals.len()).find(|&side| !has_planet(side)) {
        Err(Mistake::new(format!("side {side} has no planet")).within("planets"))
    } else if script.rivals.iter().all(|entrant| entrant.team.0 == 0) {
        Err(Mistake::new("all are in the player's team, which is 0").within("rivals"))
    } else if script.goal != Goal::Conquest && script.planets.iter().any(|plot| plot.boss.is_some()) {
        Err(Mistake::new("with a boss, it can only be \"conquest\"").within("goal"))
    } else if matches!(script.goal, Goal::Beacons(_)) != has_beacon {
        Err(Mistake::new("the goal is \"beacons\" if a planet's stake is \"beacon\", and only then")
            .within("goal"))
    } else {
        Ok(())
    }
}

fn check_planets(script: &Script, kinds: &Kinds) -> Result<(), Mistake> {
    let placements: Vec<_> = script.planets.iter().map(placement).collect();
    let team =
        |plot: &Plot| script.rivals.get(owner(plot)?.index().checked_sub(1)?).map(|entrant| entrant.team.0);
    let check_one = |place: usize, plot: &Plot| {
        check_planet(kinds, plot.kind)?;
        let Circle { at, radius } = placements[place].circle;
        let has_boss_before = script.planets[..place].iter().any(|other| other.boss.is_some());
        if let Some(other) =
            placements[..place].iter().find(|other| other.circle.altitude_of(at) < radius + GAP)
        {
            Err(format!("it touches the planet at {}, {}", other.circle.at.x, other.circle.at.y))
        } else if owner(plot).is_some_and(|side| side.index() > script.rivals.len()) {
            Err("there is no rival for its side".into())
        } else if plot.stake == Some(Stake::Capital)
            && (plot.side.is_none() || team(plot).is_some_and(|team| team > 0))
        {
            Err("a capital belongs to the player or an ally".into())
        } else if plot.boss.is_some() && (has_boss_before || team(plot).is_none_or(|team| team == 0)) {
            Err("a galaxy has one boss at most, and it belongs to an enemy".into())
        } else {
            Ok(())
        }
    };
    for (place, plot) in script.planets.iter().enumerate() {
        check_one(place, plot)
            .map_err(|cause: String| Mistake::new(cause).within(place).within("planets"))?;
    }
    let count = |has: &dyn Fn(&Plot) -> bool| script.planets.iter().filter(|plot| has(plot)).count();
    let guns = count(&|plot| kinds.get::<Gun>(plot.kind).is_some());
    board::check_specials([guns, count(&|plot| plot.wormhole.is_some()), count(&|plot| plot.orbit.is_some())])
        .and_then(|()| board::pairs(placements.iter().map(|planet| planet.wormhole)))
        .map(|_| ())
        .map_err(|cause| Mistake::new(cause).within("planets"))
}
