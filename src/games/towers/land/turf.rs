//! The open ground under everything else.

use super::super::grid::TILE;
use super::super::map::{Map, Season};
use super::brushes::{offset, seasonal};
use super::colours::{Land, land};
use super::seed::{seed_of, variant};
use coinop::draw::{Easel, noise, scatter};
use coinop::palette::*;
use coinop::{CANVAS, Colour, DrawList, Picture, Sprite, Studio, vec2};

const TURF: Sprite = Sprite::named("turf");
const CRACK: Sprite = Sprite::named("land-crack");
pub const PATCH: Sprite = Sprite::named("patch");

pub fn paint(studio: &mut Studio) {
    studio.add(TURF.name(), seasonal(turf));
    studio.add(PATCH.name(), (0..3).map(patch));
    studio.add(CRACK.name(), (0..6).map(crack));
}

pub fn draw(map: &Map, list: &mut DrawList) {
    let land = land(map.season);
    let seed = seed_of(map);
    for (x, y) in (0..14).flat_map(|x| (0..8).map(move |y| (x, y))) {
        let at = vec2(x as f32 + 0.5, y as f32 + 0.5) * TILE * 2.0;
        list.add(TURF.frame(variant(map.season, scatter(x, y, seed))), at);
    }
    for patch in 0..22 {
        let roll = |what| scatter(patch, what, seed);
        let colour = if patch % 2 == 0 { land.turf[3].faded(0.5) } else { land.turf[0].faded(0.4) };
        list.add(PATCH.frame(patch as u32 / 2), (vec2(roll(0), roll(1)) * CANVAS).round()).tint(colour);
    }
    if map.season == Season::Ash {
        for crack in 0..30 {
            let roll = |what| scatter(crack, what, seed + 1);
            let cell = vec2((crack % 6) as f32 + roll(0), (crack / 6) as f32 + roll(1)) / vec2(6.0, 5.0);
            list.add(CRACK.frame((roll(2) * 6.0) as u32), (cell * CANVAS).round()).flip_x(roll(3) < 0.5);
        }
    }
}

/// Two tiles by two, faintly chequered so that the grid can be read.
fn turf(land: &Land, seed: u32) -> Picture {
    let shade = |x: i32, y: i32| land.turf[1 + ((x / 24 + y / 24) % 2) as usize];
    let mut turf = Picture::from_fn(48, 48, shade);
    for blade in 0..46 {
        let [x, y] = [0, 1].map(|axis| 1 + (scatter(blade, axis, seed) * 45.0) as i32);
        let colour = shade(x, y).mix(land.turf[if blade % 3 == 0 { 3 } else { 0 }], 0.45);
        if land.season == Season::Ash {
            // Cinders lie flat, where grass would stand.
            turf.fill(x, y, 1 + blade % 2, 1, colour);
            continue;
        }
        turf.fill(x, y, 1, 1 + blade % 2, colour);
        if blade % 4 == 1 {
            turf.set(x - 1, y - 1, colour);
            turf.set(x + 1, y - 1, colour);
        }
    }
    turf
}

fn patch(seed: u32) -> Picture {
    Picture::from_fn(112, 72, |x, y| {
        let out = (offset(x, y, 112, 72) / vec2(56.0, 36.0)).length();
        let level = (noise(vec2(x as f32, y as f32) / 22.0, 64, seed * 9) * 0.9 + 0.22 - out) * 7.0;
        Colour::dithered(&[Colour::CLEAR, Colour::PLAIN], level, x, y)
    })
}

/// A split in the basalt, hottest in its middle.
fn crack(seed: u32) -> Picture {
    let joint = |step: i32| {
        let slope = (step - 3) as f32 * (seed % 3) as f32;
        (3 + step * 5, 10 + (slope + scatter(step, 0, seed) * 7.0) as i32)
    };
    let heat = [NIGHT, WINE, CRIMSON.mix(BROWN, 0.4), CRIMSON.mix(ORANGE, 0.3)];
    let mut easel = Easel::new(38, 28);
    easel.oval((19, 13), (13, 8), |at, x, y| {
        Colour::dithered(&[Colour::CLEAR, CRIMSON.faded(0.14)], 1.6 - at.length() * 1.6, x, y)
    });
    for step in 0..6 {
        let (from, to) = (joint(step), joint(step + 1));
        let warmth = 3 - (step - 3).unsigned_abs() as usize;
        easel.line((from.0, from.1 - 1), (to.0, to.1 - 1), 1, INK.mix(NIGHT, 0.5));
        if step % 2 == 0 && step > 0 {
            let side = if scatter(step, 1, seed) < 0.5 { -5 } else { 5 };
            easel.line(from, (from.0 + step - 2, from.1 + side), 1, WINE);
        }
        easel.line(from, to, 1, heat[warmth]);
    }
    easel.picture
}
