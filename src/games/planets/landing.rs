//! What ships do when they arrive: join a garrison, wear it down, or take the planet.

use super::components::{Course, Garrison, Growth, Inbound, Owner, Selected, Ship, World};
use super::cues::Cue;
use super::side::Side;
use super::standings::Standings;
use super::{board, flight};
use coinop::Vec2;
use coinop::ecs::{Damage, Id};
use coinop::sim::{Body, Tick, Whole, angle_of};

/// What is left of a ship once its entity has gone.
struct Arrival {
    ship: Ship,
    side: Side,
    power: u32,
    target: usize,
    at: Vec2,
}

pub fn land(world: &mut World, standings: &mut Standings, now: Tick, cues: &mut Vec<Cue>) {
    for id in flight::arrivals(world, now) {
        let Some(arrival) = touch_down(world, id) else { continue };
        cues.extend(disembark(world, &arrival, standings, now));
        strike_off(world, &arrival, standings);
    }
}

fn touch_down(world: &mut World, id: Id) -> Option<Arrival> {
    let (&ship, &side, &Damage(Whole(power)), course, body) =
        world.get_mut::<(&Ship, &Side, &Damage, &Course, &Body)>(id)?;
    let arrival = Arrival { ship, side, power, target: course.target, at: body.at };
    world.despawn(id);
    Some(arrival)
}

/// Lands all the ships that one entity stood for, with the same result as one after another.
fn disembark(world: &mut World, arrival: &Arrival, standings: &mut Standings, now: Tick) -> Option<Cue> {
    let &Arrival { ship, side, power, target, at } = arrival;
    let (body, garrison, owner) =
        world.get_mut::<(&Body, &mut Garrison, Option<&Owner>)>(board::id_of(target))?;
    let centre = body.at;
    let holder = owner.map(|owner| owner.side);
    let needed = garrison.ships.div_ceil(power).max(1);
    Some(if holder == Some(side) {
        garrison.ships = garrison.ships.saturating_add(ship.count);
        Cue::Joined { at, side }
    } else if ship.count < needed {
        garrison.ships -= ship.count * power;
        garrison.struck = Some(now);
        Cue::Struck { at, outwards: angle_of(at - centre), side, power }
    } else {
        garrison.ships = ship.count - needed;
        capture(world, target, side, now);
        standings.transfer(holder, side, centre);
        Cue::Captured { at: centre, side, loser: holder }
    })
}

/// The ship that was being built is lost, and the planet leaves every seat's selection.
fn capture(world: &mut World, place: usize, side: Side, now: Tick) {
    let planet = board::id_of(place);
    world.insert(planet, (Owner { side, since: Some(now) },));
    if let Some(growth) = world.get_mut::<&mut Growth>(planet) {
        growth.progress = 0;
    }
    for selected in world.query_mut::<&mut Selected>() {
        selected.set(place, false);
    }
}

/// Takes the ships off their fleet, which ends with the last of them.
fn strike_off(world: &mut World, arrival: &Arrival, standings: &mut Standings) {
    let Some(Inbound(fleets)) = world.get_mut::<&mut Inbound>(board::id_of(arrival.target)) else { return };
    let Some(place) = fleets.iter().position(|fleet| fleet.number == arrival.ship.fleet) else { return };
    fleets[place].ships -= arrival.ship.count;
    if fleets[place].ships == 0 {
        fleets.remove(place);
        standings.of_mut(arrival.side).fleets -= 1;
    }
}
