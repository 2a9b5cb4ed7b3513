//! Curves over time, for whatever throbs or flashes.

use coinop::Frame;
use coinop::sim::Tick;
use std::f32::consts::PI;

/// Swings between 0 and 1, `hz` times a second.
pub fn pulse(time: f32, hz: f32) -> f32 {
    0.5 + 0.5 * libm::sinf(time * hz * 2.0 * PI)
}

/// 1 at `moment`, falling to 0 `width` seconds to either side of it.
pub fn near(frame: &Frame, moment: Tick, width: f32) -> f32 {
    (1.0 - frame.since(moment).abs() / width).max(0.0)
}
