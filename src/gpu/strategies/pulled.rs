//! Vertex pulling: the shader indexes a storage buffer. Some GPUs prefer this to tiny instances.

use super::Strategy;

pub const STRATEGY: Strategy = Strategy {
    name: "pulled",
    shader: "pulled.wgsl",
    needs: wgpu::DownlevelFlags::VERTEX_STORAGE,
    usage: wgpu::BufferUsages::STORAGE,
    vertex_buffers: &[],
    binding: Some(wgpu::BindingType::Buffer {
        ty: wgpu::BufferBindingType::Storage { read_only: true },
        has_dynamic_offset: false,
        min_binding_size: None,
    }),
    topology: wgpu::PrimitiveTopology::TriangleList,
    draw: |pass, _, count| pass.draw(0..count * 6, 0..1),
};
