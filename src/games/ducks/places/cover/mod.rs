//! Props that stand in front of the birds and stop shots.
//!
//! Each is opaque all over the shape that stops them, which starts at its top edge and is centred on it.

mod tree;

use super::brushes::wave;
use coinop::draw::palette::*;
use coinop::draw::{Colour, Easel, Picture, Studio, curve, noise, scatter};
use coinop::sim::vec2;
use std::f32::consts::TAU;
use tree::{crown, trunk};

pub fn paint(studio: &mut Studio) {
    studio.add("reed-bed", [0, 1, 2].map(reed_bed));
    studio.add("trunk", [0, 1].map(trunk));
    studio.add("crown", [0, 1].map(crown));
    studio.add("berg", [0, 1].map(berg));
}

/// Broken rings of `light` on the water, behind whatever stands in the lowest rows of `prop`.
fn afloat(prop: &Picture, light: Colour, seed: u32) -> Picture {
    let (width, height) = (prop.width(), prop.height());
    let mut water = Easel::new(width, height);
    water.oval((width / 2, height - 6), (width / 2, 6), |at, x, y| match at.length() {
        ..0.84 => NIGHT.faded(0.55),
        _ if scatter(x / 7, y, seed) < 0.7 => light,
        _ => Colour::CLEAR,
    });
    water.picture.stamp(prop, 0, 0);
    water.picture
}

/// Solid over a dome of 132 by 112. The three frames are one whole sway, so they loop.
fn reed_bed(frame: u32) -> Picture {
    let leaves = [
        INK.mix(PLUM, 0.4),
        PINE.mix(PLUM, 0.25),
        FOREST.mix(PLUM, 0.25),
        GREEN.mix(BROWN, 0.42),
        GREEN.mix(CLAY, 0.55).mix(LIME, 0.15),
        SAND.mix(LIME, 0.25),
    ];
    let mut bed = Easel::new(158, 122);
    bed.oval((79, 114), (62, 100), |_, x, y| if y < 114 + x % 3 { leaves[1] } else { Colour::CLEAR });
    // Ranks from the back, each shorter and brighter than the last.
    for (rank, (top, stems)) in (0..).zip([(3, 50), (0, 15), (16, 34), (22, 11), (44, 30), (70, 28)]) {
        let rushes = rank == 1 || rank == 3;
        for stem in 0..stems {
            let roll = |what| scatter(stem, what, rank);
            let across = (stem as f32 + 0.2 + roll(0) * 0.6) / stems as f32 * 2.0 - 1.0;
            let sag = (1.0 - (1.0 - across * across * 0.86).sqrt()) * (112 - top) as f32;
            let top = top + (roll(1) * roll(1) * (14 + rank * 5) as f32 + sag) as i32;
            let gust = libm::sinf(frame as f32 / 3.0 * TAU + across * 1.5) * (120 - top) as f32 / 100.0;
            let (x, foot) = (79 + (across * 58.0) as i32, 111 + rank as i32 + (roll(2) * 5.0) as i32);
            let lean = if rushes { across * 4.0 } else { across * across * across * 9.0 };
            let tip = x as f32 + lean + gust + (roll(3) - 0.5) * if rushes { 5.0 } else { 18.0 };
            let path = [(x, foot), (x, (foot + top * 3) / 4), ((tip.round() as i32).clamp(1, 156), top)];
            let tone = 0.3 + rank as f32 * 0.05 + roll(4) * 0.25 - across * 0.05;
            let girth = |along: f32| if rushes { 0.0 } else { (1.0 - along * along * along) * 1.5 };
            bed.limb(path.map(|(x, y)| (x + 1, y)), girth, |_, along, _, _| {
                if along < 0.85 { leaves[usize::from(along > 0.5)] } else { Colour::CLEAR }
            });
            bed.limb(path, girth, |light, along, _, _| {
                Colour::stepped(&leaves, tone + (light - 0.5) * 0.2 + along * along * 0.5 - 0.2)
            });
            if rushes {
                let head = curve(path, 0.83).as_ivec2();
                bed.oval(head.into(), (3, 8), |_, _, _| leaves[0]);
                bed.oval(head.into(), (2, 7), |at, _, _| {
                    Colour::stepped(&[BARK, BROWN, CLAY, SAND], 0.5 - at.x * 0.4 - at.y * 0.16)
                });
            }
        }
    }
    // Leaves that arch out from the sides.
    for leaf in 0..12 {
        let (side, y) = (leaf % 2 * 2 - 1, 76 + leaf * 3 + (scatter(leaf, 0, 8) * 4.0) as i32);
        let (nod, out) = ((leaf + frame as i32) % 3 / 2, 46 + leaf);
        let path = [(out, y), (out + 8, y - 26), (out + 17 + leaf % 3, y - 20 + nod)]
            .map(|(x, y)| (79 + side * x, y));
        bed.limb(
            path,
            |along| 1.4 - along * along * 1.4,
            |light, along, _, _| Colour::stepped(&leaves, 0.25 + light * 0.3 + along * 0.35),
        );
    }
    afloat(&bed.picture.outlined(leaves[0]), BLUSH.faded(0.7), frame)
}

/// A flat face of ice: its tone, and its corners.
type Facet = (f32, &'static [(i32, i32)]);

#[rustfmt::skip]
const BERGS: [&[Facet]; 2] = [
    &[
        (0.50, &[(4, 86), (8, 64), (15, 58), (19, 38), (25, 31), (29, 35), (37, 12), (46, 0), (53, 8), (60, 26), (65, 22), (72, 40), (76, 57), (83, 60), (90, 86)]),
        (0.80, &[(46, 0), (37, 12), (29, 35), (33, 58), (43, 40), (42, 22)]),
        (0.95, &[(46, 0), (37, 12), (34, 21), (42, 22), (48, 12)]),
        (0.36, &[(46, 0), (53, 8), (60, 26), (56, 52), (49, 34), (48, 12)]),
        (0.66, &[(60, 26), (65, 22), (65, 48), (56, 62), (56, 52)]),
        (0.22, &[(65, 22), (72, 40), (76, 57), (71, 86), (61, 86), (65, 48)]),
        (0.95, &[(19, 38), (25, 31), (26, 46), (17, 52)]),
        (0.66, &[(17, 52), (26, 46), (23, 86), (4, 86), (8, 64), (15, 58)]),
        (0.22, &[(25, 31), (29, 35), (33, 58), (29, 70), (26, 46)]),
        (0.08, &[(76, 57), (83, 60), (90, 86), (71, 86)]),
        (0.66, &[(31, 86), (36, 66), (47, 69), (50, 86)]),
        (0.36, &[(47, 69), (55, 63), (62, 86), (50, 86)]),
        (0.95, &[(36, 66), (44, 56), (55, 63), (47, 69)]),
    ],
    &[
        (0.50, &[(4, 86), (10, 60), (17, 52), (22, 33), (29, 20), (35, 22), (43, 5), (49, 0), (58, 14), (63, 28), (69, 33), (74, 52), (80, 47), (86, 68), (90, 86)]),
        (0.80, &[(29, 20), (22, 33), (17, 52), (23, 68), (30, 44)]),
        (0.22, &[(29, 20), (35, 22), (39, 50), (32, 66), (30, 44)]),
        (0.66, &[(49, 0), (43, 5), (35, 22), (39, 50), (50, 38), (47, 18)]),
        (0.95, &[(49, 0), (43, 5), (37, 19), (47, 18), (51, 9)]),
        (0.36, &[(49, 0), (58, 14), (63, 28), (60, 86), (48, 86), (50, 38), (47, 18), (51, 9)]),
        (0.22, &[(63, 28), (69, 33), (74, 52), (70, 86), (60, 86)]),
        (0.80, &[(74, 52), (80, 47), (78, 70), (71, 76)]),
        (0.08, &[(80, 47), (86, 68), (90, 86), (70, 86), (71, 76), (78, 70)]),
        (0.80, &[(3, 86), (9, 66), (21, 71), (23, 86)]),
        (0.36, &[(21, 71), (31, 66), (39, 86), (23, 86)]),
        (0.95, &[(9, 66), (17, 58), (31, 66), (21, 71)]),
    ],
];

/// Solid over a peak of 84 by 84. It is blue even on top, to stand clear of snow and of swans.
fn berg(variant: u32) -> Picture {
    let ice = [
        NAVY.mix(BLUE, 0.5),
        BLUE,
        BLUE.mix(AZURE, 0.6),
        AZURE.mix(SKY, 0.25),
        SKY.mix(AZURE, 0.1),
        SKY.mix(ICE, 0.5),
        ICE.mix(WHITE, 0.4),
    ];
    let mut berg = Easel::new(94, 90);
    for &(tone, corners) in BERGS[variant as usize] {
        berg.polygon(corners, |x, y| {
            let fluting = noise(vec2(x as f32 / 4.0, y as f32 / 26.0), 64, variant) - 0.5;
            Colour::stepped(&ice, tone + fluting * 0.24 - if y + x / 9 % 2 > 78 { 0.15 } else { 0.0 })
        });
        berg.line(corners[0], corners[1], 1, Colour::stepped(&ice, tone + 0.18));
    }
    for crack in 0..4 {
        let roll = |what| (scatter(crack, what, variant) * 8.0) as i32;
        let (x, y) = (25 + crack * 12 + roll(0), 42 + roll(1) * 2);
        let colour = berg.picture.get(x, y + 5).mix(NAVY, 0.35);
        berg.line((x, y), (x - 2, y + 6), 1, colour);
        berg.line((x - 2, y + 6), (x + 1, y + 9 + roll(2)), 1, colour);
    }
    let mut berg = afloat(&berg.picture.outlined(NIGHT), ICE.faded(0.8), variant);
    for x in 3..93 {
        let lap =
            84 + (libm::sinf(x as f32 * 0.4 + variant as f32) * 1.2 + wave(x, 12.0, variant)).round() as i32;
        berg.fill(x, lap, 1, 88 - lap, ICE);
        berg.fill(x, lap, 1, 2, WHITE);
    }
    berg
}
