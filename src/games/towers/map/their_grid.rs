//! The size of a Tiled map and of its tiles.

use super::super::grid::{COLUMNS, ROWS};
use super::document::{Document, NOT_A_MAP};
use coinop::sim::Whole;
use coinop::{Vec2, vec2};

pub const GRID: Vec2 = vec2(COLUMNS as f32, ROWS as f32);
/// A map with fewer tiles than this along a side is a backdrop to draw on, and its grid means nothing.
pub const FEWEST_TILES: f32 = 5.0;

#[derive(Clone, Copy)]
pub struct TheirGrid {
    /// In tiles.
    pub size: Vec2,
    /// How many of an object's pixels lie between one column or row and the next.
    pub pitch: Vec2,
    pub infinite: bool,
}

impl TheirGrid {
    pub fn of(document: &Document) -> Result<Self, String> {
        Ok(Self { size: size(document)?, pitch: pitch(document)?, infinite: document.infinite })
    }

    /// One of their tiles, in pixels. Where their grid means nothing it is one of ours.
    pub fn tile(&self) -> Vec2 {
        let backdrop = self.size.min_element() < FEWEST_TILES && !self.infinite;
        if backdrop { self.pitch * self.size / GRID } else { self.pitch }
    }
}

fn positive<const MAX: u32>(value: Option<Whole<0, MAX>>, name: &str) -> Result<f32, String> {
    match value {
        None => Err(format!("it has no \"{name}\", so {NOT_A_MAP}")),
        Some(Whole(0)) => Err(format!("the map's \"{name}\" is 0")),
        Some(Whole(value)) => Ok(value as f32),
    }
}

fn size(document: &Document) -> Result<Vec2, String> {
    let side = |value, name| match value {
        None | Some(Whole(0)) if document.infinite => Ok(1.0),
        _ => positive(value, name),
    };
    Ok(vec2(side(document.width, "width")?, side(document.height, "height")?))
}

fn pitch(document: &Document) -> Result<Vec2, String> {
    let tile = vec2(positive(document.tilewidth, "tilewidth")?, positive(document.tileheight, "tileheight")?);
    let interlocked = (tile + document.hexsidelength.map_or(0.0, |side| side.0 as f32)) / 2.0;
    Ok(match (document.orientation.as_str(), document.staggeraxis.as_str()) {
        ("isometric", _) => Vec2::splat(tile.y),
        ("staggered" | "hexagonal", "x") => vec2(interlocked.x, tile.y),
        ("staggered" | "hexagonal", _) => vec2(tile.x, interlocked.y),
        _ => tile,
    })
}
