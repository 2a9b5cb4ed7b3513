//! The kinds of entity.

use super::tuning::LARGEST_FLOCK;
use crate::sim::{Cast, Roll, Tick, Vec2};
use serde::{Deserialize, Serialize};

pub struct Entities;

impl Cast for Entities {
    fn call(roll: &mut impl Roll) {
        roll.kind::<Duck>("ducks", LARGEST_FLOCK);
        roll.kind::<Falling>("falling", LARGEST_FLOCK);
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Species {
    /// Flies straight.
    Mallard,
    /// Swoops.
    Shelduck,
    /// Darts.
    Harlequin,
}

impl Species {
    pub const ALL: [Self; 3] = [Self::Mallard, Self::Shelduck, Self::Harlequin];
}

/// A duck on the wing.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Duck {
    pub species: Species,
    /// A larger duck is nearer, and so in front.
    pub scale: f32,
    /// The velocity that it entered with, which its swoops and darts vary.
    pub cruise: Vec2,
    pub launched: Tick,
}

/// A duck that has been hit. All of these are behind all that still fly.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Falling {
    pub duck: Duck,
    pub since: Tick,
}
