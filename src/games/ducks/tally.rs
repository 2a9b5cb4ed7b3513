//! The score, and how near the hunt is to its end.

use serde::{Deserialize, Serialize};

/// Missing this many quotas ends the hunt.
pub const CHANCES: u32 = 3;

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Tally {
    pub score: u32,
    pub missed_quotas: u32,
    /// No hunter has one left.
    pub out_of_bullets: bool,
}

impl Tally {
    pub fn is_over(&self) -> bool {
        self.out_of_bullets || self.missed_quotas >= CHANCES
    }
}
