//! Pictures of Iron Keep's machines. Each takes a ramp of `steel`, from shadow to light.

use super::brushes::{hazed, pick, ramp, tone};
use coinop::draw::{Colour, Easel, Picture};
use coinop::sim::{angle_of, ease};
use std::f32::consts::TAU;

/// The colour of the Keep's air.
pub const HAZE: u32 = 0x2c3850;
pub const LAMP: Colour = Colour::hex(0x3f6074);

pub fn duct(steel: &[Colour]) -> Picture {
    let (mut easel, light) = (Easel::new(230, 260), ramp(&[0x1c2c40, 0x3c6470], 6));
    easel.polygon(&[(50, 180), (180, 180), (214, 290), (16, 290)], |x, y| {
        steel[if (x - 115) * 200 / y % 24 == 0 || y % 26 == 0 { 1 } else { 3 }]
    });
    easel.oval((115, 115), (115, 115), |at, x, y| {
        let (out, turn) = ((at.length() * 115.0) as i32, (angle_of(at) / TAU + 0.5) * 24.0);
        let facing = -at.normalize().element_sum() * 0.18;
        match out {
            ..88 if x % 12 == 7 || y % 12 == 7 => tone(&light, 0.7 - out as f32 / 120.0, x, y),
            ..88 => tone(&light, 1.15 - out as f32 / 100.0, x, y),
            88..95 => tone(steel, 0.35 - facing, x, y),
            102..106 if (turn.fract() - 0.5).abs() < 0.07 => steel[5],
            97..111 if turn.fract() > 0.05 => tone(steel, 0.45 + facing * 0.6, x, y),
            111.. => tone(steel, 0.55 + facing * 1.4, x, y),
            _ => steel[1],
        }
    });
    hazed(&easel.picture, 0x242e46, [0.2, 0.65])
}

pub fn fan(steel: &[Colour]) -> Picture {
    let mut easel = Easel::new(172, 172);
    easel.oval((86, 86), (86, 86), |at, x, y| {
        let across = ((angle_of(at) / TAU + 1.0) * 7.0 + at.length() * 0.6).fract();
        match (at.length() * 86.0) as i32 {
            ..7 | 17..20 => steel[4],
            ..23 => steel[2],
            _ if across < 0.56 => tone(steel, 0.6 - across * 0.7, x, y),
            _ => Colour::CLEAR,
        }
    });
    easel.picture
}

/// Her bow is still only frames.
pub fn warship(steel: &[Colour]) -> Picture {
    let mut easel = Easel::new(380, 210);
    for x in [96, 190, 320] {
        easel.shade(
            [x, 0, 3, 140],
            |column, y| if (y % 6 < 3) == (column == x + 1) { steel[3] } else { steel[1] },
        );
    }
    for (left, top, width) in [(206, 112, 110), (226, 94, 70), (244, 72, 34), (234, 64, 52)] {
        easel.shade([left, top, width, if top == 64 { 10 } else { 30 }], |x, y| match y - top {
            0 => steel[5],
            4 | 5 if x % 5 > 1 => LAMP,
            _ => tone(steel, 0.55 - (x - left) as f32 / width as f32 * 0.35, x, y),
        });
    }
    easel.line((266, 36), (266, 64), 2, steel[3]);
    easel.line((256, 48), (277, 48), 1, steel[3]);
    for (x, y) in [(132, 132), (180, 124)] {
        for barrel in [0, 5] {
            easel.line((x, y - 7 + barrel), (x - 42, y - 16 + barrel), 2, steel[3]);
        }
        easel.lump((x, y + 2), (18, 14), |light, x, y| tone(steel, light, x, y));
    }
    for y in [134, 158] {
        easel.polygon(&[(340, y + 4), (378, y - 2), (378, y + 22), (340, y + 16)], |x, row| {
            tone(steel, 0.7 - (row - y) as f32 / 30.0 - f32::from(x % 8 == 0) * 0.2, x, row)
        });
    }
    let hull = [
        (2, 150),
        (60, 138),
        (160, 132),
        (170, 126),
        (340, 126),
        (352, 140),
        (352, 178),
        (322, 194),
        (250, 194),
        (236, 206),
        (196, 206),
        (176, 190),
        (80, 178),
    ];
    easel.polygon(&hull, |x, y| {
        let (row, column) = (y / 12, (x + y / 12 * 9) / 24);
        let is_bare = column < 3 + pick(row, 0, 3);
        match y {
            _ if is_bare && x % 9 > 1 && y % 12 > 1 => Colour::CLEAR,
            _ if is_bare || y % 12 == 0 || (x + row * 9) % 24 == 0 => steel[1 + usize::from(y < 156)],
            160 | 161 if x % 8 < 4 => LAMP,
            _ => tone(
                steel,
                ease(y as f32, 190.0, 126.0) * 0.55 + 0.12 + pick(column, row, 3) as f32 * 0.06,
                x,
                y,
            ),
        }
    });
    hazed(&easel.picture, HAZE, [0.1, 0.35])
}

pub fn gear(steel: &[Colour]) -> Picture {
    let mut easel = Easel::new(110, 110);
    easel.oval((55, 55), (55, 55), |at, _, _| {
        let (out, turn) = ((at.length() * 55.0) as i32, angle_of(at) / TAU + 0.5);
        match out {
            ..4 => steel[0],
            12 | 38 | 45 => steel[3],
            ..12 | 36..48 => steel[2],
            48.. if ((turn * 20.0).fract() - 0.5).abs() < 0.3 - (out - 48) as f32 * 0.02 => steel[2],
            ..36 if ((turn * 6.0).fract() - 0.5).abs() * (out as f32) < 4.0 => steel[2],
            _ => Colour::CLEAR,
        }
    });
    hazed(&easel.picture, HAZE, [0.25, 0.25])
}
