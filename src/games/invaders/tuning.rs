//! The figures in `assets/invaders/tuning.json`, and in the campaign's. Speeds are in units a second.

use super::pair::Pair;
use coinop::sim::{Chance, Real, Seconds, Whole};
use serde::{Deserialize, Serialize};

type Speed = Real<1, 2000>;
type Points = Whole<0, 10_000>;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Tuning {
    pub cannon_speed: Speed,
    pub shot_speed: Speed,
    /// The least time between shots, however soon the last one hit.
    pub reload: Seconds,
    pub invincible: Seconds,
    pub extra_life_at: Whole<1, 1_000_000>,
    pub seer_points: Points,
    pub snapper_points: Points,
    pub brute_points: Points,
    /// How far the rack comes down at an edge.
    pub drop: Real<1, 100>,
    pub wave_break: Seconds,
    /// What each wave adds to the rack's speeds and rate of fire, as a share of the first wave's.
    pub wave_gain: Chance,
    /// The least and the most time between saucers.
    pub ufo_gap: [Seconds; 2],
    pub ufo_speed: Speed,
    pub ufo_reload: Seconds,
    /// The chance that a saucer fires, each time that it may.
    pub ufo_aggression: Chance,
    pub easy: Level,
    pub medium: Level,
    pub hard: Level,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub campaign: Option<Rules>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub pair: Option<Pair>,
}

/// What only the campaign's tuning has. Each list is for Easy, Medium and Hard.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Rules {
    pub lives: [Whole<1, 9>; 3],
    /// Factors on how often aliens and bosses do things, on how fast their shots and dives are, and on
    /// a boss's health.
    pub rate: [Real<0, 4>; 3],
    pub speed: [Real<0, 4>; 3],
    pub boss_health: [Real<0, 4>; 3],
    pub shots_in_air: Whole<1, 8>,
    pub weapon_seconds: Seconds,
    /// The longest gap between two kills of a chain.
    pub chain_seconds: Seconds,
    pub piece_health: Whole<1, 100>,
    pub bonus: Bonus,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Bonus {
    /// A wave or a boss pays for each second that it takes less than its par.
    pub a_second: Points,
    pub wave_par: Seconds,
    pub boss_par: Seconds,
    /// And this, times the square of the share of shots that hit.
    pub aim: Points,
    /// A stage pays for what is left at its end.
    pub a_life: Points,
    pub a_piece: Points,
}

/// The first wave, at one difficulty.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Level {
    pub start_speed: Speed,
    pub top_speed: Speed,
    pub bomb_speed: Speed,
    /// The average time between bombs.
    pub bomb_gap: Seconds,
    /// The share of bombs that come from the column nearest the player.
    pub aimed: Chance,
}

impl Tuning {
    pub fn check(&self) -> Result<(), String> {
        let slows_down =
            [self.easy, self.medium, self.hard].iter().any(|level| level.top_speed.0 <= level.start_speed.0);
        if slows_down { Err("top_speed must be more than start_speed".into()) } else { Ok(()) }
    }
}
