//! Shading with a ramp: a few colours that run from shadow to light.

use super::Colour;
use crate::sim::through;

impl Colour {
    /// `STEPS` colours, evenly spaced from `dark` to `light`.
    pub fn ramp<const STEPS: usize>(dark: Self, light: Self) -> [Self; STEPS] {
        std::array::from_fn(|step| dark.mix(light, step as f32 / (STEPS - 1) as f32))
    }

    /// The step of `ramp` at `level`, from 0 to 1, with a hard edge between steps.
    ///
    /// # Panics
    /// If `ramp` is empty.
    #[inline]
    pub fn stepped(ramp: &[Self], level: f32) -> Self {
        ramp[((level * ramp.len() as f32) as usize).min(ramp.len() - 1)]
    }

    /// The step of `ramp` at `level`, from 0 to 1, with ordered dithering between steps.
    ///
    /// # Panics
    /// If `ramp` is empty.
    pub fn dithered(ramp: &[Self], level: f32, x: i32, y: i32) -> Self {
        const BAYER: [[u8; 4]; 4] = [[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]];
        let threshold = (f32::from(BAYER[y as usize % 4][x as usize % 4]) + 0.5) / 16.0;
        ramp[(level.clamp(0.0, 1.0) * (ramp.len() - 1) as f32 + threshold) as usize]
    }

    /// Like [`Self::dithered`], but only along a narrow seam between steps, which looks drawn rather than sprayed.
    ///
    /// # Panics
    /// If `ramp` is empty.
    pub fn banded(ramp: &[Self], level: f32, x: i32, y: i32) -> Self {
        let last = (ramp.len() - 1) as f32;
        let place = level.clamp(0.0, 1.0) * last;
        let step = place as u32 as f32;
        Self::dithered(ramp, (step + through(place - step, 0.3, 0.7)) / last, x, y)
    }
}

#[cfg(test)]
mod tests {
    use super::super::palette::{INK, WHITE};
    use super::*;

    #[test]
    fn a_band_is_flat_except_at_its_seam_and_a_level_out_of_range_takes_the_nearer_end() {
        let ramp = Colour::ramp::<2>(INK, WHITE);
        let lit = |shade: fn(&[Colour], f32, i32, i32) -> Colour, level| {
            (0..16).filter(|pixel| shade(&ramp, level, pixel % 4, pixel / 4) == WHITE).count()
        };
        let levels = [-1.0, 0.25, 0.5, 0.75, 2.0];
        assert_eq!(levels.map(|level| lit(Colour::dithered, level)), [0, 4, 8, 12, 16]);
        assert_eq!(levels.map(|level| lit(Colour::banded, level)), [0, 0, 8, 16, 16]);
        assert_eq!(levels.map(|level| Colour::stepped(&ramp, level)), [INK, INK, WHITE, WHITE, WHITE]);
    }
}
