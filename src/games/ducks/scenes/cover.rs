//! Props that stand in front of the birds and stop shots.
//!
//! Each is opaque all over the shape that stops them, which starts at its top edge and is centred on it.

use super::brushes::{shade, wave};
use super::cover_tree::{crown, trunk};
use coinop::draw::palette::*;
use coinop::draw::{Colour, Easel, Picture, Studio, curve, noise, scatter};
use coinop::sim::vec2;
use std::f32::consts::TAU;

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
                shade(&leaves, tone + (light - 0.5) * 0.2 + along * along * 0.5 - 0.2)
            });
            if rushes {
                let head = curve(path, 0.83).as_ivec2();
                bed.oval(head.into(), (3, 8), |_, _, _| leaves[0]);
                bed.oval(head.into(), (2, 7), |at, _, _| {
                    shade(&[BARK, BROWN, CLAY, SAND], 0.5 - at.x * 0.4 - at.y * 0.16)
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
            |light, along, _, _| shade(&leaves, 0.25 + light * 0.3 + along * 0.35),
        );
    }
    afloat(&bed.picture.outlined(leaves[0]), BLUSH.faded(0.7), frame)
}

/// A flat face of ice: its tone, and its corners.
type Facet = (f32, &'static [(i32, i32)]);

#[rustfmt::skip]
const BERGS: [&[Facet]; 2] = [
    &[
        (0.50, &[(4, 72), (6, 14), (13, 2), (44, 0), (52, 6), (76, 4), (84, 14), (82, 36), (86, 72)]),
        (0.66, &[(6, 14), (30, 17), (25, 44), (33, 72), (4, 72)]),
        (0.80, &[(6, 14), (30, 17), (14, 36), (5, 44)]),
        (0.36, &[(46, 12), (62, 19), (58, 50), (44, 38)]),
        (0.22, &[(62, 19), (84, 14), (82, 36), (86, 72), (64, 72), (58, 50)]),
        (0.08, &[(82, 36), (87, 42), (88, 72), (64, 72), (72, 50)]),
        (0.66, &[(72, 44), (82, 36), (87, 42), (78, 46)]),
        (0.95, &[(6, 14), (13, 2), (44, 0), (46, 12), (30, 17)]),
        (0.80, &[(46, 12), (52, 6), (76, 4), (84, 14), (62, 19)]),
        (0.66, &[(26, 72), (29, 53), (50, 55), (52, 72)]),
        (0.36, &[(50, 55), (62, 49), (67, 72), (52, 72)]),
        (0.95, &[(29, 53), (40, 46), (62, 49), (50, 55)]),
    ],
    &[
        (0.50, &[(4, 72), (5, 12), (12, 5), (34, 6), (42, 0), (74, 1), (85, 10), (86, 72)]),
        (0.66, &[(5, 12), (26, 16), (30, 48), (4, 60)]),
        (0.22, &[(26, 16), (38, 11), (42, 40), (30, 48)]),
        (0.66, &[(38, 11), (64, 15), (56, 42), (42, 40)]),
        (0.80, &[(38, 11), (56, 14), (41, 32)]),
        (0.36, &[(64, 15), (85, 10), (86, 72), (50, 72), (56, 42)]),
        (0.22, &[(85, 10), (86, 72), (70, 72), (74, 34)]),
        (0.95, &[(5, 12), (12, 5), (34, 6), (38, 11), (26, 16)]),
        (0.95, &[(38, 11), (42, 0), (74, 1), (85, 10), (64, 15)]),
        (0.80, &[(3, 72), (5, 50), (22, 54), (24, 72)]),
        (0.36, &[(22, 54), (36, 48), (42, 72), (24, 72)]),
        (0.95, &[(5, 50), (15, 44), (36, 48), (22, 54)]),
        (0.08, &[(72, 58), (86, 50), (86, 72), (66, 72)]),
    ],
];

/// Solid over 80 by 72. It is blue even on top, to stand clear of snow and of swans.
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
    let mut berg = Easel::new(90, 76);
    for &(tone, corners) in BERGS[variant as usize] {
        berg.polygon(corners, |x, y| {
            let fluting = noise(vec2(x as f32 / 4.0, y as f32 / 26.0), 64, variant) - 0.5;
            shade(&ice, tone + fluting * 0.24 - if y + x / 9 % 2 > 64 { 0.15 } else { 0.0 })
        });
        berg.line(corners[0], corners[1], 1, shade(&ice, tone + 0.18));
    }
    for crack in 0..4 {
        let roll = |what| (scatter(crack, what, variant) * 8.0) as i32;
        let (x, y) = (14 + crack * 18 + roll(0), 19 + roll(1) * 2);
        let colour = berg.picture.get(x, y + 5).mix(NAVY, 0.35);
        berg.line((x, y), (x - 2, y + 6), 1, colour);
        berg.line((x - 2, y + 6), (x + 1, y + 9 + roll(2)), 1, colour);
    }
    let mut berg = afloat(&berg.picture.outlined(NIGHT), ICE.faded(0.8), variant);
    for x in 3..89 {
        let lap =
            70 + (libm::sinf(x as f32 * 0.4 + variant as f32) * 1.2 + wave(x, 12.0, variant)).round() as i32;
        berg.fill(x, lap, 1, 74 - lap, ICE);
        berg.fill(x, lap, 1, 2, WHITE);
    }
    berg
}
