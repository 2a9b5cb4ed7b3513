//! Who is fighting whom.

use serde::{Deserialize, Serialize};

pub const MAX_SIDES: usize = 4;

/// The player or one of the rivals. As a component, it says whom a ship, a rival or a commander fights for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Side(pub u8);

impl Side {
    pub const PLAYER: Self = Self(0);

    pub fn all() -> impl Iterator<Item = Self> {
        (0..MAX_SIDES as u8).map(Self)
    }

    pub fn index(self) -> usize {
        usize::from(self.0) % MAX_SIDES
    }
}
