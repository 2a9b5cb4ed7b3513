//! Carries out what a commander asks of a selection, or says why it can't be done.

use super::board::{self, Circle};
use super::components::{Deed, Deeds, Foundry, Selected};
use super::cues::{Cue, Refusal};
use super::cursor::Cursor;
use super::fleets::{self, MAX_FLEETS};
use super::orders::Order;
use super::side::Side;
use super::specials::foundries;
use super::supply;
use super::war::War;
use coinop::Vec2;
use coinop::ecs::Id;
use coinop::sim::Seat;

/// Each has the planet under the pointer.
#[derive(Clone, Copy)]
pub enum Request {
    Send(usize),
    Route(Option<usize>),
    Invest(Option<usize>),
}

pub fn carry_out(war: &mut War, seat: Seat, request: Request, pointer: Vec2) {
    let cursor = Cursor::of(war.world, seat);
    let place = match request {
        Request::Send(place) => Some(place),
        Request::Route(place) | Request::Invest(place) => place,
    };
    let planet = place.and_then(|place| board::circle_of(war.world, place));
    let spot = planet.unwrap_or(Circle { at: pointer, radius: 0.0 });
    let sent_before = war.standings.of(cursor.side).sent;
    let done = match request {
        Request::Send(target) => send(war, seat, cursor, target, spot),
        Request::Route(target) => route(war, seat, cursor, target, spot),
        Request::Invest(foundry) => invest(war, cursor, foundry),
    };
    if let Err(why) = done {
        war.cues.push(refusal(spot, seat, cursor.side, why));
    } else if let Some(deeds) = war.world.get_mut::<&mut Deeds>(Id::of_seat(seat)) {
        deeds.sent = deeds.sent.saturating_add(war.standings.of(cursor.side).sent - sent_before);
        let sources = if let Request::Invest(Some(foundry)) = request {
            Selected::from_iter([foundry])
        } else {
            cursor.selected
        };
        deeds.latest = Some(Deed { sources, target: place, when: war.now });
    }
}

fn send(war: &mut War, seat: Seat, cursor: Cursor, target: usize, spot: Circle) -> Result<(), Refusal> {
    let Cursor { side, percent, selected: mut sources, .. } = cursor;
    sources.set(target, false);
    let sender = war.standings.seating.is_several().then_some(seat);
    let sent = sources
        .places()
        .filter(|&source| fleets::send(war, side, sender, Order::send(source, target, percent)));
    match sent.count() {
        0 if sources.is_empty() => Err(Refusal::NoSelection),
        0 if war.standings.of(side).fleets >= MAX_FLEETS => Err(Refusal::TooManyFleets),
        0 => Err(Refusal::NoShips),
        sources => {
            war.cues.push(Cue::Ordered { at: spot.at, radius: spot.radius, sources, by: seat });
            Ok(())
        }
    }
}

/// With nowhere else to lead, it ends the routes of the selection, or that of the planet under the pointer.
fn route(
    war: &mut War,
    seat: Seat,
    Cursor { side, selected, .. }: Cursor,
    target: Option<usize>,
    spot: Circle,
) -> Result<(), Refusal> {
    let goal = target.filter(|&target| selected.places().any(|source| source != target));
    let sources = if goal.is_none() && target.is_some() { Selected::from_iter(target) } else { selected };
    let orders = sources.places().filter(|&source| Some(source) != goal);
    match orders
        .filter(|&source| supply::route(war, side, Order::route(source, goal.unwrap_or(source))))
        .count()
    {
        0 => Err(Refusal::NoRoute),
        _ => {
            war.cues.push(Cue::Routed { at: spot.at, is_set: goal.is_some(), by: seat });
            Ok(())
        }
    }
}

/// In the foundry under the pointer, or else in those of the selection.
fn invest(
    war: &mut War,
    Cursor { side, selected, .. }: Cursor,
    pointed: Option<usize>,
) -> Result<(), Refusal> {
    let foundry = |place: usize| {
        war.world
            .get::<Foundry>(board::id_of(place))
            .filter(|_| board::owner_of(war.world, place) == Some(side))
    };
    let chosen = pointed
        .filter(|&place| foundry(place).is_some())
        .map_or(selected, |place| Selected::from_iter([place]));
    let why = match chosen.places().filter_map(foundry).map(Foundry::price).max() {
        None => Refusal::NoFoundry,
        Some(None) => Refusal::FullyBuilt,
        Some(Some(_)) => Refusal::TooDear,
    };
    let bought = chosen.places().filter_map(|place| foundries::invest(war, side, place)).count();
    if bought > 0 { Ok(()) } else { Err(why) }
}

pub fn refusal(planet: Circle, by: Seat, side: Side, why: Refusal) -> Cue {
    Cue::Refused { at: planet.at - Vec2::Y * (planet.radius + 6.0), side, why, by }
}
