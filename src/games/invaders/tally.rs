//! The score, the counts behind it, and how the run ended.

use coinop::sim::Seat;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Tally {
    pub score: u32,
    pub kills: u32,
    pub shots: u32,
    pub shots_this_wave: u32,
    #[serde(default)]
    pub deaths: u32,
    pub has_extra_life: bool,
    pub defeat: Option<Defeat>,
    #[serde(default)]
    pub shares: [Share; Seat::MOST as usize],
}

/// What one seat's shots have earned. Bonuses are nobody's.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Share {
    pub points: u32,
    pub kills: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Defeat {
    Landed,
    OutOfLives,
}

impl Tally {
    pub fn count_kill(&mut self, seat: Seat, points: u32) {
        self.kills += 1;
        self.shares[seat.index()].kills += 1;
        self.credit(seat, points);
    }

    pub fn credit(&mut self, seat: Seat, points: u32) {
        let share = &mut self.shares[seat.index()];
        share.points = share.points.saturating_add(points);
        self.add(points);
    }

    pub fn add(&mut self, points: u32) {
        self.score = self.score.saturating_add(points);
    }

    /// In per cent.
    pub fn accuracy(&self) -> u64 {
        u64::from(self.kills) * 100 / u64::from(self.shots.max(1))
    }
}
