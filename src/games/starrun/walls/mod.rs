//! The tiles of the campaign's terrain. Light comes from the top left.
//!
//! A wall is drawn on the dual grid: a tile's corners are the centres of four cells. Its frame is
//! `mask + 16 * (column % 4 + 4 * (row % 4))`, where the mask adds 1, 2, 4 and 8 for a solid cell at the top
//! left, top right, bottom left and bottom right.

mod ember;
mod flume;
mod husk;
mod keep;
mod props;
mod quartz;
mod rings;
mod sandstone;
mod surface;
mod texture;

use coinop::draw::palette::INK;
use coinop::draw::{Colour, Picture, Studio};
use surface::{CRUST, Spot, TILE};
use texture::{SIDE, Texel, Texture};

/// What one place's terrain is made of.
struct Wall {
    name: &'static str,
    body: fn() -> Texture,
    /// Paints the pixels near a surface, over the body.
    crust: fn(Spot, Texel) -> Colour,
    /// How far the surface is worn in near a pixel. More than a pixel would misplace the danger.
    wear: fn(Spot) -> i32,
}

pub fn paint(studio: &mut Studio) {
    for wall in [rings::WALL, ember::WALL, quartz::WALL, keep::WALL, flume::WALL, husk::WALL] {
        let body = (wall.body)();
        studio.add_tile(wall.name, (0..256).map(|frame| wall.tile(&body, frame)));
    }
    studio.add_tile("soft-rock", (0..sandstone::VARIANTS).map(sandstone::cell));
    props::paint(studio);
}

impl Wall {
    fn tile(&self, body: &Texture, frame: i32) -> Picture {
        let (mask, place, across) = (frame % 16, frame / 16, SIDE / TILE);
        let (left, top) = (place % across * TILE, place / across * TILE);
        Picture::from_fn(TILE, TILE, |x, y| {
            let spot = Spot::new(mask, left + x, top + y);
            let texel = body.at(spot.x, spot.y);
            if spot.depth >= CRUST {
                return texel.colour();
            }
            match spot.depth - (self.wear)(spot) {
                ..-1 => Colour::CLEAR,
                -1 => INK,
                depth => (self.crust)(Spot { depth, ..spot }, texel),
            }
        })
    }
}
