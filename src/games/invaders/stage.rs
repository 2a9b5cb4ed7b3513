//! What `assets/invaders/stage.json` holds: who stands where.

use super::components::World;
use coinop::ecs::{Health, Kind, Weapon};
use coinop::sim::{List, Real, Whole};
use serde::{Deserialize, Serialize};

pub const MOST_COLUMNS: usize = 16;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Stage {
    pub cannon: Kind,
    /// The rack, from the top.
    pub rows: List<Kind, 1, 8>,
    pub columns: Whole<2, { MOST_COLUMNS as u32 }>,
    pub saucer: Kind,
    /// What each piece of a bunker is.
    pub bunker: Kind,
    /// How far across each bunker's middle is.
    pub bunkers: List<Real<0, 640>, 0, 8>,
}

impl Stage {
    pub fn check(&self, world: &World) -> Result<(), String> {
        world.kinds().require::<Weapon>(self.cannon)?;
        let mut mortals =
            [self.cannon, self.saucer, self.bunker].into_iter().chain(self.rows.iter().copied());
        mortals.try_for_each(|kind| world.kinds().require::<Health>(kind).map(drop))
    }
}
