//! Patterns of fire.

use super::Kind;
use crate::sim::{Real, Tick, Vec2, Whole, heading, ticks};
use serde::{Deserialize, Serialize};

/// Fans of shots: `{ "shot": "@bolt", "speed": 120, "count": 5, "spread": 60 }`. A spread of 360 is a ring.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Volley {
    /// The kind of entity that it fires.
    pub shot: Kind,
    speed: Real<10, 1000>,
    /// How many shots there are in one fan.
    #[serde(default)]
    pub count: Whole<1, 32>,
    /// Degrees from the first to the last.
    #[serde(default)]
    spread: Real<0, 360>,
    /// How many fans follow one another.
    #[serde(default)]
    pub bursts: Whole<1, 24>,
    /// The seconds between them, and the degrees that each is turned from the one before.
    #[serde(default)]
    gap: Real<0, 5>,
    #[serde(default)]
    turn: Real<-45, 45>,
    /// Whether it is fired at a player, or else straight ahead.
    #[serde(default)]
    pub aimed: bool,
}

impl Volley {
    /// The shots of one `burst`, from 0, round the unit vector `aim`. A mirrored gun turns the other way.
    pub fn velocities(&self, aim: Vec2, burst: u32, is_mirrored: bool) -> impl Iterator<Item = Vec2> {
        let sweep = self.turn.0
            * (burst as f32 - (self.bursts.0 - 1) as f32 / 2.0)
            * if is_mirrored { -1.0 } else { 1.0 };
        let gaps = (self.count.0 - 1) as f32;
        // A ring has a gap between its last and its first too.
        let spread = if self.spread.0 < 360.0 { self.spread.0 } else { 360.0 * gaps / (gaps + 1.0) };
        (0..self.count.0).map(move |number| {
            let degrees = sweep + spread * (number as f32 - gaps / 2.0) / gaps.max(1.0);
            heading(degrees.to_radians()).rotate(aim) * self.speed.0
        })
    }

    /// The time between bursts, where shots fly `haste` times as fast, so that the pattern keeps its shape.
    pub fn gap_ticks(&self, haste: f32) -> Tick {
        ticks(self.gap.0.max(0.05) / haste)
    }
}
