//! The keep, with its windows lit and its gate open.

use super::brushes::tree;
use coinop::draw::palette::*;
use coinop::draw::{Colour, DrawList, Easel, Picture, Point, Sprite, Studio, scatter};
use coinop::sim::{Rect, vec2};
use std::f32::consts::TAU;

const BANNER: Sprite = Sprite::named("ending-banner");
const FLAME: Sprite = Sprite::named("flame");
const SMALL_BANNER: Sprite = Sprite::named("banner");

const AREA: Rect = Rect::new(8.0, 62.0, 148.0, 176.0);
const MIDDLE: i32 = 82;
const GROUND: i32 = 235;
const STONE: [u32; 6] = [0x2f3154, 0x434870, 0x5c638a, 0x7a80a4, 0x9a9cbc, 0xc0b8d0];
const SLATES: [Colour; 5] = [NAVY, Colour::hex(0x1a3a7c), BLUE, Colour::hex(0x2a72c0), Colour::hex(0x4ca4dc)];
/// The middle of each one's top.
const WINDOWS: [Point; 10] = [
    (82, 107),
    (70, 142),
    (94, 142),
    (82, 139),
    (29, 170),
    (29, 200),
    (135, 170),
    (135, 200),
    (55, 202),
    (109, 202),
];

pub fn paint(studio: &mut Studio, land: &mut Easel) {
    let mut easel = Easel::over(AREA);
    tower(&mut easel, MIDDLE, 10, 102, 130);
    roof(&mut easel, MIDDLE, 14, 72, 102);
    wall(&mut easel, [58, 132, 48, 56], 0.5);
    battlements(&mut easel, 55, 54, 126);
    wall(&mut easel, [40, 188, 84, GROUND - 188], 0.42);
    battlements(&mut easel, 39, 86, 184);
    wall(&mut easel, [64, 176, 36, GROUND - 176], 0.62);
    easel.fill([100, 191, 2, GROUND - 191], stone(0.1));
    battlements(&mut easel, 63, 38, 170);
    for middle in [29, 135] {
        tower(&mut easel, middle, 14, 160, GROUND);
        roof(&mut easel, middle, 19, 118, 160);
    }
    WINDOWS.into_iter().for_each(|top| window(&mut easel, top));
    gate(&mut easel);
    shield(&mut easel, (MIDDLE, 181));
    let (whole, corner) = (easel.picture.outlined(NIGHT), AREA.min.as_ivec2() - 1);
    land.shade([corner.x, corner.y, whole.width(), whole.height()], |x, y| {
        whole.get(x - corner.x, y - corner.y)
    });
    for (x, radius) in [(14, 5), (22, 4), (45, 4), (53, 3), (116, 4), (124, 3), (145, 5), (152, 4)] {
        tree(land, (x, GROUND + 4), radius, &[PINE, PINE, FOREST, FOREST.mix(GREEN, 0.4)]);
    }
    studio.add(BANNER.name(), (0..8).map(banner));
}

fn stone(light: f32) -> Colour {
    Colour::stepped(&STONE.map(Colour::hex), light)
}

/// Coursed stone. `along` is how far along its course the pixel lies.
fn masonry(along: i32, y: i32, light: f32) -> Colour {
    let along = along + y / 5 * 4;
    let is_mortar = y % 5 == 0 || along % 9 == 0;
    let block = stone(light + (scatter(along / 9, y / 5, 2) - 0.5) * 0.2);
    if is_mortar { block.mix(DUSK, 0.3) } else { block }
}

fn wall(easel: &mut Easel, area @ [left, top, width, _]: [i32; 4], light: f32) {
    easel.shade(area, |x, y| {
        let eaves = if y < top + 5 { 0.25 } else { 0.0 };
        let edge = if x == left { 0.2 } else { 0.0 };
        masonry(x, y, light + 0.1 + edge - eaves - (x - left) as f32 / width as f32 * 0.22)
    });
}

fn battlements(easel: &mut Easel, left: i32, width: i32, top: i32) {
    easel.shade([left, top - 6, width, 14], |x, y| match ((x - left) % 8, y - top) {
        (6.., ..-1) | (0 | 1 | 4 | 5, 6..) => Colour::CLEAR,
        (_, -6) | (6.., -1) | (0, ..0) => stone(0.9),
        (5, ..0) | (_, 4..) => stone(0.35),
        _ => stone(0.78 - (x - left) as f32 / width as f32 * 0.2),
    });
}

/// How well lit the side of a round thing is, `across` it from -1 to 1.
fn round(across: f32) -> f32 {
    0.86 - (across + 0.55).abs() * 0.5
}

fn tower(easel: &mut Easel, middle: i32, radius: i32, top: i32, foot: i32) {
    easel.shade([middle - radius, top, radius * 2, foot - top], |x, y| {
        let across = ((x - middle) as f32 + 0.5) / radius as f32;
        let along = (libm::asinf(across) * radius as f32 + 40.0) as i32;
        let course = match y - top {
            ..5 | 30 | 31 => -0.3,
            28 | 29 => 0.2,
            _ => 0.0,
        };
        masonry(along, y, round(across) + course)
    });
}

fn roof(easel: &mut Easel, middle: i32, radius: i32, top: i32, eaves: i32) {
    for y in top..eaves + 2 {
        let down = (y - top) as f32 / (eaves - top) as f32;
        let reach = (radius as f32 * down * (0.72 + 0.28 * down)) as i32 + 1;
        let reach = if y > eaves { reach - 3 } else { reach };
        easel.shade([middle - reach, y, reach * 2, 1], |x, y| {
            let across = ((x - middle) as f32 + 0.5) / reach as f32;
            let is_lap = (y + i32::from((x + y / 4 * 2) % 4 == 0)) % 4 == 3 || y >= eaves;
            Colour::stepped(&SLATES, round(across) + 0.05 - f32::from(is_lap) * 0.2)
        });
    }
    easel.fill([middle - 1, top - 2, 2, 3], AMBER);
}

/// A round-headed opening, whose `top` is the middle of its top.
fn arch(easel: &mut Easel, (x, top): Point, radius: i32, height: i32, ink: impl Fn(i32, i32) -> Colour) {
    easel.oval((x, top + radius), (radius, radius), |_, x, y| ink(x, y));
    easel.shade([x - radius, top + radius, radius * 2, height - radius], ink);
}

fn window(easel: &mut Easel, (x, top): Point) {
    arch(easel, (x, top - 1), 4, 12, |_, _| NIGHT);
    arch(easel, (x, top), 3, 10, |column, y| match y - top {
        row if row == 4 || column == x => CLAY,
        ..4 => AMBER,
        _ => YELLOW,
    });
    easel.fill([x - 4, top + 11, 8, 1], SAND);
}

fn gate(easel: &mut Easel) {
    let top = GROUND - 30;
    arch(easel, (MIDDLE, top - 3), 15, 33, |x, y| if (x / 4 + y / 4) % 2 == 0 { SILVER } else { stone(0.7) });
    arch(easel, (MIDDLE, top), 12, 30, |_, _| BARK);
    arch(easel, (MIDDLE, top + 1), 11, 29, |x, y| match ((x * 2 + 1 - MIDDLE * 2).abs() / 2, y - top) {
        // The portcullis is up, and the doors stand open.
        (aside, down @ ..9) if aside % 4 == 2 || down == 6 => BARK,
        (8.., 14 | 24) => BARK,
        (8, 9..) => CLAY,
        (9.., 9..) => BROWN,
        (_, down) => Colour::dithered(&[ORANGE, AMBER, YELLOW], down as f32 / 24.0, x, y),
    });
}

fn shield(easel: &mut Easel, (x, y): Point) {
    for (inset, colours) in [(0, [AMBER, CLAY]), (1, [AZURE, BLUE])] {
        let (half, top, point) = (7 - inset, y + inset, y + 19 - inset * 2);
        let corners = [(x - half, top), (x + half, top), (x + half, y + 10), (x, point), (x - half, y + 10)];
        easel.polygon(&corners, |column, _| colours[usize::from(column >= x)]);
    }
    easel.shade([x - 4, y + 3, 8, 10], |column, row| {
        let out = ((column - x) * 2 + 1).abs() + ((row - y) * 2 - 15).abs();
        if out > 8 { Colour::CLEAR } else { [YELLOW, AMBER][usize::from(column >= x)] }
    });
}

/// Gold and swallow-tailed.
fn banner(frame: i32) -> Picture {
    Picture::from_fn(34, 20, |x, y| {
        let (phase, out) = (x as f32 * 0.3 - frame as f32 / 8.0 * TAU, x as f32 / 34.0);
        let aside = (y as f32 - 9.5 - libm::sinf(phase) * 3.0 * out.sqrt()).abs();
        let is_cloth = aside < 6.5 - out * 1.5 && aside > (x - 26) as f32 * 0.6;
        let ramp = if aside < 1.2 { [NAVY, BLUE, BLUE, AZURE] } else { [ORANGE, AMBER, AMBER, YELLOW] };
        if is_cloth { Colour::stepped(&ramp, 0.5 + libm::cosf(phase) * 0.34) } else { Colour::CLEAR }
    })
    .outlined(NIGHT)
}

pub fn draw(list: &mut DrawList, time: f32) {
    let (middle, beat) = (MIDDLE as f32, (time * 9.0) as u32);
    list.add(BANNER.frame(beat), vec2(middle + 17.0, 57.0));
    list.rect(Rect::new(middle - 1.0, 47.0, 1.0, 23.0), SILVER);
    list.rect(Rect::new(middle - 2.0, 45.0, 3.0, 3.0), YELLOW);
    for (flag, x) in [(0, 32.5), (1, 138.5)] {
        list.add(SMALL_BANNER.frame(beat / 2 + flag), vec2(x, 111.5));
    }
    for (x, y) in WINDOWS {
        let flicker = 0.3 + 0.05 * libm::sinf(time * 3.0 + (x * y) as f32);
        list.glow(vec2(x as f32, y as f32 + 5.0), 16.0, ORANGE.faded(flicker));
    }
    list.glow(vec2(middle, GROUND as f32 - 6.0), 44.0, ORANGE.faded(0.35));
    for (torch, x) in [(0, middle - 20.5), (1, middle + 20.5)] {
        list.rect(Rect::new(x - 0.5, 224.0, 1.0, 15.0), BARK);
        list.rect(Rect::new(x - 2.5, 224.0, 5.0, 2.0), BARK);
        list.add(FLAME.frame(beat + torch), vec2(x, 219.0));
    }
}
