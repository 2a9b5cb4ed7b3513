//! The bosses' sprites that code paints: gears, the sun, beams and wreckage.

use coinop::draw::{Sprite, ball_light};
use coinop::palette::*;
use coinop::sim::angle_of;
use coinop::{Colour, Picture, Studio, Vec2, vec2};
use std::f32::consts::TAU;

pub const WHEEL: Sprite = Sprite::named("boss-wheel");
pub const GEAR: Sprite = Sprite::named("boss-gear");
/// Smothered, then free.
pub const SUN: Sprite = Sprite::named("boss-sun");
pub const CORONA: Sprite = Sprite::named("boss-corona");
/// A wedge of light that widens to the right.
pub const RAY: Sprite = Sprite::named("boss-ray");
/// A frame for each of [`PIECES`].
pub const ENGINE_PIECE: Sprite = Sprite::named("boss-engine-piece");
pub const BELL_PIECE: Sprite = Sprite::named("boss-bell-piece");

/// The middles of the pieces that a hull breaks into, from its own middle.
pub const PIECES: [Vec2; 9] = [
    vec2(-6.0, -19.0),
    vec2(9.0, -14.0),
    vec2(-19.0, -5.0),
    vec2(-3.0, -6.0),
    vec2(18.0, 1.0),
    vec2(-20.0, 14.0),
    vec2(-6.0, 20.0),
    vec2(8.0, 18.0),
    vec2(21.0, 16.0),
];

pub fn paint(studio: &mut Studio) {
    studio.later(|studio| {
        studio.add(WHEEL.name(), gear(30, 18.0, 17.0, [NIGHT, DUSK, SLATE, STEEL]));
        studio.add(GEAR.name(), gear(7, 7.0, 1.8, [SLATE, STEEL, SILVER, WHITE]));
        studio.add(
            SUN.name(),
            [sun([ORANGE, CRIMSON, WINE, WINE]), sun([AMBER, YELLOW, YELLOW, YELLOW.mix(WHITE, 0.6)])],
        );
        studio.add(CORONA.name(), (0..12).map(corona));
        studio.add(RAY.name(), [Picture::from_fn(96, 48, ray)]);
        for (piece, whole) in [(ENGINE_PIECE, "boss-engine"), (BELL_PIECE, "boss-bell")] {
            let hull = studio.frames(whole).pop().unwrap_or_else(|| Picture::new(1, 1));
            studio.add(piece.name(), PIECES.map(|middle| broken(&hull, middle)));
        }
    });
}

/// A square whose `paint` is told where each pixel lies from its centre.
fn round(radius: i32, paint: &dyn Fn(Vec2, i32, i32) -> Colour) -> Picture {
    Picture::from_fn(radius * 2, radius * 2, |x, y| {
        paint(vec2(x as f32, y as f32) + 0.5 - radius as f32, x, y)
    })
}

/// Its frames turn it by one tooth, so that the light stays where it is.
fn gear(radius: i32, teeth: f32, bore: f32, ramp: [Colour; 4]) -> [Picture; 8] {
    let tip = radius as f32;
    let root = tip - (tip * 0.33).min(3.5);
    std::array::from_fn(|frame| {
        let is_solid = |at: Vec2| {
            let is_tooth = (angle_of(at) / TAU * teeth - frame as f32 / 8.0).rem_euclid(1.0) < 0.52;
            (bore..if is_tooth { tip } else { root }).contains(&at.length())
        };
        let paint = |at: Vec2, _, _| match () {
            () if !is_solid(at) => Colour::CLEAR,
            () if !is_solid(at - 1.0) => ramp[3],
            () if !is_solid(at + 1.0) || (root - 4.0..root - 3.0).contains(&at.length()) => ramp[0],
            () => ramp[1 + usize::from(at.length() > root - 3.0)],
        };
        round(radius, &paint).outlined(INK)
    })
}

/// `ramp` runs from the limb to the middle.
fn sun(ramp: [Colour; 4]) -> Picture {
    round(27, &|at, x, y| {
        let level = (1.0 - at.length_squared() / 729.0) * 0.95 + ball_light(at / 27.0) * 0.1;
        if at.length() < 27.0 { Colour::dithered(&ramp, level, x, y) } else { Colour::CLEAR }
    })
}

fn corona(frame: i32) -> Picture {
    let turn = frame as f32 / 12.0 * TAU;
    round(38, &|at, _, _| {
        let out = at.length() - 27.0;
        if !(-4.0..11.0).contains(&out) {
            return Colour::CLEAR;
        }
        let angle = angle_of(at) + out * 0.012;
        let tongue = 1.0 - libm::sinf(angle * 8.0 - turn / 2.0).abs();
        match out / (3.0 + tongue * (5.5 + 2.5 * libm::sinf(angle * 5.0 + turn))) {
            ..0.25 => YELLOW,
            ..0.6 => AMBER,
            ..1.0 => ORANGE,
            _ => Colour::CLEAR,
        }
    })
}

fn ray(x: i32, y: i32) -> Colour {
    let along = x as f32 / 96.0;
    let inside = 3.0 + along * 21.0 - (y as f32 - 23.5).abs();
    Colour::PLAIN.faded(inside.min(1.0) * (1.0 - along * along))
}

/// The part of `hull` that is nearer to `middle` than to any other of [`PIECES`].
fn broken(hull: &Picture, middle: Vec2) -> Picture {
    round(24, &|at, _, _| {
        let place = middle + at;
        let jagged = place + (vec2(place.y, place.x).rem_euclid(Vec2::splat(8.0)) - 4.0).abs() - 2.0;
        let is_mine =
            PIECES.iter().all(|other| other.distance_squared(jagged) >= middle.distance_squared(jagged));
        let from = place + hull.size() / 2.0;
        if is_mine { hull.get(from.x as i32, from.y as i32) } else { Colour::CLEAR }
    })
}
