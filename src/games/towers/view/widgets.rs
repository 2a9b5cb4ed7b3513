//! The small pieces that several parts of the view are made of.

use super::super::menu::Button;
use super::super::purse::Purse;
use super::super::sprites;
use super::super::state::TowerLine;
use coinop::draw::Look;
use coinop::ecs::{Animation, Kind, Kinds};
use coinop::palette::{RED, YELLOW};
use coinop::{DrawList, Frame, Text, Vec2, vec2};
use std::fmt;

pub fn look_of(game: &TowerLine, frame: &Frame, button: Button, enabled: bool) -> Look {
    if !enabled {
        Look::Disabled
    } else if frame.paused || !button.area().contains(frame.pointer) {
        Look::Plain
    } else if game.cursor(frame.seat).is_pressing(game.now) {
        Look::Pressed
    } else {
        Look::Hovered
    }
}

/// A coin and a sum that ends at `at`, in red if it can't be paid.
pub fn price_tag(purse: &Purse, list: &mut DrawList, sum: u32, at: Vec2) {
    let colour = if purse.afford(sum).is_ok() { YELLOW } else { RED };
    let width = list.text(sum, at, Text::new(colour).right().shadow());
    list.add(sprites::PENNY, at + vec2(-width - 5.5, 3.5));
}

/// A mob, shrunk if it must be to fit a line of a list.
pub fn portrait(kinds: &Kinds, kind: Kind, list: &mut DrawList, at: Vec2, frame: u32) {
    let Some(Animation { sprite, .. }) = kinds.get(kind) else { return };
    let scale = (17.0 / list.size(sprite.handle()).y).min(1.0);
    list.add(sprite.frame(frame), at).scale(scale);
}

/// A figure to one decimal place, or to none if it is whole.
pub struct Figure(pub f32);

impl fmt::Display for Figure {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let tenths = (self.0 * 10.0).round() as u32;
        match tenths % 10 {
            0 => write!(f, "{}", tenths / 10),
            fraction => write!(f, "{}.{fraction}", tenths / 10),
        }
    }
}
