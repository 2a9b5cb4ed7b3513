//! One frame of one sprite: where it is in the atlas, and which of its texels show.

use super::Quad;
use crate::sim::{Rect, Vec2, vec2};

/// Premultiplied red, green, blue and alpha.
pub type Texel = [u8; 4];

#[derive(Debug)]
pub struct Cell {
    /// Left, top, width and height in the atlas, in texels.
    pub place: [u16; 4],
    /// The sprite at its own size.
    pub quad: Quad,
    /// The part that needs drawing, in texels from its corner: all but its clear margins.
    pub trim: Rect,
}

impl Cell {
    /// `rows` are its texels.
    pub fn new<'a>(
        slot: usize,
        place: [u16; 4],
        is_tile: bool,
        rows: impl Iterator<Item = &'a [Texel]>,
    ) -> Self {
        let size = vec2(place[2].into(), place[3].into());
        let mut trim = Rect { min: size, max: Vec2::ZERO };
        for (y, row) in rows.enumerate() {
            if let (Some(first), Some(last)) = (row.iter().position(shows), row.iter().rposition(shows)) {
                trim.min = trim.min.min(vec2(first as f32, y as f32));
                trim.max = trim.max.max(vec2(last as f32, y as f32) + 1.0);
            }
        }
        trim.min = trim.min.min(trim.max);
        if is_tile {
            // It has no skirt, and yet its shape must fade into the margin.
            trim = trim.grown(0.5).intersection(Rect { min: Vec2::ZERO, max: size });
        }
        Self { place, quad: Quad::new(slot, size, is_tile), trim }
    }

    pub fn size(&self) -> Vec2 {
        vec2(self.place[2].into(), self.place[3].into())
    }
}

pub fn shows(texel: &Texel) -> bool {
    *texel != [0; 4]
}
