//! The figures in `tuning.json`, Classic's or the campaign's. Speeds are in units a second.

use super::field::{BOW_X, FIELD};
use super::pair::Pair;
use coinop::sim::{Chance, Real, Seconds, Whole};
use serde::{Deserialize, Serialize};

/// Classic's worst case, which every tuning must leave the player time for.
const MOST_STRONG_ASTEROIDS: f32 = 3.0;
const STRONG_HITS: f32 = 3.0;

type Speed = Real<10, 1000>;
type ShotSpeed = Real<100, 20_000>;
type Points = Whole<0, 10_000>;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Tuning {
    pub ship_speed: Speed,
    pub shot_speed: ShotSpeed,
    pub strong_shot_speed: ShotSpeed,
    pub reload: Seconds,
    /// How long the ship can't be hurt after a hit.
    pub grace: Seconds,
    pub blast_radius: Real<1, 200>,
    /// This and the next four are multiplied by the sector's pace.
    pub asteroid_speed: Speed,
    pub raider_speed: Speed,
    pub shooter_speed: Speed,
    pub bolt_speed: Speed,
    pub strong_asteroid_speed: Speed,
    /// What no pace takes a strong asteroid beyond.
    pub strong_asteroid_top_speed: Speed,
    /// How long before a strong asteroid reaches the left edge the alarm starts.
    pub alarm: Seconds,
    /// The average time between volleys, at a pace of 1.
    pub shooter_reload: Seconds,
    pub turret_reload: Seconds,
    /// How far into each sector its carrier arrives, in seconds.
    pub carrier_arrives: Real<5, 59>,
    pub asteroid_points: Points,
    pub raider_points: Points,
    pub strong_asteroid_points: Points,
    pub shooter_points: Points,
    pub turret_points: Points,
    pub carrier_points: Points,
    /// What a nuke box pays when a full hold already has one waiting. Without it, they stack up.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub spare_box_points: Option<Points>,
    pub easy: Level,
    pub medium: Level,
    pub hard: Level,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub campaign: Option<Rules>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub pair: Option<Pair>,
}

/// The campaign's own figures. Each three are for Easy, Medium and Hard.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Rules {
    pub hull: [Whole<1, 8>; 3],
    /// Factors on how often the enemy fires, how fast its shots fly, and a boss's health.
    pub rate: [Real<0, 4>; 3],
    pub shot_speed: [Real<0, 4>; 3],
    pub boss_health: [Real<0, 4>; 3],
    /// Factors on how many fly in a wave, and how fast.
    pub wave_size: [Real<0, 2>; 3],
    pub wave_speed: [Real<0, 2>; 3],
    /// What each step of Speed adds to `ship_speed`.
    pub speed_step: Real<0, 200>,
    pub bonus: Bonus,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Bonus {
    pub full_meter: Points,
    pub a_graze: Points,
    /// For each that is left when a stage is cleared.
    pub a_hull: Points,
    pub a_nuke: Points,
    /// For each second by which a boss falls sooner than `boss_par`.
    pub a_second: Points,
    pub boss_par: Seconds,
}

/// The first sector at one difficulty, and how later ones grow.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Level {
    /// The factor on enemy speeds and rates of fire.
    pub pace: Real<0, 4>,
    /// What each sector adds to the pace, as a share of the first one's.
    pub pace_gain: Chance,
    /// This and the next two are numbers in each arrival.
    pub asteroids: Whole<1, 40>,
    pub raiders: Whole<1, 10>,
    pub shooters: Whole<1, 6>,
    /// How many asteroids each sector adds to an arrival.
    pub asteroid_gain: Whole<1, 10>,
}

impl Tuning {
    pub fn check(&self) -> Result<(), String> {
        if [self.easy, self.medium, self.hard].iter().any(|level| level.pace.0 < 0.25) {
            return Err("pace must be at least 0.25".into());
        }
        // They arrive at opposite edges by turns, and a carrier shields the first stretch.
        let each = FIELD.size().y / self.ship_speed.0 + STRONG_HITS * self.reload.0;
        if each * MOST_STRONG_ASTEROIDS > BOW_X / self.strong_asteroid_top_speed.0 {
            return Err("strong_asteroid_top_speed is too high for this ship_speed and reload".into());
        }
        Ok(())
    }
}
