//! A sprite that has been looked up, and can be copied into a list many times.

use super::quad::{angle_steps, byte};
use super::{Colour, Quad};
use crate::sim::Vec2;

/// A sprite as a plain value, for [`DrawList::extend`](super::DrawList::extend) and
/// [`DrawList::par_extend`](super::DrawList::par_extend). It is good until its list is cleared.
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Stamp(pub(super) Quad);

impl Stamp {
    /// Centred on `centre`.
    #[inline]
    pub fn at(self, centre: Vec2) -> Self {
        Self(Quad { centre: centre.to_array(), ..self.0 })
    }

    /// With its colours, alpha too, multiplied by `colour`.
    #[inline]
    pub fn tint(self, colour: Colour) -> Self {
        Self(Quad { tint: colour.0, ..self.0 })
    }

    /// Stretched to `size` units.
    #[inline]
    pub fn size(mut self, size: Vec2) -> Self {
        self.0.set_size(size);
        self
    }

    /// With its size multiplied by `factor`.
    #[inline]
    pub fn scale(self, factor: f32) -> Self {
        self.size(self.0.size() * factor)
    }

    /// Turned clockwise about its centre.
    #[inline]
    pub fn angle(self, radians: f32) -> Self {
        Self(Quad { angle: angle_steps(radians), ..self.0 })
    }

    /// Mirrored left to right, if `flip` is set.
    #[inline]
    pub fn flip_x(self, flip: bool) -> Self {
        Self(Quad { flags: self.0.flags ^ (Quad::FLIP_X * u16::from(flip)), ..self.0 })
    }

    /// Mirrored top to bottom, if `flip` is set.
    #[inline]
    pub fn flip_y(self, flip: bool) -> Self {
        Self(Quad { flags: self.0.flags ^ (Quad::FLIP_Y * u16::from(flip)), ..self.0 })
    }

    /// Adding its light to what is behind, instead of covering it.
    #[inline]
    pub fn additive(self) -> Self {
        Self(Quad { flags: self.0.flags | Quad::ADDITIVE, ..self.0 })
    }

    /// Washed out to white, from 0 to 1.
    #[inline]
    pub fn flash(self, amount: f32) -> Self {
        Self(Quad { flash: byte(amount), ..self.0 })
    }

    /// With its own amount and seed of the material that it was [made of](super::DrawList::stamp_of).
    #[inline]
    pub fn amount(self, amount: f32, seed: u32) -> Self {
        Self(Quad { amount: byte(amount), seed: seed as u8, ..self.0 })
    }
}
