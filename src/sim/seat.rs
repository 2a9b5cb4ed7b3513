//! Who is playing.

use super::Input;
use serde::{Deserialize, Serialize};

/// One of a run's players. As a component, it says who controls an entity.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Seat(u8);

impl Seat {
    /// The only one in a game for one.
    pub const FIRST: Self = Self(0);
    /// How many a run can have.
    pub const MOST: u32 = 4;

    /// The first `count` seats.
    #[inline]
    pub fn first(count: u32) -> impl Iterator<Item = Self> + Clone {
        (0..count.min(Self::MOST) as u8).map(Self)
    }

    /// Each of a tick's inputs, with its seat.
    #[inline]
    pub fn each(inputs: &[Input]) -> impl Iterator<Item = (Self, &Input)> {
        Self::first(Self::MOST).zip(inputs)
    }

    /// From 0 to 3.
    pub const fn index(self) -> usize {
        self.0 as usize % Self::MOST as usize
    }

    /// From 1 to 4, as players call it.
    pub const fn number(self) -> usize {
        self.index() + 1
    }

    /// Its own input, out of a tick's.
    #[inline]
    pub fn input(self, inputs: &[Input]) -> Input {
        inputs.get(self.index()).copied().unwrap_or_default()
    }
}
