//! The four lakes. Each has one file, which paints its pictures at launch and arranges them every frame.
//!
//! Nothing in a scene has state: whatever moves is a function of the clock.

mod brushes;
mod forest;
mod layers;
mod marsh;
mod night;
mod winter;

pub use brushes::shade;

use crate::draw::{Colour, DrawList, Studio};

/// Where the lake meets the near bank.
pub const BANK: f32 = 300.0;

pub struct Scene {
    pub name: &'static str,
    /// The tint on the hunter and his dog. Ducks go without, to stand out.
    pub light: Colour,
    /// The light behind each duck, which keeps its dark feathers apart from a dark sky.
    pub halo: Colour,
    /// Draws everything behind the ducks, at a time in seconds.
    pub backdrop: fn(&mut DrawList, f32),
    /// Draws what drifts in front of them, which is too small to hide one.
    pub weather: fn(&mut DrawList, f32),
    paint: fn(&mut Studio),
}

const SCENES: &[Scene] = &[marsh::SCENE, forest::SCENE, winter::SCENE, night::SCENE];

pub fn of_level(number: u32) -> &'static Scene {
    &SCENES[number.saturating_sub(1) as usize % SCENES.len()]
}

pub fn paint(studio: &mut Studio) {
    studio.add_tile("mist", [brushes::mist()]);
    SCENES.iter().for_each(|scene| (scene.paint)(studio));
}
