//! The autumn woods, the downs, the keep's hill and the green below it.

use super::brushes::{conifer, rough, tree};
use super::road;
use coinop::draw::palette::*;
use coinop::draw::{Colour, Easel, Point, scatter};
use coinop::sim::{Vec2, ease, through, vec2};

const HAZE: Colour = Colour::hex(0x6c5c94);
const GRASS: [u32; 6] = [0x0e2430, 0x123438, 0x17463e, 0x205a44, 0x32704a, 0x54884e];
const AUTUMN: [[u32; 4]; 3] = [
    [0x40203c, 0x6e3038, 0xa84c38, 0xd8763e],
    [0x40283c, 0x70443a, 0xaa7038, 0xd8a04a],
    [0x381c3c, 0x582440, 0x863044, 0xb4484a],
];

pub fn paint(easel: &mut Easel) {
    let roll = |x: i32, length: f32, phase: f32| libm::sinf(x as f32 / length + phase);
    easel.land(|x| 207.0 + roll(x, 31.0, 1.0) * 2.0, |_, _, _| Colour::hex(0x4c3444));
    woods(easel);
    down(easel, |x| 234.0 + roll(x, 34.0, 5.0) * 4.0, 0.3);
    down(easel, |x| 249.0 + roll(x, 40.0, 3.4) * 7.0, 0.18);
    down(easel, |x| 268.0 + roll(x, 47.0, 5.6) * 7.0, 0.08);
    for (foot, radius) in
        [((176, 243), 4), ((186, 246), 5), ((358, 246), 4), ((348, 248), 5), ((632, 258), 6)]
    {
        tree(easel, foot, radius, &grass(0.2));
    }
    for foot in [(282, 247), (298, 245), (326, 252)] {
        cottage(easel, foot);
    }
    for foot in [(246, 268), (258, 272), (270, 267), (283, 273)] {
        sheep(easel, foot);
    }
    down(easel, |x| 228.0 + hill(x) * 74.0 + rough(x, 0, Vec2::splat(12.0), 2) * 3.0, 0.0);
    road::paint(easel);
    down(easel, |x| 305.0 + roll(x, 60.0, 3.6) * 4.0, 0.0);
    meadow(easel);
    for (foot, radius) in [((2, 252), 13), ((22, 258), 8), ((160, 250), 6), ((636, 322), 15)] {
        tree(easel, foot, radius, &grass(0.0));
    }
    // Dark bushes frame the party.
    for bush in 0..44 {
        let (x, chance) = (bush * 15, scatter(bush, 0, 15));
        let rise = through((x as f32 - 190.0).abs(), 110.0, 190.0);
        let leaves = [INK, NIGHT.mix(PINE, 0.4).mix(INK, 0.4), grass(0.0)[0], grass(0.0)[1]];
        tree(easel, (x, 378 - (rise * 6.0) as i32), 8 + (chance * 3.0 + rise * 4.0) as i32, &leaves);
    }
}

fn grass(haze: f32) -> [Colour; 6] {
    GRASS.map(|rgb| Colour::hex(rgb).mix(HAZE, haze))
}

/// How far the keep's hill has fallen away, from 0 to 1.
fn hill(x: i32) -> f32 {
    ease(x as f32, 126.0, 262.0) * 1.1
}

/// A fold of grass, brightest along its crest.
fn down(easel: &mut Easel, crest: impl Fn(i32) -> f32, haze: f32) {
    let (ramp, fall) = (grass(haze), if haze > 0.0 { 34.0 } else { 70.0 });
    easel.land(crest, |x, y, depth| {
        let level = 0.78 - depth as f32 / fall * 0.75 + rough(x, y, vec2(30.0, 6.0), 7) * 0.3;
        if depth == 0 {
            ramp[5]
        } else {
            Colour::banded(&ramp, level - through(y as f32, 280.0, 310.0) * 0.2, x, y)
        }
    });
}

fn woods(easel: &mut Easel) {
    for place in 0..640 {
        let (row, roll) = (place / 80, |what| scatter(place, what, 14));
        let foot = (place % 80 * 8 + (roll(0) * 8.0) as i32, 209 + row * 4 + (roll(1) * 3.0) as i32);
        let (radius, haze) = (3 + row / 3, 0.36 - row as f32 * 0.045);
        if !road::is_clear_of(foot, radius as f32 + 0.5) {
            continue;
        }
        if roll(2) < 0.14 {
            conifer(easel, foot, radius * 3, [grass(haze)[0], grass(haze)[2]]);
        } else {
            let kind = 1.5 + rough(foot.0, foot.1, vec2(30.0, 12.0), 3) * 3.0 + (roll(3) - 0.5) * 2.0;
            tree(
                easel,
                foot,
                radius,
                &AUTUMN[(kind as usize).min(2)].map(|rgb| Colour::hex(rgb).mix(HAZE, haze)),
            );
        }
    }
}

fn cottage(easel: &mut Easel, (x, y): Point) {
    easel.fill([x - 5, y - 5, 10, 5], STEEL);
    easel.fill([x + 2, y - 5, 3, 5], SLATE);
    easel.fill([x + 1, y - 11, 2, 3], DUSK);
    easel.polygon(&[(x - 7, y - 5), (x - 3, y - 10), (x + 4, y - 10), (x + 7, y - 5)], |_, row| {
        if row < y - 7 { CLAY } else { BROWN }
    });
    easel.fill([x - 3, y - 4, 2, 2], YELLOW);
    easel.fill([x, y - 3, 1, 3], AMBER);
}

fn sheep(easel: &mut Easel, (x, y): Point) {
    easel.oval((x, y - 3), (3, 2), |at, _, _| if at.y < 0.0 { SILVER } else { STEEL });
    for area in [[x - 2, y - 1, 1, 1], [x + 1, y - 1, 1, 1], [x - 4 + x % 2 * 6, y - 4, 2, 2]] {
        easel.fill(area, NIGHT);
    }
}

/// Tufts and flowers on the near grass.
fn meadow(easel: &mut Easel) {
    let ramp = grass(0.0);
    for tuft in 0..520 {
        let (x, y) = ((scatter(tuft, 0, 16) * 640.0) as i32, 238 + (scatter(tuft, 1, 16) * 120.0) as i32);
        if y as f32 <= (236.0 + hill(x) * 74.0).min(310.0) || !road::is_clear_of((x, y), 2.0) {
            continue;
        }
        let (colour, height) =
            (ramp[if y > 330 { 2 } else { 3 } - tuft as usize % 2], 2 + i32::from(y > 300));
        easel.fill([x, y - height, 1, height], colour);
        easel.line((x - 2, y - height + 1), (x - 1, y - 1), 1, colour);
        easel.line((x + 2, y - height + 1), (x + 1, y - 1), 1, colour);
        if tuft % 7 == 0 {
            easel.set(x, y - height - 1, [BLUSH, SILVER, AMBER][tuft as usize % 3].mix(HAZE, 0.3));
        }
    }
}
