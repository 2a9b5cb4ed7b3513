//! The core: a blacked-out sun, its corona, and the dull red gas that it drinks.

use super::space::{self, Outlook};
use coinop::draw::{noise, scatter};
use coinop::palette::*;
use coinop::{Colour, DrawList, Picture, Sprite, Studio, Vec2, heading, vec2};
use std::f32::consts::{FRAC_PI_2, TAU};

const GAS: Sprite = Sprite::named("sky-eclipse");
const CORONA: Sprite = Sprite::named("sky-corona");
/// The top left quarter of the sun, at full size so that its rim is crisp.
const QUARTER: Sprite = Sprite::named("sky-sun");
const RADIUS: f32 = 104.0;
/// Each galaxy is nearer to it.
const SUNS: [Vec2; 4] = [vec2(640.0, 215.0), vec2(60.0, 195.0), vec2(470.0, 180.0), vec2(320.0, 188.0)];

pub fn paint(studio: &mut Studio) {
    let red = space::ramp(WINE.mix(INK, 0.4), WINE.mix(INK, 0.05));
    let gas = space::gas(vec2(90.0, 60.0), 51, |at, cloud| {
        let across = at.y + at.x * 0.25 + cloud * 75.0;
        let stream = 1.0 - (noise(vec2(at.x / 150.0, across / 34.0), 64, 52) - 0.5).abs() * 5.0;
        (&red, stream.max(0.0) * stream * cloud * 1.15 + cloud * 0.2)
    });
    studio.add(GAS.name(), [gas]);
    let ember = WINE.mix(BROWN, 0.45);
    let fire = [
        Colour::CLEAR,
        WINE.faded(0.2),
        WINE.faded(0.4),
        WINE.faded(0.6),
        WINE.faded(0.8),
        WINE.mix(ember, 0.4),
        ember,
    ];
    let corona = Picture::from_fn(256, 256, |x, y| {
        let at = vec2(x as f32, y as f32) - 127.5;
        let out = (at.length() - RADIUS / 2.0) / (128.0 - RADIUS / 2.0);
        if !(-0.05..1.0).contains(&out) {
            return Colour::CLEAR;
        }
        let round = libm::atan2f(at.y, at.x) / TAU + out * out * 0.05;
        let near =
            (1.0 - out / (0.1 + noise(vec2(round * 22.0, out * 0.7), 22, 53) * 1.05).min(1.0)).max(0.0);
        Colour::dithered(&fire, near * (0.4 + near * 0.6), x, y)
    });
    studio.add(CORONA.name(), [corona]);
    let side = RADIUS as i32 + 2;
    let quarter = Picture::from_fn(side, side, |x, y| {
        let (black, out) = (Colour::hex(0x060510), (vec2(x as f32, y as f32) + 0.5 - side as f32).length());
        match out - RADIUS {
            ..0.0 => Colour::dithered(&[black, INK, INK.mix(WINE, 0.2)], (out - RADIUS) / 16.0 + 1.0, x, y),
            ..1.0 => BROWN.mix(CRIMSON, 0.15),
            ..2.0 => ember.mix(BROWN, 0.4),
            _ => Colour::CLEAR,
        }
    });
    studio.add_tile(QUARTER.name(), [quarter]);
}

pub fn draw(list: &mut DrawList, outlook: Outlook) {
    let sun = SUNS[outlook.place];
    outlook.still(list, GAS, |list| {
        space::dust(list, outlook.place as f32 * 70.0, BLUSH);
        list.add(CORONA, sun).scale(2.0).flip_y(outlook.place >= 2);
        for corner in [vec2(-1.0, -1.0), vec2(1.0, -1.0), vec2(-1.0, 1.0), Vec2::ONE] {
            list.add(QUARTER, sun + corner * (RADIUS / 2.0 + 1.0))
                .flip_x(corner.x > 0.0)
                .flip_y(corner.y > 0.0);
        }
    });
    // Most of the stars here have been put out.
    let colours = [STEEL, Colour::CLEAR, CLAY, Colour::CLEAR];
    outlook.stars(list, colours, |at| at.distance(sun) > RADIUS + 4.0);
    for flare in 0..26 {
        let roll = |what| scatter(flare, what, 54);
        let angle = (flare as f32 + roll(0)) / 26.0 * TAU + outlook.time * 0.012;
        let swell = 0.5 + 0.5 * outlook.sway(0.25 + roll(1) * 0.3, roll(2) * TAU);
        let length = 24.0 + swell * 50.0;
        let ray = list.add(space::FADE, sun + heading(angle) * (RADIUS + 2.0 + length / 2.0));
        let ray = ray.size(vec2(2.0 + roll(3) * 7.0, length)).angle(angle - FRAC_PI_2);
        ray.tint(CLAY.faded(0.1 * swell)).additive();
    }
    // Wisps spiral in. They are broad and slow, so as not to look like a fleet's trails.
    for wisp in 0..12 {
        let roll = |what| outlook.roll(wisp, what);
        let left = 1.0 - (roll(0) + outlook.time / 80.0).rem_euclid(1.0);
        let angle = wisp as f32 * 2.4 - left * 1.5;
        let at = sun + heading(angle) * (RADIUS + 50.0 + left * 330.0);
        let wisp = list.add(Sprite::GLOW, at).size(vec2(170.0 + left * 90.0, 80.0)).angle(angle - 0.85);
        wisp.tint(CRIMSON.faded(left * (1.0 - left) * 0.55)).additive();
    }
}
