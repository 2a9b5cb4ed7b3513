//! Paints the landmarks that people live by. Each has an easel of 26 by 30, and stands on its bottom edge.

use super::super::map::Season;
use coinop::draw::{Easel, scatter};
use coinop::palette::*;
use coinop::{Colour, Picture, Sprite};

pub const SAILS: Sprite = Sprite::named("land-sails");
pub const SHEEP: Sprite = Sprite::named("land-sheep");

fn straw() -> [Colour; 4] {
    [BROWN, CLAY, SAND.mix(CLAY, 0.25), SAND.mix(YELLOW, 0.35)]
}

fn plaster() -> [Colour; 3] {
    [STEEL.mix(CLAY, 0.25), SILVER.mix(SAND, 0.35), WHITE.mix(SAND, 0.3)]
}

pub fn windmill(easel: &mut Easel, _: Season) {
    easel.polygon(&[(9, 12), (17, 12), (20, 30), (6, 30)], |x, y| {
        Colour::stepped(&plaster(), 1.5 - x as f32 / 14.0 + scatter(x / 2, y, 1) * 0.2)
    });
    easel.polygon(&[(12, 5), (14, 5), (19, 13), (7, 13)], |x, _| {
        Colour::stepped(&straw()[..3], 1.7 - x as f32 / 11.0)
    });
    easel.fill([11, 25, 4, 5], BARK);
    easel.fill([12, 24, 2, 6], BROWN);
    easel.fill([12, 18, 2, 3], DUSK);
}

pub fn sails() -> Picture {
    let mut sails = Picture::new(26, 26);
    for _ in 0..4 {
        sails = Picture::from_fn(26, 26, |x, y| sails.get(y, 25 - x));
        sails.fill(16, 9, 10, 3, WHITE.mix(SAND, 0.15));
        (0..3).for_each(|batten| sails.fill(18 + batten * 3, 9, 1, 3, SAND));
        sails.fill(13, 12, 13, 1, BROWN);
    }
    sails.outlined(BARK)
}

pub fn haystacks(easel: &mut Easel, _: Season) {
    for (x, foot, wide, tall) in [(9, 26, 8, 14), (19, 30, 6, 10)] {
        easel.fill([x, foot - tall - 3, 1, 4], BROWN);
        easel.oval((x, foot), (wide, tall), |at, x, y| {
            let thatch = if (foot - y + x % 2) % 5 == 0 { -0.25 } else { scatter(x, y / 3, 2) * 0.3 };
            if y < foot {
                Colour::stepped(&straw(), 0.3 - at.x * 0.35 - at.y * 0.3 + thatch)
            } else {
                Colour::CLEAR
            }
        });
    }
}

pub fn fold(easel: &mut Easel, _: Season) {
    easel.fill([1, 13, 24, 15], GREEN.mix(CLAY, 0.3));
    for y in [11, 25] {
        easel.fill([0, y, 26, 1], SAND);
        easel.fill([0, y + 1, 26, 1], BROWN);
        easel.fill([0, y + 3, 26, 1], CLAY);
    }
    easel.fill([0, 11, 1, 16], SAND);
    easel.fill([25, 11, 1, 16], CLAY);
    for (x, y) in [0, 8, 16, 24].into_iter().flat_map(|x| [(x, 9), (x, 24)]).chain([(0, 16), (24, 16)]) {
        easel.shade([x, y, 2, 6], |column, row| {
            if row == y {
                SAND
            } else if column == x {
                CLAY
            } else {
                BROWN
            }
        });
    }
}

/// Plaster and thatch, or in winter, logs under snow.
pub fn cottage(easel: &mut Easel, season: Season) {
    let is_winter = season == Season::Winter;
    easel.shade([3, 20, 20, 10], |x, y| match (is_winter, y) {
        (_, ..22) => BARK.mix(SLATE, 0.3),
        (true, _) => [CLAY.mix(BROWN, 0.4), BROWN, BARK][y as usize % 3],
        (false, _) if x == 3 || x == 22 || x == 13 => BROWN,
        (false, _) => Colour::stepped(&plaster(), 1.2 - x as f32 / 30.0),
    });
    let roof = if is_winter { [STEEL, SILVER, SILVER.mix(ICE, 0.5), WHITE] } else { straw() };
    easel.polygon(&[(5, 9), (21, 9), (26, 21), (0, 21)], |x, y| {
        let eaves = if y == 20 || (y + x % 2) % 5 == 0 { 0.25 } else { 0.0 };
        Colour::stepped(&roof, 1.15 - x as f32 / 55.0 - y as f32 / 50.0 + scatter(x, y / 3, 4) * 0.2 - eaves)
    });
    easel.shade([16, 6, 4, 6], |x, _| if x < 18 { STEEL } else { SLATE });
    easel.fill([6, 23, 5, 7], BARK);
    easel.fill([7, 24, 3, 6], CLAY);
    easel.fill([15, 23, 5, 4], BARK);
    easel.fill([16, 24, 3, 2], AMBER);
}

pub fn woodpile(easel: &mut Easel, _: Season) {
    let logs = [(4, 27), (10, 27), (16, 27), (7, 22), (13, 22), (10, 17)];
    for back in (1..=6).rev() {
        for (x, y) in logs {
            easel.lump((x + back, y - back * 2 / 3), (3, 3), |light, _, _| {
                Colour::stepped(&[BARK, BROWN, BROWN.mix(CLAY, 0.5)], light + 0.15)
            });
        }
    }
    for (x, y) in logs {
        easel.oval((x, y), (3, 3), |at, _, _| match at.length() {
            ..0.3 => CLAY,
            ..0.75 => SAND,
            _ => {
                if at.x + at.y < 0.0 {
                    CLAY
                } else {
                    BARK
                }
            }
        });
    }
}
