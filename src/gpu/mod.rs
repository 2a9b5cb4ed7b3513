//! The renderer's back end, and the only code that knows wgpu. A frame is one pass with one draw.

mod backdrop;
mod batcher;
mod blueprint;
mod compiler;
mod device;
mod framing;
mod overlay;
mod pipelines;
mod post;
mod recipe;
mod rehearsal;
mod renderer;
mod sprite_buffer;
mod strategies;
mod surface;
mod tables;
mod target;
#[cfg(test)]
mod tests;
mod timer;
mod version_1;

use crate::shader::{Shaders, Source};
pub use post::{Clock, Mouse};
pub use renderer::{FrameCounts, Renderer};
pub use strategies::{STRATEGIES, Strategy};
pub use surface::{Acquired, Display};
