//! A sprite as it lies on the screen: where it shows, what it covers, and the piece of it that is in an area.

use super::polygon::Polygon;
use super::silhouette::Silhouette;
use super::slot::corners_of;
use super::tiles::Tiles;
use super::{Outline, Slot};
use crate::draw::Quad;
use crate::sim::{Rect, Vec2, vec2};
use glam::{Affine2, Mat2};

pub struct Shape {
    quad: Quad,
    slot: Slot,
    /// Between its cell's texels and the screen.
    to_pixels: Affine2,
    to_texels: Affine2,
    /// What its quad takes in, in texels.
    extent: Rect,
}

/// From a cell's texels to the canvas, times `scale`.
#[inline]
pub fn placement(quad: &Quad, cell: Vec2, scale: f32) -> Affine2 {
    let side = |flip| if quad.has(flip) { -scale } else { scale };
    let stretch = quad.size() / cell * vec2(side(Quad::FLIP_X), side(Quad::FLIP_Y));
    let along = quad.heading();
    let axes = Mat2::from_cols(along * stretch.x, along.perp() * stretch.y);
    Affine2::from_mat2_translation(axes, Vec2::from(quad.centre) * scale - axes * (cell / 2.0))
}

/// How far the vertex shader moves each corner outwards, in texels.
#[inline]
pub fn skirt(quad: &Quad, cell: Vec2, scale: f32) -> Vec2 {
    let half_a_pixel = 0.5 / (quad.size() * scale / cell).max(Vec2::ONE);
    if quad.has(Quad::SMOOTH_EDGES) { half_a_pixel } else { Vec2::ZERO }
}

/// To the nearest edge between pixels, for a place on the canvas. `f32::round` is a library call on plain x86-64.
fn snapped(area: Rect) -> Rect {
    let snap = |at: Vec2| (at + 0.5).as_ivec2().as_vec2();
    Rect { min: snap(area.min), max: snap(area.max) }
}

/// The upright rectangle round `area` once it has been transformed.
fn bounds_after(transform: &Affine2, area: Rect) -> Rect {
    Outline(corners_of(area).map(|corner| transform.transform_point2(corner))).bounds()
}

impl Shape {
    /// Unless it has no size or no place.
    pub fn new(quad: Quad, slot: Slot, scale: f32) -> Option<Self> {
        let ([min, .., max], skirt) = (slot.corners(), skirt(&quad, slot.cell_size(), scale));
        let to_pixels = placement(&quad, slot.cell_size(), scale);
        let (to_texels, extent) = (to_pixels.inverse(), Rect { min: min - skirt, max: max + skirt });
        to_texels.is_finite().then_some(Self { quad, slot, to_pixels, to_texels, extent })
    }

    /// The whole pixels of `window` that it may touch.
    pub fn bounds(&self, window: Rect) -> Option<Rect> {
        let bounds = bounds_after(&self.to_pixels, self.extent).grown(0.5);
        bounds.overlaps(window).then(|| snapped(bounds.intersection(window)))
    }

    /// Adds to `cuts` the areas within `bounds` where it shows and isn't covered.
    pub fn cut(&self, silhouette: &Silhouette, bounds: Rect, tiles: &Tiles, cuts: &mut Vec<Rect>) {
        let parts = silhouette.parts.iter().map(|part| bounds_after(&self.to_pixels, *part));
        let parts = parts.filter(|part| part.overlaps(bounds));
        if self.quad.angle == 0 {
            parts.for_each(|part| tiles.cut(snapped(part.intersection(bounds)), cuts));
        } else {
            // Cut along its own axes, its pieces would meet at a slant, where rounding lets specks through.
            tiles.cut_round(parts, bounds, cuts);
        }
    }

    /// Notes the tiles within `window` that it hides.
    pub fn cover(&self, silhouette: &Silhouette, window: Rect, tiles: &mut Tiles) {
        let is_opaque = self.quad.tint[3] == 255 && !self.quad.has(Quad::ADDITIVE) && silhouette.has_opaque();
        if !is_opaque || self.quad.angle != 0 {
            return;
        }
        // Too little of a pixel to change its colour, and enough to absorb rounding.
        const SLACK: f32 = 0.001;
        let cell = Rect { min: Vec2::ZERO, max: self.slot.cell_size() };
        for band in tiles.bands(bounds_after(&self.to_pixels, cell).grown(SLACK).intersection(window)) {
            let texels = bounds_after(&self.to_texels, band.grown(-2.0 * SLACK));
            for [left, right] in silhouette.opaque_in(texels.min.y as usize..texels.max.y as usize + 1) {
                let columns = Rect { min: vec2(left, 0.0), max: vec2(right, cell.max.y) };
                tiles.cover(bounds_after(&self.to_pixels, columns).grown(SLACK).intersection(band));
            }
        }
    }

    /// The quads that make up its part of an `area` of whole pixels.
    ///
    /// An edge between two pieces lies between pixels, as far from their centres as can be, so no rounding opens a seam.
    pub fn pieces(&self, area: Rect) -> impl Iterator<Item = Slot> {
        let corners = corners_of(area).map(|corner| self.to_texels.transform_point2(corner));
        let Polygon { points, count } =
            Polygon::of([0, 1, 3, 2].map(|corner| corners[corner])).within(self.extent);
        let count = if area.size().min_element() > 0.0 { count } else { 0 };
        (1..count.saturating_sub(1)).step_by(2).map(move |first| {
            let last = (first + 2).min(count - 1);
            self.slot.with_corners([points[0], points[first], points[last], points[first + 1]])
        })
    }
}
