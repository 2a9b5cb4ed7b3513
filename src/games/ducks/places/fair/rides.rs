//! The fair's rides: a helter-skelter, a carousel and the big wheel.

use super::cloth::{CREAM, canopy, sunlit};
use coinop::draw::palette::*;
use coinop::draw::{Colour, Easel, Picture};
use coinop::sim::{heading, vec2};
use std::f32::consts::{FRAC_PI_4, PI, TAU};

pub const HELTER_SKELTER_HEIGHT: i32 = 102;
pub const CAROUSEL_FRAMES: i32 = 12;

/// A tapering tower, with a chute that winds down it.
pub fn helter_skelter(easel: &mut Easel, (x, y): (i32, i32)) {
    const PITCH: i32 = 19;
    let (deck, ground) = (y + 26, y + HELTER_SKELTER_HEIGHT);
    let half = |row: i32| 8 + (row - deck) / 7;
    easel.shade([x - 20, deck, 41, ground - deck], |column, row| {
        let across = (column - x) as f32 / (half(row) as f32 + 0.5);
        let board = [RED, CREAM][((across + 1.0) * 3.5) as usize % 2];
        if across.abs() > 1.0 { Colour::CLEAR } else { sunlit(board, 0.62 - across * 0.36) }
    });
    easel.oval((x - 3, ground), (5, 10), |_, _, row| if row < ground { WINE } else { Colour::CLEAR });
    for top in (deck + 3..ground - 10).step_by(PITCH as usize) {
        let reach = half(top + 6) + 5;
        for aside in -reach..=reach {
            let across = aside as f32 / reach as f32;
            let row = top + ((libm::asinf(across) / PI + 0.5) * 13.0) as i32;
            let light = 0.68 - across * 0.32;
            if aside.abs() < half(row) {
                easel.fill([x + aside, row + 6, 1, 2], sunlit(CRIMSON, 0.2));
            }
            easel.fill([x + aside, row, 1, 6], sunlit(TEAL, light));
            easel.set(x + aside, row, sunlit(AMBER, light + 0.2));
            easel.set(x + aside, row + 5, sunlit(TEAL, light - 0.4));
        }
    }
    easel.shade([x - 8, y + 14, 17, 12], |column, _| if (column - x) % 4 == 0 { CREAM } else { WINE });
    easel.shade([x - 11, deck - 2, 23, 4], |column, row| {
        sunlit(if row == deck - 2 { AMBER } else { TEAL }, 0.68 - (column - x) as f32 * 0.03)
    });
    canopy(easel, (x, y), 12, 14, RED, 0.0);
}

/// Over its frames, each horse moves on to the place of the next.
pub fn carousel(frame: i32) -> Picture {
    const HORSES: i32 = 10;
    let (mut ride, turn) = (Easel::new(72, 64), frame as f32 / CAROUSEL_FRAMES as f32);
    ride.shade([6, 32, 61, 27], |x, y| Colour::dithered(&[WINE, BROWN, CLAY], (y - 36) as f32 / 26.0, x, y));
    ride.shade([29, 32, 15, 27], |x, _| {
        sunlit([CRIMSON, AMBER, AMBER][x as usize % 3], 1.7 - x as f32 / 30.0)
    });
    for horse in 0..HORSES {
        let angle = (horse as f32 + turn) / HORSES as f32 * TAU;
        let place = heading(angle);
        let (x, y) = (36 - (place.x * 28.0) as i32, 48 + (libm::sinf(angle * 4.0) * 2.4) as i32);
        if place.y > 0.0 {
            let (coat, long) = (sunlit(CREAM, 0.7 + place.x * 0.3), 1 + (place.y * 3.4) as i32);
            ride.fill([x, 32, 1, 27], AMBER);
            ride.fill([x - long, y, long * 2, 3], coat);
            ride.fill([x + long - 2, y - 3, 2, 3], coat);
            ride.fill([x + long - 1, y - 4, 3, 2], coat);
            ride.line((x - long, y + 3), (x - long - 1, y + 5), 1, coat);
            ride.line((x + long - 1, y + 3), (x + long + 1, y + 4), 1, coat);
            ride.fill([x - 1, y, 2, 2], RED);
        }
    }
    ride.shade([3, 58, 67, 3], |x, y| sunlit(if y == 58 { AMBER } else { CRIMSON }, 1.0 - x as f32 / 100.0));
    ride.shade([0, 61, 72, 3], |x, y| sunlit(if y == 61 { CREAM } else { BLUE }, 1.0 - x as f32 / 100.0));
    canopy(&mut ride, (36, 9), 34, 22, BLUE.mix(AZURE, 0.4), turn);
    ride.picture.recoloured(|_, _, colour| colour.mix(SAND, 0.16))
}

/// It turns, so it is shaded from the rim inwards and not from one side.
pub fn big_wheel() -> Picture {
    const RADIUS: f32 = 88.0;
    let (iron, paint) = (SLATE.mix(VIOLET, 0.2), STEEL.mix(BLUSH, 0.35));
    Picture::from_fn(192, 192, |x, y| {
        let at = vec2(x as f32, y as f32) - 95.5;
        let (out, angle) = (at.length(), libm::atan2f(at.y, at.x));
        // How far round it is to the nearest of a ring of things that are `step` apart.
        let aside = |step: f32| ((angle / step).round() * step - angle).abs() * out;
        let bulb = |ring: f32, step: f32| vec2(out - ring, aside(step)).length() < 1.5;
        let zigzag = RADIUS - aside(TAU / 24.0) * 0.85;
        match out {
            // The hub is plain, because rings would pass for a target.
            ..6.0 => iron,
            _ if bulb(RADIUS, TAU / 48.0) => YELLOW.mix(SAND, 0.4),
            _ if [24.0, 42.0, 60.0].iter().any(|&ring| bulb(ring, FRAC_PI_4)) => YELLOW.mix(SAND, 0.6),
            _ if (out - RADIUS).abs() < 1.5 => {
                Colour::stepped(&[iron, iron, paint], (out - RADIUS + 1.5) / 3.0)
            }
            RADIUS.. => Colour::CLEAR,
            _ if aside(FRAC_PI_4) < 1.0 => iron,
            _ if (out - 78.0).abs() < 0.6 || (out - 42.0).abs() < 0.6 => iron.faded(0.8),
            78.0.. if (out - zigzag).abs() < 0.7 => iron.faded(0.65),
            ..78.0 if aside(FRAC_PI_4 / 2.0) < 0.5 => iron.faded(0.3),
            _ => Colour::CLEAR,
        }
    })
}

/// The axle is at the top centre, 6 pixels down.
pub fn big_wheel_stand() -> Picture {
    let (mut stand, paint) = (Easel::new(124, 124), STEEL.mix(BLUSH, 0.25));
    let spread = |y: i32| (y - 6) * 50 / 110;
    for (top, foot) in [(44, 78), (78, 114)] {
        stand.fill([62 - spread(top), top, spread(top) * 2, 2], sunlit(paint, 0.3));
        for side in [-1, 1] {
            stand.line(
                (62 + side * spread(top), top),
                (62 - side * spread(foot), foot),
                1,
                sunlit(paint, 0.3),
            );
        }
    }
    for foot in [12, 112] {
        let leg = [(62, 6), ((62 + foot) / 2, 61), (foot, 116)];
        stand.limb(leg, |along| 1.6 + along, |light, _, _, _| sunlit(paint, light));
    }
    stand.shade([2, 114, 120, 6], |x, y| match y {
        114 => SAND,
        119 => BROWN,
        _ => sunlit([CRIMSON.mix(STEEL, 0.3), CREAM][(x + 4) as usize / 6 % 2], 0.5),
    });
    for pile in 0..7 {
        stand.shade([6 + pile * 18, 120, 4, 4], |_, y| BROWN.mix(DUSK, 0.5).faded((125 - y) as f32 / 4.0));
    }
    stand.lump((62, 6), (6, 6), |light, _, _| sunlit(paint, light));
    stand.picture
}
