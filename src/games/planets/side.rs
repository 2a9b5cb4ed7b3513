//! Who is fighting whom.

use serde::{Deserialize, Serialize};

pub const MAX_SIDES: usize = 4;

/// A person's or a rival's. As a component, it says whom a ship, a rival or a commander fights for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Side(pub u8);

impl Side {
    /// The red side, which is the first seat's in every mode.
    pub const PLAYER: Self = Self(0);

    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..MAX_SIDES as u8).map(Self)
    }

    pub fn index(self) -> usize {
        usize::from(self.0) % MAX_SIDES
    }
}

/// The team of each side. Allies reinforce each other, use each other's wormholes, and win together.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Teams(pub [Side; MAX_SIDES]);

impl Teams {
    pub const NONE: Self = Self([Side(0), Side(1), Side(2), Side(3)]);

    /// The side that stands for the team.
    pub fn of(self, side: Side) -> Side {
        self.0[side.index()]
    }

    /// Whether `owner` is `side` or an ally of it.
    pub fn is_with(self, side: Side, owner: impl Into<Option<Side>>) -> bool {
        owner.into().is_some_and(|owner| self.of(owner) == self.of(side))
    }
}
