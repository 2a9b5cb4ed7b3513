//! The rust belt: lanes of amber dust, and the wrecks that tumble along them.

use super::space::{self, Outlook};
use coinop::draw::{Easel, Point, noise, scatter};
use coinop::palette::*;
use coinop::{Colour, DrawList, Picture, Sprite, Studio, vec2};
use std::f32::consts::TAU;

const GAS: Sprite = Sprite::named("sky-rust");
const LANE: Sprite = Sprite::named("sky-lane");
const WRECK: Sprite = Sprite::named("sky-wreck");
const WHEEL: Sprite = Sprite::named("sky-wheel");
const HULK: Sprite = Sprite::named("sky-hulk");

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
    studio.add(WHEEL.name(), [weathered(&wheel())]);
    studio.add(HULK.name(), [weathered(&hulk().picture)]);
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

/// A broken cog from some engine the size of a moon.
fn wheel() -> Picture {
    Picture::from_fn(260, 260, |x, y| {
        let at = vec2(x as f32, y as f32) - 129.5;
        let (out, round) = (at.length(), libm::atan2f(at.y, at.x) / TAU + 0.5);
        let off = |count: f32| ((round * count).fract() - 0.5).abs() / count * TAU * out;
        let is_solid = match out {
            129.0.. => false,
            // A round hub could pass for a planet.
            _ if at.abs().max_element() < 22.0 => at.abs().max_element() > 11.0,
            ..86.0 => at.abs().min_element() < 7.0,
            ..90.0 | 100.0..118.0 => true,
            ..100.0 => (off(36.0) - (out - 90.0) * 0.8).abs() < 1.6,
            _ => off(26.0) < 8.5 - (out - 118.0) * 0.3,
        };
        let is_torn = out > 55.0 && (round - 0.36).abs() < 0.05 + scatter(out as i32 / 5, 0, 36) * 0.035;
        if is_solid && !is_torn { Colour::PLAIN } else { Colour::CLEAR }
    })
}

/// A freighter with its ribs showing.
fn hulk() -> Easel {
    let mut easel = Easel::new(250, 96);
    plate(&mut easel, &[(18, 40), (96, 42), (86, 52), (98, 60), (84, 70), (104, 88), (40, 86), (18, 74)]);
    plate(
        &mut easel,
        &[(166, 42), (249, 30), (236, 58), (206, 82), (160, 88), (176, 72), (164, 62), (178, 52)],
    );
    plate(&mut easel, &[(30, 42), (34, 22), (42, 22), (42, 12), (62, 12), (66, 26), (78, 28), (82, 42)]);
    strut(&mut easel, [(90, 85), (130, 93), (170, 85)], 2.5);
    for (rib, top) in [44, 40, 62, 46, 68, 42].into_iter().enumerate() {
        let x = 106 + rib as i32 * 11;
        strut(&mut easel, [(x, 88), (x - 10, 40 + top / 2), (x - 3, top)], 1.6);
    }
    for y in [50, 68] {
        plate(&mut easel, &[(0, y - 8), (19, y - 4), (19, y + 4), (0, y + 8)]);
    }
    strut(&mut easel, [(50, 12), (50, 4), (58, 1)], 0.8);
    strut(&mut easel, [(204, 38), (204, 8), (184, 14)], 1.2);
    for port in (28..76).step_by(9).chain((188..228).step_by(9)) {
        easel.fill([port, 52, 3, 2], BARK.mix(CLAY, scatter(port, 0, 37) * 0.4));
    }
    easel
}

pub fn draw(list: &mut DrawList, outlook: Outlook) {
    let place = outlook.place;
    outlook.still(list, GAS, |list| {
        space::dust(list, place as f32 * 70.0, AMBER);
        let wheel = [(660.0, 250.0), (60.0, 310.0), (10.0, 150.0), (560.0, 190.0)][place];
        let hulk = [(150.0, 215.0), (470.0, 205.0), (450.0, 250.0), (140.0, 190.0)][place];
        let haze = Colour::PLAIN.faded(0.75);
        list.add(WHEEL, wheel.into()).flip_x(wheel.0 < 320.0).tint(haze);
        list.add(HULK, hulk.into())
            .flip_x(outlook.is_mirrored())
            .angle([-0.2, 0.15, 0.3, -0.35][place])
            .tint(haze);
    });
    outlook.stars(list, [STEEL, CLAY, SAND, SLATE], |_| true);
    for wreck in 0..7 {
        let roll = |what| outlook.roll(wreck, what);
        let near = if wreck < 3 { 1.0 } else { 0.6 };
        let start = vec2((wreck * 3 % 7) as f32 * 117.0 + roll(0) * 50.0, 80.0 + roll(1) * 220.0);
        let sprite = list.add(WRECK.frame(wreck as u32 + place as u32), outlook.adrift(start, -2.6 * near));
        let turn =
            roll(2) * TAU + outlook.time * (0.03 + roll(3) * 0.05) * if wreck % 2 == 0 { 1.0 } else { -1.0 };
        sprite.scale(near).angle(turn).tint(Colour::PLAIN.faded(0.4 + near * 0.55));
    }
    for (lane, speed) in [(0, 3.5), (1, 6.0)] {
        let top = 60.0 + lane as f32 * 130.0 + (outlook.roll(lane, 9) * 80.0).round();
        list.strip(LANE, top, outlook.time * speed + top * 3.0, 2.0, Colour::PLAIN);
    }
}
