//! The components that the rules read. Those that only the view and the cues read are in `appearance.rs`.
//!
//! A kind gives distances in tiles, and speeds in tiles a second.

use super::appearance;
use super::choices::Targeting;
use super::cursor::Cursor;
use super::grid::Tile;
use coinop::Vec2;
use coinop::ecs::{self, Id, Registry};
use coinop::sim::{Chance, Real, Seconds, Tick, Whole};
use serde::{Deserialize, Serialize};

pub type World = ecs::World<Components>;

pub struct Components;

impl ecs::Components for Components {
    fn register(registry: &mut Registry) {
        registry.group::<Cursor>("cursor");

        registry.group::<Mob>("mob");
        registry.group::<Retreating>("retreating");
        registry.state::<Chilled>("chilled");
        registry.part::<Pace>("pace");
        registry.part::<Pack>("pack");
        registry.part::<Boss>("boss");
        registry.part::<Armour>("armour");
        registry.part::<Attack>("attack");
        registry.part::<Bounty>("bounty");
        registry.part::<Points>("points");

        registry.group::<Tower>("tower");
        registry.state::<Upgrades>("upgrades");
        registry.state::<Targeting>("targeting");
        registry.state::<Aim>("aim");
        registry.part::<Price>("price");
        registry.part::<Range>("range");
        registry.part::<Rate>("rate");

        registry.group::<Shot>("shot");
        registry.part::<Splash>("splash");
        registry.part::<Chill>("chill");
        registry.part::<Piercing>("piercing");

        appearance::register(registry);
    }
}

/// It is on its way to the gate, and so is a target.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Mob {
    /// Units a second on this road and at this difficulty, when nothing slows it.
    pub speed: f32,
}

/// It outlasted the round. It runs back up the road, and can neither hurt nor be hurt.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Retreating;

/// It has been hit by a [`Chill`]. This stays once it has thawed, because the checksum still counts the tick.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Chilled {
    pub strength: Chance,
    pub thaws: Tick,
}

impl Chilled {
    pub fn holds(&self, now: Tick) -> bool {
        now < self.thaws
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Pace {
    pub speed: Real<1, 20>,
    /// The share of any slowing that it shrugs off.
    #[serde(default)]
    pub grit: Chance,
}

/// How many arrive together, and how far apart they walk.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Pack {
    pub size: Whole<1, 20>,
    pub spacing: Real<0, 20>,
    /// Whether the first pack comes promptly, to open the round.
    #[serde(default)]
    pub opens: bool,
}

/// It leads its round, in just the number that the stage lists.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Boss {}

/// What comes off every hit that it takes.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Armour(pub Whole<0, 999>);

/// What it takes off the gate.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Attack(pub Whole<1, 100>);

/// What killing it pays.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Bounty(pub Whole<0, 999>);

/// What killing it scores.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Points(pub Whole<0, 10_000>);

/// Where it stands, and its accounts.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Tower {
    pub tile: Tile,
    /// Its price and that of its upgrades.
    pub spent: u32,
    /// The health that its shots have taken.
    pub dealt: u32,
    /// When it was built or last upgraded.
    pub changed: Tick,
}

/// The steps that have been bought along each [`Track`](super::choices::Track).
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
    pub const READY: Self = Self { charge: 1.0, target: None, last_shot: None };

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

/// It flies straight to where its target will be, so it needs no steering.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Shot {
    pub tower: Id,
    pub target: Id,
    pub fired: Tick,
    pub lands: Tick,
}

/// It hits every mob within this radius, as well as its target.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Splash(pub Real<0, 20>);

/// It slows what it hits.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Chill {
    /// The share of its speed that a mob loses.
    pub strength: Chance,
    pub time: Seconds,
}

/// It ignores [`Armour`].
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Piercing {}
