//! Rectangles and angles. Angles are in radians, clockwise on screen, with zero pointing right.

use super::{CANVAS, Vec2, vec2};
use serde::{Deserialize, Serialize};

/// An upright rectangle, in canvas units.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Rect {
    /// The top left corner.
    pub min: Vec2,
    /// The bottom right corner.
    pub max: Vec2,
}

impl Rect {
    /// The whole playing field.
    pub const CANVAS: Self = Self { min: Vec2::ZERO, max: CANVAS };

    /// A rectangle from its top left corner and its size.
    pub const fn new(left: f32, top: f32, width: f32, height: f32) -> Self {
        Self { min: vec2(left, top), max: vec2(left + width, top + height) }
    }

    /// A rectangle from its centre and its size.
    #[inline]
    pub fn around(centre: Vec2, size: Vec2) -> Self {
        Self { min: centre - size / 2.0, max: centre + size / 2.0 }
    }

    /// The point in the middle.
    pub fn centre(self) -> Vec2 {
        (self.min + self.max) / 2.0
    }

    /// Width and height.
    pub fn size(self) -> Vec2 {
        self.max - self.min
    }

    /// Whether `point` is inside. The right and bottom edges belong to the neighbours.
    pub fn contains(self, point: Vec2) -> bool {
        point.cmpge(self.min).all() && point.cmplt(self.max).all()
    }

    /// Whether the two share more than an edge.
    #[inline]
    pub fn overlaps(self, other: Self) -> bool {
        self.min.cmplt(other.max).all() && other.min.cmplt(self.max).all()
    }

    /// Whether all of `other` is inside, or on the edge.
    #[inline]
    pub fn encloses(self, other: Self) -> bool {
        self.min.cmple(other.min).all() && other.max.cmple(self.max).all()
    }

    /// What the two share. If they don't overlap, its size is zero or less.
    #[inline]
    pub(crate) fn intersection(self, other: Self) -> Self {
        Self { min: self.min.max(other.min), max: self.max.min(other.max) }
    }

    /// The rectangle with `margin` added on every side. A negative margin shrinks it.
    pub fn grown(self, margin: f32) -> Self {
        Self { min: self.min - margin, max: self.max + margin }
    }

    /// The rectangle shifted by `offset`.
    pub fn moved(self, offset: Vec2) -> Self {
        Self { min: self.min + offset, max: self.max + offset }
    }

    /// How far `point` is from it, or 0 from inside.
    pub fn distance_to(self, point: Vec2) -> f32 {
        point.max(self.min).min(self.max).distance(point)
    }
}

/// The unit vector that points along `angle`.
pub fn heading(angle: f32) -> Vec2 {
    vec2(libm::cosf(angle), libm::sinf(angle))
}

/// The angle that `direction` points along.
pub fn angle_of(direction: Vec2) -> f32 {
    libm::atan2f(direction.y, direction.x)
}

/// `from`, moved at most `step` towards `to`.
pub fn move_towards(from: f32, to: f32, step: f32) -> f32 {
    from + (to - from).min(step).max(-step)
}
