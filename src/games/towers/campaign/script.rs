//! The `script` of `assets/towers/campaign/stage-N.json`. Its roads and rounds are in the Tiled map beside it.

use super::super::choices::Slot;
use super::super::grid::Tile;
use super::super::land::Scenery;
use coinop::ecs::Kind;
use coinop::game::Feat;
use coinop::sim::{List, Real, Whole, Words};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Script {
    pub scenery: Option<Scenery>,
    /// Those for sale. Endless play sells every kind that has `branches`.
    pub towers: List<Kind, 1, { Slot::ALL.len() }>,
    pub money: Whole<0, 9999>,
    /// A factor on every mob's health, for Easy, Medium and Hard.
    pub toughness: [Real<0, 100>; 3],
    /// A further factor for two, three and four players. Without it, they get Classic's.
    #[serde(default)]
    pub party: Option<[Real<0, 10>; 3]>,
    pub feat: Feat<Count>,
    /// The round that each of the card's novelties is named in.
    pub introduces: List<(Whole<1, 99>, Words<16>), 0, 8>,
    pub lessons: List<Lesson, 0, 12>,
    /// What the bot builds: each tower's last form, in the order of building.
    pub build: List<Kind, 1, 24>,
}

/// What a feat can count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Count {
    EarlyCalls,
    HealthLost,
    TowersBuilt,
    Specialisations,
    PowerUps,
    Wakings,
}

pub type Counts = coinop::game::Counts<Count, { Count::Wakings as usize + 1 }>;

impl From<Count> for usize {
    fn from(count: Count) -> Self {
        count as Self
    }
}

impl Count {
    pub fn label(self) -> &'static str {
        ["Early calls", "Health lost", "Towers built", "Specialised", "Power-ups", "Towers woken"]
            [self as usize]
    }
}

/// Something to try. It is shown from its round until it is done, or until a later round has a lesson.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Lesson {
    pub round: Whole<1, 99>,
    pub say: Words<72>,
    pub task: Task,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Task {
    /// Any tower on any tile will do. These are only pointed at.
    Build {
        tower: Kind,
        at: Tile,
    },
    Start,
    Upgrade,
    Specialise,
    Fireball,
    Call,
}
