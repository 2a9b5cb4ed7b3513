//! Tools round the renderer: the benchmark, the lab and capture with no window.

mod bench;
mod capture;
mod footage;
mod gallery;
mod heat_map;
mod knobs;
mod latency;
mod motion;
mod program;
mod scene;
mod swarm;
mod tuner;

pub use bench::{Bench, Workload};
pub use capture::Recorder;
pub use footage::footage_of;
pub use program::open_lab;
pub use scene::scene_names;
pub use swarm::MOST_SPRITES;
