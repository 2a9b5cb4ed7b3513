//! The score, and the count of kills.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Tally {
    pub score: u32,
    pub kills: u32,
}

impl Tally {
    pub fn award(&mut self, points: u32) {
        self.score = self.score.saturating_add(points);
    }

    pub fn count_kill(&mut self, points: u32) {
        self.kills = self.kills.saturating_add(1);
        self.award(points);
    }
}
