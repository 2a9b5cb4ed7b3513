//! Turns the game into sprites, as one seat sees it.

mod fire;
mod hints;
mod inspector;
mod mobs;
mod scenery;
mod shots;
mod sidebar;
mod structures;
mod top_bar;
mod widgets;

use super::state::TowerLine;
use coinop::{DrawList, Frame, Layer};

pub fn draw(game: &TowerLine, list: &mut DrawList, frame: &Frame) {
    list.layer(Layer::Backdrop);
    scenery::ground(&game.map, list);
    list.layer(Layer::Ground);
    fire::flames(game, list, frame);
    list.layer(Layer::Actors);
    structures::tiles(game, list, frame);
    structures::portal(game, list, frame);
    mobs::draw(game, list, frame);
    structures::keep(game, list, frame);
    scenery::weather(game.map.season, list, frame.time);
    list.layer(Layer::Front);
    shots::in_flight(&game.world, list, frame);
    shots::beams(&game.world, list, frame);
    fire::falling(game, list);
    mobs::health_bars(&game.world, list, frame);
    list.layer(Layer::Hud);
    hints::on_field(game, list, frame);
    top_bar::draw(game, list, frame);
    sidebar::draw(game, list, frame);
    inspector::draw(game, list, frame);
    hints::by_pointer(game, list, frame);
}
