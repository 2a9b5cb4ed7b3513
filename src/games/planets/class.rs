//! What can be told about a kind of ship before one is launched.

use super::board::Circle;
use super::components::Speed;
use coinop::ecs::{Damage, Kind, Kinds};
use coinop::sim::{Real, Whole};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Class {
    pub kind: Kind,
    /// How many defenders one ship removes.
    pub power: u32,
    pub speed: f32,
}

impl Class {
    /// The stage has made sure that every kind of ship has what this reads.
    pub fn of(kinds: &Kinds, kind: Kind) -> Self {
        let power = kinds.get(kind).map_or(1, |&Damage(Whole(power))| power);
        let Real(speed) = kinds.get(kind).map_or_else(Real::default, |&Speed(speed)| speed);
        Self { kind, power, speed }
    }

    /// Whether one of its ships is worth more than one defender.
    pub fn is_heavy(self) -> bool {
        self.power > 1
    }

    /// About how many seconds a fleet takes, allowing for lift-off and detours.
    pub fn travel_seconds(self, from: Circle, to: Circle) -> f32 {
        0.3 + 1.04 * (to.altitude_of(from.at) - from.radius) / self.speed
    }
}
