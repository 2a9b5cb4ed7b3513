//! The soft rock that shots dig through: loose clods, with none of a wall's hard rim.

use super::surface::TILE;
use super::texture::{Ramp, roll};
use coinop::draw::palette::*;
use coinop::draw::{Colour, Picture, ball_light};
use coinop::sim::vec2;

pub const VARIANTS: i32 = 8;

/// Dustier than the palette's clay, so that orange bullets stand out against it.
const SANDSTONE: Ramp = Ramp(&[BARK, Colour::hex(0x5a3e30), Colour::hex(0x8a6644), Colour::hex(0xb99868)]);
/// The left, top, width and height of each clod, from the back to the front.
const HEAPS: [&[[i32; 4]]; 4] = [
    &[[9, 0, 7, 7], [0, 9, 7, 7], [0, 0, 11, 10], [6, 6, 10, 10]],
    &[[0, 0, 7, 8], [6, 0, 10, 7], [10, 6, 6, 10], [0, 6, 12, 10]],
    &[[0, 10, 9, 6], [8, 9, 8, 7], [0, 0, 6, 11], [4, 0, 12, 11]],
    &[[0, 0, 10, 7], [9, 0, 7, 9], [0, 6, 7, 10], [5, 6, 11, 10]],
];

pub fn cell(variant: i32) -> Picture {
    let mut cell = Picture::from_fn(TILE, TILE, |x, y| {
        let from_corner = x.min(TILE - 1 - x) + y.min(TILE - 1 - y);
        let is_chipped = from_corner < roll(variant, x / 8 + y / 8 * 2, 3);
        if is_chipped { Colour::CLEAR } else { SANDSTONE.colour(3 + roll(x / 2 + variant * TILE, y / 2, 2)) }
    });
    for (index, &[left, top, width, height]) in (0..).zip(HEAPS[variant as usize % HEAPS.len()]) {
        let left = if variant < 4 { left } else { TILE - left - width };
        cell.stamp(&clod(variant * 4 + index, width, height), left, top);
    }
    cell
}

fn clod(seed: i32, width: i32, height: i32) -> Picture {
    let inside = |x: i32, y: i32| {
        let (across, down) = (x.min(width - 1 - x), y.min(height - 1 - y));
        let corner = i32::from(x * 2 > width) + 2 * i32::from(y * 2 > height);
        across.min(down) >= 0 && across + down > roll(seed, corner, width.min(height) / 3)
    };
    let base = 7 + roll(seed, 4, 2);
    let mut clod = Picture::from_fn(width, height, |x, y| {
        let at = vec2(x as f32 / width as f32, y as f32 / height as f32) * 2.0 - 0.9;
        let light = ball_light(at);
        SANDSTONE.colour(match () {
            () if !inside(x, y) => return Colour::CLEAR,
            () if !inside(x, y + 1) => 3,
            () if !inside(x + 1, y) => 5,
            () if !inside(x, y + 2) || light < -0.1 => base - 1,
            () if roll(seed, 9 + x + y * TILE, 12) == 0 => base - 1,
            () if !inside(x, y - 1) && x < width * 2 / 3 => base + 3,
            () if light > 0.78 => base + 2,
            () => base,
        })
    });
    if width.min(height) >= 10 {
        let (mut x, drift) = (3 + roll(seed, 5, width - 6), roll(seed, 6, 2) * 2 - 1);
        for y in 0..4 + roll(seed, 7, 3) {
            x += drift * roll(seed, 20 + y, 2);
            for (x, tone) in [(x, 4), (x + 1, base + 2)].into_iter().filter(|&(x, _)| inside(x + 1, y)) {
                clod.set(x, y, SANDSTONE.colour(tone));
            }
        }
    }
    clod
}
