//! The score, and the counts of kills and leaks.

use super::stage::MOST_MOBS;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Tally {
    pub score: u32,
    pub kills: u32,
    /// For each of the stage's mobs.
    pub leaks: [Leak; MOST_MOBS],
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Leak {
    /// How many reached the gate.
    pub count: u32,
    /// The health that they took.
    pub harm: u32,
}

impl Tally {
    pub fn add(&mut self, points: u32) {
        self.score = self.score.saturating_add(points);
    }

    pub fn count_kill(&mut self, points: u32) {
        self.kills = self.kills.saturating_add(1);
        self.add(points);
    }

    pub fn count_leak(&mut self, mob_number: u32, count: u32, harm: u32) {
        if let Some(leak) = self.leaks.get_mut(mob_number as usize) {
            *leak = Leak { count: leak.count.saturating_add(count), harm: leak.harm.saturating_add(harm) };
        }
    }
}
