//! The four lakes. Each has one file, which paints its pictures and arranges them every frame.
//!
//! Nothing in a scene has state: whatever moves is a function of the clock.

mod brushes;
mod forest;
mod layers;
mod marsh;
mod night;
mod scene;
mod winter;

pub use brushes::shade;

use coinop::Studio;
use scene::Scene;

const SCENES: &[Scene] = &[marsh::SCENE, forest::SCENE, winter::SCENE, night::SCENE];

pub fn of_level(number: u32) -> &'static Scene {
    &SCENES[number.saturating_sub(1) as usize % SCENES.len()]
}

pub fn paint(studio: &mut Studio) {
    studio.add_tile("mist", [brushes::mist()]);
    (SCENES[0].paint)(studio);
    SCENES[1..].iter().for_each(|scene| studio.later(scene.paint));
}
