//! Draws the galaxy, from the sky at the back to the note beside the pointer.

mod boss;
mod captions;
mod cards;
mod debrief;
mod globes;
mod hud;
mod intent;
mod note;
mod opening;
mod scene;
mod ships;
mod specials;

pub use debrief::draw as debrief;
#[cfg(test)]
pub use {note::words as note, scene::Scene};

use super::skies;
use super::state::Planets;
use coinop::{DrawList, Frame, Layer};

pub fn draw(game: &Planets, list: &mut DrawList, frame: &Frame) {
    let stage =
        game.director.as_ref().map(|director| (director.script().region, director.itinerary.number()));
    skies::draw(list, stage.map(|(region, _)| region), stage.map_or(0, |(_, number)| number), frame.time);
    scene::Scene::read(game, frame.seat, frame.pointer, |scene| {
        list.layer(Layer::Ground);
        globes::glows(scene, list);
        specials::paths(scene, list, frame);
        intent::draw(scene, list, frame);
        boss::draw(scene, list, frame);
        ships::draw(&game.world, game.standings.teams, list, frame);
        globes::draw(scene, list, frame);
        list.layer(Layer::Hud);
        specials::buttons(scene, list);
        hud::draw(scene, list);
        captions::draw(scene, list, frame);
        opening::draw(scene, list, frame);
        note::draw(scene, list, frame);
    });
}
