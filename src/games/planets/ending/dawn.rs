//! The sky, and the sun that rises in it.

use coinop::draw::palette::*;
use coinop::draw::{Colour, DrawList, Picture, Sprite, Studio, noise, scatter};
use coinop::sim::{CANVAS, Vec2, ease, heading, vec2};
use std::f32::consts::TAU;

const AIR: Sprite = Sprite::named("end-air");
const SUN: Sprite = Sprite::named("end-sun");
const RAY: Sprite = Sprite::named("end-ray");
/// Where the sun comes to rest.
const RISEN: Vec2 = vec2(176.0, 252.0);
pub const PLANET: Vec2 = vec2(180.0, 660.0);
pub const PLANET_RADIUS: f32 = 376.0;

/// From 0 at night to 1 once the sun is up.
pub fn daylight(time: f32) -> f32 {
    ease(time, -2.0, 13.0)
}

/// The tint of whatever the sun lights.
pub fn light(time: f32) -> Colour {
    Colour::hex(0x50508c).mix(Colour::PLAIN, daylight(time))
}

pub fn paint(studio: &mut Studio) {
    let keys = [INK, NIGHT, PLUM, VIOLET, Colour::hex(0xb4457e), ORANGE, AMBER];
    let thirds = |pair: &[Colour]| [0.0, 0.33, 0.67].map(|share| pair[0].mix(pair[1], share));
    let ramp: Vec<_> = keys.windows(2).flat_map(thirds).collect();
    let air = Picture::from_fn(CANVAS.x as i32, CANVAS.y as i32, |x, y| {
        let at = vec2(x as f32, y as f32);
        let haze = (noise(at / vec2(90.0, 9.0), 64, 3) - 0.5) * 22.0;
        let low = (1.0 - (at.distance(PLANET) - PLANET_RADIUS + haze) / 290.0).max(0.0);
        let near = (1.0 - at.distance(RISEN) / 330.0).max(0.0);
        Colour::banded(&ramp, 0.04 + low * low * (0.55 + near * 0.55), x, y)
    });
    studio.add(AIR.name(), [air]);
    let sun = Picture::from_fn(108, 108, |x, y| match (vec2(x as f32, y as f32) - 53.5).length() / 54.0 {
        1.0.. => Colour::CLEAR,
        out => Colour::banded(
            &[WHITE, YELLOW.mix(WHITE, 0.5), YELLOW, YELLOW.mix(AMBER, 0.6)],
            out * out * out,
            x,
            y,
        ),
    });
    studio.add(SUN.name(), [sun]);
    let ray = Picture::from_fn(120, 25, |x, y| {
        let inside = (x as f32 / 10.0 - (y - 12).abs() as f32).clamp(0.0, 1.0);
        Colour::PLAIN.faded(inside * (1.0 - x as f32 / 120.0))
    });
    studio.add(RAY.name(), [ray]);
}

pub fn draw_sky(list: &mut DrawList, time: f32) {
    list.add(AIR, CANVAS / 2.0).tint(light(time));
    for star in 0..170 {
        let roll = |what| scatter(star, what, 11);
        let shimmer = 0.5 + 0.25 * libm::sinf(time * (0.6 + roll(2)) + star as f32);
        let lit = ease(time - roll(3) * 12.0, 5.0, 6.0).max(0.25);
        let at = (vec2(roll(0), roll(1)) * CANVAS).floor() + 0.5;
        list.add(Sprite::STROKE, at).tint(ICE.faded(shimmer * lit * (1.1 - roll(1))));
    }
}

pub fn draw_sun(list: &mut DrawList, time: f32) {
    let day = daylight(time);
    let sun = RISEN + Vec2::Y * 90.0 * (1.0 - day);
    for ray in 0..14 {
        let angle = ray as f32 * TAU / 14.0 + time * 0.02;
        let strength = day * (0.16 + 0.06 * libm::sinf(time * 0.5 + ray as f32 * 2.0));
        let at = sun + heading(angle) * 90.0;
        list.add(RAY, at).scale(1.5).angle(angle).tint(AMBER.faded(strength)).additive();
    }
    list.glow(sun, 130.0 + 4.0 * libm::sinf(time * 0.8), ORANGE.faded(0.8));
    list.add(SUN, sun);
}
