//! The campaign's backdrops, which climb from the city to the mothership, and its ending.
//!
//! Each stays darker and calmer than the fight, and has no bright specks that could pass for shots.

mod air;
mod brushes;
mod canopy;
mod cinder;
mod ending;
mod glacier;
mod harbour;
mod orbit;
mod pyrotechnics;
mod skyhook;
mod undergrowth;

use coinop::draw::{DrawList, Studio};
use serde::{Deserialize, Serialize};

/// Where a stage is fought.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Place {
    Harbour,
    Cinder,
    Glacier,
    Canopy,
    Skyhook,
    Orbit,
}

pub fn paint(studio: &mut Studio) {
    air::paint(studio);
    harbour::paint(studio);
    cinder::paint(studio);
    glacier::paint(studio);
    canopy::paint(studio);
    undergrowth::paint(studio);
    skyhook::paint(studio);
    orbit::paint(studio);
    // It relights the harbour's pictures, so it comes after them.
    ending::paint(studio);
}

impl Place {
    /// The whole backdrop, with the ground that the cannon stands on.
    pub fn draw(self, list: &mut DrawList, time: f32) {
        match self {
            Self::Harbour => harbour::draw(list, time),
            Self::Cinder => cinder::draw(list, time),
            Self::Glacier => glacier::draw(list, time),
            Self::Canopy => {
                canopy::draw(list, time);
                undergrowth::draw(list, time);
            }
            Self::Skyhook => skyhook::draw(list, time),
            Self::Orbit => orbit::draw(list, time),
        }
    }
}

/// The harbour at dawn, `seconds` after the mothership broke. The right of the canvas is left for text.
pub fn draw_ending(list: &mut DrawList, seconds: f32) {
    ending::draw(list, seconds);
}
