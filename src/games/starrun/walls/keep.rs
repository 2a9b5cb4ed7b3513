//! Riveted plate, edged with hazard stripes.

use super::surface::Spot;
use super::texture::{Ramp, Texel, Texture};
use super::wall::Wall;
use coinop::draw::Colour;
use coinop::draw::palette::*;

pub const WALL: Wall = Wall { name: "wall-keep", body, crust, wear: |_| 0 };

const IRON: Ramp = Ramp(&[INK, NIGHT, DUSK, SLATE, STEEL, SILVER, WHITE]);

/// Paints a panel's face, from the place in it, as tones above its own.
type Face = fn(i32, i32) -> i32;

/// Left, top, width, height, tone and face. They cover the texture, wrapping round.
const PANELS: [(i32, i32, i32, i32, i32, Face); 7] = [
    (0, 0, 40, 24, 8, brushed),
    (40, 0, 24, 24, 7, louvres),
    (0, 24, 64, 12, 7, truss),
    (12, 36, 20, 28, 7, plain),
    (32, 36, 44, 14, 8, plain),
    (32, 50, 28, 14, 7, tread),
    (60, 50, 16, 14, 8, plain),
];

fn body() -> Texture {
    let mut plate = Texture::from_fn(|_, _| IRON.tone(0));
    for (left, top, width, height, tone, face) in PANELS {
        let is_girder = width == super::texture::SIDE;
        for (x, y) in (0..height).flat_map(|y| (0..width).map(move |x| (x, y))) {
            let relief = match (x, y) {
                _ if y == height - 1 || (x == width - 1 && !is_girder) => -5,
                (_, 0) => 3,
                _ if is_girder => face(x, y),
                (0, _) => 2,
                _ if y == height - 2 || x == width - 2 => -1,
                _ => face(x, y),
            };
            plate.set(left + x, top + y, IRON.tone(tone + relief));
        }
        let gaps = (width / 12).max(1);
        for rivet in (0..=gaps).filter(|_| !is_girder) {
            for y in [top + 2, top + height - 5] {
                let x = left + 2 + rivet * (width - 7) / gaps;
                for (dx, dy, tones) in [(0, 0, 6), (1, 0, 2), (0, 1, 2), (1, 1, -3)] {
                    plate.lighten(x + dx, y + dy, tones);
                }
            }
        }
    }
    plate
}

fn plain(x: i32, y: i32) -> i32 {
    i32::from(x + y * 2 < 16)
}

fn brushed(x: i32, y: i32) -> i32 {
    i32::from(matches!(x + y, 16..=22 | 25..=26))
}

fn louvres(x: i32, y: i32) -> i32 {
    if (4..19).contains(&x) && (6..18).contains(&y) { [-5, -2, 2][y as usize % 3] } else { 0 }
}

fn tread(x: i32, y: i32) -> i32 {
    if (6..21).contains(&x) && (5..9).contains(&y) { [-4, 1, 0][x as usize % 3] } else { 0 }
}

fn truss(x: i32, y: i32) -> i32 {
    match (y, y - 1 - (x % 16 - 8).abs()) {
        (9, _) => 2,
        (1 | 10, _) => 0,
        (_, -1) => 2,
        (_, 0 | 1) => 0,
        _ => -4,
    }
}

fn crust(spot: Spot, plate: Texel) -> Colour {
    // Stripes must cross a slope, not follow it.
    let run = if spot.facing.0 == spot.facing.1 { spot.x - spot.y } else { spot.x + spot.y };
    let painted = run.rem_euclid(8) < 4;
    // Duller than a weak point's gold.
    let paint = SAND.mix(AMBER, 0.4).mix(BROWN, 0.25 - spot.light() as f32 * 0.08);
    match spot.depth {
        0 => IRON.colour(21 + spot.light() * 2),
        1 => IRON.colour(15 + spot.light()),
        2 if painted => paint.mix(BROWN, 0.45),
        3..=5 if painted => paint,
        2..=5 => IRON.colour(spot.depth.min(3) * 2 - 2),
        6 => IRON.colour(13),
        _ => plate.lit(-4),
    }
}
