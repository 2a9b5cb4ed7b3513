//! The fixed sets that a player chooses from.

use super::tuning::{Offer, Tuning, Upgrade};
use serde::{Deserialize, Serialize};

/// A place in the menu's list of towers. The stage says which kind is sold there.
///
/// Version 1's saves, and the bot's memory in them, call each after the tower that Classic sells there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Slot {
    #[serde(alias = "Gun")]
    First,
    #[serde(alias = "Cannon")]
    Second,
    #[serde(alias = "Frost")]
    Third,
    #[serde(alias = "Rail")]
    Fourth,
    Fifth,
    Sixth,
}

impl Slot {
    pub const CLASSIC: [Self; 4] = [Self::First, Self::Second, Self::Third, Self::Fourth];
    pub const ALL: [Self; 6] =
        [Self::First, Self::Second, Self::Third, Self::Fourth, Self::Fifth, Self::Sixth];
}

/// One of a tower's two specialisations.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Branch {
    First,
    Second,
}

impl Branch {
    pub const ALL: [Self; 2] = [Self::First, Self::Second];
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

    pub fn terms(self, tuning: &Tuning) -> &Upgrade {
        match self {
            Self::Range => &tuning.range_upgrade,
            Self::Power => &tuning.power_upgrade,
            Self::Speed => &tuning.speed_upgrade,
        }
    }
}

/// Which of the mobs in range a tower shoots at. Each tower has one as a component.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Targeting {
    First,
    Last,
    Closest,
    Strongest,
}

impl Targeting {
    pub fn next(self) -> Self {
        match self {
            Self::First => Self::Last,
            Self::Last => Self::Closest,
            Self::Closest => Self::Strongest,
            Self::Strongest => Self::First,
        }
    }
}

/// A power-up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Power {
    Slow,
    Double,
    Fireball,
    Rapid,
}

impl Power {
    pub const ALL: [Self; 4] = [Self::Slow, Self::Double, Self::Fireball, Self::Rapid];

    pub fn offer(self, tuning: &Tuning) -> &Offer {
        match self {
            Self::Slow => &tuning.slow,
            Self::Double => &tuning.double,
            Self::Fireball => &tuning.fireball,
            Self::Rapid => &tuning.rapid,
        }
    }
}

/// How fast the game runs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Gear {
    pub doublings: u8,
}

impl Gear {
    /// 1×, 2×, 4× and 8×.
    const COUNT: u8 = 4;

    /// After the last that `top_speed` allows comes 1×.
    pub fn next(self, top_speed: Option<u32>) -> Self {
        let next = Self { doublings: self.doublings.wrapping_add(1) % Self::COUNT };
        if top_speed.is_some_and(|top| next.speed() > top) { Self::default() } else { next }
    }

    pub fn speed(self) -> u32 {
        1 << (self.doublings % Self::COUNT)
    }
}
