//! What the difficulty, the number of players and the length of the road decide.

use super::components::Pace;
use super::grid::TILE;
use super::map::Map;
use super::stage::Stage;
use super::tuning::Tuning;
use coinop::Setup;
use coinop::ecs::{Kind, Kinds};
use serde::{Deserialize, Serialize};

/// Each player has a whole income, so Classic's mobs have this many times their health for two, three and four.
const PARTY_TOUGHNESS: [f32; 3] = [2.15, 3.25, 4.4];
/// In seconds, however short the road.
const SHORTEST_ROUND: f32 = 0.01;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Level {
    /// Money a second for each seat, during a round.
    pub income: u32,
    /// A factor on every round's.
    pub toughness: f32,
    /// In seconds.
    pub round_time: f32,
    /// The longest lane's, in units.
    pub road_length: f32,
    /// A factor on every mob's speed, for a tuning with no `usual_road`: the slowest must walk the road in a round.
    road_pace: f32,
    /// The difficulty's factor on it.
    pace: f32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub top_speed: Option<u32>,
}

impl Level {
    pub fn new(setup: &Setup, tuning: &Tuning, stage: &Stage, kinds: &Kinds, map: &Map) -> Self {
        let slowest = stage.mobs.iter().map(|&kind| listed_speed(kinds, kind)).fold(f32::MAX, f32::min);
        let road_length = map.lanes().map(|lane| lane.path().length()).fold(0.0, f32::max);
        let (road_pace, extra_time) = match tuning.usual_road {
            Some([shortest, longest]) => {
                (1.0, (road_length - road_length.max(shortest.0 * TILE).min(longest.0 * TILE)) / slowest)
            }
            None => ((road_length / (slowest * tuning.round_time.0 * tuning.longest_walk.0)).max(1.0), 0.0),
        };
        let twist = tuning.campaign.map_or(1.0, |figures| figures.pace.0);
        Self {
            income: setup.difficulty.choose(tuning.easy_income, tuning.medium_income, tuning.medium_income).0,
            toughness: party_factor(PARTY_TOUGHNESS, setup.players),
            round_time: (tuning.round_time.0 + extra_time).max(SHORTEST_ROUND),
            road_length,
            road_pace,
            pace: setup.difficulty.choose(1.0, 1.0, tuning.hard_pace.0) * twist,
            top_speed: setup.top_speed,
        }
    }

    /// How fast a mob walks, in units a second.
    pub fn speed_of(&self, kinds: &Kinds, kind: Kind) -> f32 {
        listed_speed(kinds, kind) * self.road_pace * self.pace
    }
}

/// One of the `factors` for two, three and four players, or 1 for one.
pub fn party_factor(factors: [f32; 3], players: u32) -> f32 {
    players.checked_sub(2).and_then(|place| factors.get(place as usize).copied()).unwrap_or(1.0)
}

fn listed_speed(kinds: &Kinds, kind: Kind) -> f32 {
    kinds.get::<Pace>(kind).map_or(1.0, |pace| pace.speed.0) * TILE
}
