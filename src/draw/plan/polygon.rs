//! Clips a quad to a rectangle.

use crate::sim::{Rect, Vec2};

/// A convex quadrilateral, or what a rectangle leaves of it.
#[derive(Clone, Copy, Default)]
pub struct Polygon {
    pub points: [Vec2; 8],
    pub count: usize,
}

impl Polygon {
    pub fn of(corners: [Vec2; 4]) -> Self {
        let mut polygon = Self::default();
        corners.into_iter().for_each(|corner| polygon.push(corner));
        polygon
    }

    pub fn points(&self) -> &[Vec2] {
        &self.points[..self.count]
    }

    /// Sutherland and Hodgman's clipping.
    pub fn within(self, window: Rect) -> Self {
        if self.points().iter().all(|&point| window.encloses(Rect { min: point, max: point })) {
            return self;
        }
        (0..2)
            .fold(self, |rest, axis| rest.cut(axis, window.min[axis], 1.0).cut(axis, window.max[axis], -1.0))
    }

    /// What lies on one `side` of the line at `limit` along `axis`.
    fn cut(self, axis: usize, limit: f32, side: f32) -> Self {
        let mut kept = Self::default();
        let Some(mut from) = self.points().last().copied() else { return kept };
        for &to in self.points() {
            let [before, after] = [from, to].map(|point| (point[axis] - limit) * side);
            if before * after < 0.0 {
                let mut crossing = from + (to - from) * (before / (before - after));
                crossing[axis] = limit;
                kept.push(crossing);
            }
            if after >= 0.0 {
                kept.push(to);
            }
            from = to;
        }
        kept
    }

    /// Only rounding could make a ninth point, and that one would be no different from its neighbour.
    fn push(&mut self, point: Vec2) {
        if let Some(free) = self.points.get_mut(self.count) {
            *free = point;
            self.count += 1;
        }
    }
}
