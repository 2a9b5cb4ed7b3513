//! Classic's backdrop: a violet and blue nebula.

use super::space;
use coinop::palette::*;
use coinop::{CANVAS, Colour, DrawList, Rect, Sprite, Studio, vec2};

const NEBULA: Sprite = Sprite::named("nebula");

pub fn paint(studio: &mut Studio) {
    let warm =
        [INK, INK.mix(PLUM, 0.3), INK.mix(PLUM, 0.55), INK.mix(PLUM, 0.8), PLUM, PLUM.mix(VIOLET, 0.15)];
    let cool = [INK, INK.mix(NAVY, 0.2), INK.mix(NAVY, 0.4), INK.mix(NAVY, 0.6), INK.mix(NAVY, 0.8)];
    let nebula = space::gas(vec2(38.0, 27.0), 11, |at, cloud| {
        // Two arms cross the sky, with a dark rift between them.
        let across = (at.y - 150.0 + at.x * 0.36) / 60.0 + (cloud - 0.5) * 1.7;
        let arm = (across.abs() * 2.2).min(1.0) * (1.0 - (across.abs() - 0.45).max(0.0) * 0.55);
        (if across < 0.0 { &warm } else { &cool }, arm * (cloud * 1.7 - 0.25))
    });
    studio.add(NEBULA.name(), [nebula]);
}

pub fn draw(list: &mut DrawList, time: f32) {
    list.still(Rect::CANVAS, |list| _ = list.add(NEBULA, CANVAS / 2.0).size(CANVAS));
    space::dust(list, time * 0.6, Colour::PLAIN);
    space::stars(list, 3, time, [STEEL, SILVER, SKY, SAND], |_| true);
}
