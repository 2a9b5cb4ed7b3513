//! A stage's three medals, as the stage map and the end screen show them.

use super::prelude::*;
use crate::draw::Sprite;
use crate::game::{Card, Medal};

pub const MEDAL: Sprite = Sprite::built_in("medal");
const SOCKET: Sprite = Sprite::built_in("medal-socket");
pub const ROW_HEIGHT: f32 = 19.0;

pub fn draw(list: &mut DrawList, medal: Medal, at: Vec2, is_won: bool) {
    list.add(if is_won { MEDAL } else { SOCKET }.frame(medal as u32), at);
}

/// One line for a medal: its picture, what it takes, and a `note` at the right.
pub fn draw_row(list: &mut DrawList, area: Rect, card: &Card, medal: Medal, is_won: bool, note: &str) {
    let row = area.min + Vec2::Y * ROW_HEIGHT * f32::from(medal as u8);
    draw(list, medal, row + vec2(7.5, 9.0), is_won);
    let used = list.text(note, vec2(area.max.x, row.y + 6.0), Text::new(AMBER).right());
    let style = Text::new(if is_won { WHITE } else { STEEL });
    list.text_within(&medal.task(card), row + vec2(20.0, 6.0), area.size().x - used - 23.0, style);
}
