//! What a stage's file holds. Times and speeds are at a pace of 1.

use super::super::places::Place;
use super::super::tuning::Weather;
use super::ledger::Count;
use coinop::ecs::Kind;
use coinop::ecs::boss::{Attack, LimbPlan};
use coinop::game::Feat;
use coinop::sim::{Chance, List, Real, Seconds, Whole, Words};
use serde::{Deserialize, Serialize};

/// A point on the canvas, or a little way off it.
pub type Spot = [Real<-200, 840>; 2];

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Script {
    pub place: Place,
    pub hunter: Kind,
    /// A factor on how fast everything happens, for Easy, Medium and Hard.
    pub pace: [Real<0, 4>; 3],
    /// A further one for two, three and four hunters.
    #[serde(default)]
    pub party_pace: Option<[Real<0, 4>; 3]>,
    /// The same as `pace`, on the targets' size.
    pub scale: [Real<0, 2>; 3],
    /// The share of each flock that must be bagged, likewise.
    pub quota: [Chance; 3],
    pub feat: Feat<Count>,
    /// From the back to the front.
    pub props: List<Placing, 0, 12>,
    pub flocks: List<Flock, 1, 12>,
    pub boss: Option<Boss>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Placing {
    pub kind: Kind,
    pub foot: Spot,
    /// To the right. What drifts off one side comes back on the other.
    #[serde(default)]
    pub speed: Real<-200, 200>,
    /// If it has one, it turns back this far to either side instead.
    #[serde(default)]
    pub tether: Real<0, 320>,
    #[serde(default)]
    pub delay: Real<0, 60>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Flock {
    pub name: Words<20>,
    /// One of the card's novelties, which is named as it begins.
    pub introduces: Option<Words<16>>,
    #[serde(default)]
    pub weather: Weather,
    pub flights: List<Flight, 1, 24>,
}

/// Some targets of one kind, which set off from one place towards another.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Flight {
    /// Seconds into the flock.
    #[serde(default)]
    pub at: Real<0, 60>,
    pub kind: Kind,
    pub from: Spot,
    pub to: Spot,
    /// Whatever is lobbed or incoming has a speed of its own.
    #[serde(default)]
    pub speed: Real<0, 600>,
    #[serde(default)]
    pub count: Whole<1, 12>,
    /// The seconds, the units and the degrees between one and the next.
    #[serde(default)]
    pub gap: Real<0, 10>,
    #[serde(default)]
    pub step: [Real<-320, 320>; 2],
    #[serde(default)]
    pub fan: Real<-180, 180>,
    #[serde(default)]
    pub shape: Shape,
    /// Whether the dog puts them up.
    #[serde(default)]
    pub flushed: bool,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Shape {
    #[default]
    File,
    /// Two files, above and below the first.
    Vee,
    /// Packed round the first, about a step apart.
    Bunch,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Boss {
    /// What the banner says under its name.
    pub warning: Words<80>,
    /// How its wreck moves, in units a second.
    pub founders: [Real<-100, 100>; 2],
    pub points: Whole<0, 100_000>,
    pub phases: List<Phase, 1, 6>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Phase {
    /// Hits on a weak point, for one player.
    pub health: Whole<1, 100>,
    /// It flies a figure of eight, which reaches `swing` from the middle at this `height`, in so many seconds.
    pub height: Real<0, 300>,
    pub swing: [Real<-300, 300>; 2],
    pub seconds: Real<2, 60>,
    #[serde(default)]
    pub weather: Weather,
    /// From the back to the front.
    pub limbs: List<LimbPlan, 1, 16>,
    /// They take turns.
    pub attacks: List<Attack<Move>, 1, 8>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Move {
    /// Things that come at the hunters, `gap` seconds apart, and end up `spread` units apart.
    Throw {
        kind: Kind,
        count: Whole<1, 8>,
        gap: Real<0, 5>,
        spread: Real<0, 500>,
    },
    Summon(Flight),
    /// Fog, for this long.
    Smoke(Seconds),
    /// It costs a bullet, unless the boss takes this many hits first.
    Charge {
        hits: Whole<1, 8>,
        seconds: Seconds,
    },
}
