//! The kinds of entity.

use super::grid::Tile;
use crate::sim::{Cast, Id, Roll, Tick, Vec2};
use serde::{Deserialize, Serialize};

pub struct Entities;

impl Cast for Entities {
    fn call(roll: &mut impl Roll) {
        roll.kind::<Tower>("towers", 64);
        roll.kind::<Mob>("mobs", 128);
        roll.kind::<Shot>("shots", 64);
        roll.kind::<Deserter>("deserters", 32);
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Kind {
    Gun,
    Cannon,
    Frost,
    Rail,
}

impl Kind {
    pub const ALL: [Self; 4] = [Self::Gun, Self::Cannon, Self::Frost, Self::Rail];
}

/// One of the figures that upgrades improve.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Track {
    Range,
    Power,
    Speed,
}

impl Track {
    pub const ALL: [Self; 3] = [Self::Range, Self::Power, Self::Speed];
    pub const STEPS: u8 = 3;
}

/// Which of the mobs in range a tower shoots at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Rule {
    First,
    Last,
    Closest,
    Strongest,
}

impl Rule {
    pub fn next(self) -> Self {
        match self {
            Self::First => Self::Last,
            Self::Last => Self::Closest,
            Self::Closest => Self::Strongest,
            Self::Strongest => Self::First,
        }
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Tower {
    pub kind: Kind,
    pub tile: Tile,
    /// Upgrades bought, by [`Track`].
    pub steps: [u8; 3],
    pub rule: Rule,
    /// It may fire at 1.
    pub charge: f32,
    pub spent: u32,
    pub dealt: u32,
    /// When it was built or last upgraded.
    pub changed: Tick,
    /// When it last fired, and at what point.
    pub last_shot: Option<(Tick, Vec2)>,
}

impl Tower {
    pub fn new(kind: Kind, tile: Tile, price: u32, now: Tick) -> Self {
        let (steps, rule) = ([0; 3], Rule::First);
        Self { kind, tile, steps, rule, charge: 1.0, spent: price, dealt: 0, changed: now, last_shot: None }
    }

    pub fn step(&self, track: Track) -> u8 {
        self.steps[track as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Breed {
    Imp,
    Tank,
    Runner,
    Swarm,
    Boss,
}

impl Breed {
    pub const ALL: [Self; 5] = [Self::Imp, Self::Tank, Self::Runner, Self::Swarm, Self::Boss];
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Mob {
    pub breed: Breed,
    pub health: u32,
    pub full_health: u32,
    /// Units along the route.
    pub walked: f32,
    /// Units a second, when nothing slows it.
    pub speed: f32,
    /// Its offset from the middle of the road, so that a pack isn't a single file.
    pub lane: Vec2,
    /// Frost slows it until this tick.
    pub thaws: Tick,
    pub last_hit: Option<Tick>,
}

impl Mob {
    /// Returns the health that it lost.
    pub fn hurt(&mut self, power: u32, armour: u32, now: Tick) -> u32 {
        let lost = power.saturating_sub(armour).max(1).min(self.health);
        self.health -= lost;
        self.last_hit = Some(now);
        lost
    }
}

/// It flies straight to where its target will be, so it needs no steering.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Shot {
    pub kind: Kind,
    pub power: u32,
    pub tower: Id,
    pub target: Id,
    pub fired: Tick,
    pub lands: Tick,
}

/// A mob that outlasted the round. It runs back up the road, and can neither hurt nor be hurt.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Deserter {
    pub mob: Mob,
    pub gone: Tick,
}
