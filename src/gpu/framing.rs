//! Where a frame goes, and when.

use crate::draw::Viewport;
use crate::sim::Vec2;

#[derive(Clone, Copy)]
pub struct Framing {
    /// The target's, in pixels.
    pub size: [u32; 2],
    pub viewport: Viewport,
    /// In units.
    pub canvas: Vec2,
    pub seconds: f32,
}
