//! Draws the galaxy, from the sky at the back to the note beside the pointer.

mod boss;
mod captions;
mod cards;
mod crew;
mod debrief;
mod globes;
mod greeting;
mod hand;
mod hud;
mod intent;
mod note;
mod opening;
mod realms;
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
    scene::Scene::read(game, frame, |scene| {
        match &game.director {
            None => skies::draw_classic(list, frame.time),
            Some(director) => {
                let (script, galaxy) = (director.script(), director.itinerary.number());
                skies::draw(
                    list,
                    script.region,
                    galaxy,
                    script.landmark,
                    realms::share_won(scene),
                    frame.time,
                );
            }
        }
        list.layer(Layer::Ground);
        if game.director.is_some() {
            realms::draw(scene, list);
        } else {
            globes::glows(scene, list);
        }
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
        greeting::draw(scene, &mut panels, list);
        scene.here().for_each(|hand| note::draw(scene, hand, &mut panels, list, frame));
    });
}
