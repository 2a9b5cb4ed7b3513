//! The harbour's boats: small ones at their moorings, and the cutter whose sails stop shots.

use super::quay::barrel;
use coinop::draw::palette::*;
use coinop::draw::{Colour, Easel, Picture, noise};
use coinop::sim::{Rect, vec2};

/// The middle, half the width and the height of the peak that stops a shot. The sails must look as solid as it is.
const SAILS: [i32; 3] = [56, 54, 140];
const SPAR: [Colour; 4] = [BARK, BROWN, CLAY, SAND];

/// A moored fishing boat above its reflection, so that the waterline is the middle of the picture.
pub fn smack(paint: Colour, length: i32, air: Colour) -> Picture {
    let (waterline, side) = (length * 4 / 5, length / 7);
    let (mut boat, deck, mast) = (Easel::new(length, waterline), waterline - side, length * 3 / 5);
    for end in [(length - 2, deck - 2), (length / 4, deck - side)] {
        boat.line((mast, 2), end, 1, SLATE.faded(0.5));
    }
    boat.fill([mast, 0, 1, deck], BROWN);
    boat.line((mast, deck - 3), (mast + length / 4, deck - side - 4), 1, CLAY);
    let (cabin, roof) = (length / 6, deck - side - 3);
    boat.shade([cabin, roof, length / 4, side + 3], |x, y| match (x - cabin, y - roof) {
        (across, 2 | 3) if across % 3 > 0 => DUSK,
        (_, 1) => STEEL,
        _ => SILVER.mix(SAND, 0.4),
    });
    boat.fill([cabin - 1, roof, length / 4 + 2, 1], paint.mix(DUSK, 0.4));
    for x in 0..length {
        let along = x as f32 / length as f32 - 0.35;
        let (top, foot) =
            (deck - (along * along * 9.0) as i32, waterline - (x + 5 - length).max(2 - x).max(0) * 3 / 2);
        boat.shade([x, top, 1, foot - top], |_, y| match y {
            _ if y == top => SILVER.mix(SAND, 0.4),
            _ if y >= waterline - 2 => paint.mix(NIGHT, 0.55),
            _ => paint,
        });
    }
    let boat = boat.picture.recoloured(|_, _, colour| colour.mix(air.faded(colour.opacity()), 0.16));
    Picture::from_fn(length, waterline * 2, |x, y| match y - waterline {
        ..0 => boat.get(x, y),
        down => boat.get(x + down / 2 % 2, waterline - 1 - down * 3 / 2).faded(0.35),
    })
}

/// One of two frames of the cutter, which faces right. Her waterline is the bottom edge.
pub fn sailboat(frame: i32) -> Picture {
    // It leaves room for the outline, except at the waterline.
    let mut solid = Easel::over(Rect::new(1.0, 1.0, 110.0, 189.0));
    let spar = |light: f32, _, _, _| Colour::stepped(&SPAR, light);
    barrel(&mut solid, 72, 184);
    solid.limb([(7, 163), (16, 157), (29, 159)], |_| 0.9, spar);
    sails(&mut solid, frame);
    solid.limb([(3, 138), (30, 139), (55, 138)], |_| 1.7, spar);
    solid.limb([(56, 1), (56, 90), (56, 176)], |along| 1.0 + along * 1.5, spar);
    for hoop in (20..136).step_by(14) {
        solid.fill([53, hoop, 6, 1], SAND);
    }
    hull(&mut solid);
    let mut boat = Easel::new(112, 190);
    for (from, to) in
        [((6, 139), (12, 166)), ((108, 139), (107, 160)), ((64, 139), (86, 168)), ((52, 139), (44, 170))]
    {
        boat.line(from, to, 1, BARK);
    }
    boat.picture.stamp(&solid.picture.outlined(INK), 0, 0);
    boat.shade([4, 182, 104, 8], |x, y| {
        let bow_wave = (5.0 - (x - 97).abs() as f32 * 0.45).max(0.0);
        let crest = 188.6 - bow_wave - libm::sinf(x as f32 * 0.45 + frame as f32 * 3.0);
        Colour::stepped(&[Colour::CLEAR, ICE, SKY], (y as f32 - crest) / 4.5 + 0.33)
    });
    boat.picture
}

/// A tanned mainsail behind the mast, and a pale jib before it.
fn sails(boat: &mut Easel, frame: i32) {
    const PATCHES: [([i32; 4], Colour); 2] = [([33, 58, 13, 14], CLAY), ([20, 88, 10, 9], SAND)];
    let [mast, reach, height] = SAILS;
    let tan = CRIMSON.mix(CLAY, 0.4);
    let main = [
        tan.mix(WINE, 0.8),
        tan.mix(WINE, 0.55),
        tan.mix(WINE, 0.28),
        tan,
        tan.mix(ORANGE, 0.2),
        tan.mix(ORANGE, 0.4),
    ];
    let jib = [BROWN, CLAY, CLAY.mix(SAND, 0.55), SAND, SAND.mix(WHITE, 0.3), SAND.mix(WHITE, 0.55)];
    boat.shade([mast - reach, 1, reach * 2, height - 2], |x, y| {
        let down = y as f32 / height as f32;
        let edge = ((1.0 + 8.0 * down).sqrt() - 1.0) / 2.0 * reach as f32;
        // From 0 at the mast to 1 at the sail's free edge.
        let out = (x - mast).abs() as f32 / edge.max(1.0);
        let flutter = libm::sinf(down * 19.0 + frame as f32 * 3.0) * 0.012;
        let foot = if x > mast { 1.0 - out * (1.0 - out) * 0.16 } else { 1.0 };
        let crease = noise(vec2(out * 5.0 + frame as f32 * 0.25, down * 1.5), 1024, 3) - 0.5;
        let (cloth, belly, seam) = if x > mast {
            (&jib, 0.25 + out * (1.35 - out) * 1.6, (y + (x - mast) / 2) % 17 == 0)
        } else {
            (&main, 0.3 + out * (1.4 - out) * 1.35, (y + (out * (1.0 - out) * -14.0) as i32) % 21 == 0)
        };
        match out + flutter {
            _ if down > foot => Colour::CLEAR,
            1.0.. => Colour::CLEAR,
            out if (1.0 - out) * edge < 1.2 => CLAY,
            _ => Colour::stepped(cloth, belly - down * 0.2 + crease * 0.3 - if seam { 0.2 } else { 0.0 }),
        }
    });
    for ([left, top, width, height], dye) in PATCHES {
        boat.shade([left + frame, top, width, height], |x, y| {
            let (x, y) = (x - left - frame, y - top);
            match x.min(width - 1 - x).min(y).min(height - 1 - y) {
                0 if (x + y) % 3 == 0 => SAND,
                0 => main[0],
                _ => tan.mix(dye, 0.6),
            }
        });
    }
    for point in 0..5 {
        let (x, y) = (14 + point * 8, 118 + (point + 1) * (5 - point) / 4);
        boat.line((x + 1, y + 1), (x + 1 + (point + frame) % 2, y + 6), 1, main[0]);
        boat.line((x, y), (x + (point + frame) % 2, y + 5), 1, SAND);
    }
}

/// Tarred, overlapping planks, which sweep up to the bow.
fn hull(boat: &mut Easel) {
    let tarred = [BARK.mix(INK, 0.4), BARK, BARK.mix(BROWN, 0.5), BROWN];
    let outline = [(6, 150), (111, 150), (108, 172), (99, 190), (14, 190), (8, 178)];
    boat.polygon(&outline, |x, y| {
        let along = (x - 48) as f32 / 62.0;
        let grain = noise(vec2(x as f32 / 14.0, y as f32), 1024, 5) * 0.3;
        match y - (170.0 - along * along * 11.0) as i32 {
            ..0 => Colour::CLEAR,
            0 => SAND,
            1 => CLAY,
            2..6 => TEAL.mix(PINE, 0.3 + ((along + 1.0) * 2.0).floor() * 0.1),
            down => Colour::stepped(&tarred, [0.3, 0.3, -0.2, 0.62][down as usize % 4] + grain - along * 0.1),
        }
    });
    boat.limb([(108, 155), (108, 174), (99, 189)], |_| 1.3, |light, _, _, _| Colour::stepped(&SPAR, light));
    boat.polygon(&[(4, 161), (8, 161), (12, 190), (2, 190)], |x, _| if x < 6 { CLAY } else { BROWN });
}
