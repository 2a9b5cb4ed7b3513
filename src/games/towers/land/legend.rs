//! The pictures that explain the land in How to play.

use super::super::map::Season;
use super::colours::land;
use super::outline::{self, SIDE};
use super::plateaus::PLATEAU;
use super::water::{LILY, WATER, WAVELET};
use coinop::draw::{Easel, scatter};
use coinop::palette::*;
use coinop::{Colour, Picture, Studio};

pub fn paint(studio: &mut Studio) {
    studio.add("high-ground", [one_tile(&studio.frames(PLATEAU.name()), 36, 2)]);
    let mut pond = one_tile(&studio.frames(WATER.name()), 28, 2);
    for (name, x, y) in [(WAVELET.name(), 8, 10), (LILY.name(), 6, 14), ("land-reeds", 16, 2)] {
        studio.frames(name).iter().take(1).for_each(|prop| pond.stamp(prop, x, y));
    }
    studio.add("water-tile", [pond]);
    studio.add("fork", [fork()]);
}

/// A lone tile in summer, without its shadow. `top` is the room left above it.
fn one_tile(pieces: &[Picture], height: i32, top: i32) -> Picture {
    let mut tile = Picture::new(SIDE + 4, height);
    for (column, row) in [(0, 0), (1, 0), (0, 1), (1, 1)] {
        if let Some(frame) = outline::frame(Season::Summer, column, row, |x, y| (x, y) == (0, 0)) {
            tile.stamp(&pieces[frame as usize], column * SIDE - SIDE / 2 + 2, row * SIDE - SIDE / 2 + top);
        }
    }
    tile.recoloured(|_, _, colour| if colour.opacity() < 1.0 { Colour::CLEAR } else { colour })
}

fn fork() -> Picture {
    let land = land(Season::Summer);
    let mut easel = Easel::new(26, 26);
    easel.shade([0, 0, 26, 26], |x, y| land.turf[2 + usize::from(scatter(x, y / 2, 1) < 0.08)]);
    for (radius, colour) in [(4.2, land.road[0]), (3.0, land.road[3])] {
        for end in [2, 24] {
            easel.limb([(-2, 13), (15, 13), (28, end + (end - 13) / 4)], |_| radius, |_, _, _, _| colour);
        }
    }
    easel.picture.outlined(INK)
}
