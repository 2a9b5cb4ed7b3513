//! The kinds of entity.

use crate::sim::{Cast, Roll, Tick};
use serde::{Deserialize, Serialize};

pub struct Entities;

impl Cast for Entities {
    fn call(roll: &mut impl Roll) {
        roll.kind::<Invader>("invaders", 55);
        roll.kind::<Piece>("pieces", 24);
        roll.kind::<Shot>("shots", 1);
        roll.kind::<Bomb>("bombs", 32);
        roll.kind::<Ufo>("ufos", 1);
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Invader {
    pub row: u32,
    pub column: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Species {
    Seer,
    Snapper,
    Brute,
}

impl Invader {
    pub fn species(self) -> Species {
        match self.row {
            0 => Species::Seer,
            1 | 2 => Species::Snapper,
            _ => Species::Brute,
        }
    }
}

/// One of a bunker's six blocks.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Piece {
    pub hits_left: u32,
}

/// The player's.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Shot {
    /// 1 for the first of the wave.
    pub number: u32,
}

/// The enemy's.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Bomb;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Ufo {
    pub next_bomb: Tick,
}
