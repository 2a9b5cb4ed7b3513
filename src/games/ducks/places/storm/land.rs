//! What stands round Thunder Tarn: crags, standing stones and a blasted pine.

use super::super::super::field::HORIZON;
use super::super::brushes::{self, conifer, hazed, wave};
use super::sky::GAP;
use coinop::draw::palette::*;
use coinop::draw::{Colour, Easel, Picture, noise, scatter};
use coinop::sim::{Rect, vec2};

fn granite() -> [Colour; 5] {
    [INK.mix(NIGHT, 0.7), NIGHT.mix(DUSK, 0.6), DUSK.mix(SLATE, 0.4), SLATE, SLATE.mix(STEEL, 0.6)]
}

/// A splintered peak. The edge that faces the gap catches its `gold`.
fn crag(easel: &mut Easel, (x, y): (i32, i32), rock: &[Colour; 5], gold: Colour) {
    let seed = x as u32;
    let skyline = |column: i32| {
        let aside = (column - x).abs() as f32;
        let splinter = ((aside + (seed % 7) as f32) / 13.0).fract() * 0.9 - 0.5;
        y as f32
            + aside * 0.75
            + aside.min(14.0) * (0.8 + wave(column, 13.0, seed) * 0.45)
            + splinter * aside.min(9.0)
    };
    easel.land(skyline, |column, row, depth| {
        let (aside, down) = ((column - x) as f32, (row - y) as f32);
        let gully = noise(vec2(aside / (down + 12.0) * 5.0 + 40.0, down / 22.0), 1024, seed);
        let lit = aside < down * 0.1 + wave(row, 11.0, seed) * (down * 0.4).min(7.0);
        match depth {
            0 if down < 30.0 && (column < x) == (GAP < x as f32) => rock[2].mix(gold, 0.45),
            _ if lit => Colour::stepped(rock, gully * 1.3 - down * 0.004 + 0.04),
            _ => Colour::stepped(rock, gully * 0.6 - 0.06),
        }
    });
}

pub fn peaks(gold: Colour) -> Picture {
    let mut peaks = Easel::over(Rect::new(0.0, HORIZON - 112.0, 640.0, 112.0));
    let air = SLATE.mix(VIOLET, 0.2);
    for summit in [(344, 200), (498, 198), (385, 216), (462, 219)] {
        crag(&mut peaks, summit, &hazed(granite(), air.mix(gold, 0.45), 0.72), gold);
    }
    for summit in [(196, 166), (292, 182), (246, 178), (538, 176)] {
        crag(&mut peaks, summit, &hazed(granite(), air, 0.36), gold);
    }
    for summit in [(20, 146), (122, 130), (160, 166), (626, 126), (580, 154)] {
        crag(&mut peaks, summit, &hazed(granite(), air, 0.12), gold);
    }
    let mut peaks = brushes::fog(&peaks.picture, 26, air.mix(gold, 0.15));
    let wood = Colour::ramp::<3>(NIGHT, DUSK);
    brushes::grove(4, 90, |x, size| {
        let cover = ((x - GAP).abs() / 130.0 - 0.6).clamp(0.0, 1.0) * (0.7 + wave(x as i32, 40.0, 91) * 0.4);
        conifer(&mut peaks, vec2(x, 111.0), cover * (10.0 + size * 12.0), &wood);
    });
    brushes::hillside(&mut peaks, |x| 109.0 + wave(x, 16.0, 92) * 1.5, [wood[2], wood[1], wood[0]]);
    peaks
}

/// A rough slab on `foot`, whose top is `lean` pixels to the right of it.
fn stone(easel: &mut Easel, (x, foot): (i32, i32), (half, tall): (i32, i32), lean: i32, rock: &[Colour]) {
    let (top, chip) = (foot - tall, half * 2 / 3);
    let corners = [
        (x - half, foot),
        (x - half - 1 + lean / 2, foot - tall / 2),
        (x - chip + lean, top + chip / 2),
        (x - chip / 3 + lean, top),
        (x + chip + lean, top + chip),
        (x + half + lean / 2, foot - tall / 2),
        (x + half + 1, foot),
    ];
    easel.polygon(&corners, |column, row| {
        let across = (column - x - lean * (foot - row) / tall) as f32 / half as f32;
        let grain = noise(vec2(column as f32 / 5.0, row as f32 / 9.0), 64, 93) - 0.5;
        let face = match across + grain * 0.7 {
            ..-0.55 => 0.88,
            ..0.3 => 0.58,
            _ => 0.24,
        };
        Colour::stepped(rock, face + grain * 0.4 - (row - top) as f32 / tall as f32 * 0.14)
    });
}

/// The ring on its islet, dark against the `gold` of the gap.
pub fn ring(gold: Colour) -> Picture {
    let mut ring = Easel::new(170, 58);
    let (near, turf) =
        (granite(), [FOREST.mix(gold, 0.35), PINE.mix(SLATE, 0.4), PINE.mix(NIGHT, 0.4), NIGHT]);
    for (x, tall) in [(48, 19), (66, 22), (104, 21), (122, 18)] {
        stone(&mut ring, (x, 46), (3, tall), 0, &hazed(near, gold.mix(SLATE, 0.6), 0.4));
    }
    ring.oval((85, 57), (82, 15), |at, x, y| {
        Colour::stepped(&turf, 1.0 + at.y + scatter(x, y / 2, 94) * 0.24 - 0.1)
    });
    for (x, foot, size, lean) in
        [(32, 50, (4, 22), -3), (54, 52, (5, 29), -1), (117, 52, (5, 27), 2), (139, 50, (4, 19), 4)]
    {
        stone(&mut ring, (x, foot), size, lean, &near[..4]);
    }
    for x in [74, 96] {
        stone(&mut ring, (x, 53), (5, 40), 0, &near[..4]);
    }
    ring.polygon(&[(66, 11), (84, 9), (103, 10), (105, 17), (65, 18)], |x, y| {
        Colour::stepped(&near[..4], 1.0 - (y - 9) as f32 * 0.11 + scatter(x / 3, y, 95) * 0.2 - 0.1)
    });
    for rock in 0..22 {
        let at = vec2(6.0 + rock as f32 * 7.5, 55.0 + scatter(rock, 0, 96) * 2.0);
        brushes::boulder(
            &mut ring.picture,
            at,
            vec2(3.0 + scatter(rock, 1, 96) * 4.0, 3.0),
            &hazed(near, NIGHT, 0.3),
        );
    }
    ring.picture
}

/// Two stones for the near bank. The taller is carved with a thunderbolt.
pub fn menhirs() -> Picture {
    let (mut menhirs, rock) = (Easel::new(84, 92), Colour::ramp::<5>(NIGHT, STEEL.mix(SILVER, 0.2)));
    stone(&mut menhirs, (56, 92), (16, 90), 5, &rock);
    stone(&mut menhirs, (22, 92), (11, 46), -6, &rock);
    for (shift, colour) in [(1, NIGHT), (0, TEAL.mix(SKY, 0.3))] {
        for pair in [(61, 24), (53, 38), (61, 37), (53, 53)].windows(2) {
            menhirs.line((pair[0].0 + shift, pair[0].1), (pair[1].0 + shift, pair[1].1), 1 + shift, colour);
        }
    }
    let mossy = menhirs.picture.recoloured(|x, y, colour| {
        let damp = noise(vec2(x as f32 / 6.0, y as f32 / 5.0), 64, 97) + y as f32 / 300.0;
        if damp > 0.8 { colour.mix(FOREST, 0.45) } else { colour }
    });
    mossy.outlined(INK.mix(NIGHT, 0.5))
}

/// Split to the heart by an old strike. One side still has needles, all combed out by the wind.
pub fn pine() -> Picture {
    let mut pine = Easel::new(150, 190);
    let bark = [INK, INK.mix(BARK, 0.6), BARK.mix(DUSK, 0.3), CLAY.mix(SLATE, 0.6), STEEL.mix(SAND, 0.3)];
    let wood = |light: f32, _, x: i32, y: i32| {
        Colour::stepped(&bark, light + scatter(x, (y + x * 5) / 7, 98) * 0.3 - 0.2)
    };
    for (path, girth) in [
        ([(52, 118), (30, 116), (16, 96)], 3.4),
        ([(30, 110), (20, 116), (8, 113)], 1.6),
        ([(46, 76), (30, 72), (25, 54)], 2.4),
        ([(56, 128), (84, 112), (116, 122)], 3.6),
        ([(62, 88), (84, 70), (120, 80)], 3.2),
        ([(70, 56), (84, 40), (104, 44)], 2.6),
        ([(53, 112), (46, 80), (42, 34)], 6.0),
        ([(56, 112), (72, 66), (72, 4)], 6.5),
        ([(54, 172), (44, 184), (26, 188)], 6.0),
        ([(58, 172), (68, 184), (86, 188)], 6.0),
    ] {
        pine.limb(path, |along| girth * (1.0 - along * 0.88), wood);
    }
    pine.limb([(57, 190), (48, 150), (55, 104)], |along| 11.0 - along.sqrt() * 3.5, wood);
    let scar = [
        (49, 72),
        (55, 102),
        (63, 76),
        (58, 108),
        (55, 120),
        (57, 130),
        (53, 150),
        (52, 128),
        (51, 116),
        (52, 106),
    ];
    pine.polygon(&scar, |x, y| {
        Colour::stepped(&[BROWN, CLAY, SAND.mix(SLATE, 0.25)], scatter(x, y / 6, 99) * 0.6 + 0.35)
    });
    let needles = [INK.mix(PINE, 0.5), PINE, PINE.mix(FOREST, 0.5), FOREST.mix(STEEL, 0.35)];
    for (x, y, reach) in [(100, 40, 12), (90, 72, 9), (117, 76, 14), (92, 114, 7), (115, 118, 13)] {
        for spray in 0..reach * 7 {
            let (roll, down) =
                (|what| scatter(spray, x + what, 100), 1.0 - spray as f32 / (reach * 7) as f32);
            let aside = (roll(0) * 2.0 - 1.0) * reach as f32 * (0.3 + down * 0.7);
            let from = (x + aside as i32 - 3, y + (down * 10.0) as i32 - 5);
            let to = (from.0 + 4 + (roll(1) * 7.0) as i32, from.1 + 3 - (roll(2) * 9.0) as i32);
            pine.line(from, to, 1, Colour::stepped(&needles, 0.85 - down * 0.8 + roll(3) * 0.3));
        }
    }
    pine.picture.outlined(INK.mix(NIGHT, 0.5))
}
