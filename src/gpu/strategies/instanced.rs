//! One instance for each sprite, from a vertex buffer. It works on every back end.

use super::Strategy;
use crate::draw::Quad;

pub const STRATEGY: Strategy = Strategy {
    name: "instanced",
    shader: "instanced.wgsl",
    needs: wgpu::DownlevelFlags::empty(),
    usage: wgpu::BufferUsages::VERTEX,
    vertex_buffers: &[Some(wgpu::VertexBufferLayout {
        array_stride: size_of::<Quad>() as u64,
        step_mode: wgpu::VertexStepMode::Instance,
        attributes: &wgpu::vertex_attr_array![0 => Float32x2, 1 => Uint32x4],
    })],
    binding: None,
    topology: wgpu::PrimitiveTopology::TriangleStrip,
    draw: |pass, sprites, count| {
        pass.set_vertex_buffer(0, sprites.slice(..));
        pass.draw(0..4, 0..count);
    },
};
