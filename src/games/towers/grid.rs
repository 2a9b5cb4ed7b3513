//! The field, and the tiles that it is divided into.

use coinop::sim::Whole;
use coinop::{Rect, Vec2, vec2};
use serde::{Deserialize, Serialize};

pub const COLUMNS: u32 = 20;
pub const ROWS: u32 = 14;
/// The side of a tile, in units.
pub const TILE: f32 = 24.0;
/// Below the top bar, and left of the side menu.
pub const FIELD: Rect = Rect::new(0.0, 24.0, COLUMNS as f32 * TILE, ROWS as f32 * TILE);

/// A column and a row. Even one from a file is on the field.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tile(Whole<0, { COLUMNS - 1 }>, Whole<0, { ROWS - 1 }>);

impl Tile {
    /// The tile at `column` and `row`, or the nearest one that exists.
    pub fn new(column: i32, row: i32) -> Self {
        let within = |place: i32, count: u32| place.clamp(0, count as i32 - 1) as u32;
        Self(Whole(within(column, COLUMNS)), Whole(within(row, ROWS)))
    }

    pub fn under(point: Vec2) -> Option<Self> {
        let place = (point - FIELD.min) / TILE;
        FIELD.contains(point).then(|| Self::new(place.x as i32, place.y as i32))
    }

    /// Every tile, in reading order.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..COLUMNS * ROWS).map(|index| Self(Whole(index % COLUMNS), Whole(index / COLUMNS)))
    }

    /// Every tile whose centre is within `radius` tiles of its own.
    pub fn within(self, radius: f32) -> impl Iterator<Item = Self> {
        let span = move |middle: i32, count: u32| {
            (middle - radius as i32).max(0)..(middle + radius as i32 + 1).min(count as i32)
        };
        span(self.row(), ROWS)
            .flat_map(move |row| span(self.column(), COLUMNS).map(move |column| Self::new(column, row)))
            .filter(move |tile| tile.centre().distance(self.centre()) <= radius * TILE)
    }

    /// Its place in [`Self::all`].
    pub fn index(self) -> usize {
        (self.1.0 * COLUMNS + self.0.0) as usize
    }

    pub fn column(self) -> i32 {
        self.0.0 as i32
    }

    pub fn row(self) -> i32 {
        self.1.0 as i32
    }

    pub fn centre(self) -> Vec2 {
        FIELD.min + (vec2(self.0.0 as f32, self.1.0 as f32) + 0.5) * TILE
    }

    pub fn area(self) -> Rect {
        Rect::around(self.centre(), Vec2::splat(TILE))
    }
}
