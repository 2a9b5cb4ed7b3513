//! What makes a planet special.

use coinop::sim::{Real, Seconds, Tick, Whole, angle_of};
use coinop::{Rect, Vec2, heading};
use serde::{Deserialize, Serialize};
use std::f32::consts::TAU;

/// The most guns that a galaxy may have, and likewise wormholes and orbits. Each adds to the cost of every trip's sum.
pub const MAX_SPECIALS: usize = 8;
/// Where the centres of planets may lie. The HUD has the rest.
pub const FIELD: Rect = Rect::new(36.0, 62.0, 568.0, 256.0);
/// In units a second. The slowest ship is faster, so every ship arrives.
const TOP_ORBIT_SPEED: f32 = 9.0;

/// A fortress. A kind gives the power that it takes to remove one defender: `"armour": 2`.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Armour {
    pub hits: u32,
    /// The power that has landed since the last defender fell.
    pub dents: u32,
}

impl From<Whole<1, 10>> for Armour {
    fn from(Whole(hits): Whole<1, 10>) -> Self {
        Self { hits, dents: 0 }
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct GunPlan {
    pub range: Real<20, 150>,
    pub reload: Seconds,
}

/// Shoots down hostile ships, one at a time. To a neutral gun, all are hostile.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Gun {
    pub plan: GunPlan,
    pub ready: Tick,
    pub fired: Option<Tick>,
    /// What it last shot at.
    pub mark: Vec2,
}

impl From<GunPlan> for Gun {
    fn from(plan: GunPlan) -> Self {
        Self { plan, ready: 0, fired: None, mark: Vec2::ZERO }
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct FoundryPlan {
    /// In ships, for each level.
    prices: [Whole<1, 999>; 3],
    /// The growth that each level adds.
    pub gain: Whole<1, 10>,
}

/// Turns ships into growth. Whoever takes it gets its levels too.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Foundry {
    pub plan: FoundryPlan,
    pub level: u32,
}

impl Foundry {
    /// Of the next level, if there is one.
    pub fn price(self) -> Option<u32> {
        self.plan.prices.get(self.level as usize).map(|price| price.0)
    }
}

impl From<FoundryPlan> for Foundry {
    fn from(plan: FoundryPlan) -> Self {
        Self { plan, level: 0 }
    }
}

/// Its owner's fleets fly in here and out of its twin, whoever has that, whenever it is the quicker way.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Wormhole {
    pub twin: usize,
    /// Counts the galaxy's pairs, which each look different.
    pub pair: u32,
    /// When a ship last went in or came out.
    pub used: Option<Tick>,
}

/// The circle that a planet goes round.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Orbit {
    pub centre: Vec2,
    pub radius: f32,
    /// In radians at the start, and in radians a second.
    phase: f32,
    pub rate: f32,
}

impl Orbit {
    /// One turn takes `seconds`, or longer if that would outrun a ship. Below zero, it goes anticlockwise.
    pub fn through(start: Vec2, centre: Vec2, seconds: f32) -> Self {
        let radius = start.distance(centre);
        let top = TOP_ORBIT_SPEED / radius.max(TOP_ORBIT_SPEED);
        Self { centre, radius, phase: angle_of(start - centre), rate: (TAU / seconds).clamp(-top, top) }
    }

    /// Where the planet is, so many `seconds` into the game.
    pub fn at(self, seconds: f32) -> Vec2 {
        (self.centre + heading(self.phase + self.rate * seconds) * self.radius).clamp(FIELD.min, FIELD.max)
    }
}

/// A planet that the galaxy's goal hangs on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Stake {
    /// It counts time for whoever holds it.
    Beacon,
    /// The galaxy is lost if an enemy takes it.
    Capital,
}
