//! Headlines. Play goes on underneath, so unlike the cabinet's banner they have no dark band.

use super::super::sprites;
use super::timing::pulse;
use coinop::palette::*;
use coinop::{CANVAS, Colour, DrawList, Rect, Text, Vec2, vec2};
use std::fmt::Display;

pub const AREA: Rect = Rect::new(0.0, 62.0, CANVAS.x, 46.0);

fn opacity(progress: f32) -> f32 {
    (progress.min(1.0 - progress) * 8.0).clamp(0.0, 1.0)
}

pub fn draw(
    list: &mut DrawList,
    headline: impl Display,
    detail: impl Display,
    colour: Colour,
    progress: f32,
) {
    let (top, opacity) = (vec2(AREA.centre().x, AREA.min.y + 8.0), opacity(progress));
    list.text(headline, top, Text::new(colour.faded(opacity)).scale(2.0).centred().outline());
    list.text(detail, top + Vec2::Y * 22.0, Text::new(WHITE.faded(opacity)).centred().outline());
}

pub fn alarm(list: &mut DrawList, headline: &str, detail: &str, progress: f32, time: f32) {
    draw(list, headline, detail, RED, progress);
    let tint = Colour::PLAIN.faded(opacity(progress) * (0.6 + 0.4 * pulse(time, 1.5)));
    for y in [AREA.min.y, AREA.max.y] {
        for tile in -2..=2_i8 {
            let at = vec2(AREA.centre().x + f32::from(tile) * list.size(sprites::HAZARD).x, y);
            list.add(sprites::HAZARD, at).tint(tint);
        }
    }
}
