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

impl Framing {
    /// Keeps what `pass` draws next out of the bars.
    pub fn clip(&self, pass: &mut wgpu::RenderPass) {
        let [left, top] = self.viewport.origin.as_uvec2().to_array();
        let [width, height] = (self.canvas * self.viewport.scale).round().as_uvec2().to_array();
        pass.set_scissor_rect(left, top, width.min(self.size[0] - left), height.min(self.size[1] - top));
    }
}
