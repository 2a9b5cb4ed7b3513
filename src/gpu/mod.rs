//! The renderer's back end, and the only code that knows wgpu. A frame is one pass with one draw.

mod backdrop;
mod batcher;
mod blueprint;
mod device;
mod framing;
mod pipelines;
mod post;
mod recipe;
mod rehearsal;
mod renderer;
mod shaders;
mod sprite_buffer;
mod strategies;
mod surface;
mod tables;
mod target;
#[cfg(test)]
mod tests;
mod timer;
mod version_1;

pub use renderer::{FrameCounts, Renderer};
pub use shaders::{BUILT_IN_POSTS, SHIPPED_MATERIALS, SHIPPED_SHADERS, Shaders, Source};
pub use strategies::{STRATEGIES, Strategy};
pub use surface::{Acquired, Display};
