//! Paints the sights of the lowlands. Each stands on its bottom edge.

use coinop::draw::{Easel, noise, scatter};
use coinop::palette::*;
use coinop::{Colour, Picture, heading, vec2};
use std::f32::consts::TAU;

const WOOD: [Colour; 4] = [BARK, BROWN, CLAY, SAND];
const STONE: [Colour; 4] = [DUSK, SLATE, STEEL, SILVER];

/// The light on a wall of blocks, each `wide` by `tall`, less that of a plain one.
pub fn masonry(x: i32, y: i32, wide: i32, tall: i32) -> f32 {
    let x = x + y / tall % 2 * wide / 2;
    if x % wide == 0 || y % tall == 0 { -0.3 } else { scatter(x / wide, y / tall, 2) * 0.2 - 0.05 }
}

fn lit_window(easel: &mut Easel, x: i32, y: i32) {
    easel.fill([x, y, 7, 7], BARK);
    [(1, 1), (4, 1), (1, 4), (4, 4)]
        .into_iter()
        .for_each(|(dx, dy)| easel.fill([x + dx, y + dy, 2, 2], AMBER));
}

pub fn wheat() -> Picture {
    let straw = [0.25, 0.4, 0.55, 0.7].map(|ripe| FOREST.mix(GREEN, 0.3).mix(SAND, ripe));
    Picture::from_fn(84, 60, |x, y| {
        let (row, stalk) = (y / 6, scatter(x, y / 6, 1));
        let ragged = (scatter(row, x / 42, 2) * 4.0) as i32;
        match y % 6 {
            _ if x.min(83 - x) < ragged => Colour::CLEAR,
            0 if stalk < 0.6 => Colour::CLEAR,
            5 => FOREST.mix(CLAY, 0.3),
            down => {
                let ripe = noise(vec2(x as f32, y as f32) / 18.0, 64, 3) * 0.4;
                Colour::dithered(&straw, 0.75 - down as f32 * 0.17 + stalk * 0.3 + ripe - 0.15, x, y)
            }
        }
    })
}

pub fn mill() -> Picture {
    let mut mill = Easel::new(76, 62);
    mill.shade([4, 44, 50, 18], |x, y| {
        Colour::dithered(&STONE, 0.75 - x as f32 / 150.0 + masonry(x, y, 7, 4), 1, 1)
    });
    mill.oval((24, 62), (8, 11), |at, _, _| if at.length() > 0.78 { SILVER } else { INK.mix(NAVY, 0.5) });
    mill.shade([2, 26, 54, 19], |x, y| match y {
        ..29 => BARK.mix(SLATE, 0.4),
        43.. => BROWN,
        _ if (x - 2) % 13 < 2 || (x < 15 && x + y == 46) || (x > 41 && x - y == 12) => BROWN,
        _ => Colour::dithered(&[SAND.mix(STEEL, 0.4), WHITE.mix(SAND, 0.35)], 1.5 - x as f32 / 40.0, x, y),
    });
    lit_window(&mut mill, 19, 32);
    lit_window(&mut mill, 32, 32);
    let tiles = [WINE, CRIMSON.mix(BROWN, 0.4), CRIMSON.mix(CLAY, 0.55), ORANGE.mix(CLAY, 0.4)];
    mill.shade([40, 0, 6, 10], |x, y| {
        Colour::dithered(&STONE, 1.0 - (x - 40) as f32 / 8.0 + masonry(x, y + 1, 9, 3), 1, 1)
    });
    mill.polygon(&[(9, 6), (49, 6), (58, 27), (0, 27)], |x, y| {
        Colour::dithered(&tiles, 0.98 - (x + y) as f32 / 130.0 + masonry(x, y + 2, 5, 4), 1, 1)
    });
    mill.polygon(&[(20, 10), (28, 17), (28, 24), (12, 24), (12, 17)], |x, y| {
        if y < 12 + (x - 20).abs() { WINE } else { SAND }
    });
    mill.fill([18, 17, 5, 6], BARK);
    mill.picture.outlined(INK)
}

pub fn mill_wheel() -> Picture {
    let mut wheel = Easel::new(34, 34);
    for paddle in 0..12 {
        let end = |reach: f32| (heading(paddle as f32 * TAU / 12.0) * reach + 16.0).as_ivec2().into();
        wheel.line(end(if paddle % 2 == 0 { 0.0 } else { 10.0 }), end(15.5), 2, CLAY);
    }
    wheel.oval((17, 17), (13, 13), |at, _, _| match at.length() {
        0.9.. | ..0.2 => SAND,
        0.72.. => BROWN,
        _ => Colour::CLEAR,
    });
    wheel.picture.outlined(BARK)
}

/// With an angler in it.
pub fn punt() -> Picture {
    let mut punt = Easel::new(44, 24);
    punt.oval((19, 16), (18, 4), |at, _, _| if at.length() > 0.75 { SAND } else { BARK });
    punt.lump((14, 13), (4, 5), |light, _, _| if light > 0.5 { SKY } else { AZURE });
    punt.fill([13, 6, 4, 3], BLUSH.mix(SAND, 0.5));
    punt.polygon(&[(14, 1), (21, 7), (8, 7)], |x, _| if x < 15 { YELLOW } else { AMBER });
    punt.polygon(&[(0, 16), (10, 19), (28, 19), (38, 15), (32, 24), (6, 24)], |x, y| {
        WOOD[1 + ((y + x / 14) % 3 == 0) as usize]
    });
    let mut picture = Easel::new(46, 26);
    picture.picture = punt.picture.outlined(INK);
    picture.line((18, 14), (42, 3), 1, SAND);
    picture.line((43, 4), (43, 22), 1, SILVER.faded(0.6));
    picture.fill([42, 22, 2, 2], RED);
    picture.picture
}

pub fn heron(is_fishing: bool) -> Picture {
    let mut heron = Easel::new(28, 24);
    let (neck, bill) = if is_fishing {
        ([(14, 17), (22, 8), (23, 18)], (25, 23))
    } else {
        ([(14, 17), (20, 12), (15, 4)], (24, 5))
    };
    heron.limb(neck, |_| 1.4, |light, _, _, _| if light > 0.4 { WHITE } else { SILVER });
    heron.line(neck[2], bill, 1, AMBER);
    heron.lump(neck[2], (3, 2), |_, _, _| WHITE);
    heron.line((neck[2].0 - 4, neck[2].1 - 1), (neck[2].0, neck[2].1 - 1), 1, DUSK);
    heron.lump((11, 18), (6, 4), |light, x, y| Colour::dithered(&STONE, light + 0.3, x, y));
    heron.polygon(&[(12, 17), (11, 21), (1, 23)], |_, _| SLATE);
    let mut standing = Easel::new(30, 34);
    [(11, 10), (14, 15)].into_iter().for_each(|(hip, foot)| standing.line((hip, 22), (foot, 32), 1, SAND));
    standing.picture.stamp(&heron.picture.outlined(NIGHT), 0, 0);
    standing.picture
}

/// On stilts.
pub fn hut() -> Picture {
    let mut hut = Easel::new(64, 60);
    for x in [4, 17, 32, 46, 58] {
        hut.shade([x, 44, 3, 16 - x % 3], |column, _| WOOD[2 - (column - x) as usize]);
    }
    hut.line((6, 47), (18, 55), 1, BROWN);
    hut.line((46, 47), (34, 55), 1, BROWN);
    hut.shade([1, 39, 62, 8], |x, y| {
        if y > 44 { BROWN } else { WOOD[if x % 5 == 0 { 1 } else { 2 + usize::from(y == 44) }] }
    });
    hut.shade([12, 22, 36, 20], |x, y| {
        Colour::dithered(&WOOD, if y < 27 || x % 4 == 0 { 0.15 } else { 0.75 - x as f32 / 120.0 }, 1, 1)
    });
    hut.fill([18, 30, 7, 12], INK.mix(BARK, 0.5));
    lit_window(&mut hut, 34, 29);
    hut.fill([39, 2, 4, 12], SLATE);
    let thatch = [BROWN, CLAY, SAND, SAND.mix(YELLOW, 0.5)];
    hut.polygon(&[(20, 5), (40, 5), (54, 26), (6, 26)], |x, y| {
        let course = if (y + x % 2) % 7 == 4 { -0.3 } else { scatter(x, y / 4, 4) * 0.25 };
        Colour::dithered(&thatch, 1.0 - x as f32 / 90.0 - y as f32 / 70.0 + course, 1, 1)
    });
    hut.lump(
        (55, 38),
        (4, 5),
        |light, x, y| if y % 4 == 0 { SLATE } else { Colour::dithered(&WOOD, light + 0.1, x, y) },
    );
    hut.picture.outlined(INK)
}

/// A great oak, which the boar has felled.
pub fn log() -> Picture {
    let mut log = Easel::new(124, 44);
    let bark = |light: f32, _, x: i32, y: i32| {
        let furrow = noise(vec2(x as f32 / 16.0, y as f32 / 1.8), 64, 5) - 0.5;
        match light + noise(vec2(x as f32, y as f32) / 7.0, 64, 6) * 0.7 {
            1.2.. => LEAF.mix(SAND, 0.4),
            1.06.. => GREEN.mix(CLAY, 0.3),
            _ => Colour::dithered(&WOOD, light * 0.75 + furrow * 0.9 - 0.05, 1, 1),
        }
    };
    for path in [
        [(78, 30), (88, 10), (104, 5)],
        [(92, 32), (108, 28), (120, 16)],
        [(52, 28), (56, 16), (66, 10)],
        [(92, 11), (90, 6), (86, 1)],
    ] {
        log.limb(path, |along| 3.6 - along * 2.8, bark);
    }
    for tip in [(4, 6), (1, 20), (15, 1), (2, 38), (27, 7)] {
        log.limb(
            [(24, 30), (12, (tip.1 + 30) / 2 + 4), tip],
            |along| 5.0 - along * 4.2,
            |light, _, x, y| Colour::dithered(&WOOD, light * 0.7, x, y),
        );
    }
    log.limb([(20, 30), (60, 36), (112, 37)], |along| 12.0 - along * 7.0, bark);
    log.oval((46, 35), (6, 4), |at, _, _| if at.length() > 0.7 { CLAY } else { INK });
    for (x, y) in [(66, 36), (72, 39), (32, 37)] {
        log.oval((x, y), (4, 2), |at, _, _| if at.y < 0.0 { AMBER } else { ORANGE.mix(BROWN, 0.4) });
    }
    log.picture.outlined(INK)
}
