//! Where a quad's corners land, and how much of the canvas it covers.

use super::Slot;
use super::polygon::Polygon;
use super::shape::{placement, skirt};
use super::slot::corners_of;
use crate::draw::Quad;
use crate::sim::{Rect, Vec2};

/// A quad's corners on the canvas, in units and in order round it.
#[derive(Clone, Copy, Debug)]
pub struct Outline(pub [Vec2; 4]);

impl Outline {
    /// As the vertex shader places them, with `scale` pixels to a unit.
    #[inline]
    pub fn of(quad: &Quad, slot: &Slot, scale: f32) -> Self {
        let (to_canvas, skirt) =
            (placement(quad, slot.cell_size(), 1.0), skirt(quad, slot.cell_size(), scale));
        let (corners, outwards) = (slot.corners(), corners_of(Rect { min: -skirt, max: skirt }));
        Self([0, 1, 3, 2].map(|corner| to_canvas.transform_point2(corners[corner] + outwards[corner])))
    }

    pub fn bounds(&self) -> Rect {
        let [first, rest @ ..] = self.0;
        Rect { min: rest.into_iter().fold(first, Vec2::min), max: rest.into_iter().fold(first, Vec2::max) }
    }

    pub fn contains(&self, point: Vec2) -> bool {
        let sides =
            [0, 1, 2, 3].map(|from| (self.0[(from + 1) % 4] - self.0[from]).perp_dot(point - self.0[from]));
        sides.iter().all(|side| *side >= 0.0) != sides.iter().all(|side| *side <= 0.0)
    }

    /// The part of a canvas of that size that it covers. Overdraw is the sum of these.
    pub fn share_of(&self, canvas: Vec2) -> f64 {
        let share = self.area_within(Rect { min: Vec2::ZERO, max: canvas }) / canvas.element_product();
        if share.is_finite() { share.into() } else { 0.0 }
    }

    fn area_within(&self, window: Rect) -> f32 {
        let [a, b, c, d] = self.0;
        if window.encloses(self.bounds()) {
            return (c - a).perp_dot(d - b).abs() / 2.0;
        }
        let polygon = Polygon::of(self.0).within(window);
        let fan = polygon.points().windows(2).map(|side| {
            let first = polygon.points()[0];
            (side[0] - first).perp_dot(side[1] - first)
        });
        fan.sum::<f32>().abs() / 2.0
    }
}
