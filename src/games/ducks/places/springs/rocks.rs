//! The stone of Kettle Springs: mesas, an arch, hoodoos and terraces of travertine.

use super::super::super::field::HORIZON;
use super::super::brushes::{self, conifer, hazed, wave};
use coinop::draw::palette::*;
use coinop::draw::{Colour, Easel, Picture, noise, scatter};
use coinop::sim::{Rect, Vec2, vec2};

/// Where the terraces stand on the canvas.
pub const TERRACES: Rect = Rect::new(300.0, 196.0, 250.0, 58.0);

pub fn sandstone() -> [Colour; 5] {
    [
        WINE.mix(PLUM, 0.4),
        WINE.mix(CLAY, 0.3),
        CRIMSON.mix(CLAY, 0.6),
        ORANGE.mix(CLAY, 0.45),
        ORANGE.mix(SAND, 0.55),
    ]
}

/// How much lighter the bed of rock at a place is. Beds run on from one rock to the next.
fn bed(x: i32, y: i32) -> f32 {
    let row = y + (wave(x, 70.0, 40) * 2.0) as i32;
    let seam = scatter(0, row, 41) < 0.16 && scatter(x / 9, row, 42) < 0.75;
    (scatter(0, row / 4, 43) - 0.5) * 0.2 - if seam { 0.2 } else { 0.0 }
}

/// A column of rock from `top` down to `foot`, which is `half(y)` wide on each side of `x`.
fn column(easel: &mut Easel, x: i32, [top, foot]: [i32; 2], half: impl Fn(i32) -> f32, stone: &[Colour]) {
    for y in top..foot {
        let (reach, middle) = (half(y), x as f32 + wave(y, 19.0, x.unsigned_abs()) * 1.3);
        let overhung = y > top + 3 && half(y - 3) > reach + 1.4;
        easel.shade([(middle - reach) as i32, y, (reach * 2.0) as i32 + 1, 1], |at, _| {
            let across = (at as f32 - middle) / reach + (scatter(x, y / 6, 44) - 0.5) * 0.24;
            let face = match across {
                _ if y == top => 0.9,
                ..-0.55 => 0.88,
                ..0.1 => 0.7,
                ..0.45 => 0.48,
                _ => 0.28,
            };
            Colour::stepped(stone, face + bed(at, y) - if overhung { 0.34 } else { 0.0 })
        });
    }
}

/// A flat-topped cliff between two sides, on a skirt of scree that begins at `skirt`.
fn mesa(easel: &mut Easel, [left, right]: [i32; 2], top: i32, skirt: i32, stone: &[Colour]) {
    let (middle, half) = ((left + right) as f32 / 2.0, (right - left) as f32 / 2.0);
    let mut x = right - 4;
    while x > left {
        let (roll, end) = (|what| scatter(x, top, what), (x - left).min(right - x) < 9);
        let crest = top + (roll(0) * if end { 10.0 } else { 2.4 }) as i32;
        column(easel, x, [crest, skirt + 8], |y| 4.0 + roll(1) * 5.0 + (y - top) as f32 * 0.05, stone);
        x -= 5 + (roll(2) * 9.0) as i32;
    }
    let beyond = |x: i32| ((x as f32 - middle).abs() - half).max(0.0);
    let crest = |x| skirt as f32 + wave(x, 9.0, 45) * 2.0 + ((beyond(x) + 9.0).sqrt() - 3.0) * 5.5;
    easel.land(crest, |x, y, _| {
        // Gullies fan out down the slope.
        let across = (x as f32 - middle) / (half + (y - skirt) as f32 * 1.5 + 4.0);
        let gully = noise(vec2(across * half / 5.0 + 40.0, y as f32 / 30.0), 1024, 46);
        Colour::stepped(stone, 0.2 + gully * 0.6 - across * 0.2 + bed(x, y) * 0.6)
    });
}

/// A spire whose soft beds have worn thin, under a hard cap.
fn hoodoo(easel: &mut Easel, x: i32, [top, foot]: [i32; 2], girth: f32, stone: &[Colour]) {
    let cap = (girth * 0.8) as i32 + 1;
    let half = |y: i32| match (y - top) as f32 {
        down if y < top + cap => girth * (0.6 + 0.5 * (down / cap as f32).sqrt()),
        down => {
            let (low, tier) = (down / (foot - top) as f32, (down - cap as f32) / (girth * 2.3));
            girth * (0.42 + low * low * 1.1 + (tier.fract() * (1.25 - tier.fract())).sqrt() * 0.62)
        }
    };
    column(easel, x, [top, foot], half, stone);
}

fn arch(easel: &mut Easel, stone: &[Colour]) {
    let middle = vec2(138.0, 222.0);
    easel.shade([50, 128, 180, 108], |x, y| {
        let at = vec2(x as f32, y as f32);
        let rough = noise(vec2(at.x / 15.0, (y / 3) as f32 / 3.0), 64, 47) * 0.16 - 0.08;
        let outer = ((at - middle + vec2(6.0, 0.0)) / vec2(76.0, 84.0)).abs();
        let outer = outer.length() * 0.62 + outer.max_element() * 0.38 + rough;
        let hole = |shift: Vec2| ((at - middle - shift) / vec2(45.0, 64.0)).length() + rough;
        let flute = noise(vec2(at.x / 6.0, at.y / 34.0), 64, 48) - 0.5;
        let level = match at.x - middle.x {
            _ if outer > 1.0 || hole(vec2(-4.0, 5.0)) < 0.93 => return Colour::CLEAR,
            // The underside is in shadow, until it turns to face the sun.
            aside if hole(vec2(3.0, 0.0)) < 1.0 => {
                if aside > 30.0 && y > 186 {
                    0.9
                } else {
                    0.12
                }
            }
            aside if outer > 0.93 => {
                if aside < 36.0 {
                    0.92
                } else {
                    0.3
                }
            }
            aside => 0.62 - aside / 420.0 + flute * 0.5,
        };
        Colour::stepped(stone, level + bed(x, y))
    });
}

pub fn mesas(air: Colour) -> Picture {
    let mut mesas = Easel::over(Rect::new(0.0, HORIZON - 84.0, 640.0, 84.0));
    let haze = air.mix(STEEL, 0.45);
    for (sides, top) in [([112, 150], 196), ([222, 290], 192), ([372, 470], 184)] {
        mesa(&mut mesas, sides, top, top + 12, &hazed(sandstone(), haze, 0.78));
    }
    let stone = hazed(sandstone(), haze, 0.56);
    mesa(&mut mesas, [420, 520], 166, 190, &stone);
    column(&mut mesas, 334, [168, 204], |y| 1.5 + (y - 168) as f32 * 0.07, &stone);
    mesa(&mut mesas, [284, 324], 160, 194, &stone);
    brushes::fog(&mesas.picture, 30, air)
}

pub fn canyon(air: Colour) -> Picture {
    const TOP: f32 = 112.0;
    let mut canyon = Easel::over(Rect::new(0.0, TOP, 640.0, HORIZON - TOP));
    let (far, near) =
        (hazed(sandstone(), air.mix(STEEL, 0.5), 0.4), hazed(sandstone(), air.mix(STEEL, 0.3), 0.24));
    mesa(&mut canyon, [560, 660], 132, 182, &far);
    for (x, top, girth) in [(512, 178, 5.0), (532, 162, 6.5), (236, 196, 4.0), (222, 184, 5.0)] {
        hoodoo(&mut canyon, x, [top, 236], girth, &far);
    }
    arch(&mut canyon, &near);
    mesa(&mut canyon, [-14, 46], 116, 196, &near);
    mesa(&mut canyon, [40, 74], 150, 212, &near);
    canyon.land(
        |x| 231.0 + wave(x, 40.0, 49) * 2.5,
        |_, _, depth| [near[4], near[3], near[2]][depth.min(2) as usize],
    );
    let (foot, scrub) = (HORIZON - TOP, hazed([PINE, PINE, FOREST, GREEN.mix(SAND, 0.4)], far[1], 0.35));
    brushes::grove(13, 50, |x, size| match size {
        ..0.4 => brushes::boulder(
            &mut canyon.picture,
            vec2(x, foot - 3.0),
            vec2(4.0, 3.0) * (0.7 + size * 2.5),
            &near,
        ),
        0.68.. => conifer(&mut canyon.picture, vec2(x, foot - 3.0), size * 22.0 - 6.0, &scrub),
        _ => (),
    });
    canyon.picture
}

/// The group that stands on the near bank.
pub fn hoodoos() -> Picture {
    let mut hoodoos = Easel::new(104, 132);
    let stone = hazed(sandstone(), WINE.mix(PLUM, 0.4), 0.26);
    for (x, top, girth) in [(74, 0, 13.0), (36, 58, 9.5)] {
        hoodoo(&mut hoodoos, x, [top, 132], girth, &stone);
    }
    for (x, y, size) in [(58.0, 122.0, 12.0), (14.0, 126.0, 9.0)] {
        brushes::boulder(&mut hoodoos.picture, vec2(x, y), vec2(size * 1.3, size), &stone);
    }
    hoodoos.picture
}

/// Basins that spill into each other. The trickles move on with each `frame`.
pub fn terraces(frame: i32) -> Picture {
    let mut terraces = Easel::over(TERRACES);
    let cream = [CLAY.mix(SLATE, 0.4), SAND.mix(STEEL, 0.4), SAND.mix(BLUSH, 0.35), SAND.mix(WHITE, 0.6)];
    let rust = [BROWN, CLAY, ORANGE.mix(CLAY, 0.35), AMBER];
    terraces.oval((426, 247), (124, 7), |_, _, _| TEAL.mix(NAVY, 0.3).faded(0.35));
    // The lowest come first, so that each wall stands in the pool below it.
    for (step, (basins, aside)) in [(5, 0), (4, 14), (3, 10), (2, 30), (1, 34)].into_iter().enumerate() {
        for basin in 0..basins {
            let roll = |what| scatter(basin, step as i32, what);
            let x = 426 + (basin * 2 + 1 - basins) * 22 + (roll(0) * 12.0) as i32 - 6 + aside;
            let (y, wide) = (238 - step as i32 * 9 + (roll(1) * 4.0) as i32, 25 + (roll(2) * 7.0) as i32);
            let spout = x + ((roll(3) - 0.5) * wide as f32) as i32;
            for down in (1..8).rev() {
                terraces.oval((x, y + down), (wide - down / 4, 4), |at, column, row| match column - spout {
                    0..3 if (row - frame + column * 2) % 3 == 0 => ICE,
                    0..3 => SKY,
                    _ => {
                        let stained = wave(column, 11.0, 51 + step as u32) + down as f32 * 0.06 > 0.55;
                        let level =
                            0.75 - at.x * 0.3 - down as f32 * 0.06 + wave(column, 4.0, y as u32) * 0.16;
                        Colour::stepped(if stained { &rust } else { &cream }, level)
                    }
                });
            }
            terraces.oval((x, y), (wide, 4), |_, _, _| SAND.mix(WHITE, 0.75));
            terraces
                .oval((x, y), (wide - 2, 3), |at, _, _| TEAL.mix(SKY, if at.y < 0.3 { 0.6 } else { 0.95 }));
        }
    }
    terraces.picture
}
