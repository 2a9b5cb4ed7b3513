//! What the difficulty and the length of the road decide.

use super::components::Pace;
use super::grid::TILE;
use super::stage::Stage;
use super::tuning::Tuning;
use coinop::Difficulty;
use coinop::ecs::{Kind, Kinds, Path};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Level {
    /// Money a second, during a round.
    pub income: u32,
    /// A factor on every mob's speed, so that the slowest can walk a long road within a round.
    road_pace: f32,
    /// The difficulty's factor on it.
    pace: f32,
}

impl Level {
    pub fn new(difficulty: Difficulty, tuning: &Tuning, stage: &Stage, kinds: &Kinds, path: &Path) -> Self {
        let slowest = stage.mobs.iter().map(|&kind| listed_speed(kinds, kind)).fold(f32::MAX, f32::min);
        let longest_road = slowest * tuning.round_time.0 * tuning.longest_walk.0;
        Self {
            income: difficulty.choose(tuning.easy_income, tuning.medium_income, tuning.medium_income).0,
            road_pace: (path.length() / longest_road).max(1.0),
            pace: difficulty.choose(1.0, 1.0, tuning.hard_pace.0),
        }
    }

    /// How fast a mob walks, in units a second.
    pub fn speed_of(&self, kinds: &Kinds, kind: Kind) -> f32 {
        listed_speed(kinds, kind) * self.road_pace * self.pace
    }
}

fn listed_speed(kinds: &Kinds, kind: Kind) -> f32 {
    kinds.get::<Pace>(kind).map_or(1.0, |pace| pace.speed.0) * TILE
}
