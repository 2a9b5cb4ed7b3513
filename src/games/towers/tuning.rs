//! The figures in `assets/towers/tuning.json`. Distances are in tiles, and speeds in tiles a second.
//!
//! The rules get those of towers, mobs and rounds by way of `kinds.json` and `stage.json`.

use coinop::sim::{Chance, Real, Seconds, Whole};
use serde::{Deserialize, Serialize};

/// How often each of a tower's figures can be upgraded.
pub const UPGRADE_STEPS: u8 = 3;

type Price = Whole<1, 999>;
type Points = Whole<0, 10_000>;
type Tiles = Real<0, 20>;
type Income = Whole<0, 1000>;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Tuning {
    pub starting_money: Whole<0, 99_999>,
    /// Money a second, during a round.
    pub easy_income: Income,
    /// Hard earns the same.
    pub medium_income: Income,
    /// A factor on every mob's speed.
    pub hard_pace: Real<1, 4>,
    pub round_time: Seconds,
    pub break_time: Seconds,
    /// The most of a round that the slowest mob may need for the road. On a longer road, all walk faster.
    pub longest_walk: Chance,
    /// The last mob of each kind has this many times its walk left on the timer.
    pub walk_margin: Real<1, 4>,
    /// The share by which a round's numbers of mobs vary with the seed.
    pub variety: Chance,
    /// A factor on health for each round after the last.
    pub endless_growth: Real<1, 4>,
    /// Times the round's number.
    pub round_points: Points,
    /// For each unit of health, after each round. The campaign pays it once, at the end.
    pub health_points: Points,
    /// The share of what a tower cost that selling it returns.
    pub refund: Chance,
    /// The share of its speed that a frozen mob loses.
    pub chill: Chance,
    pub chill_time: Seconds,
    pub gun: TowerFigures,
    pub cannon: TowerFigures,
    pub frost: TowerFigures,
    pub rail: TowerFigures,
    pub range_upgrade: Upgrade,
    pub power_upgrade: Upgrade,
    pub speed_upgrade: Upgrade,
    pub imp: MobFigures,
    pub tank: MobFigures,
    pub runner: MobFigures,
    pub swarm: MobFigures,
    pub boss: MobFigures,
    pub slow: Offer,
    pub double: Offer,
    pub fireball: Offer,
    pub rapid: Offer,
    /// The share of their speed that mobs lose while time is slowed.
    pub slow_strength: Chance,
    /// A factor on every tower's attack speed.
    pub rapid_strength: Real<1, 8>,
    pub fire_radius: Tiles,
    /// The fireball's blow, and each lick of its flames. Both grow with the round's toughness.
    pub fire_impact: Whole<1, 1000>,
    pub fire_burn: Whole<1, 1000>,
    pub rounds: Vec<RoundFigures>,
    // A replay carries its tuning, and one that lacks a figure below plays as it did before there was one.
    /// In place of `break_time`, before the first round.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub first_break_time: Option<Seconds>,
    /// How many times as fast a round's timer runs, and pays, while the road is empty.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub idle_haste: Option<Whole<1, 60>>,
    /// The shortest and longest roads that get `round_time`. On others the timer changes by the slowest mob's
    /// extra walk, and `longest_walk` does nothing.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub usual_road: Option<[Real<0, 200>; 2]>,
    /// A boss stays at the gate, and strikes this often.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub siege_gap: Option<Seconds>,
    /// A new tower's charge. Without it, that is full.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub first_charge: Option<Chance>,
    /// Whether Strongest goes by a mob's full health, and not by what it has left.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub strongest_by_full_health: bool,
    /// The share that high ground adds to a tower's range.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub high_ground: Option<Chance>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub campaign: Option<CampaignFigures>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct CampaignFigures {
    /// Factors on every stage's toughness and starting money, and on every mob's speed.
    pub toughness: Real<0, 10>,
    pub money: Real<0, 10>,
    pub pace: Real<1, 4>,
    /// The price of each level after the first, as a share of the tower's.
    pub levels: [Real<0, 10>; 2],
    /// Paid as each round's last mob arrives.
    pub wage: Whole<0, 999>,
    /// The most that is left of a break once the road is empty.
    pub calm_time: Seconds,
    /// For each second that a round is called early.
    pub call_money: Whole<0, 100>,
    pub call_points: Points,
    /// For each coin that is unspent at the end.
    pub money_points: Whole<0, 100>,
    pub gate: Whole<1, 999>,
}

/// A kind of tower, before upgrades.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct TowerFigures {
    pub price: Price,
    pub power: Whole<1, 999>,
    /// Shots a second.
    pub speed: Real<0, 10>,
    pub range: Tiles,
    /// The radius that a shot hits within, or 0 for its target alone.
    pub splash: Tiles,
    pub shot_speed: Real<1, 1000>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Upgrade {
    /// What each step adds, as a share of the tower's first figure.
    pub gain: Chance,
    /// Each step's price, as a share of the tower's.
    pub prices: [Real<0, 10>; UPGRADE_STEPS as usize],
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct MobFigures {
    /// Before the round's toughness.
    pub health: Whole<1, 100_000>,
    pub armour: Whole<0, 999>,
    pub attack: Whole<1, 100>,
    pub speed: Real<1, 20>,
    /// The share of any slowing that it shrugs off.
    pub grit: Chance,
    pub bounty: Whole<0, 999>,
    pub points: Points,
    /// How many arrive together, and how far apart they walk.
    pub pack: Whole<1, 20>,
    pub spacing: Tiles,
}

/// A power-up's terms.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Offer {
    pub price: Price,
    /// From when it wears off.
    pub cooldown: Seconds,
}

/// One round's mobs.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct RoundFigures {
    /// A factor on their health.
    pub toughness: Real<1, 1000>,
    /// How many imps, tanks, runners, swarmers and bosses.
    pub mobs: [Whole<0, 200>; 5],
}

impl Tuning {
    pub fn check(&self) -> Result<(), String> {
        if !(1..=99).contains(&self.rounds.len()) {
            return Err(format!("{} rounds is outside 1 to 99", self.rounds.len()));
        }
        if self.longest_walk.0 < 0.01 {
            return Err("longest_walk must be at least 0.01".into());
        }
        Ok(())
    }
}
