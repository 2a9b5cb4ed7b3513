//! What a stage's file holds. Speeds are in units a second.

use super::super::places::Place;
use super::ledger::Count;
use super::loadout::Power;
use super::terrain::ROWS;
use coinop::ecs::boss::{Attack, LimbPlan};
use coinop::ecs::{Kind, Volley};
use coinop::game::Feat;
use coinop::sim::{List, Real, Seconds, Whole, Words};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::sync::Arc;

pub const ROCK: char = '#';
pub const SOFT_ROCK: char = ':';
pub const SPACE: char = '.';

type Speed = Real<10, 1000>;
type Scroll = Real<20, 300>;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Script {
    pub place: Place,
    /// A factor on how often the enemy fires, for Easy, Medium and Hard.
    pub pace: [Real<0, 4>; 3],
    pub feat: Feat<Count>,
    pub ship: Kind,
    pub capsule: Kind,
    /// What a ship has at least, as the stage begins.
    pub kit: List<Power, 0, 12>,
    /// What the letters in a section's rows stand for. A capital drops a capsule.
    pub legend: Arc<BTreeMap<char, Kind>>,
    pub sections: List<Section, 1, 32>,
    pub boss: Option<Boss>,
}

impl Script {
    /// In columns.
    pub fn length_before(&self, section: usize) -> u32 {
        self.sections.iter().take(section).map(Section::length).sum()
    }

    pub fn checkpoint(&self) -> Option<usize> {
        self.sections.iter().position(|section| section.checkpoint.is_some())
    }
}

/// A stretch of the course. A screen is 40 columns wide.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Section {
    pub columns: Whole<1, 200>,
    /// How often it comes in a row.
    #[serde(default)]
    pub times: Whole<1, 8>,
    pub speed: Scroll,
    /// Names from the card. Such a section is calmer, so that they can be met safely.
    pub introduces: Option<List<Words<16>, 1, 3>>,
    /// Makes its start the checkpoint, and adds to the kit of a ship that begins there.
    pub checkpoint: Option<List<Power, 0, 12>>,
    /// From the top. Whatever is left out is space.
    pub rows: Option<List<Words<200>, 0, { ROWS as usize }>>,
    pub waves: Option<List<Wave, 0, 32>>,
}

impl Section {
    pub fn length(&self) -> u32 {
        self.columns.0 * self.times.0
    }

    pub fn rows(&self) -> &[Words<200>] {
        self.rows.as_deref().unwrap_or_default()
    }

    pub fn waves(&self) -> &[Wave] {
        self.waves.as_deref().unwrap_or_default()
    }

    pub fn letter(&self, column: u32, row: usize) -> char {
        let line = self.rows().get(row).map_or(&[][..], |line| line.as_bytes());
        line.get((column % self.columns.0) as usize).map_or(SPACE, |&byte| byte.into())
    }
}

/// Flyers that set off when one of their section's columns comes in.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Wave {
    pub column: Whole<0, 1600>,
    pub kind: Kind,
    #[serde(default)]
    pub count: Whole<1, 24>,
    #[serde(default)]
    pub shape: Shape,
    /// The row that it is built round. Without one, the seed chooses.
    pub row: Option<Real<0, 19>>,
    /// How many rows it reaches above that and below.
    #[serde(default)]
    pub reach: Real<-9, 9>,
    pub speed: Speed,
    /// Whether it overtakes from the left, after a warning.
    #[serde(default)]
    pub behind: bool,
    /// Whether wiping it out drops a capsule.
    #[serde(default)]
    pub capsule: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Shape {
    #[default]
    File,
    Wave,
    Wedge,
    Pincer,
    Wall,
    Scatter,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Boss {
    pub points: Whole<0, 100_000>,
    /// Whether it has the last boss's tune.
    #[serde(default)]
    pub is_last: bool,
    /// The arena: how fast it goes by, and how many rows of rock it has above and below.
    pub speed: Scroll,
    pub walls: Whole<0, 5>,
    pub phases: List<Phase, 1, 6>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Phase {
    /// Plain bullets on a weak point, for one player.
    pub health: Whole<1, 1000>,
    /// It flies a figure of eight, which reaches `swing` from `x` at middle height, in so many seconds.
    pub x: Real<200, 620>,
    pub swing: [Real<-200, 200>; 2],
    pub seconds: Real<2, 60>,
    /// How far from the middle it will follow a ship's height.
    #[serde(default)]
    pub follows: Real<0, 140>,
    /// From the back to the front.
    pub limbs: List<LimbPlan, 1, 16>,
    /// They take turns. One whose limbs are all gone is skipped.
    pub attacks: List<Attack<Move>, 1, 8>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Move {
    Volley(Volley),
    Beam {
        width: Real<2, 80>,
        seconds: Seconds,
    },
    /// The limbs dart to the left and back, with the `whole` boss or without.
    Ram {
        reach: Real<0, 600>,
        seconds: Real<1, 10>,
        whole: bool,
    },
    /// A wall of shots from the right, with one `opening` that is near a ship.
    Curtain {
        shot: Kind,
        speed: Speed,
        spacing: Real<14, 320>,
        opening: Real<0, 320>,
    },
    /// Shots from above, on a ship and to either side of it.
    Rain {
        shot: Kind,
        speed: Speed,
        count: Whole<1, 9>,
        spacing: Real<0, 320>,
    },
    /// Drags the ships to the right, while the next attacks go on.
    Pull {
        speed: Real<0, 140>,
        seconds: Seconds,
    },
}
