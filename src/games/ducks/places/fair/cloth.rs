//! Painters for what a fair makes of cloth: striped roofs, tents, bunting and flags.

use coinop::draw::palette::*;
use coinop::draw::{Colour, Easel, Picture, curve};
use std::f32::consts::{FRAC_PI_2, PI};

/// Undyed canvas. It is well short of white, which is kept for birds that must be spared.
pub const CREAM: Colour = Colour::hex(0xf2d6a2);

/// `colour` in the low sun, from deep shadow at a `level` of 0 to full light at 1.
pub fn sunlit(colour: Colour, level: f32) -> Colour {
    let ramp = [
        colour.mix(PLUM, 0.62),
        colour.mix(PLUM, 0.42),
        colour.mix(PLUM, 0.2),
        colour,
        colour.mix(YELLOW, 0.25),
    ];
    Colour::stepped(&ramp, level)
}

/// Which of `count` stripes round the front of something round lies `across` it, from -1 to 1.
fn stripe(across: f32, count: i32) -> f32 {
    (libm::asinf(across.clamp(-0.92, 0.92)) + FRAC_PI_2) / PI * count as f32
}

/// A round, striped roof with a scalloped hem. `turn` runs from 0 to 1 as it turns by a pair of stripes.
pub fn canopy(easel: &mut Easel, (x, y): (i32, i32), half: i32, rise: i32, colour: Colour, turn: f32) {
    let hem = 3 + half / 16;
    easel.shade([x - half, y, half * 2 + 1, rise + hem + 1], |column, row| {
        let down = ((row - y + 1) as f32 / rise as f32).min(1.0);
        // Cloth sags, so it is steepest at the peak.
        let across = (column - x) as f32 / ((half as f32 + 0.5) * down * (0.45 + 0.55 * down) + 0.3);
        let stripe = stripe(across, 7 + half / 10 * 2) + turn * 2.0;
        let (cloth, light) = ([colour, CREAM][stripe as usize % 2], 0.68 - across * 0.36);
        match row - y - rise {
            _ if across.abs() > 1.0 => Colour::CLEAR,
            ..0 => sunlit(cloth, light),
            0 => sunlit(AMBER, light),
            below if below == hem && (stripe.fract() - 0.5).abs() > 0.3 => Colour::CLEAR,
            _ => sunlit(cloth, light - 0.12),
        }
    });
    easel.fill([x, y - 8, 1, 9], BROWN);
}

/// A round tent with a lamp behind its open door.
pub fn tent(easel: &mut Easel, (x, y): (i32, i32), half: i32, ground: i32, colour: Colour) {
    let rise = (ground - y) * 11 / 20;
    let (eaves, wall) = (y + rise, half - 3);
    easel.shade([x - wall, eaves, wall * 2 + 1, ground - eaves], |column, row| {
        let across = (column - x) as f32 / wall as f32;
        let cloth = [CREAM, colour][stripe(across, 9 + half / 10 * 2) as usize % 2];
        sunlit(cloth, 0.58 - across * 0.3 - if row - eaves < 6 + half / 12 { 0.3 } else { 0.0 })
    });
    let door = half / 4;
    easel.polygon(&[(x, eaves + 3), (x + door + 3, ground), (x - door - 2, ground)], |_, _| {
        sunlit(colour, 0.9)
    });
    easel.polygon(&[(x, eaves + 5), (x + door + 1, ground), (x - door, ground)], |column, row| {
        Colour::dithered(&[AMBER, CLAY, WINE], (ground - row) as f32 / door as f32 * 0.6, column, row)
    });
    canopy(easel, (x, y), half, rise, colour, 0.0);
}

/// A cord of flags that are `size` wide. Changing `gust` flutters them.
pub fn bunting(easel: &mut Easel, cord: [(i32, i32); 3], size: i32, gust: i32) {
    let count = (cord[2].0 - cord[0].0) / (size + 2);
    for flag in 0..count {
        let at = curve(cord, (flag as f32 + 0.5) / count as f32).as_ivec2();
        let colour = [RED, AMBER, TEAL, CREAM, PURPLE][flag as usize % 5];
        let tip = (at.x + (flag + gust) % 2, at.y + size + 3);
        easel.polygon(&[(at.x - size / 2, at.y), (at.x + size / 2 + 1, at.y), tip], |x, _| {
            sunlit(colour, if x > at.x { 0.5 } else { 0.7 })
        });
    }
    easel.limb(cord, |_| 0.0, |_, _, _, _| BROWN.mix(SLATE, 0.5));
}

/// One of four frames of a flag, to be tinted.
pub fn pennant(frame: i32) -> Picture {
    Picture::from_fn(10, 6, |x, y| {
        let ripple = libm::sinf(x as f32 * 0.7 - frame as f32 * FRAC_PI_2);
        match (y as f32 - 2.5 - ripple * x as f32 * 0.12).abs() < 2.1 - x as f32 * 0.17 {
            true if ripple > 0.3 => SILVER,
            true => Colour::PLAIN,
            false => Colour::CLEAR,
        }
    })
}
