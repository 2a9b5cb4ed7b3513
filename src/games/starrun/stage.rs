//! What `assets/starrun/stage.json` holds: what arrives, how often and in what pattern.

use super::components::{Mounts, World};
use super::sector::Sector;
use coinop::ecs::{Health, Kind, Weapon};
use coinop::sim::{List, Real, Whole};
use serde::{Deserialize, Serialize};

type Speed = Real<10, 1000>;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Stage {
    pub ship: Kind,
    /// The boss that ends each sector.
    pub carrier: Kind,
    pub arrivals: List<Arrival, 0, 32>,
}

/// Something that keeps coming.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Arrival {
    pub kind: Kind,
    /// In seconds, which is also when it first comes.
    pub every: Real<1, 600>,
    pub pattern: Pattern,
    /// Before the sector's pace.
    pub speed: Speed,
    /// What no pace takes it beyond.
    #[serde(default)]
    pub top_speed: Option<Speed>,
    pub count: Count,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Pattern {
    /// All in one line, wave, wedge or pincer.
    Formation,
    /// Loose lines and wedges, one after another until the next arrival.
    Drift,
    /// Each at its own height, and spread out so that one nuke doesn't catch them all.
    Singly,
}

/// How many come at once: `first`, and `gain` more in each later sector, rounded down.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Count {
    first: Real<1, 400>,
    gain: Real<0, 10>,
    most: Whole<1, 400>,
}

impl Count {
    pub fn in_sector(self, sector: Sector) -> u32 {
        ((self.first.0 + self.gain.0 * sector.rank() as f32) as u32).min(self.most.0)
    }
}

impl Stage {
    pub fn check(&self, world: &World) -> Result<(), String> {
        let kinds = world.kinds();
        kinds.require::<Weapon>(self.ship)?;
        let Mounts(mounts) = kinds.require(self.carrier)?;
        let targets =
            self.arrivals.iter().map(|arrival| arrival.kind).chain(mounts.iter().map(|mount| mount.kind));
        targets.chain([self.ship]).try_for_each(|kind| kinds.require::<Health>(kind).map(drop))
    }
}
