//! The sprites that code paints: a colony under a giant planet at night, and the logo.

use crate::draw::palette::*;
use crate::draw::{Colour, Picture, Studio, ball_light, noise, scatter};
use crate::sim::vec2;

pub fn paint(studio: &mut Studio) {
    studio.add("sky", [sky()]);
    studio.add("giant", [giant()]);
    studio.add_tile("haze", [haze()]);
    studio.add_tile("ridge", [ridge()]);
    studio.add_tile("colony", [colony()]);
    studio.add("logo", [logo(studio)]);
}

/// Half size, and drawn doubled.
fn sky() -> Picture {
    Picture::from_fn(320, 180, |x, y| {
        let at = vec2(x as f32, y as f32);
        let height = at.y / 180.0;
        let band = 1.0 - ((at.y - 20.0 - at.x * 0.3) / 45.0).abs().min(1.0);
        let level = height * height * 0.8 + band * (noise(at / 26.0, 64, 3) - 0.3).max(0.0) * 0.8;
        let ramp = [INK, INK.mix(NIGHT, 0.5), NIGHT, NIGHT.mix(PLUM, 0.5), PLUM, PLUM.mix(VIOLET, 0.35)];
        Colour::dithered(&ramp, level, x, y)
    })
}

fn giant() -> Picture {
    const RADIUS: f32 = 62.0;
    Picture::from_fn(220, 128, |x, y| {
        let at = vec2(x as f32 - 109.5, y as f32 - 63.5) / RADIUS;
        let tilted = vec2(at.x * 0.96 - at.y * 0.28, at.x * 0.28 + at.y * 0.96);
        let (out, ring) = (at.length_squared(), (tilted * vec2(1.0, 5.0)).length());
        if (1.25..1.75).contains(&ring) && (out > 1.0 || tilted.y > 0.0) && !(1.52..1.57).contains(&ring) {
            Colour::dithered(&[NIGHT, NIGHT.mix(DUSK, 0.5), DUSK], 0.55 - at.x * 0.3, x, y)
        } else if out < 1.0 {
            let light = ball_light(at).max(0.0);
            let bands = noise(vec2(tilted.x * 0.8 + 4.0, tilted.y * 7.0 + 9.0), 64, 5);
            let ramp = [INK.mix(NIGHT, 0.6), NIGHT, NIGHT.mix(NAVY, 0.6), NAVY, NAVY.mix(TEAL, 0.3)];
            Colour::dithered(&ramp, light * (0.45 + bands), x, y)
        } else {
            Colour::CLEAR
        }
    })
}

fn haze() -> Picture {
    Picture::from_fn(320, 36, |x, y| {
        let thickness = noise(vec2(x as f32 / 64.0, y as f32 / 7.0), 5, 8) - ((y - 18).abs() as f32 / 40.0);
        Colour::dithered(&[Colour::CLEAR, VIOLET.faded(0.2), VIOLET.faded(0.35)], thickness * 5.0 - 1.9, x, y)
    })
}

fn ridge() -> Picture {
    let peak = |x: i32| 4.0 + 130.0 * (noise(vec2(x as f32 / 80.0, 0.5), 8, 21) - 0.5).abs().min(0.4);
    let peaks: Vec<f32> = (0..648).map(peak).collect();
    Picture::from_fn(640, 84, |x, y| {
        let (depth, slope) = (y as f32 - peaks[x as usize], peaks[x as usize] - peaks[x as usize + 6]);
        let light = slope * 0.12 + 0.5 - depth * 0.03;
        if depth < 0.0 {
            Colour::CLEAR
        } else {
            Colour::dithered(&[NIGHT, NIGHT.mix(DUSK, 0.5), DUSK], light, x, y)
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
                colony.fill(x, y, 1, 2, if scatter(x, y, 5) < 0.7 { BROWN } else { TEAL.mix(NIGHT, 0.4) });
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
