//! Ribbed flesh, edged with teeth.

use super::surface::Spot;
use super::texture::{Ramp, SIDE, Texel, Texture, digit};
use super::wall::Wall;
use coinop::draw::Colour;
use coinop::draw::palette::*;
use std::f32::consts::TAU;

pub const WALL: Wall = Wall { name: "wall-husk", body, crust, wear };

const FLESH: Ramp = Ramp(&[
    INK,
    Colour::hex(0x2c1030),
    Colour::hex(0x54183e),
    Colour::hex(0x8c2a56),
    Colour::hex(0xcc608c),
    BLUSH,
]);
const BONE: Ramp = Ramp(&[
    INK,
    Colour::hex(0x3a2238),
    Colour::hex(0x6c4e5c),
    Colour::hex(0xa88c88),
    Colour::hex(0xdcc8b0),
    WHITE,
]);
/// How far each tooth's point is set back from the surface, across a row of them.
const TEETH: &str = "9753101357864202468975310135786420246875310135798642024686420246";

fn wave(along: i32, phase: f32) -> f32 {
    libm::sinf((along as f32 / SIDE as f32 + phase) * TAU)
}

/// Gullets that wind past one another, each a string of rings, between jointed ribs.
fn body() -> Texture {
    let mut flesh = Texture::from_fn(|x, y| {
        let fibre = (y as f32 + wave(x * 2, 0.0) * 1.5 + 8.0) as i32;
        FLESH.tone(digit("5442", fibre))
    });
    for (middle, phase, girth) in [(26.0, 0.2, 3.6), (58.0, 0.75, 3.2), (10.0, 0.0, 9.0), (42.0, 0.4, 7.5)] {
        for x in 0..SIDE {
            let centre = middle + wave(x, phase) * 5.0;
            let radius = girth + wave(x, phase * 3.0 + 0.3) * 1.5;
            for y in (centre - radius) as i32 - 2..=(centre + radius) as i32 + 2 {
                let across = (y as f32 - centre) / radius;
                let bow = (1.0 - across * across).max(0.0).sqrt();
                let ring = (x as f32 + bow * 3.0 + across * wave(x, phase + 0.25) * 3.0 + 64.0) as i32;
                let round = (bow * 3.5 - across * 2.0) as i32;
                let (ramp, rings) =
                    if girth > 5.0 { (FLESH, "03332221") } else { (BONE, "0222111111111222") };
                let relief = digit(rings, ring);
                if across.abs() < 1.0 {
                    flesh.set(x, y, ramp.tone(3 + relief + round * (relief + 2) / 5));
                } else if across.abs() < 1.0 + 1.0 / radius {
                    flesh.set(x, y, FLESH.tone(1));
                }
            }
        }
    }
    flesh
}

/// The points stand proud and the gaps are sunk, so that the outline itself bites.
fn wear(spot: Spot) -> i32 {
    // On a slope, single pixels that stood out would look like fur.
    if spot.is_slope() { 0 } else { digit(TEETH, spot.along()).min(2) - 1 }
}

fn crust(spot: Spot, flesh: Texel) -> Colour {
    // Teeth on a slope keep their width, though the pixels there are closer together.
    let along = if spot.is_slope() { spot.square_along() * 3 / 4 } else { spot.along() };
    let (depth, point) = (spot.depth + wear(spot), digit(TEETH, along));
    let lit = point < digit(TEETH, along - 1);
    match depth {
        ..=5 if depth + 1 + i32::from(spot.is_slope()) >= point => {
            BONE.colour(if lit { 19 } else { 15 } + spot.light() / 2 - depth)
        }
        _ if spot.depth == 0 => FLESH.colour(17 + spot.light()),
        ..=5 => FLESH.colour(if spot.depth == 1 { 11 } else { 6 }),
        6 => FLESH.colour(14 - point / 3),
        _ => flesh.colour().mix(FLESH.colour(11), 0.7),
    }
}
