//! The forest's cover: a great trunk, and the crown of leaves that hangs on it.

use super::super::brushes::wave;
use coinop::draw::palette::*;
use coinop::draw::{Colour, Easel, Picture, noise, scatter};
use coinop::sim::{heading, vec2};
use std::f32::consts::TAU;

/// Solid over the middle 48 columns.
pub fn trunk(variant: u32) -> Picture {
    let bark =
        [INK.mix(BARK, 0.4), BARK, BARK.mix(BROWN, 0.55), BROWN, BROWN.mix(CLAY, 0.55), CLAY.mix(SAND, 0.35)];
    let knot = [(33, 132), (43, 196)][variant as usize];
    let mut trunk = Easel::new(76, 322);
    let ridges = |x: i32, y: i32| {
        // The grain parts round the knot hole.
        let from_knot = vec2((x - knot.0) as f32, (y - knot.1) as f32 * 0.55);
        let parted = x as f32 - from_knot.x * (130.0 / (from_knot.length_squared() + 130.0));
        let ridge = parted / 7.5 + noise(vec2(parted / 11.0, y as f32 / 30.0), 64, variant + 3) * 1.7;
        let crack = (y + x / 3 + (scatter(ridge as i32, 0, variant) * 40.0) as i32) % 27 == 0;
        if crack { -0.26 } else { [0.2, 0.08, 0.02, -0.06, -0.36][(ridge.fract() * 5.0) as usize] }
    };
    trunk.shade([0, 0, 76, 319], |x, y| {
        let flare = (y - 276).max(0) as f32 / 43.0;
        let half = 23.6 + wave(y, 22.0, variant + u32::from(x > 38) * 5).abs() * 1.5 + flare * flare * 9.0;
        let aside = (x as f32 - 37.5) / half;
        let level = 0.72 - (aside + 0.55).abs() * 0.36 + ridges(x, y) - (110 - y).clamp(0, 30) as f32 * 0.005;
        let moss = noise(vec2(x as f32 / 8.0, y as f32 / 14.0), 64, variant) + (y - 290) as f32 / 130.0
            - aside * 0.12;
        match aside.abs() {
            1.0.. => Colour::CLEAR,
            _ if moss + scatter(x, y, 1) * 0.08 > 0.64 => {
                Colour::stepped(&[PINE, PINE, FOREST, GREEN.mix(BROWN, 0.3)], level)
            }
            _ => Colour::stepped(&bark, level),
        }
    });
    for (from, to) in [(22, 3), (54, 72), (44, 52), (31, 23)] {
        let root = [(from, 288), (from, 312), (to, 318)];
        trunk.limb(
            root,
            |along| 5.5 - (along - 0.4).abs() * 5.0,
            |light, along, x, y| {
                if along < scatter(x, 0, 2) * 0.3 {
                    Colour::CLEAR
                } else {
                    Colour::stepped(&bark, light + ridges(x, y) * 0.4 - x as f32 / 400.0)
                }
            },
        );
    }
    trunk.oval(knot, (10, 14), |at, _, _| match at.length() {
        0.88.. => bark[usize::from(at.x + at.y < 0.0) * 2],
        0.64.. => Colour::stepped(&bark, 0.74 - (at.x + at.y) * 0.2),
        0.5.. if at.x + at.y > 0.2 => bark[2],
        _ => INK,
    });
    for shelf in 0..3 {
        let (x, y) = [(58, 150), (18, 84)][variant as usize];
        bracket(&mut trunk, (x + shelf % 2 * 3, y + shelf * 9), 10 - shelf * 2);
    }
    ivy(&mut trunk, variant);
    // Outlined within its own size, so that no line crosses the top.
    let outlined = trunk.picture.outlined(INK);
    Picture::from_fn(76, 322, |x, y| outlined.get(x + 1, y + 1))
}

fn bracket(trunk: &mut Easel, (x, y): (i32, i32), reach: i32) {
    trunk.oval((x, y + 2), (reach - 1, 3), |_, _, _| INK.mix(BARK, 0.5));
    trunk.oval((x, y), (reach, 5), |at, _, _| match at.length() {
        _ if at.y > 0.2 => Colour::CLEAR,
        _ if at.y > 0.0 => YELLOW.mix(SAND, 0.4),
        _ => {
            Colour::stepped(&[CRIMSON.mix(BROWN, 0.5), CLAY, ORANGE, AMBER], 0.85 + at.y * 0.6 - at.x * 0.25)
        }
    });
}

fn ivy(trunk: &mut Easel, variant: u32) {
    let stem = |y: i32| 38 + (libm::sinf(y as f32 / 27.0 + variant as f32 * 3.6) * 15.0) as i32;
    let top = [168, 60][variant as usize];
    for y in top..306 {
        trunk.fill([stem(y), y, 2, 1], PINE);
    }
    for y in (top..304).filter(|&y| scatter(y, 3, variant) < 0.3 + wave(y, 18.0, variant) * 0.25) {
        let spread = 14.0 + (y - top) as f32 / (304 - top) as f32 * 20.0;
        let x = (stem(y) + ((scatter(y, 0, variant) - 0.5) * spread) as i32).clamp(13, 62);
        trunk.line((stem(y + 6), y + 6), (x, y), 1, PINE);
        let leaf =
            |x: i32, y: i32| [(x - 4, y - 1), (x - 1, y - 3), (x + 2, y - 3), (x + 5, y - 1), (x, y + 4)];
        trunk.polygon(&leaf(x + 1, y + 1), |_, _| INK.mix(PINE, 0.5));
        trunk.polygon(&leaf(x, y), |column, row| {
            let level = 0.62 - (column - x + row - y) as f32 * 0.07 - (x - 30) as f32 * 0.008;
            Colour::stepped(
                &[PINE, FOREST, GREEN.mix(FOREST, 0.3), LEAF.mix(CLAY, 0.3)],
                level + (scatter(y, 1, 2) - 0.5) * 0.3,
            )
        });
    }
}

/// Solid over the oval that fills it.
pub fn crown(frame: u32) -> Picture {
    let leaves = [
        WINE.mix(INK, 0.3),
        WINE.mix(BROWN, 0.6),
        CLAY.mix(CRIMSON, 0.3),
        CLAY.mix(ORANGE, 0.6),
        AMBER,
        YELLOW,
    ];
    let mut crown = Easel::new(148, 90);
    crown.oval((74, 45), (64, 36), |_, _, _| leaves[1]);
    // Sprays of leaves, from the top down, so that each one's lit top shows against the shade of the last.
    let spiral = |n: i32, count: i32| heading(n as f32 * 2.4) * (n as f32 / count as f32).sqrt();
    let rim = (0..17).map(|spray| heading(spray as f32 / 17.0 * TAU) * (0.93 + scatter(spray, 0, 3) * 0.09));
    let mut sprays: Vec<_> = rim.chain((0..13).map(|spray| spiral(spray, 24))).collect();
    sprays.sort_by(|a, b| a.y.total_cmp(&b.y));
    for (seed, spray) in (0..).zip(sprays) {
        let middle = vec2(74.0, 44.0) + spray * vec2(58.0, 33.0);
        let light = 0.5 - spray.dot(vec2(0.1, 0.2)) + (scatter(0, 0, seed) - 0.5) * 0.16;
        for leaf in (0..44).rev() {
            let (roll, place) = (|what| scatter(leaf, what, seed), spiral(leaf, 44));
            let stir = i32::from(roll(0) < 0.35) * frame as i32;
            let at = (middle + place * vec2(14.0, 10.0) + vec2(roll(3), roll(4)) * 3.0 - 1.5).as_ivec2();
            let level = light - place.dot(vec2(0.12, 0.36)) + (roll(1) - 0.5) * 0.12;
            let tilt = if place.x < 0.0 { -2 } else { 2 } * (1 - stir);
            for (y, level) in [(at.y + 1, level - 0.17), (at.y, level)] {
                let blade = [(at.x - 3, y - tilt), (at.x, y - 2), (at.x + 4, y + tilt), (at.x, y + 3)];
                crown.polygon(&blade, |_, _| Colour::stepped(&leaves, level));
            }
        }
    }
    crown.picture.outlined(INK)
}
