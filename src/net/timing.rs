//! How often packets go, and how long silence is borne.

/// A shorter wait is over before it could be read.
pub const NOTICEABLE: f64 = 0.5;
/// Seconds of silence after which a machine counts as gone.
pub const PATIENCE: f64 = 5.0;
/// A goodbye gets no answer, so it is said this many times.
pub const BYES: u32 = 4;

#[derive(Default)]
pub struct Timer {
    next: f64,
}

impl Timer {
    pub fn is_due(&mut self, now: f64, times_a_second: f64) -> bool {
        let gap = times_a_second.recip();
        // A little early counts, or a display at the same rate would miss every other turn.
        let is_due = now + gap / 4.0 >= self.next;
        if is_due {
            self.next = self.next.max(now - gap / 2.0) + gap;
        }
        is_due
    }
}
