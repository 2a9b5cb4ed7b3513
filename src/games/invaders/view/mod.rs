//! Turns the world into sprites.

mod aliens;
mod boss;
mod bunkers;
mod cannons;
mod colony;
mod hud;
mod notices;
mod seats;
mod threats;

use super::state::{Invaders, Plan};
use coinop::{DrawList, Frame, Layer};

pub fn draw(game: &Invaders, list: &mut DrawList, frame: &Frame) {
    let Invaders { world, plan, now, .. } = game;
    list.layer(Layer::Ground);
    seats::news(game, list, frame);
    list.layer(Layer::Backdrop);
    match plan {
        Plan::Classic(stage) => {
            colony::draw(game, stage, list, frame.time);
            list.layer(Layer::Actors);
            bunkers::draw_classic(world, stage, list, frame);
            aliens::draw_rack(world, &game.rack, list, frame);
        }
        Plan::Campaign(director) => {
            director.script().place.draw(list, frame.time);
            list.layer(Layer::Actors);
            bunkers::draw_campaign(world, director.script(), list, frame);
            boss::draw(world, director, list, frame);
            aliens::draw_wave(world, *now, list, frame);
        }
    }
    aliens::draw_saucer(world, list, frame);
    cannons::draw(world, *now, list, frame);
    list.layer(Layer::Front);
    cannons::draw_shots(world, list, frame);
    threats::draw(world, game.director().is_some(), list, frame);
    list.layer(Layer::Hud);
    match plan {
        Plan::Classic(_) => hud::draw_classic(game, list, frame),
        Plan::Campaign(director) => {
            hud::draw_campaign(game, director, list, frame);
            notices::draw(director, list, frame);
        }
    }
    if game.is_for_two() {
        seats::panels(game, list, frame);
    }
}
