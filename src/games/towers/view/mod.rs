//! Turns the game into sprites.

mod actors;
mod hints;
mod inspector;
pub mod looks;
mod scenery;
mod sidebar;
mod top_bar;

use super::TowerLine;
use super::menu::Button;
use crate::draw::{DrawList, Layer, Look};
use crate::game::Frame;

use std::fmt;

pub fn draw(game: &TowerLine, list: &mut DrawList, frame: &Frame) {
    list.layer(Layer::Backdrop);
    scenery::ground(&game.map, list);
    list.layer(Layer::Ground);
    actors::flames(game, list, frame);
    list.layer(Layer::Actors);
    actors::standing(game, list, frame);
    actors::mobs(game, list, frame);
    actors::keep(game, list, frame);
    scenery::weather(game.map.season, list, frame.time);
    list.layer(Layer::Front);
    actors::shots(game, list, frame);
    actors::health_bars(game, list, frame);
    list.layer(Layer::Hud);
    hints::on_field(game, list, frame);
    top_bar::draw(game, list, frame);
    sidebar::draw(game, list, frame);
    inspector::draw(game, list, frame);
    hints::by_pointer(game, list, frame);
}

fn look_of(game: &TowerLine, frame: &Frame, button: Button, enabled: bool) -> Look {
    match button.area().contains(frame.pointer) && !frame.paused {
        _ if !enabled => Look::Disabled,
        true if game.pressing => Look::Pressed,
        true => Look::Hovered,
        false => Look::Plain,
    }
}

/// A figure to one decimal place, or to none if it is whole.
struct Figure(f32);

impl fmt::Display for Figure {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let tenths = (self.0 * 10.0).round() as u32;
        match tenths % 10 {
            0 => write!(f, "{}", tenths / 10),
            fraction => write!(f, "{}.{fraction}", tenths / 10),
        }
    }
}
