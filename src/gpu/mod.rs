//! The renderer's back end, and the only code that knows wgpu. A frame is one pass with one draw.

mod batcher;
mod device;
mod post;
mod renderer;
mod shaders;
mod sprite_buffer;
mod strategies;
mod surface;
mod target;
#[cfg(test)]
mod tests;
mod timer;

pub use renderer::{FrameCounts, Renderer};
pub use shaders::{BUILT_IN_POSTS, SHIPPED_SHADERS, Shaders, Source};
pub use strategies::{STRATEGIES, Strategy};
pub use surface::{Acquired, Display};
