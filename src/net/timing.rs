//! How often packets go, and how long silence is borne.

use super::bout::Bout;

/// Seconds of silence after which a machine counts as gone.
pub const PATIENCE: f64 = 5.0;
/// A goodbye gets no answer, so it is said this many times.
pub const BYES: u32 = 4;

/// Packets a second. With more seats each is longer, so there are fewer. After the end, they only tidy up.
pub fn play_rate(bout: &Bout) -> f64 {
    match bout.ledger.streams.len() {
        _ if bout.is_over() => 20.0,
        2 => 60.0,
        _ => 45.0,
    }
}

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
