//! Draws the galaxy, from the sky at the back to the note beside the pointer.

mod boss;
mod captions;
mod cards;
mod crew;
mod debrief;
mod globes;
mod hand;
mod hud;
mod intent;
mod note;
mod opening;
mod roster;
mod scene;
mod ships;
mod specials;

pub use debrief::draw as debrief;
#[cfg(test)]
pub use {hand::Hand, note::words as note};

use super::skies;
use super::state::Planets;
use coinop::{DrawList, Frame, Layer};

pub fn draw(game: &Planets, list: &mut DrawList, frame: &Frame) {
    let stage =
        game.director.as_ref().map(|director| (director.script().region, director.itinerary.number()));
    skies::draw(list, stage.map(|(region, _)| region), stage.map_or(0, |(_, number)| number), frame.time);
    scene::Scene::read(game, frame, |scene| {
        list.layer(Layer::Ground);
        globes::glows(scene, list);
        specials::paths(scene, list, frame);
        scene.hands().for_each(|hand| intent::draw(scene, hand, list, frame));
        boss::draw(scene, list, frame);
        ships::draw(scene, list, frame);
        globes::draw(scene, list, frame);
        list.layer(Layer::Hud);
        specials::buttons(scene, list);
        hud::draw(scene, list);
        captions::draw(scene, list, frame);
        let mut panels = scene::Panels::default();
        opening::draw(scene, &mut panels, list, frame);
        scene.here().for_each(|hand| note::draw(scene, hand, &mut panels, list, frame));
    });
}
