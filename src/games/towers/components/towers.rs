//! What a tower is, and how it picks and times its shots.

use super::super::grid::Tile;
use coinop::Vec2;
use coinop::ecs::{Id, Kind};
use coinop::sim::{Chance, Real, Seat, Seconds, Tick, Whole};
use serde::{Deserialize, Serialize};

pub const MOST_JUMPS: usize = 7;

/// Where it stands, and its accounts.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Tower {
    pub tile: Tile,
    pub owner: Seat,
    /// Its price and that of its upgrades.
    pub spent: u32,
    /// The health that its shots have taken.
    pub dealt: u32,
    /// When it was built or last upgraded.
    pub changed: Tick,
}

/// The steps that have been bought along each [`Track`](super::super::choices::Track).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Upgrades {
    pub steps: [u8; 3],
}

/// How a tower's next shot stands, and where its last one went.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Aim {
    /// It may fire at 1. This keeps its weapon's time, since the rate can change in mid-reload.
    pub charge: f32,
    /// The mob that it is about to fire at.
    pub target: Option<Id>,
    /// When it last fired, and at what point.
    pub last_shot: Option<(Tick, Vec2)>,
}

impl Aim {
    pub fn charged_to(charge: f32) -> Self {
        Self { charge, target: None, last_shot: None }
    }

    pub fn is_charged(&self) -> bool {
        self.charge >= 1.0
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Price(pub Whole<1, 999>);

/// How far it shoots, before upgrades.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Range(pub Real<0, 20>);

/// Shots a second, before upgrades.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Rate(pub Real<0, 10>);

/// The factors on its figures that come from where it stands.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Favour {
    pub range: f32,
    pub power: f32,
    pub rate: f32,
    /// Whether it sees through a [`Cloak`](super::Cloak).
    pub is_lit: bool,
}

impl Favour {
    pub const NONE: Self = Self { range: 1.0, power: 1.0, rate: 1.0, is_lit: false };
}

/// It has been knocked out, and does nothing until it comes round or is clicked.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Dazed {
    pub ends: Tick,
    pub is_frozen: bool,
}

impl Dazed {
    pub fn holds(dazed: Option<&Self>, now: Tick) -> bool {
        dazed.is_some_and(|dazed| now < dazed.ends)
    }
}

/// Where its last [`Chain`](super::Chain) jumped to.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Arcs(pub [Option<Vec2>; MOST_JUMPS]);

/// The two kinds that it can become, once it is at its last level.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Branches(pub [Kind; 2]);

/// It can't hit what flies.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Grounded {}

/// It can't fire at anything this near.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct BlindSpot(pub Real<0, 20>);

/// Its rate climbs to `most` times its own over `time` of steady fire.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct SpinUp {
    pub most: Real<1, 8>,
    pub time: Seconds,
    /// How far it has climbed.
    #[serde(default)]
    pub spin: Chance,
}

/// It fires at this many mobs at once.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Salvo(pub Whole<1, 8>);

/// Each shot hits everything in its range.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Pulse {}

/// It adds these shares to the figures of other towers in its range, and lights them. Only the best counts.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Rally {
    pub power: Chance,
    #[serde(default)]
    pub rate: Chance,
}

/// A mob that dies within `radius` pays its owner this much more, as a factor on the bounty.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Mint {
    pub radius: Real<0, 20>,
    pub bonus: Real<0, 4>,
}
