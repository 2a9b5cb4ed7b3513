//! What the sprite shader binds: the view, the atlas, the slots, materials' parameters, and version 1's table of cells.

use super::blueprint::{PARAMS_BYTES, View};
use super::device::Gpu;
use super::version_1::{self, Translation};
use crate::draw::{Atlas, Plan, Slot};
use std::sync::Arc;
use wgpu::{BindingResource, BufferUsages, TextureFormat, TextureUsages};

/// As in `read_slot` in `shaders/sprite.wgsl`.
const SLOTS_A_ROW: usize = 128;
const SLOT_TEXELS: usize = size_of::<Slot>() / 16;
/// Room for the pieces of any frame of the games.
const FIRST_SPARE_SLOTS: usize = 4096;

pub struct Tables {
    pub atlas: Arc<Atlas>,
    view: wgpu::Buffer,
    cells: wgpu::Buffer,
    params: wgpu::Buffer,
    /// What `params` holds.
    sent_params: Vec<f32>,
    texture: wgpu::Texture,
    slots: wgpu::Texture,
    /// The slots on their way up, as whole rows.
    rows: Vec<Slot>,
    group: Option<(wgpu::BindGroupLayout, wgpu::BindGroup)>,
}

impl Tables {
    pub fn new(gpu: &Gpu, atlas: Arc<Atlas>) -> Result<Self, String> {
        let ([width, height], limit) = (atlas.size(), gpu.max_side());
        if width.max(height) > limit {
            return Err(format!(
                "the sprites take {width} x {height} texels, and this adapter has {limit} a side"
            ));
        }
        let texture = texture(gpu, "atlas", atlas.size(), TextureFormat::Rgba8Unorm);
        write(gpu, &texture, [0, 0, atlas.width, atlas.height()], atlas.texels.as_flattened());
        let uniform = |label, bytes| gpu.buffer(label, bytes, BufferUsages::UNIFORM | BufferUsages::COPY_DST);
        Ok(Self {
            view: uniform("view", version_1::VIEW_BYTES),
            cells: uniform("cells", version_1::CELLS_BYTES),
            params: uniform("params", PARAMS_BYTES),
            sent_params: Vec::new(),
            texture,
            slots: slots_with_room(gpu, &atlas, FIRST_SPARE_SLOTS),
            rows: Vec::new(),
            group: None,
            atlas,
        })
    }

    /// Returns how many bytes it sent, as do the three below.
    pub fn write_view(&self, gpu: &Gpu, view: &View) -> usize {
        gpu.queue.write_buffer(&self.view, 0, bytemuck::bytes_of(view));
        size_of_val(view)
    }

    pub fn write_params(&mut self, gpu: &Gpu, numbers: impl Iterator<Item = f32> + Clone) -> usize {
        if numbers.clone().eq(self.sent_params.iter().copied()) {
            return 0;
        }
        self.sent_params.clear();
        self.sent_params.extend(numbers);
        gpu.queue.write_buffer(&self.params, 0, bytemuck::cast_slice(&self.sent_params));
        size_of_val(&self.sent_params[..])
    }

    pub fn write_translation(&self, gpu: &Gpu, Translation { cells, clips, .. }: &Translation) -> usize {
        gpu.queue.write_buffer(&self.view, size_of::<View>() as u64, bytemuck::cast_slice(clips));
        gpu.queue.write_buffer(&self.cells, 0, bytemuck::cast_slice(cells));
        size_of_val(&clips[..]) + size_of_val(&cells[..])
    }

    pub fn write_plan(&mut self, gpu: &Gpu, plan: &mut Plan) -> usize {
        let mut bytes = 0;
        for (place, texels) in plan.stills.take_fresh() {
            bytes += write(gpu, &self.texture, place, texels.as_flattened());
        }
        if self.atlas.cells.len() + plan.slots.len() > self.slots.height() as usize * SLOTS_A_ROW {
            self.slots = slots_with_room(gpu, &self.atlas, plan.slots.len());
            self.group = None;
        }
        if !plan.slots.is_empty() {
            let first_row = self.atlas.cells.len() / SLOTS_A_ROW;
            self.rows.clear();
            self.rows.extend(self.atlas.cells[first_row * SLOTS_A_ROW..].iter().map(Slot::of));
            self.rows.extend_from_slice(&plan.slots);
            bytes += write_rows(gpu, &self.slots, first_row, &mut self.rows);
        }
        bytes
    }

    pub fn group(&mut self, gpu: &Gpu, layout: &wgpu::BindGroupLayout) -> wgpu::BindGroup {
        self.group.take_if(|(made_for, _)| made_for != layout);
        let (_, group) = self.group.get_or_insert_with(|| {
            let [atlas, slots] =
                [&self.texture, &self.slots].map(|texture| texture.create_view(&Default::default()));
            // No tap leaves the atlas, and wrapping a power of two is a software driver's cheapest mode.
            let sampler = gpu.bilinear_sampler(wgpu::AddressMode::Repeat);
            let resources = [
                self.view.as_entire_binding(),
                self.cells.as_entire_binding(),
                BindingResource::TextureView(&atlas),
                BindingResource::Sampler(&sampler),
                BindingResource::TextureView(&slots),
                self.params.as_entire_binding(),
            ];
            (layout.clone(), gpu.bind(layout, &resources))
        });
        group.clone()
    }
}

fn texture(gpu: &Gpu, label: &str, size: [u32; 2], format: TextureFormat) -> wgpu::Texture {
    gpu.texture(label, size, format, TextureUsages::TEXTURE_BINDING | TextureUsages::COPY_DST)
}

/// With the atlas's own slots filled in, and room for `spare` more. A software driver compiles other code
/// for a size that isn't a power of two.
fn slots_with_room(gpu: &Gpu, atlas: &Atlas, spare: usize) -> wgpu::Texture {
    let size =
        [SLOTS_A_ROW * SLOT_TEXELS, (atlas.cells.len() + spare).div_ceil(SLOTS_A_ROW).next_power_of_two()];
    let slots = texture(gpu, "slots", size.map(|side| side as u32), TextureFormat::Rgba32Uint);
    write_rows(gpu, &slots, 0, &mut atlas.cells.iter().map(Slot::of).collect());
    slots
}

fn write_rows(gpu: &Gpu, texture: &wgpu::Texture, first_row: usize, slots: &mut Vec<Slot>) -> usize {
    let rows = slots.len().div_ceil(SLOTS_A_ROW);
    slots.resize(rows * SLOTS_A_ROW, Slot::default());
    write(gpu, texture, [0, first_row, SLOTS_A_ROW * SLOT_TEXELS, rows], bytemuck::cast_slice(slots))
}

/// `place` is the left, top, width and height of the texels that `bytes` fill.
fn write(gpu: &Gpu, texture: &wgpu::Texture, place: [usize; 4], bytes: &[u8]) -> usize {
    let [x, y, width, height] = place.map(|texels| texels as u32);
    let to = wgpu::TexelCopyTextureInfo { origin: wgpu::Origin3d { x, y, z: 0 }, ..texture.as_image_copy() };
    let rows = wgpu::TexelCopyBufferLayout {
        bytes_per_row: Some(bytes.len() as u32 / height),
        ..Default::default()
    };
    gpu.queue.write_texture(to, bytes, rows, wgpu::Extent3d { width, height, depth_or_array_layers: 1 });
    bytes.len()
}
