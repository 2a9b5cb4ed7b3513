//! What makes a mob a boss.

use super::super::grid::Tile;
use coinop::ecs::{Kind, Shield};
use coinop::sim::{List, Real, Seconds, Tick, Whole};
use serde::{Deserialize, Serialize};

pub const MOST_MARKS: usize = 4;

/// It leads its round, in just the number that is listed, and has a bar of its own.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Boss {
    /// Its next phase, which takes its place when its health runs out.
    pub into: Option<Kind>,
}

/// It makes these moves in turn, and walks for `rest` between them.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Tactics {
    pub rest: Seconds,
    pub moves: List<Move, 1, 8>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Move {
    /// It runs up the road.
    Charge {
        pace: Real<1, 8>,
        time: Real<0, 10>,
    },
    /// The same under the ground, and it comes up on the next lane.
    Dive {
        pace: Real<1, 8>,
        time: Real<0, 10>,
    },
    /// It knocks out the towers round it.
    Stomp {
        radius: Real<0, 20>,
        time: Seconds,
    },
    /// It freezes the tower that has done most damage, and those round that one.
    Breath {
        radius: Real<0, 20>,
        time: Seconds,
    },
    /// It knocks out the dearest towers, wherever they are.
    Meteors {
        count: Whole<1, { MOST_MARKS as u32 }>,
        time: Seconds,
    },
    Summon {
        kind: Kind,
        count: Whole<1, 20>,
    },
    Ward(Shield),
}

/// Where it is in its [`Tactics`].
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Turn {
    /// How many moves it has finished.
    pub made: u32,
    pub step: Step,
    pub ends: Tick,
    /// The towers that this move is aimed at.
    pub marks: [Option<Tile>; MOST_MARKS],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Step {
    Walking,
    Warning,
    Moving,
    /// It stands with its weak point bared.
    Spent,
}

/// It has reached the gate, and strikes until one of them falls.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Siege {
    pub next_blow: Tick,
}

impl Tactics {
    pub fn next(&self, turn: &Turn) -> Move {
        self.moves[turn.made as usize % self.moves.len()]
    }
}
