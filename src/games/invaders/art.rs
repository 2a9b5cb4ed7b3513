//! The sprites that code paints: a colony under a giant planet at night, and the logo.

use coinop::draw::palette::*;
use coinop::draw::{Colour, Picture, Studio, ball_light, noise, scatter};
use coinop::sim::vec2;

/// Each wave's sky in turn: the body of it, its clouds of gas, and the glow on its horizon.
pub const SKIES: [[Colour; 3]; 3] = [[PLUM, VIOLET, PINK], [PINE, TEAL, LEAF], [NAVY, BLUE, SKY]];

pub fn paint(studio: &mut Studio) {
    let gas: Vec<f32> = (0..320 * 180).map(|pixel| gas_at(pixel % 320, pixel / 320)).collect();
    studio.add("sky", SKIES.map(|colours| sky(&gas, colours)));
    studio.add("giant", [giant()]);
    studio.add("mothership", [mothership()]);
    studio.add("searchlight", [searchlight()]);
    studio.add_tile("haze", [haze()]);
    studio.add_tile("far-ridge", [ridge(21, [DUSK.mix(NIGHT, 0.5), DUSK, SLATE.mix(DUSK, 0.4)])]);
    studio.add_tile("near-ridge", [ridge(33, [NIGHT.mix(INK, 0.2), NIGHT.mix(DUSK, 0.2), DUSK])]);
    studio.add_tile("colony", [colony()]);
    studio.add("logo", [logo(studio)]);
    studio.add_material("acid", include_str!("../../../assets/invaders/campaign/acid.wgsl"));
    studio.later(super::places::paint);
}

/// How bright the sky is: a band of gas across it, and the dawn behind the mountains.
fn gas_at(x: i32, y: i32) -> f32 {
    let at = vec2(x as f32, y as f32);
    let band = 1.0 - ((at.y - 95.0 + at.x * 0.28) / 42.0).abs().min(1.0);
    let dawn = (at.y / 140.0).min(1.0);
    0.04 + dawn * dawn * dawn * dawn * 0.85
        + band * (noise(at / vec2(30.0, 17.0), 64, 3) - 0.28).max(0.0) * 1.1
}

/// Half size, and drawn doubled.
fn sky(gas: &[f32], [body, cloud, glow]: [Colour; 3]) -> Picture {
    let low = |amount| INK.mix(body, amount);
    let (mid, high) = (|amount| body.mix(cloud, amount), |amount| cloud.mix(glow, amount).mix(body, 0.25));
    let ramp =
        [INK, low(0.25), low(0.5), low(0.75), body, mid(0.25), mid(0.5), high(0.0), high(0.12), high(0.26)];
    Picture::from_fn(320, 180, |x, y| Colour::dithered(&ramp, gas[(y * 320 + x) as usize], x, y))
}

/// Where the racks come from. It is far off, and dark against the sky.
fn mothership() -> Picture {
    let hull = [INK.mix(NIGHT, 0.4), NIGHT, NIGHT.mix(DUSK, 0.5), DUSK];
    Picture::from_fn(190, 66, |x, y| {
        let at = vec2(x as f32 - 94.5, y as f32 - 26.0);
        let inside = |width: f32, height: f32, lift: f32| {
            ((at + vec2(0.0, lift)) / vec2(width, height)).length() < 1.0
        };
        let aside = at.x.abs() as i32;
        let is_spine = aside % 13 < 2 && at.y > 0.0 && at.y < 39.0 - aside as f32 * 0.48;
        if inside(94.0, 10.0, 0.0) && y == 27 && aside % 6 < 2 {
            PURPLE.mix(NIGHT, 0.35)
        } else if inside(94.0, 10.0, 0.0) {
            let seam = f32::from(aside % 19 == 9 || y == 24) * 0.3;
            Colour::dithered(&hull, 0.42 - at.y * 0.06 - at.x * 0.002 - seam, x, y)
        } else if at.y < 0.0 && inside(36.0, 22.0, 3.0) {
            Colour::dithered(&hull, ball_light(at / 38.0), x, y)
        } else if inside(52.0, 14.0, -6.0) && y == 39 && aside % 5 == 0 {
            VIOLET
        } else if inside(52.0, 14.0, -6.0) || is_spine {
            hull[usize::from(aside % 13 == 0)]
        } else {
            Colour::CLEAR
        }
    })
}

/// A beam that starts at the picture's centre and points up, so that it turns about its lamp.
fn searchlight() -> Picture {
    Picture::from_fn(24, 240, |x, y| {
        let along = (120 - y) as f32 / 120.0;
        let across = (x as f32 - 11.5).abs() / (1.0 + 11.0 * along.max(0.0));
        Colour::PLAIN.faded(f32::from(along > 0.0) * (1.0 - along) * ((1.0 - across) * 3.0).clamp(0.0, 1.0))
    })
}

fn giant() -> Picture {
    const RADIUS: f32 = 62.0;
    Picture::from_fn(220, 128, |x, y| {
        let at = vec2(x as f32 - 109.5, y as f32 - 63.5) / RADIUS;
        let tilted = vec2(at.x * 0.96 - at.y * 0.28, at.x * 0.28 + at.y * 0.96);
        let (out, ring) = (at.length_squared(), (tilted * vec2(1.0, 5.0)).length());
        if (1.25..1.75).contains(&ring) && (out > 1.0 || tilted.y > 0.0) && !(1.52..1.57).contains(&ring) {
            Colour::dithered(&[NIGHT.mix(DUSK, 0.6), DUSK, SLATE], 0.5 - at.x * 0.3, x, y)
        } else if out < 1.0 {
            let light = ball_light(at).max(0.0);
            let bands = noise(vec2(tilted.x * 0.8 + 4.0, tilted.y * 7.0 + 9.0), 64, 5);
            let ramp =
                [NIGHT.mix(INK, 0.3), NIGHT.mix(NAVY, 0.5), NAVY, NAVY.mix(TEAL, 0.35), NAVY.mix(TEAL, 0.7)];
            Colour::dithered(&ramp, light * (0.45 + bands), x, y)
        } else {
            Colour::CLEAR
        }
    })
}

fn haze() -> Picture {
    Picture::from_fn(320, 36, |x, y| {
        let thickness = noise(vec2(x as f32 / 64.0, y as f32 / 7.0), 5, 8) - ((y - 18).abs() as f32 / 40.0);
        Colour::dithered(
            &[Colour::CLEAR, Colour::PLAIN.faded(0.12), Colour::PLAIN.faded(0.24)],
            thickness * 5.0 - 1.9,
            x,
            y,
        )
    })
}

fn ridge(seed: u32, [shade, lit, rim]: [Colour; 3]) -> Picture {
    let peak = |x: i32| 2.0 + 120.0 * (noise(vec2(x as f32 / 64.0, 0.5), 10, seed) - 0.5).abs().min(0.36);
    let peaks: Vec<f32> = (0..720).map(peak).collect();
    Picture::from_fn(640, 90, |x, y| {
        let depth = y as f32 - peaks[x as usize];
        // Looking further along with depth leans each face's edge, as a spur would.
        let face = x as usize + (depth * 0.7).max(0.0) as usize;
        let is_lit = peaks[face] > peaks[face + 5];
        if depth < 0.0 {
            Colour::CLEAR
        } else if is_lit && depth < 1.5 {
            rim
        } else {
            Colour::dithered(&[shade, lit], f32::from(is_lit) * (1.3 - depth * 0.04), x, y)
        }
    })
}

fn colony() -> Picture {
    const HEIGHT: i32 = 44;
    let wall = INK.mix(NIGHT, 0.45);
    let mut colony = Picture::new(640, HEIGHT);
    let mut left = 0;
    while left < 640 {
        let roll = |what: i32, most: f32| (scatter(left, what, 2) * most) as i32;
        let (width, height) = (9 + roll(0, 14.0), 8 + roll(1, 26.0));
        let top = HEIGHT - height;
        colony.fill(left, top, width, height, wall);
        colony.fill(left, top, 1, height, NIGHT.mix(DUSK, 0.6));
        colony.fill(left + 2, top - 2, width - 4 - roll(2, 5.0), 2, wall);
        colony.fill(left + 3, top - 2 - roll(3, 8.0), 1, 8, wall);
        for y in (top + 3..HEIGHT - 2).step_by(4) {
            for x in (left + 3..left + width - 2).step_by(3).filter(|&x| scatter(x, y, 4) < 0.3) {
                colony.fill(x, y, 1, 2, if scatter(x, y, 5) < 0.7 { CLAY } else { TEAL });
            }
        }
        left += width + roll(4, 5.0);
    }
    colony
}

fn logo(studio: &Studio) -> Picture {
    let letters = studio.lettering("INVADERS", [PINE, GREEN, LEAF, LIME]);
    let mut logo = Picture::new(letters.width(), letters.height() + 22);
    for (place, name) in (0..).zip(["brute", "snapper", "seer", "ufo", "seer", "snapper", "brute"]) {
        for escort in studio.frames(name).iter().take(1) {
            let centre = letters.width() / 2 + (place - 3) * 34;
            logo.stamp(escort, centre - escort.width() / 2, (place - 3).abs());
        }
    }
    logo.stamp(&letters, 0, 22);
    logo
}
