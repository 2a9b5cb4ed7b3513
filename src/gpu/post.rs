//! The optional second pass, which runs an effect over the finished frame.

use super::device::{Gpu, SAMPLER, TEXTURE, uniform};
use super::recipe::Recipe;
use super::target::Target;
use super::{Shaders, Source};

/// `Screen` in `shaders/post.wgsl`.
const SCREEN_BYTES: usize = 16;

pub struct Post {
    pipeline: wgpu::RenderPipeline,
    layout: wgpu::BindGroupLayout,
    screen: wgpu::Buffer,
    format: wgpu::TextureFormat,
    /// What the sprites are drawn into, and the group that lets the effect read it.
    frame: Option<(Target, wgpu::BindGroup)>,
}

impl Post {
    pub fn new(
        gpu: &Gpu,
        format: wgpu::TextureFormat,
        shaders: &Shaders,
        effect: Source,
    ) -> Result<Self, String> {
        let layout =
            gpu.bind_layout(wgpu::ShaderStages::FRAGMENT, &[uniform(SCREEN_BYTES), TEXTURE, SAMPLER]);
        let recipe = Recipe {
            sources: &[effect, shaders.get("post.wgsl")],
            glue: "",
            has_materials: false,
            groups: &[Some(&layout)],
            buffers: &[],
            topology: wgpu::PrimitiveTopology::TriangleList,
            target: format.into(),
        };
        let pipeline = recipe.build(gpu)?;
        let screen =
            gpu.buffer("screen", SCREEN_BYTES, wgpu::BufferUsages::UNIFORM | wgpu::BufferUsages::COPY_DST);
        Ok(Self { pipeline, layout, screen, format, frame: None })
    }

    /// Readies the effect for a frame, and returns where that frame's sprites should be drawn.
    pub fn prepare(&mut self, gpu: &Gpu, size: [u32; 2], seconds: f32, scale: f32) -> &wgpu::TextureView {
        gpu.queue.write_buffer(
            &self.screen,
            0,
            bytemuck::bytes_of(&[size[0] as f32, size[1] as f32, seconds, scale]),
        );
        self.frame.take_if(|(target, _)| target.size != size);
        let (target, _) = self.frame.get_or_insert_with(|| {
            let target = Target::new(gpu, size, self.format);
            let (view, sampler) = (
                wgpu::BindingResource::TextureView(&target.view),
                gpu.bilinear_sampler(wgpu::AddressMode::ClampToEdge),
            );
            let resources = [self.screen.as_entire_binding(), view, wgpu::BindingResource::Sampler(&sampler)];
            let group = gpu.bind(&self.layout, &resources);
            (target, group)
        });
        &target.view
    }

    /// Returns how many draw calls it took.
    pub fn draw(&self, pass: &mut wgpu::RenderPass) -> u32 {
        let Some((_, group)) = &self.frame else { return 0 };
        pass.set_pipeline(&self.pipeline);
        pass.set_bind_group(0, group, &[]);
        pass.draw(0..3, 0..1);
        1
    }
}
