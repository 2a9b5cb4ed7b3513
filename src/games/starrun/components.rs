//! The kinds of entity.

use crate::sim::{Cast, Checksum, Roll, Tick, Vec2, vec2};
use serde::{Deserialize, Serialize};

/// How many plain bullets a strong target takes.
pub const STRONG_HITS: u32 = 3;

pub struct Entities;

impl Cast for Entities {
    fn call(roll: &mut impl Roll) {
        roll.kind::<Target>("targets", 96);
        roll.kind::<Inbound>("inbound", 96);
        roll.kind::<Shot>("shots", 16);
        roll.kind::<Bolt>("bolts", 64);
        roll.kind::<NukeBox>("boxes", 16);
        roll.kind::<Carrier>("carriers", 1);
        roll.kind::<Armour>("armour", 11);
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Kind {
    Asteroid,
    /// The plain enemy ship.
    Raider,
    StrongAsteroid,
    Shooter,
    Turret,
    /// The turret at the heart of a carrier.
    Core,
}

impl Kind {
    pub fn is_strong(self) -> bool {
        !matches!(self, Self::Asteroid | Self::Raider)
    }

    pub fn is_mounted(self) -> bool {
        matches!(self, Self::Turret | Self::Core)
    }

    pub fn is_armed(self) -> bool {
        self == Self::Shooter || self.is_mounted()
    }

    pub fn size(self) -> Vec2 {
        match self {
            Self::Asteroid => vec2(18.0, 18.0),
            Self::Raider => vec2(20.0, 16.0),
            Self::StrongAsteroid => vec2(32.0, 30.0),
            Self::Shooter => vec2(28.0, 22.0),
            Self::Turret => vec2(20.0, 20.0),
            Self::Core => vec2(28.0, 20.0),
        }
    }
}

/// Anything on screen that can be shot down.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Target {
    pub kind: Kind,
    pub hits_left: u32,
    /// When it last took a hit.
    pub struck: Tick,
    /// When it fires next, if it is armed.
    pub next_bolt: Tick,
    pub sway: Sway,
}

impl Target {
    pub fn new(kind: Kind) -> Self {
        let hits_left = if kind.is_strong() { STRONG_HITS } else { 1 };
        Self { kind, hits_left, struck: 0, next_bolt: 0, sway: Sway::default() }
    }

    pub fn add_to(&self, sum: &mut Checksum) {
        sum.whole(self.kind as u8).whole(self.hits_left).whole(self.next_bolt);
        sum.real(self.sway.lane).real(self.sway.stiffness);
    }
}

/// A spring that pulls a target towards the height `lane`. A stiff one makes a wave, a soft one the
/// sweep of a pincer, and none a straight flight.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Sway {
    pub lane: f32,
    pub stiffness: f32,
}

/// A target that waits at the right edge for its turn to enter. Nothing can touch it yet.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Inbound {
    pub due: Tick,
    pub speed: f32,
    pub target: Target,
}

/// The player's bullet.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Shot {
    pub strong: bool,
}

/// The enemy's bullet.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Bolt;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct NukeBox {
    /// Where it comes to rest.
    pub berth: Vec2,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Carrier {
    /// How many stages have been cleared.
    pub stage: u32,
    /// Whether this stage's turrets are out.
    pub open: bool,
    /// When it arrived, or last opened or lost a stage.
    pub since: Tick,
}

/// A slab of a carrier's hull. It stops bullets, and hurts to touch.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Armour;
