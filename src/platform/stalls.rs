//! Noticing that the whole program has been held up.

/// A gap between frames is a stall if it is this long, and this many times the one before.
const STALL_SECONDS: f64 = 0.75;
const STALL_RATIO: f64 = 4.0;
/// A driver compiles its shaders during the first few frames that use them.
const SETTLING_FRAMES: u32 = 4;

/// Tells a stall from frames that are always slow.
#[derive(Debug, Default)]
pub struct Stalls {
    last: f64,
    gap: f64,
    frames: u32,
}

impl Stalls {
    /// Whether the frame that begins at `now` ends one.
    pub fn is_after_one(&mut self, now: f64) -> bool {
        let gap = now - std::mem::replace(&mut self.last, now);
        let usual = std::mem::replace(&mut self.gap, gap);
        self.frames = self.frames.saturating_add(1);
        self.frames > SETTLING_FRAMES && gap > STALL_SECONDS.max(usual * STALL_RATIO)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_gap_is_a_stall_but_a_slow_start_a_hitch_and_a_cap_of_one_are_not() {
        let stalled_at = |times: &[f64]| {
            let mut stalls = Stalls::default();
            times.iter().copied().filter(|&now| stalls.is_after_one(now)).collect::<Vec<_>>()
        };
        assert_eq!(stalled_at(&[2.0, 2.1, 4.0, 4.1, 4.2, 4.7, 4.8, 6.0, 6.1]), [6.0]);
        assert_eq!(stalled_at(&[0.0, 1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 20.0]), [20.0]);
    }
}
