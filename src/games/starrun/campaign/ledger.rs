//! The multiplier, and the counts that feats and bonuses are judged by.

use serde::{Deserialize, Serialize};

const TOP_MULTIPLIER: u32 = 4;
const WIPES_A_STEP: u32 = 2;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Ledger {
    /// The wipes that count towards the multiplier.
    pub streak: u32,
    pub counts: Counts,
    /// What dealt the last hit.
    pub cause: Cause,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Count {
    Wipes,
    GroundKills,
    BlocksDug,
    CloseKills,
    Grazes,
    Scrapes,
    HitsTaken,
}

pub type Counts = coinop::game::Counts<Count, { Count::HitsTaken as usize + 1 }>;

impl From<Count> for usize {
    fn from(count: Count) -> Self {
        count as Self
    }
}

impl Count {
    pub fn label(self) -> &'static str {
        ["Wipes", "Ground kills", "Blocks dug", "Close kills", "Near misses", "Walls touched", "Hits taken"]
            [self as usize]
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Cause {
    #[default]
    Shot,
    Collision,
    Wall,
    Gate,
    Beam,
    Breach,
}

impl Cause {
    pub fn verdict(self) -> &'static str {
        match self {
            Self::Shot => "You were shot down",
            Self::Collision => "You collided with the enemy",
            Self::Wall => "You flew into a wall",
            Self::Gate => "A gate crushed your ship",
            Self::Beam => "A beam cut your ship in two",
            Self::Breach => "A strong asteroid got through",
        }
    }
}

impl Ledger {
    pub fn multiplier(&self) -> u32 {
        (1 + self.streak / WIPES_A_STEP).min(TOP_MULTIPLIER)
    }

    /// How far it is to the next step of the multiplier, from 0 to 1.
    pub fn share_of_step(&self) -> f32 {
        if self.multiplier() == TOP_MULTIPLIER {
            1.0
        } else {
            (self.streak % WIPES_A_STEP) as f32 / WIPES_A_STEP as f32
        }
    }

    pub fn lose_a_step(&mut self) {
        self.streak = (self.multiplier() - 1).saturating_sub(1) * WIPES_A_STEP;
    }
}
