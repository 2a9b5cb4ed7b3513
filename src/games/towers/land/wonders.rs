//! Paints the sights of the wilds. Each stands on its bottom edge.

use super::waterside::masonry;
use coinop::draw::{Easel, Point, noise, scatter};
use coinop::palette::*;
use coinop::{Colour, Picture, vec2};

const STONE: [Colour; 5] = [NIGHT, DUSK, SLATE, STEEL, SILVER];

/// Weathered stone, with patches of `growth` where it is best lit.
fn stone(light: f32, growth: Colour, x: i32, y: i32) -> Colour {
    let patch = noise(vec2(x as f32, y as f32) / 5.0, 64, 7);
    if patch + light * 0.3 > 0.88 {
        growth
    } else {
        Colour::dithered(&STONE, light + patch * 0.3 - 0.08, 1, 1)
    }
}

/// A knight, who leans on a sword.
pub fn statue() -> Picture {
    let (mut statue, moss) = (Easel::new(36, 68), GREEN.mix(SLATE, 0.4));
    let carved = |light: f32, x, y| stone(light + 0.12, moss, x, y);
    statue.shade([2, 56, 32, 12], |x, y| {
        stone(if y < 59 { 0.85 } else { 0.55 - x as f32 / 120.0 + masonry(x, y, 8, 4) }, moss, x, y)
    });
    statue.polygon(&[(8, 20), (28, 20), (32, 57), (4, 57)], |x, y| {
        carved(0.62 - x as f32 / 70.0 - f32::from(x % 5 == 0) * 0.2, x, y)
    });
    statue.lump((18, 27), (8, 9), carved);
    for side in [-1, 1] {
        statue.limb(
            [(18 + side * 11, 22), (18 + side * 16, 36), (18 + side * 2, 33)],
            |_| 3.0,
            |light, _, x, y| carved(light, x, y),
        );
        statue.lump((18 + side * 10, 20), (6, 4), carved);
    }
    statue.lump((18, 11), (6, 8), carved);
    statue.polygon(&[(16, 0), (20, 0), (19, 6), (17, 6)], |_, _| SILVER);
    statue.fill([14, 10, 8, 2], NIGHT);
    statue.fill([17, 10, 2, 7], NIGHT);
    statue.shade([16, 30, 4, 27], |x, _| [WHITE, SILVER, STEEL, DUSK][x as usize - 16]);
    statue.shade([11, 37, 14, 3], |_, y| [WHITE, SILVER, DUSK][y as usize - 37]);
    statue.picture.outlined(INK)
}

pub fn toadstools() -> Picture {
    let mut grove = Easel::new(112, 112);
    let stalk = [DUSK, SLATE.mix(VIOLET, 0.2), STEEL, SILVER.mix(BLUSH, 0.3), WHITE];
    let (plum, teal) = ([PLUM, VIOLET, PURPLE, PINK], [PINE, PINE.mix(TEAL, 0.6), TEAL, TEAL.mix(SKY, 0.6)]);
    let caps = [
        (54, (52, 34), 40, plum),
        (78, (88, 66), 22, teal),
        (34, (22, 76), 20, teal),
        (68, (70, 94), 12, plum),
        (42, (42, 100), 8, plum),
    ];
    for (root, (x, y), reach, skin) in caps {
        let girth = 1.5 + reach as f32 / 7.0;
        grove.oval((x, y), (reach - 1, reach / 4 + 1), |at, _, _| {
            let gill = (libm::atan2f(at.y + 0.3, at.x) * reach as f32 * 0.45) as i32 % 2 == 0;
            Colour::dithered(&[PINE, TEAL, SKY, ICE], at.length() * 0.6 + f32::from(gill) * 0.35, 1, 1)
        });
        grove.limb(
            [(root, 110), (root + (root - x) / 2 + 5, (y + 110) / 2), (x, y + 2)],
            |along| girth * (1.3 - along * 0.5),
            |light, along, x, y| Colour::dithered(&stalk, light - along * along * 0.25, x, y),
        );
        grove.lump((x, y), (reach, reach * 4 / 5), |light, column, row| {
            if row < y { Colour::dithered(&skin, light, column, row) } else { Colour::CLEAR }
        });
        for spot in 0..reach / 4 {
            let place = coinop::heading(-0.35 - spot as f32 * 1.53 % 2.45)
                * (0.3 + (spot as f32 * 0.37).fract() * 0.55);
            let at = (vec2(x as f32, y as f32) + place * vec2(1.0, 0.78) * reach as f32).as_ivec2();
            let size = 1 + reach / 20 + spot % 2;
            grove.oval(
                at.into(),
                (size + 1, size),
                |_, _, _| if place.x < 0.3 { ICE } else { SKY.mix(skin[2], 0.5) },
            );
        }
    }
    grove.picture.outlined(INK)
}

/// It has sunk to its windows, and somebody has left a light on.
pub fn chapel() -> Picture {
    let (mut chapel, moss) = (Easel::new(64, 68), PINE.mix(TEAL, 0.5));
    let wall = |light: f32| move |x: i32, y: i32| stone(light + masonry(x, y, 6, 4), moss, x, y);
    chapel.polygon(&[(20, 44), (62, 47), (61, 68), (20, 68)], wall(0.55));
    chapel.polygon(
        &[(20, 27), (44, 29), (43, 36), (50, 35), (52, 41), (60, 40), (64, 49), (20, 45)],
        |x, y| {
            Colour::dithered(
                &[INK, PLUM, VIOLET, VIOLET.mix(STEEL, 0.5)],
                1.5 - y as f32 / 40.0 + masonry(x, y, 4, 3),
                1,
                1,
            )
        },
    );
    [(48, 30), (54, 31), (59, 32)]
        .into_iter()
        .for_each(|(x, y)| chapel.line((x - 2, y), (x + 1, y + 10), 1, BROWN));
    chapel.line((42, 29), (58, 31), 1, BROWN);
    chapel.polygon(&[(7, 22), (27, 23), (24, 68), (3, 68)], |x, y| {
        wall(if x + y / 16 > 23 { 0.35 } else { 0.75 })(x, y)
    });
    chapel.polygon(&[(18, 5), (30, 25), (4, 23)], |x, y| {
        if x < 17 + y % 2 { VIOLET.mix(STEEL, 0.45) } else { PLUM }
    });
    chapel.line((18, 0), (18, 6), 1, SILVER);
    chapel.line((16, 2), (20, 2), 1, SILVER);
    for (x, y, tall) in [(15, 27, 11), (13, 52, 16), (33, 51, 13), (43, 52, 13), (53, 53, 13)] {
        chapel.polygon(
            &[(x, y), (x + 3, y + 4), (x + 3, y + tall), (x - 3, y + tall), (x - 3, y + 4)],
            |column, row| {
                if column == x || row == y + 7 {
                    PINE
                } else {
                    Colour::dithered(&[TEAL, SKY, ICE], (row - y) as f32 / tall as f32, column, row)
                }
            },
        );
    }
    chapel.picture.outlined(INK)
}

/// What is left of an older wyrm.
pub fn ribs() -> Picture {
    let mut wyrm = Easel::new(70, 40);
    let bone = |light: f32, x, y| {
        Colour::dithered(&[SLATE, STEEL.mix(SAND, 0.3), SILVER.mix(SAND, 0.3), WHITE], light + 0.1, x, y)
    };
    for (x, top) in [(66, 24), (59, 14), (51, 8), (43, 8)] {
        wyrm.limb(
            [(x, 38), (x + 6, top + 4), (x - 5, top)],
            |along| 2.2 - along * 1.3,
            |light, _, x, y| bone(light, x, y),
        );
    }
    for horn in [[(24, 18), (36, 14), (34, 1)], [(20, 16), (26, 10), (22, 1)]] {
        wyrm.limb(horn, |along| 3.2 - along * 2.7, |light, _, x, y| bone(light - 0.15, x, y));
    }
    wyrm.limb([(32, 34), (16, 38), (4, 37)], |_| 2.2, |light, _, x, y| bone(light, x, y));
    (4..20).step_by(4).for_each(|x| wyrm.polygon(&[(x - 1, 27), (x + 3, 27), (x + 1, 35)], |_, _| WHITE));
    wyrm.lump((26, 24), (11, 10), bone);
    wyrm.limb([(22, 23), (12, 25), (2, 25)], |along| 6.0 - along * 2.5, |light, _, x, y| bone(light, x, y));
    wyrm.polygon(&[(18, 22), (29, 18), (28, 25), (22, 26)], |_, _| NIGHT);
    wyrm.fill([4, 23, 3, 2], DUSK);
    wyrm.picture.outlined(INK)
}

/// One that was caught by the sunrise, up to its chin.
pub fn troll() -> Picture {
    let mut troll = Easel::new(68, 60);
    let rock = |light: f32, x, y| stone(light, PINE.mix(TEAL, 0.6), x, y);
    [-1, 1].into_iter().for_each(|side| {
        troll.polygon(
            &[(34 + side * 20, 24), (34 + side * 34, 14), (34 + side * 30, 34), (34 + side * 20, 42)],
            |x, y| rock(0.45 - side as f32 * 0.15, x, y),
        )
    });
    troll.lump((34, 34), (23, 32), |light, x, y| {
        if y < 11 + (scatter(x / 3, 0, 8) * 6.0) as i32 {
            Colour::dithered(&[STEEL, SILVER, WHITE], light + 0.2, x, y)
        } else {
            rock(light, x, y)
        }
    });
    troll.lump((34, 54), (27, 13), rock);
    troll.limb([(15, 51), (34, 44), (53, 51)], |_| 1.5, |_, _, _, _| INK);
    for side in [-1, 1] {
        let x = 34 + side * 11;
        troll.oval((x, 29), (6, 4), |at, _, _| if at.length() < 0.4 { CLAY } else { NIGHT });
        troll.limb(
            [(34 + side * 3, 26), (x, 22), (x + side * 9, 22)],
            |_| 3.0,
            |light, _, x, y| rock(light + 0.1, x, y),
        );
        troll.limb(
            [(x + side * 3, 51), (x + side * 8, 46), (x + side * 6, 37)],
            |along| 2.8 - along * 2.0,
            |light, _, _, _| if light > 0.45 { WHITE } else { SILVER },
        );
    }
    troll.oval((35, 39), (8, 7), |_, _, _| NIGHT);
    troll.lump((34, 36), (7, 8), |light, x, y| rock(light + 0.15, x, y));
    troll.picture.outlined(INK)
}

/// A cone with a crust of sulphur.
pub fn fumarole() -> Picture {
    let mut cone = Easel::new(46, 42);
    let (rock, crust) = (
        [INK, NIGHT, DUSK.mix(BARK, 0.4), SLATE.mix(BROWN, 0.4)],
        [BARK, BROWN, CLAY, SAND.mix(YELLOW, 0.3)],
    );
    cone.polygon(&[(16, 4), (30, 4), (34, 20), (46, 38), (34, 42), (12, 42), (0, 38), (12, 21)], |x, y| {
        let across = (x - 23) as f32 / (8.0 + y as f32 * 0.4);
        let gully = noise(vec2(across * 4.0 + 9.0, y as f32 / 30.0), 64, 9);
        let light = 0.1 + gully * 0.9 - across * 0.4;
        match y as f32 - gully * 34.0 {
            // Its foot melts into the lava, further up each gully.
            _ if y as f32 + gully * 12.0 > 45.0 => Colour::CLEAR,
            _ if y as f32 + gully * 12.0 > 41.0 => ORANGE.mix(WINE, 0.5),
            ..2.0 => Colour::dithered(&crust, light, 1, 1),
            _ => Colour::dithered(&rock, light + 0.15, 1, 1),
        }
    });
    cone.oval((23, 5), (8, 4), |at, _, _| {
        Colour::dithered(&[YELLOW, ORANGE, WINE, AMBER], at.length(), 1, 1)
    });
    cone.picture.outlined(INK)
}

/// Black glass, with the Queen's fire in it.
pub fn spires() -> Picture {
    let mut spires = Easel::new(66, 86);
    let shards: [(Point, Point, i32); 6] = [
        ((20, 82), (8, 26), 9),
        ((46, 82), (58, 18), 9),
        ((33, 84), (34, 0), 12),
        ((12, 85), (1, 58), 7),
        ((54, 85), (65, 54), 7),
        ((30, 86), (24, 56), 7),
    ];
    for ((x, y), (tip, top), girth) in shards {
        let neck = ((x + tip * 3) / 4, (y + top * 3) / 4);
        let face = |cool: Colour| {
            move |column, row| {
                Colour::dithered(
                    &[cool, cool.mix(CRIMSON, 0.4), CRIMSON.mix(ORANGE, 0.3)],
                    (row - 52) as f32 / 40.0,
                    column,
                    row,
                )
            }
        };
        spires.polygon(
            &[(tip, top), (neck.0 + girth * 2 / 3, neck.1), (x + girth, y), (x, y), neck],
            face(NIGHT.mix(INK, 0.4)),
        );
        spires.polygon(
            &[(tip, top), (neck.0 - girth * 2 / 3, neck.1), (x - girth, y), (x, y), neck],
            face(DUSK.mix(VIOLET, 0.4)),
        );
        spires.line((tip, top), neck, 1, STEEL.mix(PURPLE, 0.4));
        spires.line(neck, (x, y - 2), 1, if girth > 8 { ORANGE } else { CRIMSON });
    }
    spires.polygon(&[(34, 30), (39, 41), (34, 52), (28, 41)], |x, _| {
        if (33..35).contains(&x) { INK } else { AMBER }
    });
    spires.picture.outlined(INK)
}
