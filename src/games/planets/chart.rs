//! The planets in the order of their places, for whatever compares each with the others.
//!
//! A chart is gathered from the world when it is needed. It is read-only, and lives on the stack.

use super::board::Circle;
use super::class::Class;
use super::components::{Fleet, Garrison, Globe, Growth, Inbound, MAX_PLANETS, Owner, Shipyard, World};
use super::side::Side;
use coinop::Vec2;
use coinop::ecs::Kind;
use coinop::sim::Body;

/// A planet as the chart shows it.
#[derive(Clone, Copy, Debug)]
pub struct Planet<'w> {
    pub at: Vec2,
    pub radius: f32,
    pub owner: Option<Side>,
    pub ships: u32,
    /// Ships a second, while it has an owner.
    pub growth: u32,
    /// Work done on the next ship.
    pub progress: u32,
    /// What it launches.
    pub class: Class,
    /// Soonest first.
    pub inbound: &'w [Fleet],
}

impl Planet<'_> {
    const BLANK: Self = Self {
        at: Vec2::ZERO,
        radius: 0.0,
        owner: None,
        ships: 0,
        growth: 0,
        progress: 0,
        class: Class { kind: Kind(0), power: 0, speed: 0.0 },
        inbound: &[],
    };

    pub fn circle(&self) -> Circle {
        Circle { at: self.at, radius: self.radius }
    }

    /// About how many seconds its ships take to reach `target`.
    pub fn seconds_to(&self, target: &Planet) -> f32 {
        self.class.travel_seconds(self.circle(), target.circle())
    }
}

/// What `reader` makes of the chart.
pub fn read<R>(world: &World, reader: impl FnOnce(&[Planet]) -> R) -> R {
    let mut query = world.query::<(&Globe, &Body, Option<&Owner>, &Garrison, &Growth, &Shipyard, &Inbound)>();
    let mut planets = [Planet::BLANK; MAX_PLANETS];
    for (globe, body, owner, garrison, growth, &Shipyard(ship), Inbound(inbound)) in &mut query {
        planets[globe.place] = Planet {
            at: body.at,
            radius: globe.radius,
            owner: owner.map(|owner| owner.side),
            ships: garrison.ships,
            growth: growth.rate,
            progress: growth.progress,
            class: Class::of(world.kinds(), ship),
            inbound,
        };
    }
    reader(&planets[..world.count::<Globe>()])
}
