//! Sides, planets, and the ships that fly between them.

use crate::sim::{Cast, Checksum, Roll, Tick, Vec2};
use serde::{Deserialize, Serialize};

pub const MAX_SIDES: usize = 4;
pub const MAX_PLANETS: usize = 100;
/// The sizes that planets are painted in.
pub const RADII: [f32; 5] = [11.0, 13.0, 15.0, 17.0, 19.0];

pub struct Entities;

impl Cast for Entities {
    fn call(roll: &mut impl Roll) {
        roll.kind::<Ship>("ships", 1024);
    }
}

/// The player or one of the rivals.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Side(pub u8);

impl Side {
    pub const PLAYER: Self = Self(0);

    pub fn index(self) -> usize {
        usize::from(self.0) % MAX_SIDES
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Class {
    Fighter,
    Scout,
    Bomber,
}

impl Class {
    /// How many defenders one ship removes.
    pub fn power(self) -> u32 {
        if self == Self::Bomber { 2 } else { 1 }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Planet {
    pub at: Vec2,
    /// One of [`RADII`].
    pub radius: f32,
    pub class: Class,
    /// Ships a second, while it has an owner.
    pub growth: u32,
    pub owner: Option<Side>,
    pub ships: u32,
    /// Work done on the next ship. It gains `growth` a tick, so no fraction is ever lost.
    pub progress: u32,
    /// The fleets on their way here, soonest first.
    pub inbound: Vec<Fleet>,
    /// Whether it is in the player's selection.
    pub selected: bool,
    /// When a hostile ship last landed.
    pub struck: Option<Tick>,
    /// When it last changed hands.
    pub taken: Option<Tick>,
}

impl Planet {
    /// A neutral planet that grows at the usual rate once it is taken.
    pub fn new(at: Vec2, radius: f32, class: Class, ships: u32) -> Self {
        Self {
            at,
            radius,
            class,
            growth: 1,
            owner: None,
            ships,
            progress: 0,
            inbound: Vec::with_capacity(32),
            selected: false,
            struck: None,
            taken: None,
        }
    }

    /// How many ships `percent` sends: rounded down, but at least one if there are any.
    pub fn share(&self, percent: u32) -> u32 {
        ((u64::from(self.ships) * u64::from(percent) / 100) as u32).max(1).min(self.ships)
    }

    /// The distance from `point` to its surface, which is negative inside it.
    pub fn altitude_of(&self, point: Vec2) -> f32 {
        self.at.distance(point) - self.radius
    }

    pub fn add_to(&self, sum: &mut Checksum) {
        sum.point(self.at).real(self.radius).whole(self.class as u8).whole(self.growth);
        sum.whole(self.owner.map_or(u8::MAX, |side| side.0)).whole(self.ships).whole(self.progress);
        sum.whole(self.selected);
        for fleet in &self.inbound {
            sum.whole(fleet.number).whole(fleet.side.0).whole(fleet.ships).whole(fleet.due);
        }
    }
}

/// The ships that one order sent from one planet.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Fleet {
    pub number: u32,
    pub side: Side,
    pub class: Class,
    /// How many have yet to land.
    pub ships: u32,
    /// About when the middle of the swarm lands.
    pub due: Tick,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Ship {
    pub fleet: u32,
    pub side: Side,
    pub class: Class,
    pub target: usize,
    /// How many ships it stands for: one, except in a huge fleet.
    pub count: u32,
    /// Its place across the swarm, from -1 to 1.
    pub lane: f32,
    /// When it next looks where it is going. Until the first time, it waits its turn to lift off.
    pub steers: Tick,
    /// When it stops giving way to planets, so that no layout can keep it from arriving.
    pub deadline: Tick,
}

impl Ship {
    pub fn add_to(&self, sum: &mut Checksum) {
        sum.whole(self.fleet).whole(self.side.0).whole(self.class as u8).whole(self.target as u64);
        sum.whole(self.count).real(self.lane).whole(self.steers).whole(self.deadline);
    }
}
