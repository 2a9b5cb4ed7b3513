//! Paints the landmarks of wild places. Each has an easel of 26 by 30, and stands on its bottom edge.

use super::super::map::Season;
use super::brushes::boulder;
use super::colours::land;
use coinop::Colour;
use coinop::draw::{Easel, scatter};
use coinop::palette::*;

const STONE: [Colour; 4] = [DUSK, SLATE, STEEL, SILVER];

/// An upright block of stone, lit on its top and its left.
fn block(easel: &mut Easel, [left, top, width, height]: [i32; 4], ramp: &[Colour]) {
    easel.shade([left, top, width, height], |x, y| {
        let (across, down) = (x - left, y - top);
        let light = match (across, down) {
            (_, 0) if across == 0 || across == width - 1 => return Colour::CLEAR,
            (_, 0..2) => 0.8,
            _ if across == width - 1 || down == height - 1 => 0.05,
            _ => 0.55 - across as f32 / width as f32 * 0.3,
        };
        Colour::stepped(ramp, light + scatter(x / 2, y / 2, 5) * 0.2 - 0.05)
    });
}

pub fn toadstools(easel: &mut Easel, _: Season) {
    let cap = [PINE.mix(TEAL, 0.4), TEAL.mix(PINE, 0.2), TEAL.mix(SILVER, 0.2), TEAL.mix(ICE, 0.45)];
    let stalk = [CLAY, SAND.mix(SILVER, 0.4), WHITE.mix(SAND, 0.3)];
    for (x, y, wide, foot) in [(10, 14, 10, 28), (20, 23, 6, 29), (4, 26, 3, 29)] {
        easel.limb(
            [(x, y), (x - 1, foot - 3), (x + 1, foot)],
            |along| wide as f32 * (0.17 + along * 0.08),
            |light, _, _, _| Colour::stepped(&stalk, light),
        );
        easel.oval((x, y), (wide - 1, 2), |_, x, _| if x % 2 == 0 { BROWN } else { CLAY });
        easel.lump((x, y), (wide, wide * 4 / 5 + 1), |light, x, row| match row {
            _ if row >= y => Colour::CLEAR,
            _ if (x + row / 3 * 2) % 5 < 2
                && row % 3 > 0
                && scatter((x + row / 3 * 2) / 5, row / 3, 2) < 0.6 =>
            {
                stalk[2]
            }
            _ => Colour::stepped(&cap, light),
        });
    }
}

pub fn barrow(easel: &mut Easel, _: Season) {
    let grass = [PINE, PINE.mix(FOREST, 0.7), FOREST.mix(CLAY, 0.3), FOREST.mix(SAND, 0.45)];
    easel.lump((13, 27), (13, 15), |light, x, y| {
        if y < 29 { Colour::stepped(&grass, light + scatter(x, y / 2, 1) * 0.25) } else { Colour::CLEAR }
    });
    easel.fill([10, 21, 6, 9], INK);
    for area in [[7, 21, 3, 9], [16, 21, 3, 9], [6, 18, 14, 4], [0, 26, 4, 4], [22, 26, 4, 4]] {
        block(easel, area, &STONE);
    }
}

pub fn standing_stones(easel: &mut Easel, season: Season) {
    let (ramp, carving) = match season {
        Season::Ash => ([NIGHT, DUSK, SLATE, STEEL], CRIMSON.mix(ORANGE, 0.4)),
        Season::Winter => ([NIGHT, DUSK, SLATE, STEEL], SKY),
        _ => (STONE, FOREST),
    };
    for area in [[3, 12, 6, 17], [15, 12, 6, 16], [1, 8, 22, 6], [20, 24, 6, 6]] {
        block(easel, area, &ramp);
    }
    for (from, to) in [((5, 17), (5, 23)), ((5, 19), (7, 17)), ((16, 17), (18, 19)), ((18, 19), (16, 21))] {
        easel.line(from, to, 1, carving);
    }
}

pub fn cairns(easel: &mut Easel, _: Season) {
    let ramp = [NIGHT, DUSK, SLATE, STEEL, SILVER];
    let stones = [
        (8, 26, 7, 3),
        (9, 21, 6, 3),
        (8, 17, 5, 2),
        (9, 13, 3, 2),
        (8, 10, 2, 2),
        (21, 27, 5, 2),
        (21, 23, 4, 2),
        (21, 20, 2, 2),
    ];
    for (x, y, wide, tall) in stones {
        boulder(easel, (x, y), (wide, tall), &ramp);
    }
}

pub fn vent(easel: &mut Easel, season: Season) {
    let land = land(season);
    easel.polygon(&[(8, 15), (18, 15), (21, 23), (26, 28), (20, 30), (5, 30), (0, 28), (5, 23)], |x, y| {
        let gully = scatter((x - 13) * 12 / (y - 7), 0, 3) * 0.35;
        Colour::stepped(&land.needles[1..], 0.85 - x as f32 / 30.0 + gully)
    });
    easel.oval((13, 15), (6, 3), |at, _, _| match at.length() {
        0.72.. => land.needles[4 - usize::from(at.x > 0.2)],
        _ => Colour::stepped(&land.water, 0.65 + at.y),
    });
    easel.line((14, 17), (15, 21), 1, land.water[4]);
    easel.line((15, 21), (13, 25), 1, land.water[3]);
}

pub fn ribcage(easel: &mut Easel, _: Season) {
    let bone = [SLATE.mix(BROWN, 0.4), STEEL.mix(CLAY, 0.3), SILVER.mix(CLAY, 0.3)];
    easel.limb(
        [(0, 28), (12, 25), (25, 28)],
        |_| 1.2,
        |light, _, x, _| Colour::stepped(&bone, light - (x % 3 / 2) as f32 * 0.4),
    );
    for (x, height) in [(3, 13), (9, 18), (15, 16), (21, 10)] {
        let path = [(x, 27), (x - 5, 28 - height), (x + 4, 27 - height)];
        easel.limb(path, |along| 1.2 - along * 0.8, |light, _, _, _| Colour::stepped(&bone, light + 0.2));
    }
}

/// Basalt, broken off at different heights.
pub fn columns(easel: &mut Easel, _: Season) {
    for (x, top, foot) in [(8, 8, 25), (14, 12, 25), (2, 16, 27), (20, 19, 28), (11, 20, 30), (5, 24, 30)] {
        easel.shade([x, top + 2, 6, foot - top - 2], |column, y| {
            let joint = if (y + x) % 7 == 0 { 1 } else { 0 };
            [INK, NIGHT, DUSK, SLATE][[3, 3, 2, 2, 1, 1][(column - x) as usize] - joint]
        });
        easel.oval(
            (x + 3, top + 2),
            (3, 2),
            |at, _, _| if at.x + at.y < 0.4 { STEEL } else { SLATE.mix(STEEL, 0.4) },
        );
    }
}
