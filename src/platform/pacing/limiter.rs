//! Holding frames to a cap.

/// Deadlines follow one another exactly, so oversleeping doesn't lower the rate.
#[derive(Debug, Default)]
pub struct Limiter {
    /// When the next frame is due, in seconds.
    pub next: f64,
}

impl Limiter {
    pub fn start_frame(&mut self, now: f64, frames_a_second: Option<f64>) {
        let interval = frames_a_second.map_or(0.0, f64::recip);
        // More than a frame behind, it starts afresh instead of rushing to catch up.
        self.next = if now < self.next + interval { self.next } else { now } + interval;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cap_is_met_exactly_although_every_sleep_overruns() {
        for cap in [30.0, 60.0, 144.0, 240.0] {
            let (mut limiter, mut now, mut frames) = (Limiter::default(), 0.0, 0.0);
            while now < 10.0 {
                limiter.start_frame(now, Some(cap));
                now = limiter.next + 0.0009;
                frames += 1.0;
            }
            assert!((frames - cap * 10.0_f64).abs() <= 1.0, "{frames} frames at {cap}");
        }
    }
}
