//! The Flume: a glass pipe high over a city at night, which runs out to sea as the moon climbs.

use super::brushes::{cell, grain, pick, ramp, sky, tone};
use super::parallax::View;
use super::waterworks;
use coinop::draw::{Colour, DrawList, Easel, Picture, Sprite, Studio, ball_light, scatter};
use coinop::sim::{CANVAS, vec2};

const AIR: Sprite = Sprite::named("flume-air");
const MOON: Sprite = Sprite::named("flume-moon");
const TOWN: Sprite = Sprite::named("flume-town");
const PALACE: Sprite = Sprite::named("flume-palace");
const WHEEL: Sprite = Sprite::named("flume-wheel");
const SPAN: Sprite = Sprite::named("flume-span");
const HOOP: Sprite = Sprite::named("flume-hoop");
const RACE: Sprite = Sprite::named("flume-race");

const HORIZON: f32 = 246.0;

pub fn paint(studio: &mut Studio) {
    studio.add(AIR.name(), [sky(&[0x070c1c, 0x0b162a, 0x10283a, 0x1c444c, 0x2c5c54, 0x2c5c54])]);
    studio.add(MOON.name(), [moon()]);
    studio.add(TOWN.name(), [waterworks::town()]);
    studio.add(PALACE.name(), [waterworks::palace()]);
    studio.add(WHEEL.name(), [waterworks::wheel()]);
    studio.add_tile(SPAN.name(), [waterworks::span()]);
    studio.add(HOOP.name(), [waterworks::hoop()]);
    studio.add_tile(RACE.name(), [waterworks::race()]);
}

fn moon() -> Picture {
    let (mut easel, shades) = (Easel::new(112, 112), ramp(&[0x14303e, 0x2c4c54, 0x4a6868], 4));
    easel.oval((56, 56), (56, 56), |at, x, y| {
        let pit = cell((at / (1.0 + (1.0 - at.length_squared()).sqrt()) + 1.0) * 5.0, 99, 3);
        let crater =
            if pit.offset.length() < pit.roll * 0.36 { pit.offset.element_sum() * 0.35 - 0.08 } else { 0.0 };
        let sea = (grain(x, y, 40, 30, 7) * 1.5).clamp(0.0, 0.2);
        tone(&shades, 0.45 + ball_light(at) * 0.5 + crater - sea, x, y)
    });
    easel.picture
}

pub fn draw(list: &mut DrawList, view: View) {
    list.strip(AIR, 0.0, 0.0, 1.0, Colour::PLAIN);
    for star in 0..30 {
        let at = vec2(scatter(star, 0, 9) * CANVAS.x, scatter(star, 1, 9) * 160.0).floor() + 0.5;
        list.add(Sprite::BLOCK, at)
            .tint(Colour::hex(0x68889c).faded(0.4 + view.sway(0.8, star as f32) * 0.2));
    }
    let risen = (view.scroll / 26_000.0).clamp(0.0, 1.0);
    let moon = vec2(500.0 - risen * 260.0, 168.0 - risen * 60.0);
    list.glow(moon, 84.0, Colour::hex(0x305050));
    list.add(MOON, moon);
    view.mist(list, 140.0, 0.012, 3.0, Colour::hex(0x1a3846).faded(0.8));
    view.ripples(list, HORIZON, [0.025, 0.3], Colour::hex(0x245860));
    for glint in 0..14 {
        let depth = glint as f32;
        let at = vec2(moon.x + view.sway(1.4, depth * 2.3) * (4.0 + depth), HORIZON + 2.5 + depth * 4.0);
        let width = 30.0 + pick(glint, 0, 40) as f32;
        list.add(Sprite::STROKE, at)
            .size(vec2(width, 1.0))
            .tint(Colour::hex(0x56746c).faded(0.6 - depth * 0.035));
    }
    // The city ends about half way, and leaves only the sea.
    for (hill, x) in view.row(0.03, 290.0, 400.0).filter(|(hill, _)| *hill < 3) {
        list.add(TOWN, vec2(x, HORIZON - 53.0)).flip_x(hill % 2 == 1);
    }
    if let Some(x) = view.landmark(5500.0, 0.06) {
        list.add(PALACE, vec2(x, 164.0));
    }
    for (hill, x) in view.row(0.08, 350.0, 400.0).filter(|(hill, _)| *hill < 4) {
        list.add(TOWN, vec2(x, 238.0)).flip_x(hill % 2 == 0).tint(Colour::hex(0xc0c4d0));
    }
    if let Some(x) = view.landmark(18_500.0, 0.08) {
        list.add(WHEEL, vec2(x, 180.0)).angle(view.time * 0.15);
        for leg in [-46.0, -16.0, 16.0, 46.0] {
            list.line(vec2(x, 180.0), vec2(x + leg, 294.0), 5.0, Colour::hex(0x16262c));
        }
        list.disc(vec2(x, 180.0), 8.0, Colour::hex(0x343c34));
    }
    view.strip(list, SPAN, 280.0, 0.2, Colour::PLAIN);
    for (_, x) in view.row(0.56, 420.0, 50.0) {
        list.add(HOOP, vec2(x, 180.0));
    }
    // Light on the glass, too broad and faint to pass for a laser.
    for gleam in 0..10 {
        let roll = |what| scatter(gleam, what, 2);
        let x = (roll(0) * 900.0 - view.scroll * (0.4 + roll(1) * 0.18)).rem_euclid(900.0) - 130.0;
        let y = if gleam % 2 == 0 { 40.0 + roll(2) * 70.0 } else { 320.0 - roll(2) * 60.0 };
        let streak = list.add(Sprite::GLOW, vec2(x, y)).size(vec2(140.0 + roll(3) * 120.0, 9.0));
        streak.tint(Colour::hex(0x0c2018)).additive();
    }
    list.strip(RACE, 318.0, view.scroll * 0.58 + view.time * 20.0, 1.0, Colour::PLAIN);
}
