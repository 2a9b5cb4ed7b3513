//! The backdrop, headings and panels that make the screens look alike.

use crate::draw::palette::*;
use crate::draw::{Colour, DrawList, Layer, Sprite, Text, scatter};
use crate::shell::context::Context;
use crate::shell::hints::Hint;
use crate::sim::{CANVAS, Rect, vec2};

const DUSK_SKY: Sprite = Sprite::built_in("dusk");
const HORIZON: f32 = 286.0;
const STRIP: Rect = Rect::new(0.0, 339.0, CANVAS.x, 21.0);

/// A night sky over a floor that rolls towards the player, lit in `accent`.
pub fn backdrop(list: &mut DrawList, clock: f32, accent: Colour) {
    list.layer(Layer::Hud);
    list.still(Rect::CANVAS, |list| _ = list.add(DUSK_SKY, CANVAS / 2.0).size(CANVAS));
    for star in 0..70 {
        let roll = |what| scatter(star, what, 7);
        let at = vec2(
            (roll(0) * CANVAS.x - clock * (1.0 + 3.0 * roll(1))).rem_euclid(CANVAS.x),
            roll(2) * (HORIZON - 30.0),
        );
        let frame = if star < 10 { (clock * 3.0 + roll(3) * 4.0) as u32 } else { 3 };
        list.add(Sprite::TWINKLE.frame(frame), at).tint(SILVER.faded(0.2 + 0.5 * roll(1)));
    }
    list.glow(vec2(CANVAS.x / 2.0, HORIZON), 1.0, accent.faded(0.3)).size(vec2(760.0, 150.0));
    list.rect(Rect::new(0.0, HORIZON, CANVAS.x, CANVAS.y - HORIZON), INK.faded(0.8));
    for lane in -12..=12 {
        let far = CANVAS.x / 2.0 + lane as f32 * 27.0;
        let near = CANVAS.x / 2.0 + lane as f32 * 85.0;
        list.line(vec2(far, HORIZON), vec2(near, CANVAS.y), 1.0, accent.faded(0.13));
    }
    for rung in 0..6 {
        let near = (rung as f32 + (clock * 0.4).fract()) / 6.0;
        let y = HORIZON + (CANVAS.y - HORIZON) * near * near;
        list.line(vec2(0.0, y), vec2(CANVAS.x, y), 1.0, accent.faded(0.05 + 0.15 * near));
    }
    list.rect(Rect::new(0.0, HORIZON, CANVAS.x, 1.0), accent.faded(0.3));
}

/// The backdrop, with a heading.
pub fn page(list: &mut DrawList, context: &Context, heading: impl std::fmt::Display, accent: Colour) {
    backdrop(list, context.clock, accent);
    list.text(heading, vec2(CANVAS.x / 2.0, 12.0), Text::new(accent).scale(2.0).centred().shadow());
}

/// Darkens all that is drawn so far, for a screen that lies over it.
pub fn dim(list: &mut DrawList, opacity: f32) {
    list.settle();
    list.captions.iter_mut().for_each(Vec::clear);
    list.layer(Layer::Hud);
    list.rect(Rect::CANVAS, INK.faded(opacity));
}

/// Covers a game's line of hints, and nothing above it, with a bar that has `heading` at its left.
pub fn strip(list: &mut DrawList, heading: &str, colour: Colour) {
    list.settle();
    list.captions.iter_mut().for_each(|all| all.retain(|caption| !caption.bounds.overlaps(STRIP)));
    list.layer(Layer::Hud);
    list.rect(STRIP, INK);
    list.rect(Rect::new(0.0, STRIP.min.y, CANVAS.x, 1.0), colour);
    list.text(heading, vec2(7.0, 346.0), Text::new(colour));
}

pub fn panel(list: &mut DrawList, area: Rect) {
    list.panel(area, NIGHT.mix(INK, 0.4).faded(0.92), SLATE);
}

pub fn footer(list: &mut DrawList, context: &Context, hints: &[Hint]) {
    context.draw_hints(list, hints, vec2(CANVAS.x / 2.0, 344.0));
}
