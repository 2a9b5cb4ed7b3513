//! What a shot reaches, and what it does there.

use super::towers::MOST_JUMPS;
use coinop::ecs::Id;
use coinop::sim::{Chance, Real, Seconds, Tick, Whole};
use serde::{Deserialize, Serialize};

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

/// It ignores [`Armour`](super::Armour).
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Piercing {}

/// It jumps on from its target, each time to the nearest mob within `reach` that it hasn't hit.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Chain {
    pub jumps: Whole<1, { MOST_JUMPS as u32 }>,
    pub reach: Real<0, 20>,
}

/// It hits every mob on a line of this length, from its tower through its target.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Skewer(pub Real<0, 30>);

/// It sets the ground under its [`Splash`] alight. Each lick of flame does a share of its damage.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Ignite {
    pub share: Chance,
    pub time: Real<0, 10>,
}

/// Ground that a shot has set alight.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Blaze {
    pub tower: Id,
    /// In units.
    pub radius: f32,
    pub power: u32,
    pub ends: Tick,
}

/// A factor on its damage to what flies.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct AntiAir(pub Real<0, 10>);

/// It counts as this many hits on a shield.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Strip(pub Whole<1, 1000>);

/// What it hits stands still for so long, less its grit.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Stun(pub Real<0, 2>);

/// What it hits is thrown so far back, less its grit.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Shove(pub Real<0, 4>);

/// What it hits loses its abilities for so long.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Jam(pub Seconds);

/// It reaches under the ground, and what it hits can't burrow for so long.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Unearth(pub Seconds);

/// What it hits takes more damage from everything, for a time.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Shatter {
    pub factor: Real<1, 4>,
    pub time: Seconds,
}

/// It kills whatever it leaves with less than this share of its health, except a boss.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Execute(pub Chance);
