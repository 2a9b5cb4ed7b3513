//! Turns the world into sprites.

mod actors;
mod backdrop;
mod boss;
mod boxes;
mod hud;
mod ships;
mod timing;

use super::state::StarRun;
use coinop::{DrawList, Frame, Layer};

pub fn draw(game: &StarRun, list: &mut DrawList, frame: &Frame) {
    let world = &game.world;
    list.layer(Layer::Backdrop);
    backdrop::draw(game, list, frame.time);
    list.layer(Layer::Ground);
    boss::draw(world, list, frame);
    boxes::draw(world, list, frame);
    list.layer(Layer::Actors);
    actors::targets(world, game.now, list, frame);
    list.layer(Layer::Front);
    actors::warnings(world, game.tuning.alarm.0, list, frame);
    ships::draw(game, list, frame);
    actors::bullets(world, list, frame);
    list.layer(Layer::Hud);
    hud::draw(game, list, frame);
}
