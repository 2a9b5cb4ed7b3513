//! One instance for each sprite, from a vertex buffer. It works on every back end.

use super::{Batch, Layout, Sprites, Strategy};
use crate::draw::Quad;
use crate::gpu::device::Gpu;
use crate::gpu::sprite_buffer::{SpriteBuffer, copy};

pub const STRATEGY: Strategy = Strategy {
    name: "instanced",
    bytes_per_sprite: size_of::<Quad>(),
    shader: ("instanced.wgsl", include_str!("../../../shaders/instanced.wgsl")),
    start: |gpu, _| {
        let quads = SpriteBuffer::new(gpu, wgpu::BufferUsages::VERTEX, size_of::<Quad>());
        Ok(Box::new(Instanced { quads }))
    },
};

const INSTANCE: wgpu::VertexBufferLayout = wgpu::VertexBufferLayout {
    array_stride: size_of::<Quad>() as u64,
    step_mode: wgpu::VertexStepMode::Instance,
    attributes: &wgpu::vertex_attr_array![0 => Float32x2, 1 => Uint32x4],
};

struct Instanced {
    quads: SpriteBuffer,
}

impl Batch for Instanced {
    fn layout(&self) -> Layout {
        Layout { topology: wgpu::PrimitiveTopology::TriangleStrip, buffers: &[Some(INSTANCE)], group: None }
    }

    fn prepare(&mut self, gpu: &Gpu, sprites: Sprites) -> Result<usize, String> {
        self.quads.stage(gpu, sprites, copy)
    }

    fn copy_staged(&mut self, encoder: &mut wgpu::CommandEncoder) {
        self.quads.copy_staged(encoder);
    }

    fn draw(&self, pass: &mut wgpu::RenderPass) {
        pass.set_vertex_buffer(0, self.quads.buffer.slice(..));
        pass.draw(0..4, 0..self.quads.count);
    }
}
