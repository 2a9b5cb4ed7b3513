//! The figures in `assets/planets/tuning.json`. Speeds are in units a second.

use super::components::{Speed, Tactics};
use super::orders::MAX_SOURCES;
use coinop::sim::{Chance, Seconds, Whole};
use serde::{Deserialize, Serialize};

type Ships = Whole<0, 1000>;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Tuning {
    pub fighter_speed: Speed,
    pub scout_speed: Speed,
    pub bomber_speed: Speed,
    /// About how many planets a generated galaxy has.
    pub planets: Whole<8, 40>,
    pub home_ships: Ships,
    /// The least and the most on a neutral planet.
    pub neutral_ships: [Ships; 2],
    /// What a neutral bomber planet has on top of that.
    pub bomber_guard: Ships,
    /// Points for each planet gained, at the player's high-water mark.
    pub planet_points: Whole<0, 1000>,
    /// A win that takes this long for each rival pays half of the prize.
    pub par: Seconds,
    pub easy: Level,
    pub medium: Level,
    pub hard: Level,
}

/// What beating a rival is worth at one difficulty, and the figures for its `Pace` and [`Tactics`].
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Level {
    /// The points for each rival, if the win took no time at all.
    pub prize: Whole<0, 100_000>,
    pub opening: Seconds,
    pub truce: Seconds,
    pub order_gap: Seconds,
    pub sources: Whole<1, { MAX_SOURCES as u32 }>,
    pub foresight: bool,
    pub caution: Chance,
    pub wariness: Chance,
    pub daring: Chance,
    pub whim: Chance,
}

impl Level {
    pub fn tactics(self) -> Tactics {
        let Self { truce, sources, foresight, caution, wariness, daring, whim, .. } = self;
        Tactics { truce, sources, foresight, caution, wariness, daring, whim }
    }
}

impl Tuning {
    pub fn check(&self) -> Result<(), String> {
        let [least, most] = self.neutral_ships;
        if least.0 > most.0 { Err("neutral_ships must give the least first".into()) } else { Ok(()) }
    }
}
