//! Panning, zooming and turning what is drawn.

use super::Quad;
use super::quad::angle_steps;
use crate::sim::{Vec2, heading};

/// A view of a world that is larger than the canvas. Give it to [`DrawList::camera`](super::DrawList::camera).
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
#[must_use]
pub struct Camera {
    /// The point of the world that is shown in the middle of the canvas.
    pub centre: Vec2,
    /// Canvas units to a unit of the world.
    pub zoom: f32,
    /// How far the camera is turned clockwise, in radians. The picture turns the other way.
    pub angle: f32,
}

impl Camera {
    /// Looks at `centre`, upright and at full size.
    pub const fn at(centre: Vec2) -> Self {
        Self { centre, zoom: 1.0, angle: 0.0 }
    }

    /// The same, with things `zoom` times their size.
    pub const fn zoom(self, zoom: f32) -> Self {
        Self { zoom, ..self }
    }

    /// The same, turned clockwise by `angle` radians.
    pub const fn angle(self, angle: f32) -> Self {
        Self { angle, ..self }
    }

    /// Where a `point` of the world is shown, on a canvas of the size `canvas`.
    pub fn to_canvas(self, point: Vec2, canvas: Vec2) -> Vec2 {
        self.transform(canvas).point(point)
    }

    /// The point of the world that is shown at `point`, such as the pointer's, on a canvas of the size `canvas`.
    pub fn to_world(self, point: Vec2, canvas: Vec2) -> Vec2 {
        self.centre + heading(self.angle).rotate(point - canvas / 2.0) / self.zoom
    }

    pub(super) fn transform(self, canvas: Vec2) -> Transform {
        let angle = angle_steps(-self.angle);
        // From the rounded angle, so that tiles still meet.
        let turn = Quad { angle, ..Quad::default() }.heading();
        let offset = canvas / 2.0 - turn.rotate(self.centre) * self.zoom;
        Transform { offset, scale: self.zoom, turn, angle }
    }
}

/// A turn, a scaling and a shift, in that order: what cameras, groups and shake all come down to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Transform {
    offset: Vec2,
    scale: f32,
    turn: Vec2,
    angle: u16,
}

impl Transform {
    pub const NONE: Self = Self { offset: Vec2::ZERO, scale: 1.0, turn: Vec2::X, angle: 0 };

    pub fn then(self, scale: f32, offset: Vec2) -> Self {
        Self { offset: self.offset * scale + offset, scale: self.scale * scale, ..self }
    }

    pub fn point(&self, point: Vec2) -> Vec2 {
        self.turn.rotate(point) * self.scale + self.offset
    }

    #[inline]
    pub fn quad(&self, mut quad: Quad) -> Quad {
        quad.centre = self.point(quad.centre.into()).into();
        quad.angle = quad.angle.wrapping_add(self.angle);
        if self.scale != 1.0 {
            quad.set_size(quad.size() * self.scale);
        }
        quad
    }
}
