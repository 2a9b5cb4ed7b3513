//! The score, the flock's quota, and how near the hunt is to its end.

use serde::{Deserialize, Serialize};

/// Missing this many quotas ends the hunt.
pub const CHANCES: u32 = 3;

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Tally {
    pub score: u32,
    pub missed_quotas: u32,
    /// No hunter has one left.
    pub out_of_bullets: bool,
    /// What cost the latest bullet.
    pub last_loss: Loss,
}

impl Tally {
    pub fn add(&mut self, points: u32) {
        self.score = self.score.saturating_add(points);
    }

    pub fn is_over(&self) -> bool {
        self.out_of_bullets || self.missed_quotas >= CHANCES
    }
}

/// What costs a bullet. Classic has only the first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Loss {
    #[default]
    Miss,
    Cover,
    Spared,
    Theft,
    Blow,
}

impl Loss {
    pub fn is_a_shot(self) -> bool {
        !matches!(self, Self::Theft | Self::Blow)
    }

    /// For when it was the last.
    pub fn verdict(self) -> &'static str {
        match self {
            Self::Miss => "You are out of bullets",
            Self::Cover => "Your last bullet went into cover",
            Self::Spared => "You spent your last bullet on a friend",
            Self::Theft => "A magpie took your last bullet",
            Self::Blow => "A blow cost you your last bullet",
        }
    }
}

/// How one flock stands.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Bag {
    pub size: u32,
    pub quota: u32,
    pub hit: u32,
    pub escaped: u32,
}

impl Bag {
    pub fn is_quota_met(&self) -> bool {
        self.hit >= self.quota
    }
}
