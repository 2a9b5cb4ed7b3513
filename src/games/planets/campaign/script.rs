//! The `script` of `assets/planets/campaign/stage-N.json`.

use super::super::components::{BossPlan, MAX_PLANETS, Stake, Tactics};
use super::super::skies::landmarks::Landmark;
use super::super::skies::region::Region;
use coinop::ecs::Kind;
use coinop::game::Feat;
use coinop::sim::{List, Real, Seconds, Whole, Words};
use serde::{Deserialize, Serialize};

/// A place on the screen, where the HUD leaves room.
pub type Point = (Real<36, 604>, Real<62, 318>);

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Script {
    pub region: Region,
    pub landmark: Option<Landmark>,
    pub goal: Goal,
    pub feat: Feat<Count>,
    /// Sides 1 to 3. The player is side 0, and in team 0.
    pub rivals: List<Entrant, 1, 3>,
    /// A factor on the garrisons that enemies start with, and on a boss's hull, for Easy, Medium and Hard.
    pub muster: [Real<0, 20>; 3],
    /// A factor on that against several players, where they would otherwise do better or worse than one.
    pub company: Option<Real<0, 20>>,
    /// The second at which each of the card's novelties is named.
    pub introduces: List<(Real<0, 600>, Words<16>), 0, 8>,
    pub lessons: List<Lesson, 0, 8>,
    /// How the bot plays it, in place of the tuning's way.
    pub bot: Option<Tactics>,
    pub planets: List<Plot, 2, MAX_PLANETS>,
}

/// Being the last team in wins any galaxy, and losing a capital loses it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Goal {
    Conquest,
    /// Still be in after so long.
    HoldOut(Seconds),
    /// Be the first team to hold beacons for so long in all.
    Beacons(Seconds),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Entrant {
    pub who: Kind,
    /// For Easy, Medium and Hard.
    pub strength: [Whole<1, 5>; 3],
    pub team: Whole<0, 3>,
    /// What it says during the count. Only the first that has one speaks.
    pub greeting: Option<Words<64>>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Plot {
    pub at: Point,
    /// It builds by its size, and by its kind's `growth` on top.
    pub size: Whole<1, 5>,
    pub ships: Whole<0, 1000>,
    pub kind: Kind,
    pub side: Option<Whole<0, 3>>,
    /// What it shares with the other end.
    pub wormhole: Option<Whole<0, 1000>>,
    pub orbit: Option<Round>,
    pub stake: Option<Stake>,
    pub boss: Option<BossPlan>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Round {
    pub about: Point,
    /// Below zero, it goes anticlockwise.
    pub seconds: Real<-3600, 3600>,
}

/// Something to try. It is shown until the player's `count` has gone up. One that isn't a capture gives up after 20 s.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Lesson {
    pub say: Words<80>,
    pub count: Count,
}

/// What a feat or a lesson can count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Count {
    Orders,
    /// Orders to several planets at once.
    Musters,
    Percentages,
    Captures,
    /// Of planets that an enemy had had for under five seconds.
    Steals,
    PlanetsLost,
    AllyLosses,
    BeaconsLost,
    FortressesTaken,
    GunsTaken,
    MoonsTaken,
    ShipsSupplied,
    Routes,
    Investments,
    ShipsShot,
    ShipsRobbed,
    Warps,
    GunKills,
}

pub type Counts = coinop::game::Counts<Count, { Count::GunKills as usize + 1 }>;

impl From<Count> for usize {
    fn from(count: Count) -> Self {
        count as Self
    }
}

impl Count {
    #[rustfmt::skip]
    pub fn label(self) -> &'static str {
        const LABELS: [&str; Count::GunKills as usize + 1] = [
            "Orders", "Joint orders", "Percentages", "Planets taken", "Steals", "Planets lost", "Ally's losses", "Beacons lost",
            "Fortresses", "Guns taken", "Moons taken", "Ships supplied", "Routes", "Levels bought", "Ships shot down",
            "Ships robbed", "Ships warped", "Gun kills",
        ];
        LABELS[self as usize]
    }
}
