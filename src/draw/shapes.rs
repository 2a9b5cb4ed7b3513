//! Rectangles, lines and circles, each made of stretched sprites.

use super::{Colour, DrawList, SpriteMut};
use crate::sim::{CANVAS, Rect, Vec2, angle_of, heading, vec2};
use std::f32::consts::{FRAC_PI_2, TAU};

impl DrawList {
    /// Adds a filled rectangle.
    pub fn rect(&mut self, area: Rect, colour: Colour) -> SpriteMut<'_> {
        self.sprite("block", area.centre()).size(area.size()).tint(colour)
    }

    /// Adds a line with smooth edges.
    pub fn line(&mut self, from: Vec2, to: Vec2, thickness: f32, colour: Colour) -> SpriteMut<'_> {
        let size = vec2(from.distance(to), thickness);
        self.sprite("stroke", from.midpoint(to)).size(size).angle(angle_of(to - from)).tint(colour)
    }

    /// Adds a filled circle.
    pub fn disc(&mut self, centre: Vec2, radius: f32, colour: Colour) -> SpriteMut<'_> {
        self.sprite("disc", centre).size(Vec2::splat(radius * 2.0)).tint(colour)
    }

    /// Adds a soft light.
    pub fn glow(&mut self, centre: Vec2, radius: f32, colour: Colour) -> SpriteMut<'_> {
        self.sprite("glow", centre).size(Vec2::splat(radius * 2.0)).tint(colour).additive()
    }

    /// A border one unit thick, just inside `area`.
    pub fn border(&mut self, area: Rect, colour: Colour) {
        let (Rect { min, max }, size) = (area, area.size());
        self.rect(Rect::new(min.x, min.y, size.x, 1.0), colour);
        self.rect(Rect::new(min.x, max.y - 1.0, size.x, 1.0), colour);
        self.rect(Rect::new(min.x, min.y + 1.0, 1.0, size.y - 2.0), colour);
        self.rect(Rect::new(max.x - 1.0, min.y + 1.0, 1.0, size.y - 2.0), colour);
    }

    /// The outline of a circle.
    pub fn ring(&mut self, centre: Vec2, radius: f32, thickness: f32, colour: Colour) {
        self.arc(centre, radius, thickness, 1.0, colour);
    }

    /// `fraction` of a ring, clockwise from the top.
    pub fn arc(&mut self, centre: Vec2, radius: f32, thickness: f32, fraction: f32, colour: Colour) {
        let pieces = ((radius.sqrt() * 7.0).clamp(12.0, 96.0) * fraction.min(1.0)).ceil();
        let step = TAU * fraction.min(1.0) / pieces;
        let (stroke, size) = (self.cell("stroke", 0), vec2((radius + thickness / 2.0) * step, thickness));
        for piece in 0..pieces as u32 {
            let along = step * (piece as f32 + 0.5);
            self.place(stroke, centre + heading(along - FRAC_PI_2) * radius)
                .size(size)
                .angle(along)
                .tint(colour);
        }
    }

    /// Repeats a tile across the canvas, with its top at `top`, scrolled `scroll` units to the left.
    pub fn strip(&mut self, name: &str, top: f32, scroll: f32, scale: f32, tint: Colour) {
        let size = (self.size_of(name) * scale).max(Vec2::ONE);
        let mut left = -scroll.rem_euclid(size.x);
        while left < CANVAS.x {
            self.sprite(name, vec2(left, top) + size / 2.0).size(size).tint(tint);
            left += size.x;
        }
    }
}
