//! Investing in a foundry, and the button that does it.

use super::super::board::{self, Circle};
use super::super::components::{FIELD, Foundry, Garrison, Globe, Growth, Owner, World};
use super::super::cues::Cue;
use super::super::side::Side;
use super::super::war::War;
use coinop::sim::Body;
use coinop::{Rect, Vec2, vec2};

const BUTTON: Vec2 = vec2(27.0, 14.0);

/// Beside the planet, on the side that is nearer the edge of the screen unless there is no room there.
pub fn button(planet: Circle) -> Rect {
    let outwards = (planet.at.x - FIELD.centre().x).signum();
    let beside = |way: f32| planet.at + Vec2::X * way * (planet.radius + 8.0 + BUTTON.x / 2.0);
    let centre = beside(if FIELD.grown(20.0).contains(beside(outwards)) { outwards } else { -outwards });
    let min = (centre - BUTTON / 2.0).round();
    Rect { min, max: min + BUTTON }
}

/// The foundry of `side` whose button is under `point`. On a crowded map, a planet lies over it.
pub fn button_at(world: &World, side: Side, point: Vec2) -> Option<usize> {
    let mut foundries = world.query::<(&Body, &Globe, &Foundry, &Owner)>();
    let offers =
        foundries.iter().filter(|(.., foundry, owner)| owner.side == side && foundry.price().is_some());
    let under = offers.filter(|(body, globe, ..)| button(Circle::of(body, globe)).contains(point));
    let is_covered = || {
        let mut planets = world.query::<(&Body, &Globe)>();
        planets.iter().any(|(body, globe)| Circle::of(body, globe).altitude_of(point) <= 0.0)
    };
    under.map(|(_, globe, ..)| globe.place).min().filter(|_| !is_covered())
}

/// Buys a level, if `side` has the foundry and the ships on it.
pub fn invest(war: &mut War, side: Side, place: usize) -> Option<()> {
    let (body, foundry, garrison, growth, owner) =
        war.world
            .get_mut::<(&Body, &mut Foundry, &mut Garrison, &mut Growth, &Owner)>(board::id_of(place))?;
    garrison.ships = garrison.ships.checked_sub(foundry.price().filter(|_| owner.side == side)?)?;
    garrison.drained = Some(war.now);
    foundry.level += 1;
    growth.rate += foundry.plan.gain.0;
    war.standings.of_mut(side).last_order = war.now;
    war.cues.push(Cue::Invested { at: body.at, side, crew: war.standings.seating.crew(side) });
    Some(())
}
