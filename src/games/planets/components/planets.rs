//! What every planet is made of.

use super::super::side::Side;
use coinop::TICKS_PER_SECOND;
use coinop::ecs::Kind;
use coinop::sim::{Tick, Whole};
use serde::{Deserialize, Serialize};

pub const MAX_PLANETS: usize = 100;
pub const MAX_GROWTH: u32 = 1000;
/// The sizes that planets are painted in.
pub const RADII: [f32; 5] = [11.0, 13.0, 15.0, 17.0, 19.0];

/// A planet. Its body says where it is.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Globe {
    /// Its number on the board. Planets never come or go, so orders and ships refer to them by it.
    pub place: usize,
    /// One of [`RADII`], or a boss's.
    pub radius: f32,
}

/// The ships that stand on a planet.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Garrison {
    pub ships: u32,
    /// When a hostile ship last landed.
    pub struck: Option<Tick>,
    /// When an order last took half of them or more.
    pub drained: Option<Tick>,
}

/// The fleets on their way to a planet, soonest first.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Inbound(pub Vec<Fleet>);

/// The ships that one order sent from one planet.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Fleet {
    pub number: u32,
    pub side: Side,
    /// How many defenders each ship removes.
    pub power: u32,
    /// How many have yet to land.
    pub ships: u32,
    /// How many of those its side expects to lose to guns.
    pub toll: u32,
    /// About when the middle of the swarm lands.
    pub due: Tick,
}

/// A planet without one is neutral.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Owner {
    pub side: Side,
    /// When it took the planet, unless it started there.
    pub since: Option<Tick>,
}

/// What a planet adds to its garrison while it has an owner. A kind gives the rate: `"growth": 1`.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Growth {
    /// Ships in each period, shown as pips.
    pub rate: u32,
    pub period: Tick,
    /// Work done on the next ship. It gains `rate` a tick, so no fraction is ever lost.
    pub progress: u32,
}

impl From<Whole<0, MAX_GROWTH>> for Growth {
    fn from(Whole(rate): Whole<0, MAX_GROWTH>) -> Self {
        Self { rate, period: TICKS_PER_SECOND, progress: 0 }
    }
}

/// The kind of ship that a planet launches: `"shipyard": "@scout"`.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Shipyard(pub Kind);

/// The frame of the `badge` sprite that stands under a planet.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Badge(pub Whole<0, 255>);

/// What a person's launches from a planet sound like.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum LaunchSound {
    Fighters,
    Scouts,
    Bombers,
}

/// A standing order to send whatever the planet doesn't need as a guard.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Supply {
    pub target: usize,
    pub due: Tick,
}
