//! Four finished vertices for each sprite, made on the CPU as in macroquad and most 2D engines.
//!
//! The indices never change, so they are sent only when the buffers grow.

use super::{Batch, Layout, Sprites, Strategy};
use crate::draw::{Atlas, Quad, Slot};
use crate::gpu::device::Gpu;
use crate::gpu::sprite_buffer::SpriteBuffer;
use crate::gpu::{Shaders, Source};
use crate::sim::{Rect, Vec2, vec2};
use wgpu::BufferUsages;

pub const STRATEGY: Strategy = Strategy {
    name: "expanded",
    bytes_per_sprite: size_of::<[Vertex; 4]>(),
    shader: ("expanded.wgsl", include_str!("../../../shaders/expanded.wgsl")),
    start,
};

/// `Vertex` in `shaders/expanded.wgsl`.
#[repr(C)]
#[derive(Clone, Copy, Default, bytemuck::Pod, bytemuck::Zeroable)]
struct Vertex {
    /// In units.
    position: [f32; 2],
    /// In texels.
    in_atlas: [f32; 2],
    pixels_per_texel: [f32; 2],
    tint: [u8; 4],
    /// Amount, seed, flash, and 0 for a glow or else 255.
    effects: [u8; 4],
    slot: u32,
}

const VERTEX: wgpu::VertexBufferLayout = wgpu::VertexBufferLayout {
    array_stride: size_of::<Vertex>() as u64,
    step_mode: wgpu::VertexStepMode::Vertex,
    attributes: &wgpu::vertex_attr_array![0 => Float32x2, 1 => Float32x4, 2 => Unorm8x4, 3 => Unorm8x4, 4 => Uint32],
};

/// One of the four that a slot starts with.
#[repr(C)]
#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
struct Corner {
    /// Texels from the cell's own corner.
    in_cell: [f32; 2],
    /// The cell's left, top, width and height in the atlas.
    place: [u16; 4],
}

const TRIANGLES: [u32; 6] = [0, 1, 2, 2, 1, 3];
const OUTWARDS: [Vec2; 4] = [vec2(-1.0, -1.0), vec2(1.0, -1.0), vec2(-1.0, 1.0), vec2(1.0, 1.0)];

struct Expanded {
    vertices: SpriteBuffer,
    /// For as many sprites as `vertices` has room for.
    indices: Option<wgpu::Buffer>,
}

fn start(gpu: &Gpu, sprite_shader: &Source) -> Result<Box<dyn Batch>, String> {
    if !lines_of_place(sprite_shader).eq(lines_of_place(&Shaders::default().get("sprite.wgsl"))) {
        return Err(format!(
            "{}: the expanded strategy places sprites on the CPU, so it can't follow an edited or older `fn place`",
            sprite_shader.origin
        ));
    }
    let vertices = SpriteBuffer::new(gpu, BufferUsages::VERTEX, STRATEGY.bytes_per_sprite);
    Ok(Box::new(Expanded { vertices, indices: None }))
}

fn lines_of_place(sprite_shader: &Source) -> impl Iterator<Item = &str> {
    let lines = sprite_shader.text.lines().map(str::trim_end);
    lines.skip_while(|line| !line.starts_with("fn place(")).take_while(|line| *line != "}").map(str::trim)
}

impl Batch for Expanded {
    fn layout(&self) -> Layout {
        Layout { topology: wgpu::PrimitiveTopology::TriangleList, buffers: &[Some(VERTEX)], group: None }
    }

    fn prepare(&mut self, gpu: &Gpu, sprites: Sprites) -> Result<usize, String> {
        let Sprites { atlas, slots, pixels_per_unit, .. } = sprites;
        let capacity = self.vertices.capacity();
        let mut bytes = self.vertices.stage(gpu, sprites, |quads, memory| {
            let (rooms, _) = memory.into_chunks::<{ size_of::<[Vertex; 4]>() }>();
            for (quad, room) in quads.iter().zip(rooms) {
                let corners = corners_in(atlas, slots, quad.slot());
                let vertices =
                    corners.map(|corners| place(quad, corners, pixels_per_unit)).unwrap_or_default();
                wgpu::WriteOnly::<[u8]>::from(room).copy_from_slice(bytemuck::bytes_of(&vertices));
            }
        })?;
        if self.indices.is_none() || self.vertices.capacity() != capacity {
            let sprites = 0..self.vertices.capacity() as u32;
            let indices: Vec<_> = sprites.map(|sprite| TRIANGLES.map(|corner| sprite * 4 + corner)).collect();
            let size = size_of_val(&indices[..]);
            let buffer = gpu.buffer("indices", size, BufferUsages::INDEX | BufferUsages::COPY_DST);
            gpu.queue.write_buffer(self.indices.insert(buffer), 0, bytemuck::cast_slice(&indices));
            bytes += size;
        }
        Ok(bytes)
    }

    fn copy_staged(&mut self, encoder: &mut wgpu::CommandEncoder) {
        self.vertices.copy_staged(encoder);
    }

    fn draw(&self, pass: &mut wgpu::RenderPass) {
        let Some(indices) = &self.indices else { return };
        pass.set_vertex_buffer(0, self.vertices.buffer.slice(..));
        pass.set_index_buffer(indices.slice(..), wgpu::IndexFormat::Uint32);
        pass.draw_indexed(0..self.vertices.count * TRIANGLES.len() as u32, 0, 0..1);
    }
}

#[inline]
fn corners_in(atlas: &Atlas, slots: &[Slot], slot: usize) -> Option<[Corner; 4]> {
    let Some(cell) = atlas.cells.get(slot) else {
        let [corners, _]: [[Corner; 4]; 2] = bytemuck::cast(*slots.get(slot - atlas.cells.len())?);
        return Some(corners);
    };
    // Not by way of `Slot::of`, since most of a slot is for materials.
    let Rect { min, max } = cell.trim;
    let corners = [[min.x, min.y], [max.x, min.y], [min.x, max.y], [max.x, max.y]];
    Some(corners.map(|in_cell| Corner { in_cell, place: cell.place }))
}

/// As `place` in `shaders/sprite.wgsl`, for all four corners at once.
#[inline]
fn place(quad: &Quad, corners: [Corner; 4], pixels_per_unit: f32) -> [Vertex; 4] {
    let [left, top, width, height] = corners[0].place.map(f32::from);
    let (cell_size, size, along) = (vec2(width, height), quad.size(), quad.heading());
    let pixels_per_texel = (size / cell_size * pixels_per_unit).max(Vec2::ONE);
    let skirt = if quad.has(Quad::SMOOTH_EDGES) { 0.5 / pixels_per_texel } else { Vec2::ZERO };
    let sign = |flip| if quad.has(flip) { -1.0 } else { 1.0 };
    let flipped = size * vec2(sign(Quad::FLIP_X), sign(Quad::FLIP_Y));
    let coverage = if quad.has(Quad::ADDITIVE) { 0 } else { u8::MAX };
    std::array::from_fn(|index| {
        let in_cell = Vec2::from(corners[index].in_cell) + OUTWARDS[index] * skirt;
        let arm = (in_cell / cell_size - 0.5) * flipped;
        Vertex {
            position: (Vec2::from(quad.centre) + along.rotate(arm)).into(),
            in_atlas: (vec2(left, top) + in_cell).into(),
            pixels_per_texel: pixels_per_texel.into(),
            tint: quad.tint,
            effects: [quad.amount, quad.seed, quad.flash, coverage],
            slot: quad.slot() as u32,
        }
    })
}
