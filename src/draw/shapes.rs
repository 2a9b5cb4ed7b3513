//! Rectangles, lines and circles, each made of stretched sprites, and two ways to place scenery.

use super::{Colour, DrawList, Sprite, SpriteMut};
use crate::sim::{Rect, Vec2, angle_of, heading, vec2};
use std::f32::consts::{FRAC_PI_2, TAU};

impl DrawList {
    /// Adds a filled rectangle.
    pub fn rect(&mut self, area: Rect, colour: Colour) -> SpriteMut<'_> {
        self.add(Sprite::BLOCK, area.centre()).size(area.size()).tint(colour)
    }

    /// Adds a line with smooth edges.
    pub fn line(&mut self, from: Vec2, to: Vec2, thickness: f32, colour: Colour) -> SpriteMut<'_> {
        let size = vec2(from.distance(to), thickness);
        self.add(Sprite::STROKE, from.midpoint(to)).size(size).angle(angle_of(to - from)).tint(colour)
    }

    /// Adds a filled circle.
    pub fn disc(&mut self, centre: Vec2, radius: f32, colour: Colour) -> SpriteMut<'_> {
        self.add(Sprite::DISC, centre).size(Vec2::splat(radius * 2.0)).tint(colour)
    }

    /// Adds a soft light.
    pub fn glow(&mut self, centre: Vec2, radius: f32, colour: Colour) -> SpriteMut<'_> {
        self.add(Sprite::GLOW, centre).size(Vec2::splat(radius * 2.0)).tint(colour).additive()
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
        let size = vec2((radius + thickness / 2.0) * step, thickness);
        let stroke = self.stamp(Sprite::STROKE).size(size).tint(colour);
        self.extend((0..pieces as u32).map(|piece| {
            let along = step * (piece as f32 + 0.5);
            stroke.at(centre + heading(along - FRAC_PI_2) * radius).angle(along)
        }));
    }

    /// Adds `sprite` with the middle of its lower edge at `foot`.
    pub fn stand(&mut self, sprite: Sprite, foot: Vec2) -> SpriteMut<'_> {
        let height = self.size(sprite).y;
        self.add(sprite, foot - Vec2::Y * height / 2.0)
    }

    /// Repeats a tile across the canvas, with its top at `top`, scrolled `scroll` units to the left.
    pub fn strip(&mut self, tile: Sprite, top: f32, scroll: f32, scale: f32, tint: Colour) {
        let size = (self.size(tile) * scale).max(Vec2::ONE);
        let mut left = -scroll.rem_euclid(size.x);
        while left < self.canvas().x {
            self.add(tile, vec2(left, top) + size / 2.0).size(size).tint(tint);
            left += size.x;
        }
    }
}
