//! How a wall's body and crust make its tiles.

use super::surface::{CRUST, Spot, TILE};
use super::texture::{SIDE, Texel, Texture};
use coinop::draw::palette::INK;
use coinop::draw::{Colour, Picture};

/// What one place's terrain is made of.
pub struct Wall {
    pub name: &'static str,
    pub body: fn() -> Texture,
    /// Paints the pixels near a surface, over the body.
    pub crust: fn(Spot, Texel) -> Colour,
    /// How far the surface is worn in near a pixel. More than a pixel would misplace the danger.
    pub wear: fn(Spot) -> i32,
}

impl Wall {
    pub fn tile(&self, body: &Texture, frame: i32) -> Picture {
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
