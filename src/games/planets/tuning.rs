//! The figures in `assets/planets/tuning.json`. Speeds are in units a second.

use super::components::Class;
use super::planner::MAX_SOURCES;
use crate::sim::{Chance, Real, Seconds, Whole};
use serde::{Deserialize, Serialize};

/// Any faster, and a ship could cross a planet between two looks at where it is going.
type Speed = Real<10, 200>;
type Garrison = Whole<0, 1000>;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Tuning {
    pub fighter_speed: Speed,
    pub scout_speed: Speed,
    pub bomber_speed: Speed,
    /// About how many planets a generated galaxy has.
    pub planets: Whole<8, 40>,
    pub home_ships: Garrison,
    /// The least and the most on a neutral planet.
    pub neutral_ships: [Garrison; 2],
    /// What a neutral bomber planet has on top of that.
    pub bomber_guard: Garrison,
    /// Points for each planet gained, at the player's high-water mark.
    pub planet_points: Whole<0, 1000>,
    /// A win that takes this long for each rival pays half of the prize.
    pub par: Seconds,
    pub easy: Level,
    pub medium: Level,
    pub hard: Level,
}

/// How a rival plays at one difficulty, and what beating it is worth.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Level {
    /// The points for each rival, if the win took no time at all.
    pub prize: Whole<0, 100_000>,
    /// How long it waits before its first order.
    pub opening: Seconds,
    /// Until this time it takes only neutral planets, and leaves the other sides to settle in.
    pub truce: Seconds,
    /// The time between two orders.
    pub order_gap: Seconds,
    /// How many planets it can combine in one attack.
    pub sources: Whole<1, { MAX_SOURCES as u32 }>,
    /// Whether it reckons with other sides' fleets in flight.
    pub foresight: bool,
    /// The share of a neighbour's possible attack that it keeps ships at home for.
    pub caution: Chance,
    /// The share of a target's possible reinforcements that it sends extra ships for.
    pub wariness: Chance,
    /// The share of its ships that it will fall behind by to expand, and how far it will fly to attack.
    pub daring: Chance,
    /// How far it misjudges what a target is worth.
    pub whim: Chance,
}

impl Tuning {
    pub fn check(&self) -> Result<(), String> {
        let [least, most] = self.neutral_ships;
        if least.0 > most.0 { Err("neutral_ships must give the least first".into()) } else { Ok(()) }
    }

    pub fn speed(&self, class: Class) -> f32 {
        match class {
            Class::Fighter => self.fighter_speed.0,
            Class::Scout => self.scout_speed.0,
            Class::Bomber => self.bomber_speed.0,
        }
    }
}
