//! The window, the event loop and the gamepads: the only code that knows winit and gilrs.

mod app;
mod cabinet;
mod frame_stats;
mod gamepads;
mod keyboard;
mod moment;
mod pacing;
mod placement;
mod probe;
mod program;
mod sketch;
mod stalls;
mod trace;
mod window;

pub use app::run;
pub use cabinet::open_cabinet;
pub use frame_stats::{FrameStats, percentile};
pub use moment::Moment;
pub use probe::{probe_display, probe_pads};
pub use program::{Launch, Program, Status};
pub use sketch::{Sketch, sketch};
