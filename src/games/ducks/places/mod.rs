//! The lakes. Each has a module, which paints its pictures and arranges them every frame.
//!
//! Nothing in a scene has state: whatever moves is a function of the clock.

mod brushes;
mod cover;
mod ending;
mod fair;
mod fen;
mod forest;
mod harbour;
mod headland;
mod layers;
mod marsh;
mod night;
mod scene;
mod springs;
mod storm;
mod winter;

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
