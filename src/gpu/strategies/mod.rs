//! Ways of getting a frame's sprites to the vertex shader. Each gives the same picture, in one draw.
//!
//! To add one, write its file here and its entry point in `shaders/`, and list it below. See `docs/batching.md`.

mod expanded;
mod instanced;
mod pulled;

use super::Source;
use super::device::Gpu;
use crate::draw::{Atlas, Quad, Slot};

/// The default comes first.
pub const STRATEGIES: [&Strategy; 3] = [&instanced::STRATEGY, &pulled::STRATEGY, &expanded::STRATEGY];

#[derive(Debug)]
pub struct Strategy {
    pub name: &'static str,
    /// What it uploads for each, in every frame.
    pub bytes_per_sprite: usize,
    /// The name and text of the file in `shaders/` that has its vertex entry point.
    pub(super) shader: (&'static str, &'static str),
    pub(super) start: Start,
}

/// Makes a strategy's state, or says why it can't run on this device or with this `sprite.wgsl`.
type Start = fn(gpu: &Gpu, sprite_shader: &Source) -> Result<Box<dyn Batch>, String>;

/// A strategy's state on one device. Each frame calls the last three methods, in order.
pub trait Batch: Send {
    fn layout(&self) -> Layout;

    /// Stages whatever its shader needs to draw `sprites`, and returns how many bytes that is.
    fn prepare(&mut self, gpu: &Gpu, sprites: Sprites) -> Result<usize, String>;

    /// Records what has to happen before the pass.
    fn copy_staged(&mut self, encoder: &mut wgpu::CommandEncoder);

    /// The pipeline and group 0 are already set.
    fn draw(&self, pass: &mut wgpu::RenderPass);
}

/// A strategy's part of the pipeline.
pub struct Layout {
    pub topology: wgpu::PrimitiveTopology,
    pub buffers: &'static [Option<wgpu::VertexBufferLayout<'static>>],
    /// Group 1.
    pub group: Option<wgpu::BindGroupLayout>,
}

/// What a frame draws.
pub struct Sprites<'a, 'quads> {
    /// From back to front, `count` quads in all. They are never joined, since a crowd is too large to copy twice.
    pub runs: &'a mut dyn Iterator<Item = &'quads [Quad]>,
    pub count: usize,
    /// A quad's slot is one of the atlas's cells, or past those, one of `slots`.
    pub atlas: &'a Atlas,
    pub slots: &'a [Slot],
    pub pixels_per_unit: f32,
}
