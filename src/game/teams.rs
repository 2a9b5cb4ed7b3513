//! Who is on whose side, in a game with rivals.

use serde::{Deserialize, Serialize};

/// How a Classic run's sides are grouped. The sides are the people in the order of their seats, and then the rivals.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Teams {
    /// Each side is for itself.
    #[default]
    Apart,
    /// The people are one team, and each rival is for itself.
    Together,
    /// The first and second sides play the third and fourth.
    Pairs,
    /// The first and third sides play the second and fourth.
    Crossed,
}

impl Teams {
    pub(crate) const ALL: [Self; 4] = [Self::Apart, Self::Together, Self::Pairs, Self::Crossed];

    /// The first side in the team of `side`, where `players` of the sides are people. Both count from 0.
    pub fn captain(self, side: u32, players: u32) -> u32 {
        match self {
            Self::Together if side < players => 0,
            Self::Apart | Self::Together => side,
            Self::Pairs => side - side % 2,
            Self::Crossed => side % 2,
        }
    }

    /// Whether that leaves anybody to play against.
    pub(crate) fn suits(self, players: u32, rivals: u32) -> bool {
        self == Self::Apart || (0..players + rivals).any(|side| self.captain(side, players) != 0)
    }

    pub(crate) fn label(self) -> &'static str {
        ["Each for itself", "Players together", "1 and 2 allied", "1 and 3 allied"][self as usize]
    }
}
