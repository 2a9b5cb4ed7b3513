//! How the scenery goes from dark to light.

use coinop::Colour;

/// Steps along `ramp` with only a narrow dithered seam between steps, which looks drawn rather than sprayed.
pub fn banded(ramp: &[Colour], level: f32, x: i32, y: i32) -> Colour {
    let steps = (ramp.len() - 1) as f32;
    let scaled = level.clamp(0.0, 1.0) * steps;
    let whole = scaled as u32 as f32;
    let seam = ((scaled - whole - 0.5) * 2.5 + 0.5).clamp(0.0, 1.0);
    Colour::dithered(ramp, (whole + seam) / steps, x, y)
}
