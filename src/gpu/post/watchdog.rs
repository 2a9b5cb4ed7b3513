//! Notices an effect so slow that the window can't be used, not even to turn it off.

use crate::gpu::device::Gpu;
use std::time::{Duration, Instant};

const SLOWEST_FRAME: Duration = Duration::from_secs(1);
/// A driver may spend the first on compiling.
const MOST_SLOW_FRAMES: u32 = 2;

#[derive(Default)]
pub struct Watchdog {
    last_frame: Option<Instant>,
    slow_frames: u32,
}

impl Watchdog {
    /// Runs `submit`, and returns whether that is one slow frame too many.
    ///
    /// Frames may be far apart because the window is hidden or capped, so a long gap only has the next one timed.
    pub fn barks(&mut self, gpu: &Gpu, submit: impl FnOnce()) -> bool {
        let began = Instant::now();
        let is_suspect = self.last_frame.replace(began).is_none_or(|last| began - last > SLOWEST_FRAME);
        submit();
        if is_suspect {
            gpu.wait();
        }
        self.slow_frames = if began.elapsed() > SLOWEST_FRAME { self.slow_frames + 1 } else { 0 };
        self.slow_frames >= MOST_SLOW_FRAMES
    }
}
