//! The run's calendar: one sector a minute.

use coinop::sim::{Tick, ticks};

pub const SECTOR_TICKS: Tick = ticks(60.0);
/// Sectors stop growing here, far beyond anyone's reach, so that the number of entities has a bound.
const HIGHEST_RANK: u32 = 30;
/// How long the jump between sectors takes on each side of the minute.
pub const JUMP_TICKS: Tick = ticks(1.0);

/// Counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sector(pub u32);

impl Sector {
    pub fn at(now: Tick) -> Self {
        Self(now / SECTOR_TICKS)
    }

    /// What the player calls it.
    pub fn number(self) -> u32 {
        self.0 + 1
    }

    /// How many steps harder than the first it is.
    pub fn rank(self) -> u32 {
        self.0.min(HIGHEST_RANK)
    }

    pub fn starts(self) -> Tick {
        self.0 * SECTOR_TICKS
    }
}

pub fn jump_begins(now: Tick) -> bool {
    (now + JUMP_TICKS).is_multiple_of(SECTOR_TICKS)
}
