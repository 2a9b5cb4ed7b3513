//! A row of the table that quads point into. `shaders/sprite.wgsl` reads the same layout.

use crate::draw::cell::Cell;
use crate::draw::material::Coat;
use crate::sim::{Rect, Vec2, vec2};

/// Which part of which cell a quad shows, and with what material.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, bytemuck::Pod, bytemuck::Zeroable)]
pub struct Slot {
    corners: [Corner; 4],
    /// 0 for none, or one more than its place among those known.
    material: u32,
    /// 1 if the cell's edges are smooth.
    is_smooth: u32,
    unused: [u32; 2],
    values: [u32; 4],
    colours: [[u8; 4]; 8],
}

/// Each repeats the cell's place, so that a plain vertex takes one fetch.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, bytemuck::Pod, bytemuck::Zeroable)]
struct Corner {
    /// Texels from the cell's own corner.
    at: [f32; 2],
    place: [u16; 4],
}

impl Slot {
    /// The cell without its clear margins.
    pub fn of(cell: &Cell) -> Self {
        let corners = corners_of(cell.trim).map(|at| Corner { at: at.into(), place: cell.place });
        Self { corners, is_smooth: cell.quad.has(crate::draw::Quad::SMOOTH_EDGES).into(), ..Self::default() }
    }

    /// The whole cell.
    pub fn untrimmed(cell: &Cell) -> Self {
        Self::of(cell).with_corners(corners_of(Rect { min: Vec2::ZERO, max: cell.size() }))
    }

    /// The whole cell and a margin, since a material may paint what is clear.
    pub(super) fn coated(cell: &Cell, coat: &Coat, material: usize, margin: f32) -> Self {
        let slot = Self {
            material: material as u32 + 1,
            values: coat.values,
            colours: coat.colours,
            ..Self::of(cell)
        };
        slot.with_corners(corners_of(Rect { min: Vec2::ZERO, max: cell.size() }.grown(margin)))
    }

    /// In the order of a triangle strip.
    pub(super) fn corners(&self) -> [Vec2; 4] {
        self.corners.map(|corner| corner.at.into())
    }

    pub(super) fn with_corners(mut self, corners: [Vec2; 4]) -> Self {
        self.corners.iter_mut().zip(corners).for_each(|(corner, at)| corner.at = at.into());
        self
    }

    pub(super) fn cell_size(&self) -> Vec2 {
        let [.., width, height] = self.corners[0].place;
        vec2(width.into(), height.into())
    }

    /// How many times the size of its cell a coat is.
    pub(super) fn growth(&self) -> Vec2 {
        let [first, .., last] = self.corners();
        ((last - first) / self.cell_size()).max(Vec2::ONE)
    }
}

/// Top left, top right, bottom left, bottom right.
pub fn corners_of(Rect { min, max }: Rect) -> [Vec2; 4] {
    [min, vec2(max.x, min.y), vec2(min.x, max.y), max]
}
