//! Ways of getting sprite records to the vertex shader. Each gives the same picture, in one draw.
//!
//! To add one, write its file here and its entry point in `shaders/`, and list both.

mod instanced;
mod pulled;

/// The default comes first.
pub const STRATEGIES: [&Strategy; 2] = [&instanced::STRATEGY, &pulled::STRATEGY];

#[derive(Debug)]
pub struct Strategy {
    pub name: &'static str,
    /// The file in `shaders/` with its vertex entry point.
    pub(super) shader: &'static str,
    pub(super) needs: wgpu::DownlevelFlags,
    /// How the sprite buffer is used.
    pub(super) usage: wgpu::BufferUsages,
    pub(super) vertex_buffers: &'static [Option<wgpu::VertexBufferLayout<'static>>],
    /// How the sprite buffer is bound as group 1, if it is.
    pub(super) binding: Option<wgpu::BindingType>,
    pub(super) topology: wgpu::PrimitiveTopology,
    /// Issues the draw for `count` sprites. The pipeline and the groups are already set.
    pub(super) draw: fn(pass: &mut wgpu::RenderPass, sprites: &wgpu::Buffer, count: u32),
}
