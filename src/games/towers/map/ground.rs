//! What a tile is, to somebody who wants to build on it.

use super::super::grid::{COLUMNS, ROWS, Tile};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ground {
    Open,
    /// Towers on it reach further.
    High,
    /// Water or lava.
    Blocked,
    Road,
}

/// A set of tiles, stored as a list in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Vec<Tile>", into = "Vec<Tile>")]
pub struct Tiles([u32; ROWS as usize]);

const _: () = assert!(COLUMNS <= u32::BITS);

impl Tiles {
    pub fn contains(&self, tile: Tile) -> bool {
        self.0[tile.row() as usize] >> tile.column() & 1 == 1
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }
}

impl FromIterator<Tile> for Tiles {
    fn from_iter<I: IntoIterator<Item = Tile>>(tiles: I) -> Self {
        let mut set = Self::default();
        tiles.into_iter().for_each(|tile| set.0[tile.row() as usize] |= 1 << tile.column());
        set
    }
}

impl From<Vec<Tile>> for Tiles {
    fn from(tiles: Vec<Tile>) -> Self {
        tiles.into_iter().collect()
    }
}

impl From<Tiles> for Vec<Tile> {
    fn from(set: Tiles) -> Self {
        Tile::all().filter(|&tile| set.contains(tile)).collect()
    }
}
