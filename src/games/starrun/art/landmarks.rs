//! The one big thing in each sector's sky. All are dim, to stay behind the action.

use super::skies::Clouds;
use coinop::draw::palette::*;
use coinop::draw::{Colour, Picture, ball_light};
use coinop::sim::{Vec2, heading, vec2};

/// `paint` is given the position in radii from the centre, and the pixel.
fn centred(width: i32, height: i32, radius: f32, paint: impl Fn(Vec2, i32, i32) -> Colour) -> Picture {
    let centre = vec2(width as f32, height as f32) / 2.0 - 0.5;
    Picture::from_fn(width, height, |x, y| paint((vec2(x as f32, y as f32) - centre) / radius, x, y))
}

pub fn ringed_planet(clouds: &Clouds) -> Picture {
    let tilt = heading(0.3);
    let globe = [
        INK.mix(NAVY, 0.3),
        NAVY.mix(INK, 0.2),
        NAVY.mix(DUSK, 0.6),
        DUSK.mix(BLUE, 0.35),
        SLATE.mix(BLUE, 0.4),
        SLATE.mix(AZURE, 0.35),
    ];
    let rings = [INK.mix(NAVY, 0.6), NAVY.mix(DUSK, 0.5), DUSK.mix(SLATE, 0.4), SLATE];
    centred(260, 132, 64.0, |at, x, y| {
        let tilted = tilt.rotate(at);
        let (out, ring) = (at.length_squared(), (tilted * vec2(1.0, 4.6)).length());
        if (1.3..2.05).contains(&ring) && !(1.7..1.77).contains(&ring) && (out > 1.0 || tilted.y > 0.0) {
            let shadow = if tilted.y < 0.0 && (0.0..1.25).contains(&tilted.x) { 0.55 } else { 0.0 };
            Colour::banded(&rings, clouds.at((ring * 260.0) as i32, 9) + 0.15 - at.x * 0.12 - shadow, x, y)
        } else if out < 1.0 {
            let latitude = tilted.y - 0.2 * (1.0 - out).sqrt();
            let belts = clouds.at((tilted.x * 22.0) as i32, (latitude * 150.0) as i32 + 170);
            Colour::banded(&globe, (ball_light(at).max(0.0) + 0.14) * (0.1 + belts * 1.5), x, y)
        } else {
            Colour::CLEAR
        }
    })
}

pub fn dying_sun(clouds: &Clouds) -> Picture {
    let ember = CRIMSON.mix(WINE, 0.35);
    let face = [
        WINE.mix(INK, 0.3),
        WINE,
        ember.mix(WINE, 0.5),
        ember,
        ember.mix(ORANGE, 0.16),
        ember.mix(ORANGE, 0.38),
    ];
    let corona =
        [Colour::CLEAR, CRIMSON.faded(0.15), CRIMSON.faded(0.3), CRIMSON.mix(ORANGE, 0.3).faded(0.5)];
    centred(188, 188, 70.0, |at, x, y| {
        let out = at.length();
        if out < 1.0 {
            let bulge = at * (70.0 + 50.0 * out * out);
            let cells = clouds.at((bulge.x * 1.6) as i32, bulge.y as i32 + 130);
            Colour::banded(&face, cells * 0.95 + out * out * out * out * out * 0.55, x, y)
        } else {
            let flare = clouds.at((at.x / out * 170.0) as i32, (at.y / out * 110.0) as i32 + 120);
            Colour::banded(&corona, 1.0 - (out - 1.0) / (0.04 + flare * 0.34), x, y)
        }
    })
}

pub fn broken_moon(clouds: &Clouds) -> Picture {
    const CRATERS: [(Vec2, f32); 5] = [
        (vec2(-0.45, -0.3), 0.22),
        (vec2(-0.1, 0.35), 0.16),
        (vec2(-0.65, 0.3), 0.1),
        (vec2(-0.1, -0.65), 0.12),
        (vec2(-0.05, -0.1), 0.08),
    ];
    let ice = [
        NIGHT,
        PINE.mix(DUSK, 0.5),
        PINE.mix(SLATE, 0.3),
        PINE.mix(TEAL, 0.3).mix(SLATE, 0.3),
        TEAL.mix(SLATE, 0.6),
        TEAL.mix(STEEL, 0.5),
    ];
    let fault = |at: Vec2| at.x - at.y * 0.4 - 0.35 + (clouds.at((at.y * 130.0) as i32, 40) - 0.5) * 0.55;
    centred(170, 150, 58.0, |at, x, y| {
        // What lies beyond the fault has drifted away, in two pieces.
        let body = at + vec2(0.25, -0.08);
        let (upper, lower) = (body - vec2(0.3, -0.24), body - vec2(0.42, 0.02));
        let split = |at: Vec2| at.y + 0.15 + (clouds.at((at.x * 120.0) as i32, 90) - 0.5) * 0.4;
        let pieces = [
            (body, -fault(body)),
            (upper, fault(upper).min(-split(upper))),
            (lower, fault(lower).min(split(lower))),
        ];
        let Some((at, inside)) =
            pieces.into_iter().find(|(at, inside)| at.length_squared() < 1.0 && *inside > 0.0)
        else {
            return Colour::CLEAR;
        };
        let dents = CRATERS.iter().map(|&(centre, radius)| (at - centre) / radius);
        let dent: f32 =
            dents.filter(|at| at.length_squared() < 1.0).map(|at| (at.x + at.y) * 0.16 - 0.14).sum();
        let light = ball_light(at).max(0.0) * (0.25 + clouds.at(x * 2, y * 2) * 0.8) + dent + 0.3;
        Colour::banded(&ice, if inside < 0.04 { light + 0.3 } else { light }, x, y)
    })
}

pub fn black_hole(clouds: &Clouds) -> Picture {
    let tilt = heading(-0.22);
    let heat = [
        Colour::CLEAR,
        VIOLET.faded(0.4),
        VIOLET,
        VIOLET.mix(PURPLE, 0.5),
        PURPLE.mix(CLAY, 0.3),
        PURPLE.mix(SAND, 0.55),
    ];
    centred(284, 128, 36.0, |at, x, y| {
        let tilted = tilt.rotate(at);
        let (out, orbit) = (at.length(), (tilted * vec2(1.0, 6.0)).length());
        let streaks =
            |radius: f32| 0.55 + clouds.at((radius * 190.0) as i32, (tilted.x * 7.0) as i32 + 60) * 0.8;
        let disc = ((4.0 - orbit) / 2.6).min((orbit - 1.15) * 6.0) * streaks(orbit);
        // The far side of the disc is bent into a halo over and under the hole.
        let halo = (1.0 - (out - 1.0) / (0.6 - tilted.y * 0.16)) * streaks(out);
        if out < 1.0 && (tilted.y < 0.0 || disc < 0.25) {
            INK
        } else {
            Colour::banded(&heat, if out < 1.0 { disc } else { disc.max(halo) }, x, y)
        }
    })
}
