//! What ships do when they arrive: join a garrison, wear it down, or take the planet.

use super::components::{
    Armour, Boss, Course, Deeds, Garrison, Growth, Owner, Selected, Ship, Supply, World,
};
use super::cues::Cue;
use super::side::Side;
use super::specials::{hull, wormholes};
use super::war::War;
use super::{board, fleets, flight};
use coinop::Vec2;
use coinop::ecs::{Damage, Id};
use coinop::sim::{Body, Seat, Whole, angle_of};

/// What is left of a ship once its entity has gone.
struct Arrival {
    ship: Ship,
    side: Side,
    sender: Option<Seat>,
    power: u32,
    target: usize,
    at: Vec2,
}

pub fn land(war: &mut War) {
    for id in flight::arrivals(war.world, war.now) {
        if wormholes::pass(war, id).is_some() {
            continue;
        }
        let Some(arrival) = touch_down(war.world, id) else { continue };
        if war.world.has::<Boss>(board::id_of(arrival.target)) {
            hull::batter(
                war,
                arrival.target,
                arrival.side,
                arrival.ship.count.saturating_mul(arrival.power),
                arrival.at,
            );
        } else {
            let cue = disembark(war, &arrival);
            war.cues.extend(cue);
        }
        fleets::strike_off(war.world, war.standings, arrival.target, arrival.ship);
    }
}

fn touch_down(world: &mut World, id: Id) -> Option<Arrival> {
    let (&ship, &side, &Damage(Whole(power)), course, body) =
        world.get_mut::<(&Ship, &Side, &Damage, &Course, &Body)>(id)?;
    let arrival = Arrival {
        ship,
        side,
        sender: course.sender.map(|sender| sender.seat),
        power,
        target: course.target,
        at: body.at,
    };
    world.despawn(id);
    Some(arrival)
}

/// Lands all the ships that one entity stood for, with the same result as one after another.
fn disembark(war: &mut War, arrival: &Arrival) -> Option<Cue> {
    let &Arrival { ship, side, sender, power, target, at } = arrival;
    let seating = war.standings.seating;
    let (body, garrison, owner, armour) =
        war.world
            .get_mut::<(&Body, &mut Garrison, Option<&Owner>, Option<&mut Armour>)>(board::id_of(target))?;
    let (centre, loser) = (body.at, owner.map(|owner| owner.side));
    if war.standings.teams.is_with(side, loser) {
        garrison.ships = garrison.ships.saturating_add(ship.count);
        return Some(Cue::Joined { at, side, crew: seating.crew(side) });
    }
    let mut bare = Armour { hits: 1, dents: 0 };
    let armour = armour.unwrap_or(&mut bare);
    let [hits, dents, blow] = [armour.hits, armour.dents, power].map(u64::from);
    let needed = (u64::from(garrison.ships) * hits).saturating_sub(dents).div_ceil(blow).max(1);
    if u64::from(ship.count) < needed {
        let landed = dents + u64::from(ship.count) * blow;
        garrison.ships -= (landed / hits) as u32;
        garrison.struck = Some(war.now);
        armour.dents = (landed % hits) as u32;
        return Some(Cue::Struck { at, outwards: angle_of(at - centre), side, power, is_armoured: hits > 1 });
    }
    garrison.ships = ship.count - needed as u32;
    armour.dents = 0;
    let held_for = owner.and_then(|owner| owner.since).map(|since| war.now - since);
    change_hands(war, target, Some(side));
    if let Some(deeds) = sender.and_then(|seat| war.world.get_mut::<&mut Deeds>(Id::of_seat(seat))) {
        deeds.captures = deeds.captures.saturating_add(1);
    }
    Some(Cue::Captured { at: centre, place: target, side, loser, held_for, seating })
}

/// The ship that was being built is lost, and the planet leaves its supply route and every seat's selection.
pub fn change_hands(war: &mut War, place: usize, winner: Option<Side>) {
    let (planet, War { world, standings, now, .. }) = (board::id_of(place), war);
    let at = board::circle_of(world, place).unwrap_or_default().at;
    standings.transfer(board::owner_of(world, place), winner, at);
    match winner {
        Some(side) => world.insert(planet, (Owner { side, since: Some(*now) },)),
        None => _ = world.remove::<Owner>(planet),
    }
    world.remove::<Supply>(planet);
    if let Some(growth) = world.get_mut::<&mut Growth>(planet) {
        growth.progress = 0;
    }
    for selected in world.query_mut::<&mut Selected>() {
        selected.set(place, false);
    }
}
