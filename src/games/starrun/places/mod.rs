//! The campaign's backdrops, from the rings of home to the sun, and its ending.
//!
//! Terrain kills and scenery doesn't, so all of this is dim and hazy, with no specks that could pass for shots.

mod brushes;
mod ember;
mod ending;
mod flume;
mod husk;
mod keep;
mod machines;
mod parallax;
mod planet;
mod quartz;
mod rings;
mod waterworks;

use coinop::draw::{DrawList, Studio};
pub use ending::draw as draw_ending;
use parallax::View;
use serde::{Deserialize, Serialize};

/// Where a stage is flown.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Place {
    Rings,
    Ember,
    Quartz,
    Keep,
    Flume,
    Husk,
}

pub fn paint(studio: &mut Studio) {
    parallax::paint(studio);
    rings::paint(studio);
    ember::paint(studio);
    quartz::paint(studio);
    keep::paint(studio);
    flume::paint(studio);
    husk::paint(studio);
    ending::paint(studio);
}

impl Place {
    /// The whole backdrop, once the terrain has moved `scroll` units to the left.
    pub fn draw(self, list: &mut DrawList, scroll: f32, time: f32) {
        let view = View { scroll, time };
        match self {
            Self::Rings => rings::draw(list, view),
            Self::Ember => ember::draw(list, view),
            Self::Quartz => quartz::draw(list, view),
            Self::Keep => keep::draw(list, view),
            Self::Flume => flume::draw(list, view),
            Self::Husk => husk::draw(list, view),
        }
    }
}
