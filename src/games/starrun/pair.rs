//! How a run is scaled for two ships.

use coinop::sim::{Chance, Real, Whole};
use serde::{Deserialize, Serialize};

pub type Factor = Real<0, 8>;

/// A tuning's `pair`: the terms of a rescue, and factors on its other figures. A factor that is left out is 1.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(default)]
pub struct Pair {
    /// How many seconds a stage's first pod stays sealed, how many more each later one does, and the most.
    pub sealed: [Real<0, 600>; 3],
    /// On how many foes come at once, how often they fire, and how fast they and their shots fly.
    pub crowd: Factor,
    pub rate: Factor,
    pub speed: Factor,
    /// The rest are the campaign's. Each ship takes this many hits fewer, but one at least.
    pub hull_fewer: Whole<0, 8>,
    /// The chance that a wipe or a gun drops a second capsule.
    pub second_capsule: Chance,
    /// Besides its being doubled.
    pub boss_health: Factor,
    /// On what near misses pay, and the hull and nukes that are left.
    pub bonus: Factor,
}

impl Default for Pair {
    fn default() -> Self {
        Self::SAME
    }
}

impl Pair {
    const SAME: Self = Self {
        sealed: [Real(6.0), Real(7.0), Real(30.0)],
        crowd: Real(1.0),
        rate: Real(1.0),
        speed: Real(1.0),
        hull_fewer: Whole(0),
        second_capsule: Real(1.0),
        boss_health: Real(1.0),
        bonus: Real(1.0),
    };
    /// These two stand in where a tuning has no `pair`. Replays rely on them, so rebalance by giving it one.
    pub const CLASSIC: Self = Self { crowd: Real(1.5), rate: Real(1.6), speed: Real(1.3), ..Self::SAME };
    pub const CAMPAIGN: Self = Self {
        rate: Real(2.0),
        speed: Real(1.12),
        hull_fewer: Whole(1),
        second_capsule: Real(0.25),
        boss_health: Real(0.85),
        bonus: Real(0.5),
        ..Self::SAME
    };
}
