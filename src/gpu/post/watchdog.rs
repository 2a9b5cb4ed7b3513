//! Notices an effect so slow that the window can't be used, not even to turn it off.

use crate::gpu::device::Gpu;
use std::time::{Duration, Instant};

/// One such frame is forgiven, since a driver may spend it on compiling.
const SLOW: Duration = Duration::from_secs(1);
const HOPELESS: Duration = Duration::from_secs(5);

#[derive(Default)]
pub struct Watchdog {
    is_software: bool,
    last_frame: Option<Instant>,
    was_slow: bool,
}

impl Watchdog {
    pub fn new(gpu: &Gpu) -> Self {
        Self { is_software: gpu.is_software(), ..Self::default() }
    }

    /// Runs `submit`, and returns whether that frame was one too slow.
    ///
    /// Timing a frame means waiting for it, which only a software driver does anyway. On a GPU it is done after a
    /// long gap, which by itself might only mean that the window is hidden or capped.
    pub fn barks(&mut self, gpu: &Gpu, submit: impl FnOnce()) -> bool {
        let began = Instant::now();
        let is_after_a_gap = self.last_frame.replace(began).is_none_or(|last| began - last > SLOW);
        submit();
        if is_after_a_gap || self.is_software {
            gpu.wait();
        }
        self.judge(began.elapsed())
    }

    fn judge(&mut self, frame: Duration) -> bool {
        let was_slow = std::mem::replace(&mut self.was_slow, frame > SLOW);
        frame > if was_slow { SLOW } else { HOPELESS }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_barks_at_two_slow_frames_running_or_at_one_that_is_hopeless() {
        let mut watchdog = Watchdog::default();
        let barks =
            [2.0, 0.9, 2.0, 1.1, 0.1, 6.0].map(|seconds| watchdog.judge(Duration::from_secs_f32(seconds)));
        assert_eq!(barks, [false, false, false, true, false, true]);
    }
}
