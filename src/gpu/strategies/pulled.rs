//! Vertex pulling: the shader indexes a storage buffer. Some GPUs prefer this to tiny instances.

use super::{Batch, Layout, Sprites, Strategy};
use crate::draw::Quad;
use crate::gpu::Source;
use crate::gpu::device::Gpu;
use crate::gpu::sprite_buffer::{SpriteBuffer, copy};

pub const STRATEGY: Strategy = Strategy {
    name: "pulled",
    bytes_per_sprite: size_of::<Quad>(),
    shader: ("pulled.wgsl", include_str!("../../../shaders/pulled.wgsl")),
    start,
};

const STORAGE: wgpu::BindingType = wgpu::BindingType::Buffer {
    ty: wgpu::BufferBindingType::Storage { read_only: true },
    has_dynamic_offset: false,
    min_binding_size: None,
};

struct Pulled {
    quads: SpriteBuffer,
    layout: wgpu::BindGroupLayout,
    group: wgpu::BindGroup,
}

fn start(gpu: &Gpu, _: &Source) -> Result<Box<dyn Batch>, String> {
    if !gpu.adapter.get_downlevel_capabilities().flags.contains(wgpu::DownlevelFlags::VERTEX_STORAGE) {
        return Err("this adapter can't run the pulled strategy: its vertex shaders have no storage".into());
    }
    let quads = SpriteBuffer::new(gpu, wgpu::BufferUsages::STORAGE, size_of::<Quad>());
    let layout = gpu.bind_layout(wgpu::ShaderStages::VERTEX, &[STORAGE]);
    let group = gpu.bind(&layout, &[quads.buffer.as_entire_binding()]);
    Ok(Box::new(Pulled { quads, layout, group }))
}

impl Batch for Pulled {
    fn layout(&self) -> Layout {
        let group = Some(self.layout.clone());
        Layout { topology: wgpu::PrimitiveTopology::TriangleList, buffers: &[], group }
    }

    fn prepare(&mut self, gpu: &Gpu, sprites: Sprites) -> Result<usize, String> {
        let capacity = self.quads.capacity();
        let bytes = self.quads.stage(gpu, sprites, copy)?;
        if self.quads.capacity() != capacity {
            self.group = gpu.bind(&self.layout, &[self.quads.buffer.as_entire_binding()]);
        }
        Ok(bytes)
    }

    fn copy_staged(&mut self, encoder: &mut wgpu::CommandEncoder) {
        self.quads.copy_staged(encoder);
    }

    fn draw(&self, pass: &mut wgpu::RenderPass) {
        pass.set_bind_group(1, &self.group, &[]);
        pass.draw(0..self.quads.count * 6, 0..1);
    }
}
