//! What a stage counts, for its feat and its end screen.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Count {
    Pairs,
    LongestChain,
    LongestStreak,
    PerfectFlocks,
    Reloads,
    Flares,
    Jinks,
    Glances,
    Blows,
    BulletsLost,
}

impl Count {
    pub fn label(self) -> &'static str {
        match self {
            Self::Pairs => "Pairs",
            Self::LongestChain => "Longest chain",
            Self::LongestStreak => "Longest streak",
            Self::PerfectFlocks => "Perfect flocks",
            Self::Reloads => "Golden ducks",
            Self::Flares => "Lanterns shot",
            Self::Jinks => "Snipe scared",
            Self::Glances => "Shots on armour",
            Self::Blows => "Robbed or hit",
            Self::BulletsLost => "Bullets lost",
        }
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Ledger {
    counts: [u32; Count::BulletsLost as usize + 1],
    /// How many have burst in the latest chain.
    pub chain: u32,
}

impl Ledger {
    pub fn count(&self, count: Count) -> u32 {
        self.counts[count as usize]
    }

    pub fn add(&mut self, count: Count) {
        self.raise(count, self.count(count).saturating_add(1));
    }

    /// For the counts that are records.
    pub fn raise(&mut self, count: Count, to: u32) {
        self.counts[count as usize] = self.count(count).max(to);
    }
}
