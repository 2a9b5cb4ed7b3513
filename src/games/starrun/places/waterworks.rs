//! Pictures of the Flume's city, and of the brass works that carry its water.

use super::brushes::{TILE, hazed, pick, ramp, tone};
use coinop::draw::{Colour, Easel, Picture};
use coinop::sim::{angle_of, heading, vec2};
use std::f32::consts::TAU;

const HAZE: u32 = 0x1c444c;
const BRASS: [u32; 3] = [0x12181e, 0x2e3028, 0x565034];
const WINDOW: Colour = Colour::hex(0x6c6a44);
const WATER: Colour = Colour::hex(0x0e2e2e);
const GLASS: Colour = Colour::hex(0x245a50);

/// A hill of houses, domes and spires that falls to the water at both ends.
pub fn town() -> Picture {
    let mut easel = Easel::new(400, 110);
    for (rank, wall) in (0..).zip([0x173442, 0x122838, 0x0e1e2e].map(Colour::hex)) {
        for house in rank * 30..rank * 30 + 27 {
            let (left, width) = (house % 30 * 14 + pick(house, 0, 8), 9 + pick(house, 1, 5) * 2);
            let hill = (190 - (left - 190).abs()).min(130) * (3 - rank) / 8;
            let (top, middle) = (104 - hill - pick(house, 2, 6 + hill / 2), left + width / 2);
            match pick(house, 3, 6) {
                0 => easel.polygon(&[(middle - 3, top), (middle, top - 22), (middle + 3, top)], |_, _| wall),
                1 | 2 => easel.oval((middle, top), (width / 2, width / 2 + 1), |at, _, _| {
                    wall.mix(GLASS, if at.x < -0.1 { 0.4 } else { 0.15 })
                }),
                _ => {
                    easel.polygon(&[(left - 1, top), (middle, top - 6), (left + width + 1, top)], |_, _| wall)
                }
            }
            easel.shade([left, top, width, 110], |x, y| {
                let is_lit =
                    (x - left) % 3 == 2 && (y - top) % 5 > 2 && pick(x, (y - top) / 5 + house, 4) == 0;
                if is_lit { wall.mix(WINDOW, 0.5 + rank as f32 * 0.2) } else { wall }
            });
        }
    }
    hazed(&easel.picture, HAZE, [0.0, 0.3])
}

/// One span of a sister aqueduct.
pub fn span() -> Picture {
    let brass = ramp(&BRASS, 3);
    let span = Picture::from_fn(96, 80, |x, y| {
        let arch = vec2(x as f32 - 47.5, (58 - y).max(0) as f32).length();
        let eye = vec2(x.min(95 - x) as f32, (y - 24) as f32).length();
        match y {
            0..9 if x % 24 < 2 => brass[4],
            1..9 => GLASS.mix(brass[1], (y - 3).abs() as f32 / 6.0),
            9..13 => brass[4 - (y as usize - 9)],
            _ if y == 0 || arch < 42.0 || eye < 7.0 => Colour::CLEAR,
            _ if arch < 44.0 => brass[if x > 48 { 4 } else { 2 }],
            _ => brass[1],
        }
    });
    hazed(&span, 0x14303c, [0.5, 0.85])
}

/// The wheel that lifts the sea into the aqueducts.
pub fn wheel() -> Picture {
    let (mut easel, brass) = (Easel::new(200, 200), ramp(&BRASS, 3));
    easel.oval((100, 100), (100, 100), |at, _, _| {
        let (out, turn) = (at.length() * 100.0, angle_of(at) / TAU + 0.5);
        let spoke = ((turn * 12.0).fract() - 0.5).abs();
        match out as i32 {
            ..5 | 12..15 | 44 | 78 | 87 => brass[5],
            ..12 | 41..44 | 75..78 | 84..87 => brass[2],
            88.. if (turn * 24.0 + out * 0.02).fract() < 0.5 => {
                if out < 97.0 {
                    GLASS
                } else {
                    brass[4]
                }
            }
            ..84 if spoke * out < 3.4 => brass[3],
            45..75 if (spoke - (out - 45.0) / 60.0).abs() * out < 2.0 => brass[2],
            78..84 if (turn * 72.0).fract() < 0.25 => brass[2],
            _ => Colour::CLEAR,
        }
    });
    hazed(&easel.picture, HAZE, [0.25, 0.25])
}

/// A palace with a dome of green glass, between two towers.
pub fn palace() -> Picture {
    let (mut easel, brass) = (Easel::new(220, 220), ramp(&BRASS, 3));
    let (stone, glass) = (ramp(&[0x0d1a28, 0x26404a], 5), ramp(&[0x102c34, 0x306c5c], 5));
    for (middle, top, half) in [
        (66, 150, 20),
        (154, 150, 20),
        (20, 72, 11),
        (200, 72, 11),
        (110, 46, 8),
        (110, 104, 46),
        (110, 176, 106),
    ] {
        if half < 100 {
            easel.line((middle, top - half * 5 / 4 - 14), (middle, top), 1, brass[4]);
            easel.oval((middle, top), (half, half * 5 / 4), |at, x, y| {
                let rib = (at.x / (1.0 - at.y * at.y).sqrt() + 1.0) * (half / 8) as f32;
                let is_frame = rib.fract() < 0.16 || (top - y) % 14 == 13;
                if is_frame {
                    tone(&brass, 0.55 - at.x * 0.3, x, y)
                } else {
                    tone(&glass, 0.5 - at.x * 0.45 - at.y * 0.15, x, y)
                }
            });
        }
        easel.shade([middle - half, top, half * 2, 220], |x, y| {
            let (across, down) = ((x - middle + half) % 11 - 5, (y - top) % 32);
            match down {
                0..2 => brass[4 - down as usize * 2],
                _ if across.abs() < 2 && (9 + across.abs()..23).contains(&down) => {
                    stone[1].mix(WINDOW, pick((x - middle + half) / 11, y - down, 3) as f32 * 0.3)
                }
                _ => tone(&stone, 0.45 - (x - middle) as f32 / half as f32 * 0.35, x, y),
            }
        });
    }
    hazed(&easel.picture, HAZE, [0.15, 0.35])
}

/// A hoop on the far side of the pipe.
pub fn hoop() -> Picture {
    let brass = ramp(&BRASS, 3);
    Picture::from_fn(50, 360, |x, y| {
        let down = (y - 180) as f32 / 180.0;
        let across = x as f32 - 36.0 + down * down * 34.0;
        // It thins in the middle, where the fight is.
        let opacity = 0.3 + down * down * 0.7;
        match across {
            0.0..9.0 => tone(
                &brass,
                0.8 - across * 0.08 - f32::from(y % 16 < 2 && (3.0..5.0).contains(&across)) * 0.4,
                x,
                y,
            )
            .faded(opacity),
            _ => Colour::CLEAR,
        }
    })
}

/// The water that races along the bottom of the pipe, seen against its glass.
pub fn race() -> Picture {
    Picture::from_fn(TILE, 48, |x, y| {
        let turn = x as f32 / TILE as f32 * TAU;
        let depth = y as f32 - 7.0 - heading(turn * 3.0).y * 4.0 - heading(turn * 7.0).x * 2.0;
        let is_streak = pick((x + pick(y, 0, TILE)) % TILE / 60, y, 7) == 0;
        match depth {
            ..0.0 => Colour::CLEAR,
            _ if depth < 2.0 || is_streak => GLASS.mix(WATER, 0.4),
            _ => WATER,
        }
    })
}
