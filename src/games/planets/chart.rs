//! The planets in the order of their places, for whatever compares each with the others.
//!
//! A chart is gathered from the world when it is needed. It is read-only, and lives on the stack.

use super::board::Circle;
use super::class::Class;
use super::components::*;
use super::navigation::{Navigation, Trip};
use super::side::{Side, Teams};
use coinop::ecs::Kind;
use coinop::sim::{Body, Tick};
use coinop::{TICKS_PER_SECOND, Vec2};

/// A planet as the chart shows it.
#[derive(Clone, Copy, Debug)]
pub struct Planet<'w> {
    pub at: Vec2,
    pub radius: f32,
    pub owner: Option<Side>,
    pub ships: u32,
    pub growth: Growth,
    /// When it last changed hands, or sent most of its ships away.
    pub weakened: Option<Tick>,
    /// What it launches.
    pub class: Class,
    /// Soonest first.
    pub inbound: &'w [Fleet],
    /// The power that removes one defender.
    pub armour: f32,
    /// Where its supply route goes.
    pub supplies: Option<usize>,
    pub stake: Option<Stake>,
    pub orbit: Option<&'w Orbit>,
    pub foundry: Option<&'w Foundry>,
    pub boss: Option<&'w Boss>,
    pub navigation: Option<&'w Navigation>,
}

impl Planet<'_> {
    pub const BLANK: Planet<'static> = Planet {
        at: Vec2::ZERO,
        radius: 0.0,
        owner: None,
        ships: 0,
        growth: Growth { rate: 0, period: TICKS_PER_SECOND, progress: 0 },
        weakened: None,
        class: Class { kind: Kind(0), power: 0, speed: 0.0 },
        inbound: &[],
        armour: 1.0,
        supplies: None,
        stake: None,
        orbit: None,
        foundry: None,
        boss: None,
        navigation: None,
    };

    pub fn circle(&self) -> Circle {
        Circle { at: self.at, radius: self.radius }
    }

    /// In ships a second, while it has an owner.
    pub fn output(&self) -> f32 {
        self.output_of(self.growth.rate)
    }

    /// The same, for so many `pips`.
    pub fn output_of(&self, pips: u32) -> f32 {
        pips as f32 * (TICKS_PER_SECOND as f32 / self.growth.period as f32)
    }

    /// The way that its ships would take to `target`.
    pub fn trip_to(&self, target: &Planet) -> Trip {
        let (from, to) = (self.circle(), target.circle());
        match self.navigation {
            Some(navigation) => navigation.trip(self.owner, self.class, from, to, target.orbit),
            None => Trip::direct(self.class, from, to),
        }
    }

    /// About how many seconds that takes.
    pub fn seconds_to(&self, target: &Planet) -> f32 {
        match self.navigation {
            Some(_) => self.trip_to(target).seconds,
            None => self.class.travel_seconds(self.circle(), target.circle()),
        }
    }

    /// About how many ships guns would shoot down on the way.
    pub fn toll_to(&self, target: &Planet) -> f32 {
        self.navigation
            .map_or(0.0, |navigation| navigation.toll(self.owner, self.class, self.trip_to(target)))
    }
}

type Basics<'w> =
    (&'w Globe, &'w Body, Option<&'w Owner>, &'w Garrison, &'w Growth, &'w Shipyard, &'w Inbound);
type Extras<'w> = (
    Option<&'w Armour>,
    Option<&'w Supply>,
    Option<&'w Stake>,
    Option<&'w Orbit>,
    Option<&'w Foundry>,
    Option<&'w Boss>,
);

/// What `reader` makes of the chart.
pub fn read<R>(world: &World, teams: Teams, now: Tick, reader: impl FnOnce(&[Planet]) -> R) -> R {
    let navigation = Navigation::gather(world, teams, now);
    let mut query = world.query::<(Basics, Extras)>();
    let mut planets = [Planet::BLANK; MAX_PLANETS];
    for (basics, (armour, supply, stake, orbit, foundry, boss)) in &mut query {
        let (globe, body, owner, garrison, &growth, &Shipyard(ship), Inbound(inbound)) = basics;
        planets[globe.place] = Planet {
            at: body.at,
            radius: globe.radius,
            owner: owner.map(|owner| owner.side),
            ships: garrison.ships,
            growth,
            weakened: garrison.drained.max(owner.and_then(|owner| owner.since)),
            class: Class::of(world.kinds(), ship),
            inbound,
            armour: armour.map_or(1.0, |armour| armour.hits as f32),
            supplies: supply.map(|supply| supply.target),
            stake: stake.copied(),
            orbit,
            foundry,
            boss,
            navigation: navigation.as_ref(),
        };
    }
    reader(&planets[..world.count::<Globe>()])
}
