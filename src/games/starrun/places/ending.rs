//! The husk falls from the sun, dawn reaches the ringed planet, and the courier flies home.

use super::brushes::{cell, grain, point, ramp, tone, veil};
use super::parallax::SHAFT;
use super::planet::Planet;
use coinop::draw::palette::*;
use coinop::draw::{Colour, DrawList, Easel, Picture, Sprite, Studio, ball_light, curve, scatter};
use coinop::sim::{CANVAS, Rect, Vec2, ease, heading, vec2};
use std::f32::consts::{FRAC_PI_2, TAU};

const SUN: Sprite = Sprite::named("homecoming-sun");
const SHARD: Sprite = Sprite::named("homecoming-shard");
const HOME: Sprite = Sprite::named("homecoming-planet");
const SHIP: Sprite = Sprite::named("ship");
const FLAME: Sprite = Sprite::named("flame");

const SUN_AT: Vec2 = vec2(112.0, 108.0);
const HOME_AT: Vec2 = vec2(212.0, 262.0);
const SHELL: f32 = 66.0;
const SHARDS: i32 = 26;
const SHARD_SIDE: i32 = 44;
/// When the first shard lets go, in seconds.
const BREAK: f32 = 4.0;

pub fn paint(studio: &mut Studio) {
    studio.add(SUN.name(), [sun()]);
    studio.add(SHARD.name(), (0..SHARDS).map(shard));
    let planet =
        Planet::new(&[0x0e1236, 0x1f4f9e, 0x2f8fdd, 0xbdf6f2], &[0x1b1b35, 0xa08ca4, 0xffe6b8], 2.15);
    let home =
        Picture::from_fn(264, 132, |x, y| planet.ink(point(x - 132, y - 66) / 61.0, x, y, || Colour::CLEAR));
    studio.add(HOME.name(), [home]);
}

fn sun() -> Picture {
    let (mut easel, fire) = (Easel::new(116, 116), ramp(&[0xf7793a, 0xfdb744, 0xffe97f, 0xfffbe8], 2));
    easel.oval((58, 58), (58, 58), |at, x, y| {
        tone(&fire, 0.12 + (1.0 - at.length_squared()).sqrt() * 0.85 + grain(x, y, 10, 10, 4) * 0.3, x, y)
    });
    easel.picture
}

/// Where a shard lies on the shell. They are set like a sunflower's seeds, to be of a size.
fn seat(shard: i32) -> Vec2 {
    (heading(shard as f32 * 2.4) * ((shard as f32 + 0.4) / SHARDS as f32).sqrt() * SHELL * 0.92).round()
}

fn shard(shard: i32) -> Picture {
    let (shell, own) = (ramp(&[0x120820, 0x2e1650, 0x5a2450, 0x8a6478], 2), seat(shard));
    let near: Vec<Vec2> =
        (0..SHARDS).map(seat).filter(|seat| *seat != own && seat.distance(own) < 50.0).collect();
    Picture::from_fn(SHARD_SIDE, SHARD_SIDE, |x, y| {
        let at = own + point(x, y) + 0.5 - SHARD_SIDE as f32 / 2.0;
        if at.length() > SHELL {
            return Colour::CLEAR;
        }
        let scale = cell((at + 99.0) / 7.0, 99, 1);
        let bent = at - scale.offset * 4.0;
        let margin = near.iter().map(|seat| seat.distance(bent)).fold(99.0, f32::min) - own.distance(bent);
        let light = 0.28 + ball_light(at / SHELL) * 0.36 - scale.offset.element_sum() * 0.14;
        if margin < 0.0 { Colour::CLEAR } else { tone(&shell, light - ease(margin, 5.0, 0.0) * 0.2, x, y) }
    })
}

/// The ending, `seconds` after it began. The right of the canvas is left for text.
pub fn draw(list: &mut DrawList, seconds: f32) {
    let (day, dawn) = (ease(seconds, BREAK, 11.0), ease(seconds, 8.0, 16.0));
    list.rect(Rect::CANVAS, Colour::hex(0x060612).mix(Colour::hex(0x10122e), dawn));
    for star in 0..90 {
        let roll = |what| scatter(star, what, 6);
        let at =
            vec2((roll(0) * CANVAS.x - seconds * roll(2) * 2.0).rem_euclid(CANVAS.x), roll(1) * CANVAS.y);
        let opacity = (0.2 + roll(2) * 0.5) * (0.8 + heading(seconds + star as f32).y * 0.2);
        list.add(Sprite::STROKE, at).tint(SILVER.faded(opacity * (0.3 + 0.7 * ease(at.x, 370.0, 320.0))));
    }
    sunrise(list, seconds, day);
    husk(list, seconds, day);
    list.add(HOME, HOME_AT).tint(
        Colour::hex(0x282c50).mix(Colour::hex(0xc080a0), dawn * 2.0).mix(Colour::PLAIN, dawn * 2.0 - 1.0),
    );
    list.glow(HOME_AT + vec2(-38.0, -38.0), 54.0, AMBER.faded(ease(seconds, 7.0, 11.0) * (0.5 - dawn * 0.3)));
    courier(list, seconds);
}

fn sunrise(list: &mut DrawList, seconds: f32, day: f32) {
    let strain = ease(seconds, 0.5, BREAK);
    list.glow(SUN_AT, 150.0 + day * 110.0, CRIMSON.mix(PURPLE, day * 0.4).faded(0.5 + strain * 0.2));
    for ray in 0..14 {
        let angle = ray as f32 / 14.0 * TAU + scatter(ray, 0, 2) * 0.3 + seconds * 0.02;
        let grown = ease(seconds - scatter(ray, 1, 2) * 3.0, 1.0, BREAK + 1.0);
        let length = grown * (190.0 + heading(seconds * 0.5 + ray as f32 * 2.4).y * 40.0);
        let beam = list
            .add(SHAFT, SUN_AT + heading(angle) * (length / 2.0 + 20.0))
            .size(vec2(24.0 + day * 44.0, length));
        beam.angle(angle - FRAC_PI_2).tint(AMBER.faded(0.6 - day * 0.32)).additive();
    }
    list.glow(SUN_AT, 150.0, ORANGE.faded(day * (0.9 + heading(seconds * 0.9).y * 0.1)));
    list.add(SUN, SUN_AT).angle(seconds * 0.03).tint(WINE.mix(Colour::PLAIN, strain));
    list.glow(SUN_AT, 96.0, AMBER.faded(day * 0.3));
    let wave = ((seconds - BREAK - 1.0) / 6.0).clamp(0.0, 1.0);
    if wave > 0.0 && wave < 1.0 {
        list.ring(SUN_AT, SHELL + wave * 190.0, 2.0, YELLOW.faded(ease(wave, 0.0, 0.1) * (1.0 - wave) * 0.5));
    }
}

fn husk(list: &mut DrawList, seconds: f32, day: f32) {
    let strain = ease(seconds, 0.5, BREAK);
    for shard in 0..SHARDS {
        let roll = |what| scatter(shard, what, 3);
        let (seat, free) = (seat(shard), (seconds - BREAK - roll(0) * 3.0).max(0.0));
        let tremble = heading(seconds * 19.0 + shard as f32) * strain * (1.0 - free).max(0.0) * 0.5;
        let flown = seat.normalize_or_zero() * free * (11.0 + roll(1) * 9.0) + vec2(-1.2, 2.6) * free * free;
        let left = ease(free, 11.0, 6.0);
        if left > 0.0 {
            let piece =
                list.add(SHARD.frame(shard as u32), SUN_AT + seat * (1.0 + strain * 0.07) + tremble + flown);
            piece
                .angle(free * (roll(2) - 0.5))
                .scale(1.0 - free * 0.05)
                .tint(veil(left).mix(BLUSH.faded(left), day));
        }
    }
}

fn courier(list: &mut DrawList, seconds: f32) {
    let place = |seconds: f32| {
        let along = ease(seconds, 3.0, 20.0);
        curve([(120, 120), (60, 205), (268, 176)], along)
            + vec2(heading(seconds * 0.4).y * 6.0, heading(seconds * 0.9).y * 3.0) * along
    };
    let (at, size) = (place(seconds), ease(seconds, 5.5, 12.0));
    if size > 0.0 {
        let wake = list.add(SHAFT, at - vec2(58.0 * size, 0.0)).size(vec2(14.0, 90.0) * size);
        wake.angle(FRAC_PI_2).tint(AZURE).additive();
        list.add(FLAME.frame((seconds * 14.0) as u32), at - vec2(21.0 * size, -1.0)).scale(size);
        list.add(SHIP.frame((seconds * 3.0) as u32), at).scale(size);
    }
}
