//! How a run is scaled for two cannons.

use coinop::sim::{Real, Whole};
use serde::{Deserialize, Serialize};

pub type Factor = Real<0, 8>;

/// A tuning's `pair`: factors on its other figures. One that is left out changes nothing.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(default)]
pub struct Pair {
    /// On how fast the rack marches, how often the enemy does things, and how fast its shots fly.
    pub march: Factor,
    pub rate: Factor,
    pub shot_speed: Factor,
    pub wave_gain: Factor,
    /// The rest are the campaign's. Each cannon starts with this many lives fewer, but with one at least.
    pub lives_fewer: Whole<0, 8>,
    /// A further factor on the rate in each stage, since a second gun helps more against some aliens than others.
    pub stage_rate: [Factor; 6],
    /// Besides its being doubled.
    pub boss_health: Factor,
    pub chain_seconds: Factor,
    /// On the time that a wave must beat to pay for speed.
    pub wave_par: Factor,
}

impl Default for Pair {
    fn default() -> Self {
        Self::SAME
    }
}

impl Pair {
    const SAME: Self = Self {
        march: Real(1.0),
        rate: Real(1.0),
        shot_speed: Real(1.0),
        wave_gain: Real(1.0),
        lives_fewer: Whole(0),
        stage_rate: [Real(1.0); 6],
        boss_health: Real(1.0),
        chain_seconds: Real(1.0),
        wave_par: Real(1.0),
    };
    /// These two stand in where a tuning has no `pair`. Replays rely on them, so rebalance by giving it one.
    pub const CLASSIC: Self = Self { march: Real(1.1), rate: Real(1.3), wave_gain: Real(0.7), ..Self::SAME };
    pub const CAMPAIGN: Self = Self {
        march: Real(1.3),
        rate: Real(1.55),
        lives_fewer: Whole(1),
        stage_rate: [Real(1.0), Real(1.0), Real(1.0), Real(1.0), Real(1.6), Real(1.4)],
        boss_health: Real(0.9),
        chain_seconds: Real(0.8),
        wave_par: Real(0.85),
        ..Self::SAME
    };

    /// Stages are numbered from 1.
    pub fn rate_in(&self, stage: u32) -> f32 {
        self.stage_rate.get((stage as usize).wrapping_sub(1)).map_or(1.0, |factor| factor.0)
    }
}
