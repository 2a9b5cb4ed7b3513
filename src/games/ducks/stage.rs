//! What `assets/ducks/stage.json` holds: which kinds fly, and from which level.

use super::components::World;
use coinop::Random;
use coinop::ecs::{Health, Kind};
use coinop::sim::{List, Whole};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Stage {
    pub hunter: Kind,
    /// The first stands in for any whose level hasn't come.
    pub species: List<Species, 1, 16>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Species {
    pub kind: Kind,
    pub from_level: Whole<1, 100>,
    /// What the banner says of it on that level.
    pub advice: String,
}

impl Stage {
    pub fn check(&self, world: &World) -> Result<(), String> {
        let mut kinds = self.species.iter().map(|species| species.kind).chain([self.hunter]);
        kinds.try_for_each(|kind| world.kinds().require::<Health>(kind).map(drop))
    }

    /// The one that `level` introduces.
    pub fn newcomer(&self, level: u32) -> Option<&Species> {
        self.species.iter().rfind(|species| species.from_level.0 == level)
    }

    pub fn pick(&self, level: u32, random: &mut Random) -> Kind {
        let species = &self.species[random.below(self.species.len() as u32) as usize];
        if species.from_level.0 <= level { species.kind } else { self.species[0].kind }
    }
}
