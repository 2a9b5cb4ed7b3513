//! Gale Point's lighthouse and its keeper's cottage, painted in the canvas's coordinates.

use super::super::brushes::hazed;
use coinop::draw::palette::*;
use coinop::draw::{Colour, Easel};
use coinop::sim::{Vec2, vec2};

pub const LAMP: Vec2 = vec2(560.0, 104.0);

fn limewash() -> [Colour; 4] {
    [STEEL, STEEL.mix(SILVER, 0.6), SILVER.mix(WHITE, 0.25), SILVER.mix(WHITE, 0.65)]
}

pub fn lighthouse(easel: &mut Easel) {
    let (x, lamp) = (LAMP.x as i32, LAMP.y as i32);
    let red = hazed([WINE.mix(CRIMSON, 0.5), CRIMSON, RED, RED.mix(ORANGE, 0.5)], STEEL, 0.22);
    let round = |aside: f32| 1.0 - (aside + 0.5).abs() * 0.66;
    easel.shade([x - 12, lamp + 8, 24, 62], |column, y| {
        let down = y - lamp - 8;
        let aside = ((column - x) as f32 + 0.5) / (6.6 + down as f32 * 0.075);
        // The bands bow upwards, since we see them from below.
        let band = (down + 1 - (aside * aside * 2.0) as i32) / 12;
        match aside.abs() {
            1.0.. => Colour::CLEAR,
            _ => Colour::stepped(
                &[red, limewash()][band as usize % 2],
                round(aside) - if down < 4 { 0.5 } else { 0.0 },
            ),
        }
    });
    for down in [25, 48] {
        easel.fill([x - 2, lamp + down, 3, 5], NIGHT);
        easel.fill([x - 2, lamp + down, 1, 2], AZURE);
    }
    easel.fill([x - 3, lamp + 63, 5, 7], NIGHT);
    easel.oval((x, lamp - 5), (7, 7), |at, _, _| {
        if at.y < 0.0 { Colour::stepped(&red, round(at.x) - 0.1) } else { Colour::CLEAR }
    });
    easel.fill([x - 1, lamp - 17, 1, 6], NIGHT);
    easel.fill([x - 2, lamp - 14, 3, 2], NIGHT);
    easel.fill([x - 8, lamp - 5, 16, 1], NIGHT);
    easel.shade([x - 6, lamp - 4, 12, 11], |column, y| match (column - x + 6, y - lamp) {
        (0 | 3 | 8 | 11, _) | (_, 4..) => DUSK,
        (4..8, -2..=2) => WHITE,
        _ => YELLOW,
    });
    easel.shade([x - 10, lamp + 2, 21, 7], |column, y| match y - lamp {
        2 | 7 | 8 => NIGHT,
        _ if (column - x) % 5 == 0 => NIGHT,
        _ => Colour::CLEAR,
    });
}

pub fn cottage(easel: &mut Easel) {
    let walls = limewash();
    easel.fill([568, 162, 26, 11], walls[2]);
    easel.polygon(&[(592, 173), (592, 162), (598, 154), (604, 162), (604, 173)], |_, _| walls[0]);
    easel.fill([589, 149, 4, 7], BROWN);
    easel.fill([589, 149, 2, 7], CLAY);
    easel.polygon(&[(566, 163), (570, 154), (599, 154), (592, 163)], |_, y| {
        [SLATE, SLATE, DUSK][y as usize % 3]
    });
    easel.line((598, 154), (605, 162), 1, DUSK);
    easel.fill([568, 163, 24, 1], walls[0]);
    for (x, tall, colour) in [(575, 4, NIGHT), (581, 7, TEAL), (587, 4, NIGHT), (597, 3, NIGHT)] {
        easel.fill([x, 166, 3, tall], colour);
    }
    easel.line((606, 169), (640, 171), 1, walls[1]);
    for post in 0..6 {
        easel.fill([609 + post * 6, 167 + post / 3, 1, 7], walls[2]);
    }
}
