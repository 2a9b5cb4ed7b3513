//! What is near at hand at the fair: a sweet stall, a stack of hay and the boats for hire.

use super::cloth::{CREAM, bunting, sunlit};
use coinop::draw::palette::*;
use coinop::draw::{Colour, Easel, Picture, scatter};

/// One of two frames of a stall that sells sweets and lemonade.
pub fn booth(frame: i32) -> Picture {
    let mut booth = Easel::new(92, 88);
    booth.shade([9, 26, 74, 36], |x, y| {
        let fold = if x % 6 == 0 { 0.25 } else { 0.0 };
        Colour::dithered(
            &[PLUM.mix(INK, 0.4), WINE, WINE.mix(CLAY, 0.4)],
            (y - 32) as f32 / 26.0 - fold,
            x,
            y,
        )
    });
    wares(&mut booth);
    for post in [6, 82] {
        booth.shade([post, 26, 4, 62], |x, y| {
            sunlit([CREAM, RED][(x + y) as usize / 4 % 2], 0.85 - (x - post) as f32 * 0.18)
        });
    }
    booth.shade([10, 64, 72, 24], |x, y| match (x % 8, y) {
        (_, ..67) | (1, _) => sunlit(TEAL, 0.1),
        (2, _) => sunlit(TEAL, 0.9),
        _ => sunlit(TEAL, 0.56 + scatter(x, y / 6, 3) * 0.16),
    });
    booth.shade([3, 61, 86, 4], |_, y| [CREAM, SAND, CLAY, BROWN][y as usize - 61]);
    bunting(&mut booth, [(10, 66), (46, 76), (82, 66)], 6, frame);
    awning(&mut booth, frame);
    booth.picture.outlined(BARK)
}

fn awning(booth: &mut Easel, frame: i32) {
    booth.polygon(&[(14, 10), (78, 10), (92, 27), (0, 27)], |x, y| {
        let across = (x as f32 - 45.5) / (32.0 + (y - 10) as f32 * 14.0 / 17.0);
        sunlit(
            [RED, CREAM][((across + 1.0) * 4.5) as usize % 2],
            0.6 + (y - 10) as f32 * 0.016 - across * 0.14,
        )
    });
    for flap in 0..9 {
        let cloth = [RED, CREAM][flap as usize % 2];
        booth.oval((6 + flap * 10, 28), (5, 7), |at, _, y| match y {
            ..27 => Colour::CLEAR,
            27 => sunlit(cloth, 0.3),
            _ => sunlit(cloth, if at.length() > 0.8 { 0.3 } else { 0.5 }),
        });
    }
    booth.polygon(&[(24, 11), (28, 4), (46, 0), (64, 4), (68, 11)], |_, _| AMBER);
    booth.polygon(&[(27, 10), (30, 5), (46, 2), (62, 5), (65, 10)], |x, _| {
        sunlit(TEAL, 1.1 - x as f32 / 100.0)
    });
    for bulb in 0..5 {
        booth.fill([33 + bulb * 6, 6, 2, 2], [YELLOW, ORANGE][(bulb + frame) as usize % 2]);
    }
}

fn wares(booth: &mut Easel) {
    booth.shade([10, 46, 72, 2], |_, y| if y == 46 { CLAY } else { BARK });
    for jar in 0..9 {
        let (left, sweets) = (13 + jar * 8, [GREEN, ORANGE, PINK, AZURE][jar as usize % 4]);
        booth.shade([left, 40, 5, 6], |x, y| sunlit(sweets, 0.25 + scatter(x, y, 2) * 0.45));
        booth.fill([left + 1, 39, 3, 1], STEEL);
    }
    for left in [15, 23, 31] {
        booth.shade([left, 54, 6, 7], |x, _| [RED, CREAM][x as usize % 2]);
        booth.shade([left, 51, 6, 3], |x, y| {
            Colour::stepped(&[Colour::CLEAR, AMBER, YELLOW, YELLOW], scatter(x, y, 1) + (y - 51) as f32 * 0.2)
        });
    }
    booth.shade([62, 50, 11, 11], |x, y| match (x, y) {
        (63, _) => ICE,
        (_, ..53) => STEEL,
        _ => sunlit(YELLOW, 0.9 - (x - 62) as f32 * 0.045),
    });
    booth.fill([61, 49, 13, 1], SILVER);
    for left in [50, 55] {
        booth.fill([left, 56, 3, 5], YELLOW);
        booth.line((left + 1, 56), (left + 2, 53), 1, BLUSH);
    }
}

/// Bales stacked like steps, with a pitchfork and a milk churn.
pub fn hay() -> Picture {
    let mut hay = Easel::new(136, 60);
    for (left, top) in [(26, 41), (62, 41), (98, 41), (60, 25), (96, 25), (88, 9)] {
        hay.picture.stamp(&bale(left + top), left, top - 2);
    }
    hay.line((42, 40), (52, 14), 2, CLAY);
    hay.line((49, 13), (57, 15), 1, STEEL);
    for tine in 0..3 {
        hay.line((49 + tine * 4, 13 + tine), (52 + tine * 4, 4 + tine), 1, SILVER);
    }
    churn(&mut hay, 14, 60);
    hay.picture.outlined(BARK)
}

fn bale(seed: i32) -> Picture {
    let straw = [BROWN, CLAY, CLAY.mix(AMBER, 0.45), SAND.mix(AMBER, 0.5), AMBER.mix(YELLOW, 0.6)];
    Picture::from_fn(38, 21, |x, y| {
        let stalk = scatter((x + y * 3) / 4, y, seed as u32) - 0.5;
        let inside = (x.min(37 - x), y.min(20 - y));
        let face = match (x, y) {
            (_, 19..) | (36.., _) => 0.1,
            (_, ..6) => 0.88,
            (29.., _) => 0.3,
            _ => 0.72 - y as f32 * 0.012,
        };
        match x - (6 - y).max(0) / 2 {
            _ if inside.0 + inside.1 < 3 || (y < 2 && stalk < 0.3 - y as f32 * 0.4) => Colour::CLEAR,
            8 | 21 => BROWN.mix(CRIMSON, 0.3),
            _ => Colour::stepped(&straw, face + stalk * 0.34),
        }
    })
}

fn churn(easel: &mut Easel, x: i32, foot: i32) {
    for up in 1..=23 {
        let half = if up > 20 { 5 } else { (21 - up).clamp(4, 7) };
        let band = if [2, 13, 20].contains(&up) { 0.3 } else { 0.0 };
        easel.shade([x - half, foot - up, half * 2, 1], |column, _| {
            sunlit(SILVER, 0.9 - (column - x + half / 2).abs() as f32 * 0.08 - band)
        });
    }
}

/// An empty rowing boat, with its reflection.
pub fn skiff(paint: Colour) -> Picture {
    let mut skiff = Easel::new(44, 18);
    let paint = paint.mix(STEEL, 0.2);
    skiff.oval((20, 12), (18, 5), |_, _, y| sunlit(paint, 0.1).faded([0.55, 0.3][y as usize % 2]));
    skiff.oval((21, 4), (19, 3), |at, x, _| match x {
        _ if at.length() > 0.8 => CREAM,
        12..15 | 25..28 => SAND,
        _ => BROWN,
    });
    for x in 2..42 {
        let along = (x - 20) as f32 / 21.0;
        let (top, foot) = (6 - (along * along * 4.0) as i32, 12 - (x - 33).max(0) - (4 - x).max(0));
        skiff.shade([x, top, 1, (foot - top).max(1)], |_, y| match y - top {
            0 => SAND,
            down => sunlit(paint, 0.8 - down as f32 * 0.1),
        });
    }
    skiff.line((22, 3), (11, 13), 1, SAND);
    skiff.fill([8, 13, 7, 1], ICE.faded(0.6));
    skiff.picture
}
