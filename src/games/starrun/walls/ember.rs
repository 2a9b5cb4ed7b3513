//! Basalt columns with lava in their seams, under a skin that is still hot.

use super::surface::Spot;
use super::texture::{Ramp, SIDE, Texel, Texture, digit, roll};
use super::wall::Wall;
use coinop::draw::Colour;
use coinop::draw::palette::*;

pub const WALL: Wall = Wall { name: "wall-ember", body, crust, wear };

const BASALT: Ramp = Ramp(&[INK, Colour::hex(0x261f31), Colour::hex(0x463a4a), Colour::hex(0x74606a)]);
const LAVA: Ramp = Ramp(&[INK, WINE, CRIMSON, Colour::hex(0xd4552f), Colour::hex(0xf0a05c), YELLOW]);
/// Each column's width, and the heights at which it is broken.
const COLUMNS: [(i32, &[i32]); 6] =
    [(12, &[4, 41]), (9, &[17, 53]), (13, &[29]), (10, &[8, 37]), (8, &[22, 48]), (12, &[58, 30])];

fn body() -> Texture {
    let mut rock = Texture::from_fn(|_, _| BASALT.tone(0));
    let mut left = 0;
    for (column, (width, breaks)) in (0..).zip(COLUMNS) {
        for y in 0..SIDE {
            let heat =
                digit("0000000000112233445566665544332211000000000000000011223322110000", y + column * 23);
            rock.set(left, y, if heat > 0 { LAVA.tone(heat + 1) } else { BASALT.tone(0) });
            for x in 1..width {
                let under = breaks.iter().map(|top| (y - top).rem_euclid(SIDE)).min().unwrap_or(0);
                rock.set(left + x, y, prism(column, x, width, under, heat));
            }
        }
        left += width;
    }
    rock
}

/// A pixel of a column, `under` its last break.
fn prism(column: i32, x: i32, width: i32, under: i32, heat: i32) -> Texel {
    let ridge = width / 2 - column % 2;
    let slant = (x - ridge).abs() / 2;
    let (back, front) = (slant, 6 - slant);
    let face = if x < ridge { 6 } else { 3 } + i32::from(x == ridge) * 4 + column % 2;
    let is_cracked = (under + slant) % 23 == 19 - roll(column, 0, 4);
    match under {
        _ if under < back => BASALT.tone(face - 3),
        _ if under < front => BASALT.tone(8),
        _ if under == front => BASALT.tone(if x <= ridge { 10 } else { 8 }),
        _ if x == 1 && heat > 3 => LAVA.tone(heat - 1),
        _ if is_cracked => BASALT.tone(face - 4),
        _ => BASALT.tone((face - (under + slant) / 13).max(2)),
    }
}

fn wear(spot: Spot) -> i32 {
    digit("1000000000011000000001111110000000110000000011111000000000000001", spot.along())
}

/// Plates of cooling slag, with the heat showing in the cracks between them.
fn crust(spot: Spot, rock: Texel) -> Colour {
    const PLATES: &str = "0466665046776403555046666650577777640455540466776505666640355553";
    let (depth, along) = (spot.depth, spot.along() + spot.depth / 4);
    let thickness = digit(PLATES, along);
    match depth {
        0 => LAVA.colour(17 + spot.light()),
        1 => LAVA.colour(13 + spot.light()),
        _ if thickness == 0 => LAVA.colour(15 - depth - depth / 3),
        _ if depth == thickness => LAVA.colour(7),
        2 => LAVA.colour(9 + spot.light() / 2),
        _ if depth < thickness => {
            BASALT.colour(11 - depth + spot.light()).mix(CRIMSON, 0.75 - depth as f32 * 0.12)
        }
        _ => rock.colour().mix(CRIMSON, (9 - depth) as f32 * 0.08),
    }
}
