//! The sprite that was just added to a list.

use super::material::Coats;
use super::{Colour, Material, Quad, Stamp};
use crate::sim::Vec2;

/// The sprite that was just added to a list. Each method changes it in place.
#[derive(Debug)]
pub struct SpriteMut<'a> {
    pub(super) quad: &'a mut Quad,
    pub(super) coats: &'a mut Coats,
}

impl SpriteMut<'_> {
    #[inline]
    fn change(self, change: impl FnOnce(Stamp) -> Stamp) -> Self {
        *self.quad = change(Stamp(*self.quad)).0;
        self
    }

    /// Multiplies its colours, alpha too, by `colour`.
    #[inline]
    pub fn tint(self, colour: Colour) -> Self {
        self.change(|stamp| stamp.tint(colour))
    }

    /// Stretches it to `size` units.
    #[inline]
    pub fn size(self, size: Vec2) -> Self {
        self.quad.set_size(size);
        self
    }

    /// Multiplies its size by `factor`.
    #[inline]
    pub fn scale(self, factor: f32) -> Self {
        self.change(|stamp| stamp.scale(factor))
    }

    /// Turns it clockwise about its centre.
    #[inline]
    pub fn angle(self, radians: f32) -> Self {
        self.change(|stamp| stamp.angle(radians))
    }

    /// Mirrors it left to right, if `flip` is set.
    #[inline]
    pub fn flip_x(self, flip: bool) -> Self {
        self.change(|stamp| stamp.flip_x(flip))
    }

    /// Mirrors it top to bottom, if `flip` is set.
    #[inline]
    pub fn flip_y(self, flip: bool) -> Self {
        self.change(|stamp| stamp.flip_y(flip))
    }

    /// Adds its light to what is behind, instead of covering it.
    #[inline]
    pub fn additive(self) -> Self {
        self.change(Stamp::additive)
    }

    /// Washes it out to white, from 0 to 1.
    #[inline]
    pub fn flash(self, amount: f32) -> Self {
        self.change(|stamp| stamp.flash(amount))
    }

    /// Has the shader crack, scorch and erode it: 0 is whole and 1 is crumbling. `seed` picks the cracks.
    ///
    /// It is short for [`Self::material`] with [`Material::DAMAGE`].
    pub fn damage(self, amount: f32, seed: u32) -> Self {
        if amount > 0.0 || self.coats.is_damaged(self.quad) {
            return self.material(Material::DAMAGE.amount(amount).seed(seed));
        }
        // An undamaged sprite mustn't make the frame pay for the material. An edited shader may still use its seed.
        if self.coats.on(self.quad).is_none() {
            self.quad.seed = seed as u8;
        }
        self
    }

    /// Paints it with `material`, in place of any that it had.
    pub fn material(self, material: Material) -> Self {
        self.coats.apply(self.quad, &material);
        self
    }
}
