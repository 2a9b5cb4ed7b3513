//! The lakes. Each has one file, which paints its pictures and arranges them every frame.
//!
//! Nothing in a scene has state: whatever moves is a function of the clock.

mod brushes;
mod cover;
mod cover_tree;
mod ending;
mod fair;
mod fair_cloth;
mod fair_rides;
mod fair_stalls;
mod fen;
mod fen_fog;
mod fen_pollard;
mod fen_relics;
mod forest;
mod harbour;
mod harbour_boats;
mod harbour_quay;
mod harbour_village;
mod headland;
mod headland_coast;
mod headland_light;
mod layers;
mod marsh;
mod night;
mod scene;
mod springs;
mod springs_bank;
mod springs_geyser;
mod springs_rocks;
mod storm;
mod storm_land;
mod storm_sky;
mod winter;

pub use brushes::shade;
pub use ending::draw as draw_ending;
pub use scene::Scene;

use coinop::Studio;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Place {
    Marsh,
    Forest,
    Winter,
    Night,
    Fair,
    Harbour,
    Headland,
    Fen,
    Springs,
    Storm,
}

/// In the order of [`Place`], each with its tune in a campaign.
const SCENES: [(Scene, &str); 10] = [
    (marsh::SCENE, "ramble"),
    (forest::SCENE, "ramble"),
    (winter::SCENE, "frost"),
    (night::SCENE, "nocturne"),
    (fair::SCENE, "fairground"),
    (harbour::SCENE, "shanty"),
    (headland::SCENE, "shanty"),
    (fen::SCENE, "nocturne"),
    (springs::SCENE, "canyon"),
    (storm::SCENE, "thunder"),
];

impl Place {
    /// Classic's four take turns.
    pub fn of_level(number: u32) -> Self {
        [Self::Marsh, Self::Forest, Self::Winter, Self::Night][number.saturating_sub(1) as usize % 4]
    }

    pub fn scene(self) -> &'static Scene {
        &SCENES[self as usize].0
    }

    pub fn tune(self) -> &'static str {
        SCENES[self as usize].1
    }
}

pub fn paint(studio: &mut Studio) {
    studio.add_tile("mist", [brushes::mist()]);
    (Place::Marsh.scene().paint)(studio);
    SCENES[1..].iter().for_each(|(scene, _)| studio.later(scene.paint));
    studio.later(cover::paint);
    studio.later(ending::paint);
}
