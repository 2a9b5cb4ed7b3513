//! Where a pixel lies in relation to the surface that crosses its tile.

pub const TILE: i32 = 16;
/// A tile knows nothing of surfaces past its corners, so only this much crust can match its neighbours'.
pub const CRUST: i32 = TILE / 2;

/// A pixel of a wall.
#[derive(Clone, Copy)]
pub struct Spot {
    /// Its place in the texture.
    pub x: i32,
    pub y: i32,
    /// 0 in the outermost solid pixel. It is a Manhattan distance, on which tiles agree where they meet.
    pub depth: i32,
    /// The way out, with each part -1, 0 or 1.
    pub facing: (i32, i32),
}

impl Spot {
    pub fn new(mask: i32, x: i32, y: i32) -> Self {
        // Half pixels from the tile's centre.
        let (u, v) = (x % TILE * 2 + 1 - TILE, y % TILE * 2 + 1 - TILE);
        let cut = |facing: (i32, i32), offset: i32| {
            let depth = (offset - u * facing.0 - v * facing.1).div_euclid(2);
            Self { x, y, depth, facing }
        };
        let corner = |bit: i32| (if bit & 0b1010 == 0 { -1 } else { 1 }, if bit < 4 { -1 } else { 1 });
        match mask {
            0 => Self { x, y, depth: -CRUST, facing: (0, 0) },
            15 => Self { x, y, depth: CRUST, facing: (0, 0) },
            3 => cut((0, 1), 0),
            12 => cut((0, -1), 0),
            5 => cut((1, 0), 0),
            10 => cut((-1, 0), 0),
            1 | 2 | 4 | 8 => cut((-corner(mask).0, -corner(mask).1), -TILE),
            6 => cut(corner(if u + v < 0 { 1 } else { 8 }), TILE),
            9 => cut(corner(if u > v { 2 } else { 4 }), TILE),
            _ => cut(corner(15 - mask), TILE),
        }
    }

    /// A coordinate that runs along the surface, for patterns that stay upright on a slope.
    pub fn along(self) -> i32 {
        if self.facing.1 == 0 { self.y } else { self.x }
    }

    /// The same, for patterns that stand square to a slope.
    pub fn square_along(self) -> i32 {
        match self.facing.0 * self.facing.1 {
            0 => self.along(),
            turn => (self.x - turn * self.y).rem_euclid(super::texture::SIDE),
        }
    }

    pub fn is_slope(self) -> bool {
        self.facing.0 != 0 && self.facing.1 != 0
    }

    pub fn is_floor(self) -> bool {
        self.facing.1 < 0
    }

    /// 2 on a floor, 1 on a wall that faces left, and 0 in shade.
    pub fn light(self) -> i32 {
        if self.is_floor() { 2 } else { i32::from(self.facing == (-1, 0)) }
    }
}
