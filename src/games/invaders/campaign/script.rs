//! What the `script` of a stage's file holds. Lengths are in units, and angles in degrees.

use super::super::places::Place;
use super::components::Entrance;
use super::ledger::Count;
use coinop::ecs::boss::{Attack, LimbPlan};
use coinop::ecs::{Kind, Volley};
use coinop::game::Feat;
use coinop::sim::{List, Real, Seconds, Whole, Words};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::sync::Arc;

type Speed = Real<10, 1000>;
type Offset = [Real<-320, 320>; 2];

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Script {
    pub place: Place,
    /// A factor on how often the enemy does things: on Easy, Medium and Hard.
    pub pace: [Real<0, 4>; 3],
    pub cannon: Kind,
    pub saucer: Kind,
    /// What bunkers are made of.
    pub piece: Kind,
    pub bunkers: List<Bunker, 0, 8>,
    /// What each small letter in a wave's rows stands for.
    pub legend: Arc<BTreeMap<char, Kind>>,
    pub waves: List<Wave, 1, 12>,
    pub boss: Option<Boss>,
    pub feat: Feat<Count>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Bunker {
    /// The middle of its top row.
    pub x: Real<0, 640>,
    pub y: Real<200, 290>,
    pub width: Whole<2, 8>,
    pub rows: Whole<1, 2>,
    /// How far it moves each way, and how long one round takes.
    #[serde(default)]
    pub swing: Offset,
    #[serde(default)]
    pub seconds: Real<2, 60>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Wave {
    pub name: Words<20>,
    /// The formation. A dot is a gap, and a capital carries the wave's gift.
    pub rows: List<Words<16>, 1, 8>,
    pub entrance: Entrance,
    pub drill: Drill,
    pub gift: Option<Kind>,
    /// Which of the card's new things to name as it arrives.
    pub introduces: Option<List<Words<16>, 0, 3>>,
}

impl Wave {
    /// Each place that isn't a gap: its row, its column and its letter.
    pub fn places(&self) -> impl Iterator<Item = (u32, u32, char)> {
        let rows = (0..).zip(self.rows.iter());
        let all = rows.flat_map(|(row, letters)| {
            (0..).zip(letters.chars()).map(move |(column, letter)| (row, column, letter))
        });
        all.filter(|(.., letter)| *letter != '.')
    }

    pub fn columns(&self) -> u32 {
        self.rows.iter().map(|row| row.chars().count() as u32).max().unwrap_or(0)
    }
}

/// How a formation moves within itself as it marches.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Drill {
    #[default]
    Rigid,
    Breathe,
    Ripple,
    Shear,
    Part,
    Swing,
    Wheel,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Boss {
    pub points: Whole<0, 100_000>,
    /// One of the game's tunes.
    pub tune: BossTune,
    pub phases: List<Phase, 1, 6>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum BossTune {
    Boss,
    Mother,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Phase {
    /// Hits on a weak point, for one player.
    pub health: Whole<1, 500>,
    /// It flies a figure of eight, which reaches `swing` from the middle at this height, in so many seconds.
    pub height: Real<30, 200>,
    pub swing: Offset,
    pub seconds: Real<2, 60>,
    /// From the back to the front.
    pub limbs: List<LimbPlan, 1, 12>,
    /// They take turns. One whose limbs are all gone is skipped.
    pub attacks: List<Attack<Move>, 1, 8>,
    /// Dropped as the phase begins.
    pub gift: Option<Kind>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Move {
    Volley(Volley),
    /// A row of shots from the sky, `spacing` apart, with an `opening` near each cannon.
    Curtain {
        shot: Kind,
        speed: Speed,
        spacing: Real<20, 320>,
        opening: Real<0, 320>,
    },
    /// Shots from the sky, on a cannon and to either side of it.
    Lob {
        shot: Kind,
        speed: Speed,
        count: Whole<1, 9>,
        spacing: Real<0, 320>,
    },
    Beam {
        width: Real<2, 80>,
        seconds: Seconds,
    },
    Summon {
        kind: Kind,
        count: Whole<1, 6>,
    },
}
