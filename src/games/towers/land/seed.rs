//! What makes one map's scenery differ from another's.

use super::super::map::{Map, Season};

/// A seasonal sprite has this many frames for each season.
pub const VARIANTS: u32 = 4;

/// One of a seasonal sprite's variants, chosen by `roll` from 0 to 1.
pub fn variant(season: Season, roll: f32) -> u32 {
    season as u32 * VARIANTS + (roll * VARIANTS as f32) as u32
}

pub fn seed_of(map: &Map) -> u32 {
    map.route.path().length() as u32
}
