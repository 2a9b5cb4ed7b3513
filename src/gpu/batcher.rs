//! The sprite batcher: one upload and one draw for a whole frame.

use super::device::{Gpu, SAMPLER, TEXTURE, UNIFORM};
use super::shaders::Recipe;
use super::sprite_buffer::SpriteBuffer;
use super::{Shaders, Source, Strategy};
use crate::draw::{Atlas, DrawList, MAX_CELLS, MAX_CLIPS, Sprite, Viewport};
use crate::sim::{Vec2, vec2};
use std::sync::Arc;
use wgpu::{BufferUsages, TextureUsages};

/// `View` in `shaders/sprite.wgsl`.
#[repr(C)]
#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
struct View {
    scale: [f32; 2],
    offset: [f32; 2],
    texel: [f32; 2],
    pixels_per_unit: f32,
    padding: f32,
    clips: [[f32; 4]; MAX_CLIPS],
}

const PLAIN_SHADER: &str = include_str!("../../shaders/plain.wgsl");

pub struct Batcher {
    strategy: &'static Strategy,
    sources: [Source; 2],
    pipeline: wgpu::RenderPipeline,
    /// Spares a frame without effects their cost. An edited shader has none, so that the edit shows on every frame.
    plain_pipeline: Option<wgpu::RenderPipeline>,
    has_effects: bool,
    frame_layout: wgpu::BindGroupLayout,
    sprite_layout: Option<wgpu::BindGroupLayout>,
    view: wgpu::Buffer,
    /// The atlas that is on the GPU, and the group that binds it.
    atlas: Option<(Arc<Atlas>, wgpu::BindGroup)>,
    /// Grows to the largest frame so far, and is reused.
    sprites: Option<(SpriteBuffer, Option<wgpu::BindGroup>)>,
    count: u32,
}

impl Batcher {
    pub fn new(
        gpu: &Gpu,
        format: wgpu::TextureFormat,
        shaders: &Shaders,
        strategy: &'static Strategy,
    ) -> Result<Self, String> {
        if !gpu.adapter.get_downlevel_capabilities().flags.contains(strategy.needs) {
            return Err(format!("this adapter can't run the {} strategy", strategy.name));
        }
        let frame_layout =
            gpu.bind_layout(wgpu::ShaderStages::VERTEX_FRAGMENT, &[UNIFORM, UNIFORM, TEXTURE, SAMPLER]);
        let sprite_layout =
            strategy.binding.map(|binding| gpu.bind_layout(wgpu::ShaderStages::VERTEX, &[binding]));
        let blend = Some(wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING);
        let sources = sources(shaders, strategy);
        let groups = [Some(&frame_layout), sprite_layout.as_ref()];
        let recipe = |sources, fragment_entry| Recipe {
            sources,
            fragment_entry,
            groups: &groups,
            buffers: strategy.vertex_buffers,
            topology: strategy.topology,
            target: wgpu::ColorTargetState { blend, ..format.into() },
        };
        let pipeline = recipe(sources.clone(), None).build(gpu)?;
        let plain_pipeline = sources[0].is_shipped().then(|| {
            let mut extended = sources.clone();
            extended[0].text += PLAIN_SHADER;
            recipe(extended, Some("paint_plain")).build(gpu)
        });
        let view = gpu.buffer("view", size_of::<View>(), BufferUsages::UNIFORM | BufferUsages::COPY_DST);
        Ok(Self {
            strategy,
            sources,
            pipeline,
            plain_pipeline: plain_pipeline.transpose()?,
            has_effects: false,
            frame_layout,
            sprite_layout,
            view,
            atlas: None,
            sprites: None,
            count: 0,
        })
    }

    pub fn is_built_from(&self, shaders: &Shaders, strategy: &Strategy) -> bool {
        self.sources == sources(shaders, strategy)
    }

    /// Sends `list` to the GPU, and returns how many bytes that took.
    pub fn upload(&mut self, gpu: &Gpu, list: &DrawList, size: [u32; 2], viewport: Viewport) -> usize {
        if !self.atlas.as_ref().is_some_and(|(atlas, _)| Arc::ptr_eq(atlas, list.atlas())) {
            self.atlas = Some((list.atlas().clone(), self.upload_atlas(gpu, list.atlas())));
        }
        gpu.queue.write_buffer(&self.view, 0, bytemuck::bytes_of(&view(list, size, viewport)));

        self.count = list.len() as u32;
        self.has_effects = list.has_effects;
        self.buffer_with_room(gpu, list.len()).stage(list);
        list.len() * size_of::<Sprite>() + size_of::<View>()
    }

    /// Goes before the pass that draws.
    pub fn finish_upload(&mut self, encoder: &mut wgpu::CommandEncoder) {
        if let Some((sprites, _)) = &mut self.sprites {
            sprites.copy_staged(encoder);
        }
    }

    /// Draws what was uploaded, and returns how many draw calls that took.
    pub fn draw(&self, pass: &mut wgpu::RenderPass) -> u32 {
        let (Some((_, frame_group)), Some((sprites, sprite_group))) = (&self.atlas, &self.sprites) else {
            return 0;
        };
        pass.set_pipeline(
            self.plain_pipeline.as_ref().filter(|_| !self.has_effects).unwrap_or(&self.pipeline),
        );
        pass.set_bind_group(0, frame_group, &[]);
        if let Some(sprite_group) = sprite_group {
            pass.set_bind_group(1, sprite_group, &[]);
        }
        (self.strategy.draw)(pass, &sprites.buffer, self.count);
        1
    }

    fn buffer_with_room(&mut self, gpu: &Gpu, count: usize) -> &mut SpriteBuffer {
        self.sprites.take_if(|(sprites, _)| sprites.capacity() < count);
        let (sprites, _) = self.sprites.get_or_insert_with(|| {
            let sprites = SpriteBuffer::new(gpu, self.strategy.usage, count);
            let bind = |layout| gpu.bind(layout, &[sprites.buffer.as_entire_binding()]);
            let group = self.sprite_layout.as_ref().map(bind);
            (sprites, group)
        });
        sprites
    }

    fn upload_atlas(&self, gpu: &Gpu, atlas: &Atlas) -> wgpu::BindGroup {
        let usage = TextureUsages::TEXTURE_BINDING | TextureUsages::COPY_DST;
        let texture = gpu.texture("atlas", atlas.size, wgpu::TextureFormat::Rgba8Unorm, usage);
        let rows =
            wgpu::TexelCopyBufferLayout { bytes_per_row: Some(atlas.size[0] * 4), ..Default::default() };
        gpu.queue.write_texture(texture.as_image_copy(), atlas.texels.as_flattened(), rows, texture.size());
        let cells = gpu.buffer(
            "cells",
            MAX_CELLS * size_of::<[u16; 4]>(),
            BufferUsages::UNIFORM | BufferUsages::COPY_DST,
        );
        gpu.queue.write_buffer(&cells, 0, bytemuck::cast_slice(&atlas.places));
        gpu.bind(
            &self.frame_layout,
            &[
                self.view.as_entire_binding(),
                cells.as_entire_binding(),
                wgpu::BindingResource::TextureView(&texture.create_view(&Default::default())),
                // No tap leaves the atlas, and wrapping a power of two is a software driver's cheapest mode.
                wgpu::BindingResource::Sampler(&gpu.bilinear_sampler(wgpu::AddressMode::Repeat)),
            ],
        )
    }
}

fn sources(shaders: &Shaders, strategy: &Strategy) -> [Source; 2] {
    [shaders.get("sprite.wgsl"), shaders.get(strategy.shader)]
}

fn view(list: &DrawList, size: [u32; 2], viewport: Viewport) -> View {
    let pixel = vec2(2.0, -2.0) / Vec2::from(size.map(|pixels| pixels as f32));
    let mut clips = [[0.0; 4]; MAX_CLIPS];
    for (slot, clip) in clips.iter_mut().zip(list.clips()) {
        *slot = [clip.min.x, clip.min.y, clip.max.x, clip.max.y];
    }
    View {
        scale: (pixel * viewport.scale).into(),
        offset: (pixel * viewport.origin + vec2(-1.0, 1.0)).into(),
        texel: list.atlas().size.map(|texels| 1.0 / texels as f32),
        pixels_per_unit: viewport.scale,
        padding: 0.0,
        clips,
    }
}
