//! Tools round the renderer: the benchmark, the lab scene and capture with no window.

mod bench;
mod capture;
mod scene;
mod swarm;

pub use bench::Bench;
pub use capture::Camera;
pub use scene::open_lab;
