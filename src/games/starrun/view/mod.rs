//! Turns the world into sprites.

mod actors;
mod backdrop;
mod banners;
mod boss;
mod boxes;
mod carrier;
mod gauges;
mod hud;
mod kit;
mod meter;
mod notices;
mod omens;
mod seats;
mod ships;
mod terrain;
mod timing;

use super::campaign::director::Director;
use super::state::StarRun;
use coinop::{DrawList, Frame, Layer, TICK_SECONDS};

pub fn draw(game: &StarRun, list: &mut DrawList, frame: &Frame) {
    match game.director() {
        None => draw_classic(game, list, frame),
        Some(director) => draw_campaign(game, director, list, frame),
    }
}

fn draw_classic(game: &StarRun, list: &mut DrawList, frame: &Frame) {
    list.layer(Layer::Backdrop);
    backdrop::draw(game, list, frame.time);
    list.layer(Layer::Ground);
    carrier::draw(&game.world, list, frame);
    seats::news(game, list, frame);
    list.layer(Layer::Actors);
    actors::targets(&game.world, game.now, list, frame);
    list.layer(Layer::Front);
    draw_front(game, backdrop::jump(frame.time), list, frame);
    list.layer(Layer::Hud);
    hud::draw_classic(game, list, frame);
}

fn draw_campaign(game: &StarRun, director: &Director, list: &mut DrawList, frame: &Frame) {
    let (world, place, ground) = (&game.world, director.script().place, &director.terrain);
    let lag = (1.0 - frame.blend) * ground.speed * TICK_SECONDS;
    list.layer(Layer::Backdrop);
    place.draw(list, ground.distance() - lag, frame.time);
    list.layer(Layer::Ground);
    actors::obstacles(world, list, frame);
    terrain::draw(ground, place, lag, list);
    notices::introduce(director, list, frame);
    seats::news(game, list, frame);
    list.layer(Layer::Actors);
    boss::draw(world, director, list, frame);
    actors::targets(world, game.now, list, frame);
    omens::wards(world, list, frame);
    list.layer(Layer::Front);
    omens::draw(world, game.now, list, frame);
    kit::draw(world, list, frame);
    draw_front(game, ((ground.speed - 60.0) / 300.0).max(0.0), list, frame);
    list.layer(Layer::Hud);
    hud::draw_campaign(game, director, list, frame);
    meter::draw(world, director, list, frame);
    notices::draw(director, list, frame);
}

/// What no explosion may hide. The ships' flames grow with `rush`, from 0 to 1.
fn draw_front(game: &StarRun, rush: f32, list: &mut DrawList, frame: &Frame) {
    boxes::draw(&game.world, list, frame);
    actors::warnings(&game.world, game.tuning.alarm.0, list, frame);
    ships::draw(game, rush, list, frame);
    kit::worn(&game.world, list, frame);
    actors::bullets(&game.world, list, frame);
}
