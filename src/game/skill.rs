//! The limits of the model players. Stages are tuned to these, never the other way round.

use crate::sim::{Tick, ticks};
use serde::{Deserialize, Serialize};

/// How well a model of a person plays. It sees only what is on screen, and late.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Skill {
    /// Minds the nearest threat, buys the cheapest thing, is often off target, and forgets specials.
    Novice,
    /// Is sound but simple, and follows the manual's tips.
    Regular,
}

impl Skill {
    /// How old the picture is that it acts on.
    pub const fn reaction(self) -> Tick {
        match self {
            Self::Novice => ticks(0.45),
            Self::Regular => ticks(0.28),
        }
    }

    /// The least time between two things that it does with a pointer.
    pub const fn action_gap(self) -> Tick {
        match self {
            Self::Novice => ticks(2.5),
            Self::Regular => ticks(1.2),
        }
    }
}
