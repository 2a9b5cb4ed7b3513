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

pub type Counts = coinop::game::Counts<Count, { Count::BulletsLost as usize + 1 }>;

impl From<Count> for usize {
    fn from(count: Count) -> Self {
        count as Self
    }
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
    pub counts: Counts,
    /// How many have burst in the latest chain.
    pub chain: u32,
}
