//! Where the canvas lies in a window. Drawing and the pointer share it, so clicks land on what they show.

use crate::sim::{Vec2, vec2};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    /// The canvas's top left corner, in whole pixels.
    pub origin: Vec2,
    /// Pixels to a unit.
    pub scale: f32,
}

impl Viewport {
    /// The largest view of a `canvas` that fits in `size` pixels, centred between bars.
    pub fn fit(size: [u32; 2], canvas: Vec2, whole_numbers: bool) -> Self {
        let size = vec2(size[0] as f32, size[1] as f32).max(Vec2::ONE);
        let scale = (size / canvas).min_element();
        let scale = if whole_numbers && scale >= 1.0 { scale.floor() } else { scale };
        Self { origin: ((size - canvas * scale) / 2.0).floor().max(Vec2::ZERO), scale }
    }

    /// The canvas point under a pixel position. In the bars, it lies outside the canvas.
    pub fn to_canvas(self, pixel: Vec2) -> Vec2 {
        (pixel - self.origin) / self.scale
    }
}
