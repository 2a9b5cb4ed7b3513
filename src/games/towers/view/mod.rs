//! Turns the game into sprites, as the people at one screen see it.

mod banners;
mod bosses;
mod debrief;
mod desks;
mod fire;
mod hints;
mod inspector;
mod lessons;
mod mobs;
mod roster;
mod shop;
mod shots;
mod sidebar;
mod structures;
mod tooltips;
mod top_bar;
mod widgets;

pub use debrief::draw as debrief;

use super::land;
use super::state::TowerLine;
use coinop::{DrawList, Frame, Layer};

pub fn draw(game: &TowerLine, list: &mut DrawList, frame: &Frame) {
    list.layer(Layer::Backdrop);
    let scenery = game.director.as_ref().and_then(|director| director.script().scenery.as_ref());
    let air = scenery.map_or(land::Air::Clear, |scenery| scenery.air);
    land::ground(&game.map, scenery, list, frame.time);
    list.layer(Layer::Ground);
    fire::flames(game, list, frame);
    hints::ways(game, list, frame);
    bosses::rings(game, list, frame);
    list.layer(Layer::Actors);
    structures::tiles(game, air, list, frame);
    structures::portals(game, list, frame);
    mobs::draw(game, list, frame);
    structures::keeps(game, list, frame);
    land::weather(game.map.season, air, list, frame.time);
    list.layer(Layer::Front);
    shots::in_flight(&game.world, list, frame);
    shots::beams(game, list, frame);
    fire::falling(game, list);
    structures::owners(game, list);
    structures::calls_for_help(game, list, frame);
    bosses::warnings(game, list, frame);
    mobs::health_bars(game, list, frame);
    list.layer(Layer::Hud);
    hints::on_field(game, list, frame);
    top_bar::draw(game, list, frame);
    bosses::bar(game, list);
    banners::draw(game, list, frame);
    sidebar::draw(game, list, frame);
    if game.is_party() {
        desks::draw(game, list, frame);
    } else {
        inspector::draw(game, list, frame);
    }
    lessons::draw(game, list, frame);
    tooltips::draw(game, list, frame);
}
