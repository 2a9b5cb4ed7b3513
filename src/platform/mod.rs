//! The window, the event loop and the gamepads: the only code that knows winit and gilrs.

mod app;
mod cabinet;
mod gamepads;
mod keyboard;
mod meter;
mod pacer;
mod probe;
mod program;
mod sketch;
mod window;

pub use app::run;
pub use cabinet::open_cabinet;
pub use meter::{Meter, percentile};
pub use probe::{probe_display, probe_pads};
pub use program::{Launch, Program, Status};
pub use sketch::sketch;
