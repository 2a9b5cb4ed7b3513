//! The rust belt: lanes of amber dust, and the wrecks that tumble along them.

use super::space::{self, Outlook};
use coinop::draw::{Easel, Point, noise, scatter};
use coinop::palette::*;
use coinop::{Colour, DrawList, Picture, Sprite, Studio, vec2};
use std::f32::consts::TAU;

const GAS: Sprite = Sprite::named("sky-rust");
const LANE: Sprite = Sprite::named("sky-lane");
const WRECK: Sprite = Sprite::named("sky-wreck");

pub fn paint(studio: &mut Studio) {
    let amber = space::ramp(BARK.mix(INK, 0.15), BARK.mix(CLAY, 0.15));
    let gas = space::gas(vec2(40.0, 24.0), 31, |at, cloud| {
        let across = at.y - 122.0 + at.x * 0.2 + (cloud - 0.5) * 20.0;
        let lanes = noise(vec2(at.x / 170.0, across / 13.0), 64, 32);
        let belt = 1.0 - (across / 105.0).abs();
        (&amber, belt * (lanes * 1.9 + cloud * 0.5 - 0.45))
    });
    studio.add(GAS.name(), [gas]);
    let veil = [Colour::CLEAR, CLAY.faded(0.04), CLAY.faded(0.08)];
    let lane = Picture::from_fn(320, 26, |x, y| {
        let cloud = noise(vec2(x as f32 / 64.0, y as f32 / 7.0), 5, 33);
        let level = cloud * 3.0 - 0.7 - (y as f32 - 12.5).abs() / 7.0;
        if scatter(x, y, 34) < level * 0.03 { INK.faded(0.5) } else { Colour::dithered(&veil, level, x, y) }
    });
    studio.add_tile(LANE.name(), [lane]);
    studio.add(WRECK.name(), [bow(), panel(), anchor(), stern()].map(|shape| weathered(&shape.picture)));
}

/// A silhouette, as plates of old iron with the light on their upper edges.
fn weathered(shape: &Picture) -> Picture {
    let iron = [INK.mix(BARK, 0.12), INK.mix(BARK, 0.3), INK.mix(BARK, 0.48)];
    shape.recoloured(|x, y, colour| {
        let (column, row) = (x + y / 7 * 5, y / 7);
        if colour != Colour::PLAIN {
            colour
        } else if shape.get(x, y - 1).is_clear() {
            BARK.mix(BROWN, 0.5)
        } else if shape.get(x - 1, y).is_clear() || shape.get(x, y - 2).is_clear() {
            BARK
        } else if column % 13 == 0 || y % 7 == 0 {
            iron[0]
        } else {
            iron[1 + usize::from(scatter(column / 13, row, 35) > 0.6)]
        }
    })
}

fn plate(easel: &mut Easel, corners: &[Point]) {
    easel.polygon(corners, |_, _| Colour::PLAIN);
}

fn strut(easel: &mut Easel, path: [Point; 3], radius: f32) {
    easel.limb(path, |_| radius, |_, _, _, _| Colour::PLAIN);
}

fn bow() -> Easel {
    let mut easel = Easel::new(58, 26);
    plate(&mut easel, &[(14, 10), (57, 7), (50, 18), (40, 24), (10, 24), (19, 19), (12, 16), (20, 13)]);
    plate(&mut easel, &[(26, 10), (27, 1), (33, 1), (34, 5), (41, 5), (42, 10)]);
    [(3, 9), (0, 17), (5, 24)]
        .into_iter()
        .for_each(|end| easel.line(end, (20, end.1 / 2 + 8), 2, Colour::PLAIN));
    easel
}

fn panel() -> Easel {
    let mut easel = Easel::new(52, 22);
    easel.fill([0, 10, 52, 2], Colour::PLAIN);
    for (left, top, height) in
        [(2, 1, 8), (2, 13, 8), (12, 1, 8), (12, 13, 5), (23, 6, 10), (35, 13, 8), (44, 4, 5)]
    {
        easel.fill([left, top, 8, height], Colour::PLAIN);
    }
    easel
}

fn anchor() -> Easel {
    let mut easel = Easel::new(36, 44);
    easel.oval((18, 5), (5, 5), |at, _, _| if at.length() > 0.5 { Colour::PLAIN } else { Colour::CLEAR });
    easel.fill([16, 9, 4, 32], Colour::PLAIN);
    easel.fill([9, 13, 18, 3], Colour::PLAIN);
    strut(&mut easel, [(4, 30), (18, 51), (32, 30)], 2.0);
    plate(&mut easel, &[(1, 24), (10, 31), (1, 35)]);
    plate(&mut easel, &[(35, 24), (26, 31), (35, 35)]);
    easel
}

fn stern() -> Easel {
    let mut easel = Easel::new(48, 30);
    plate(&mut easel, &[(12, 3), (40, 3), (33, 9), (42, 14), (31, 19), (37, 27), (12, 27)]);
    for y in [8, 21] {
        plate(&mut easel, &[(0, y - 6), (13, y - 2), (13, y + 2), (0, y + 6)]);
        strut(&mut easel, [(30, y), (42, y), (46, y + 6)], 0.8);
    }
    easel
}

pub fn draw(list: &mut DrawList, outlook: Outlook) {
    let place = outlook.place;
    outlook.still(list, GAS, |list| {
        space::dust(list, place as f32 * 70.0, AMBER);
    });
    outlook.stars(list, [STEEL, CLAY, SAND, SLATE], |_| true);
    for wreck in 0..5 {
        let roll = |what| outlook.roll(wreck, what);
        let near = if wreck < 2 { 1.0 } else { 0.6 };
        let start = vec2((wreck * 3 % 7) as f32 * 117.0 + roll(0) * 50.0, 80.0 + roll(1) * 220.0);
        let sprite = list.add(WRECK.frame(wreck as u32 + place as u32), outlook.adrift(start, -2.6 * near));
        let turn =
            roll(2) * TAU + outlook.time * (0.03 + roll(3) * 0.05) * if wreck % 2 == 0 { 1.0 } else { -1.0 };
        sprite.scale(near).angle(turn).tint(Colour::PLAIN.faded(0.3 + near * 0.5)).additive();
    }
    for (lane, speed) in [(0, 3.5), (1, 6.0)] {
        let top = 60.0 + lane as f32 * 130.0 + (outlook.roll(lane, 9) * 80.0).round();
        list.strip(LANE, top, outlook.time * speed + top * 3.0, 2.0, Colour::PLAIN);
    }
}
