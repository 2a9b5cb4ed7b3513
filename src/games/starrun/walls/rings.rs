//! Cracked ice, with snow on top and icicles beneath.

use super::surface::Spot;
use super::texture::{Ramp, Texel, Texture, digit, roll, wrapped};
use super::wall::Wall;
use coinop::draw::Colour;
use coinop::draw::palette::*;

pub const WALL: Wall = Wall { name: "wall-rings", body, crust, wear };

const GLACIER: Ramp = Ramp(&[INK, NAVY, BLUE, AZURE, SKY, ICE, WHITE]);
/// How far the frost reaches in, along a ceiling or a wall.
const ICICLES: &str = "1357421246311357642124211357531124642113576421231246531135421121";
const SLABS: [(i32, i32); 8] = [(5, 7), (30, 2), (47, 15), (18, 24), (60, 33), (39, 36), (16, 47), (52, 56)];

/// The slab at a point, and the offset from its middle. Slabs are long one way, as ice splinters.
fn slab_at(x: i32, y: i32) -> (i32, i32, i32) {
    let offsets = (0..).zip(SLABS).map(|(slab, at)| (slab, wrapped(x - at.0), wrapped(y - at.1)));
    offsets.min_by_key(|(_, dx, dy)| 3 * (dx * dx + dy * dy) + 4 * dx * dy).unwrap_or_default()
}

fn body() -> Texture {
    Texture::from_fn(|x, y| {
        let (slab, dx, dy) = slab_at(x, y);
        let leaves = |across: i32, down: i32| slab_at(x + across, y + down).0 != slab;
        let base = 5 + slab % 2;
        let gleam = dx + dy + 1 + roll(slab, 1, 3);
        // A crack catches the light near a slab's top, and closes up further down.
        let glint = (2 - dy / 5).clamp(2, 4);
        GLACIER.tone(match () {
            () if leaves(0, -1) => base + glint,
            () if leaves(1, 0) || leaves(0, 1) => 3,
            () if dx * 2 + dy > 5 && gleam > 3 => base - 1,
            () if dx + dy * 2 > 8 => base - 2,
            () if matches!(gleam, -2..=0 | 2) && dy < 6 => base + 2,
            () if gleam < 0 => base + 1,
            () => base,
        })
    })
}

fn wear(spot: Spot) -> i32 {
    digit("0000000001111000000000000011100000000111111000000000000011000000", spot.along())
}

fn crust(spot: Spot, ice: Texel) -> Colour {
    let (depth, along) = (spot.depth, spot.along());
    if spot.is_floor() {
        let snow = digit("3444433222233455543322334443322222334444332345554322233444433223", along);
        return match depth {
            _ if depth < snow => WHITE.mix(SKY, if depth < 2 { 0.1 } else { 0.35 }),
            _ if depth == snow => SILVER.mix(AZURE, 0.5),
            _ if depth == snow + 1 => ice.lit(2),
            _ => ice.lit((8 - depth).min(4)),
        };
    }
    let frost = digit(ICICLES, along);
    let lit = frost > digit(ICICLES, along - 1);
    match depth {
        0 => GLACIER.colour(20 + spot.light() * 3),
        1 => GLACIER.colour(if lit { 18 } else { 15 }),
        _ if depth <= frost => GLACIER.colour(if lit { 18 } else { 13 } - depth),
        _ => ice.lit((9 - depth) * 2 / 3),
    }
}
