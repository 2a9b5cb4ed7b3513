//! What a mob is, what it can do, and what has been done to it.

use coinop::ecs::Kind;
use coinop::sim::{Chance, Real, Seconds, Tick, Whole};
use serde::{Deserialize, Serialize};

/// It is on its way to the gate, and so is a target.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Mob {
    /// Units a second on this road and at this difficulty, when nothing slows it.
    pub speed: f32,
}

/// It outlasted the round. It runs back up the road, and can neither hurt nor be hurt.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Retreating;

/// Which line it follows to the gate.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Way {
    /// From 0.
    pub lane: u8,
    pub flies: bool,
}

/// The tick on which each passing state ends.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Condition {
    /// It stands still.
    pub held: Tick,
    /// It can't be stunned or shoved again, so that no line of towers holds a mob for ever.
    pub steady: Tick,
    /// None of its abilities works.
    pub jammed: Tick,
    /// It is under the ground, and out of reach.
    pub buried: Tick,
    /// It can't burrow.
    pub unearthed: Tick,
    /// Its weak point shows.
    pub bared: Tick,
    /// It walks faster.
    pub hurried: Spell,
    /// It takes more damage.
    pub brittle: Spell,
}

/// A factor that lasts a while.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Spell {
    pub factor: f32,
    pub ends: Tick,
}

impl Spell {
    pub fn at(self, now: Tick) -> f32 {
        if now < self.ends { self.factor } else { 1.0 }
    }
}

/// It has been hit by a [`Chill`](super::Chill). This stays once it has thawed, because the checksum still counts the tick.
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

/// It goes straight from its portal to the gate.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Flying {}

/// Each second, the mobs round it regain a share of their health. Bosses and healers don't.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Heal {
    pub radius: Real<0, 4>,
    pub share: Chance,
}

/// The mobs round it walk faster. Bosses don't.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Hurry {
    pub radius: Real<0, 4>,
    pub pace: Real<1, 4>,
}

/// When it dies, others take its place.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Split {
    pub into: Kind,
    pub count: Whole<1, 8>,
}

/// It walks `over` so many tiles, then tunnels `under` so many, and so on.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Burrow {
    pub over: Real<1, 20>,
    pub under: Real<1, 20>,
}

/// Towers see it only this near, unless a [`Rally`](super::Rally) lights them.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Cloak(pub Real<0, 20>);

/// When it dies, it knocks out the towers round it.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Sabotage {
    pub radius: Real<0, 20>,
    pub time: Seconds,
}

/// Each second, it regains a share of its health, if it hasn't been hurt `after` so long.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Regrow {
    pub share: Chance,
    pub after: Seconds,
}
