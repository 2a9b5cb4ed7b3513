//! How much game time each frame shows, and when the next frame may start. All of it is pure arithmetic.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

/// After a stall, the most that is caught up.
const LONGEST_STEP: f64 = 0.25;
/// A gap between frames is a stall if it is this long, and this many times the one before.
const STALL_SECONDS: f64 = 0.75;
const STALL_RATIO: f64 = 4.0;
/// A driver compiles its shaders during the first few frames that use them.
const SETTLING_FRAMES: u32 = 4;
/// How many frames the rate is judged over.
const WINDOW: usize = 32;
/// How far the measured rate may be from the locked one before the lock is dropped.
const LOCK_TOLERANCE: f64 = 0.04;
/// The share of a frame's timing error that goes into its step.
const PHASE_GAIN: f64 = 0.016;
/// The most frames that the period is averaged over, so that it can still follow a slow change.
const LONGEST_AVERAGE: f64 = 2000.0;

/// A display shows frames evenly, but we wake up to draw them unevenly. Stepping by the raw interval would
/// turn that jitter into judder. So this locks on to the display's real period, and steps by whole periods,
/// nudged just enough that game time never drifts from real time.
#[derive(Debug, Default)]
pub struct Pacer {
    /// When the last few frames began, in seconds.
    times: VecDeque<f64>,
    period: f64,
    /// How many frames `period` is the average of.
    averaged: f64,
    /// Real time that the game hasn't been given yet. Negative if it is ahead.
    accumulator: f64,
}

impl Pacer {
    /// The seconds to advance by, for a frame that begins at `now`.
    pub fn step(&mut self, now: f64) -> f64 {
        let elapsed = self.times.back().map_or(0.0, |last| now - last);
        self.accumulator = (self.accumulator + elapsed).min(LONGEST_STEP);
        if elapsed > LONGEST_STEP {
            self.times.clear();
        } else if self.times.len() > WINDOW {
            self.times.pop_front();
        }
        let measured = self.times.front().map_or(0.0, |first| (now - first) / self.times.len() as f64);
        let periods = (self.accumulator / self.period).round();

        let step = if (measured - self.period).abs() < self.period * LOCK_TOLERANCE && periods >= 1.0 {
            self.averaged = (self.averaged + periods).min(LONGEST_AVERAGE);
            self.period += (elapsed - periods * self.period) / self.averaged;
            let whole = periods * self.period;
            whole + (self.accumulator - whole) * PHASE_GAIN
        } else {
            self.period = measured;
            self.averaged = self.times.len() as f64;
            self.accumulator
        };
        self.times.push_back(now);
        let step = step.clamp(0.0, LONGEST_STEP);
        self.accumulator -= step;
        step
    }
}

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

/// Holds frames to a cap. Deadlines follow one another exactly, so oversleeping doesn't lower the rate.
#[derive(Debug, Default)]
pub struct Limiter {
    next: Option<Instant>,
}

impl Limiter {
    /// The moment to sleep until, unless a frame is due already.
    pub fn not_before(&self, now: Instant) -> Option<Instant> {
        self.next.filter(|next| *next > now)
    }

    pub fn start_frame(&mut self, now: Instant, frames_a_second: Option<f64>) {
        self.next = frames_a_second.map(|rate| {
            let interval = Duration::from_secs_f64(rate.recip());
            // More than a frame behind, it starts afresh instead of rushing to catch up.
            self.next.filter(|due| now < *due + interval).unwrap_or(now) + interval
        });
    }

    pub fn sleep_until(&mut self, then: Instant) {
        self.next = Some(then);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sim::Random;

    const RATES: [f64; 6] = [59.94, 60.0, 144.0, 165.0, 240.0, 360.0];

    /// The steps for `seconds` of frames at `rate`, each begun up to a millisecond late.
    fn steps(pacer: &mut Pacer, from: f64, seconds: f64, rate: f64) -> Vec<f64> {
        let mut random = Random::new(rate as u64);
        let mut begun = |frame| from + f64::from(frame) / rate + f64::from(random.between(0.0, 0.001));
        (0..(seconds * rate) as u32).map(|frame| pacer.step(begun(frame))).collect()
    }

    fn assert_even(steps: &[f64], rate: f64) {
        let worst = steps.iter().map(|step| (step * rate - 1.0).abs()).fold(0.0, f64::max);
        assert!(worst < 0.01, "a step is {:.2}% off at {rate} Hz", worst * 100.0);
    }

    #[test]
    fn on_a_jittery_clock_every_step_is_the_same_within_one_per_cent_and_time_does_not_drift() {
        for rate in RATES {
            let steps = steps(&mut Pacer::default(), 0.0, 600.0, rate);
            assert_even(&steps[2 * rate as usize..], rate);
            let real = (steps.len() - 1) as f64 / rate;
            assert!((steps.iter().sum::<f64>() - real).abs() < 0.002, "{rate} Hz drifts");
        }
    }

    #[test]
    fn it_locks_on_again_after_the_window_moves_to_another_monitor() {
        let mut pacer = Pacer::default();
        for (turn, rate) in [60.0, 240.0, 144.0, 59.94].into_iter().enumerate() {
            assert_even(&steps(&mut pacer, turn as f64 * 10.0, 10.0, rate)[3 * rate as usize..], rate);
        }
    }

    #[test]
    fn a_missed_frame_is_made_up_at_once_and_a_stall_only_by_a_quarter_of_a_second() {
        let mut pacer = Pacer::default();
        steps(&mut pacer, 0.0, 5.0, 60.0);
        assert!((pacer.step(5.0 + 1.0 / 60.0) * 60.0 - 2.0).abs() < 0.1);
        let after_stall = steps(&mut pacer, 10.0, 1.0, 60.0);
        assert!(after_stall.iter().sum::<f64>() <= 1.25 && after_stall[0] <= 0.25);
    }

    #[test]
    fn a_long_gap_is_a_stall_but_a_slow_start_a_hitch_and_a_cap_of_one_are_not() {
        let stalled_at = |times: &[f64]| {
            let mut stalls = Stalls::default();
            times.iter().copied().filter(|&now| stalls.is_after_one(now)).collect::<Vec<_>>()
        };
        assert_eq!(stalled_at(&[2.0, 2.1, 4.0, 4.1, 4.2, 4.7, 4.8, 6.0, 6.1]), [6.0]);
        assert_eq!(stalled_at(&[0.0, 1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 20.0]), [20.0]);
    }

    #[test]
    fn a_cap_is_met_exactly_although_every_sleep_overruns() {
        for cap in [30.0, 60.0, 144.0, 240.0] {
            let mut limiter = Limiter::default();
            let start = Instant::now();
            let mut now = start;
            let mut frames = 0.0;
            while now < start + Duration::from_secs(10) {
                limiter.start_frame(now, Some(cap));
                now = limiter.not_before(now).unwrap() + Duration::from_micros(900);
                frames += 1.0;
            }
            assert!((frames - cap * 10.0_f64).abs() <= 1.0, "{frames} frames at {cap}");
        }
    }
}
