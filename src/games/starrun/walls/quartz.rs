//! Teal and violet crystal, in small bright points at the surface.

use super::surface::Spot;
use super::texture::{Ramp, Texel, Texture, digit, wrapped};
use super::wall::Wall;
use coinop::draw::Colour;
use coinop::draw::palette::*;
use coinop::sim::vec2;

pub const WALL: Wall = Wall { name: "wall-quartz", body, crust, wear: |_| 0 };

const AQUA: Ramp =
    Ramp(&[INK, Colour::hex(0x14303f), Colour::hex(0x155c66), TEAL, Colour::hex(0x5cc9bb), ICE, WHITE]);
const AMETHYST: Ramp = Ramp(&[
    INK,
    Colour::hex(0x261a4a),
    Colour::hex(0x4c2c80),
    Colour::hex(0x8a46b8),
    Colour::hex(0xc58ae0),
    Colour::hex(0xf0d4f4),
]);
const CRYSTALS: [(i32, i32, Ramp); 8] = [
    (6, 6, AMETHYST),
    (27, 12, AQUA),
    (49, 2, AMETHYST),
    (50, 27, AMETHYST),
    (11, 30, AMETHYST),
    (33, 41, AMETHYST),
    (57, 48, AQUA),
    (19, 54, AQUA),
];

/// Crystals grown into one another, each with a bevel towards every neighbour.
fn body() -> Texture {
    Texture::from_fn(|x, y| {
        let (crystal, bevel, tone) = facet(x, y);
        let [above, below, right] = [facet(x, y - 1), facet(x, y + 1), facet(x + 1, y)];
        let on_ridge = [above, facet(x - 1, y)].iter().any(|other| other.0 == crystal && other.1 != bevel);
        CRYSTALS[crystal].2.tone(match () {
            () if below.0 != crystal || right.0 != crystal => 1,
            () if on_ridge && tone >= 5 => tone + 2,
            () => tone,
        })
    })
}

/// The crystal at a point, the neighbour that it slopes to unless it is flat there, and its tone.
fn facet(x: i32, y: i32) -> (usize, Option<usize>, i32) {
    // Squashed, so that the crystals stand tall.
    let offset = |crystal: usize| {
        let at = CRYSTALS[crystal];
        vec2(wrapped(x - at.0) as f32, (wrapped(y - at.1) as f32 + wrapped(x - at.0) as f32 * 0.2) * 0.7)
    };
    let by_value = |a: &(usize, f32), b: &(usize, f32)| a.1.total_cmp(&b.1);
    let distances = (0..CRYSTALS.len()).map(|crystal| (crystal, offset(crystal).length_squared()));
    let (crystal, own) = distances.clone().min_by(by_value).unwrap_or_default();
    let towards = |other: usize| offset(crystal) - offset(other);
    let edges = distances.filter(|other| other.0 != crystal);
    let edges = edges.map(|(other, distance)| (other, (distance - own) / towards(other).length() / 2.0));
    let (neighbour, inset) = edges.min_by(by_value).unwrap_or_default();
    if inset > 5.0 {
        return (crystal, None, 5 + i32::from(offset(crystal).element_sum() < 0.0));
    }
    let light = -towards(neighbour).normalize().dot(vec2(0.6, 0.8));
    (crystal, Some(neighbour), (5.2 + light * 2.8) as i32)
}

/// Teal points that face outwards, with violet ones packed between them.
fn crust(spot: Spot, crystal: Texel) -> Colour {
    const POINTS: &str = "6543210123456432101234321012345654321012345321012354321012345677";
    let (depth, along) = (spot.depth, spot.square_along());
    let point = digit(POINTS, along);
    let lit = point < digit(POINTS, along - 1);
    let light = spot.light() / 2;
    match depth {
        0 => ICE.mix(WHITE, spot.light() as f32 / 2.0),
        _ if depth > 7 - point / 2 => crystal.lit(2),
        _ if depth == point && lit => AQUA.colour(21 - depth),
        _ if depth >= point => AQUA.colour(if lit { 19 } else { 13 } + light - depth),
        _ => AMETHYST.colour(if lit { 14 } else { 18 } + light - depth),
    }
}
