//! A round, as a mapper writes it: `12 imp, 4 tank at 10 over 8 lane 2, toughness 2.5`.

use coinop::sim::{List, Real, Whole, Words};
use serde::{Deserialize, Serialize};

pub const MOST_LANES: usize = 4;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Lineup {
    /// A factor on its mobs' health, in place of the usual one for a round of its number.
    pub toughness: Option<Real<1, 1000>>,
    pub groups: List<Group, 1, 16>,
}

/// Mobs of one kind.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Group {
    pub count: Whole<1, 200>,
    /// In lower case. Which mobs there are isn't known until the run starts.
    pub mob: Words<16>,
    /// When the first comes, in seconds from the round's start.
    pub at: Real<0, 120>,
    /// The seconds from the first pack to the last.
    pub over: Option<Real<0, 120>>,
    /// Without one, its packs take each lane in turn.
    pub lane: Option<Whole<1, { MOST_LANES as u32 }>>,
}
