//! Even steps of game time, from nothing but the moments when frames begin.

use std::collections::VecDeque;

/// After a stall, the most that is caught up.
pub const LONGEST_STEP: f64 = 0.25;
/// How many frames the rate is judged over.
pub const WINDOW: usize = 32;
/// How far the measured rate may be from the locked one before the lock is dropped.
const LOCK_TOLERANCE: f64 = 0.04;
/// How far jitter may take the median interval from the period.
const MEDIAN_TOLERANCE: f64 = 0.15;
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
        self.times.push_back(now);
        let estimates = Estimates::of(&self.times, self.period).unwrap_or_default();
        let periods = (self.accumulator / self.period).round();

        let step = if estimates.allow(self.period) && periods >= 0.0 {
            self.averaged = (self.averaged + periods).min(LONGEST_AVERAGE);
            self.period += (elapsed - periods * self.period) / self.averaged;
            let whole = periods * self.period;
            // A frame that is hard on the heels of a late one gets what is left, and the lock is kept.
            if periods == 0.0 { self.accumulator } else { whole + (self.accumulator - whole) * PHASE_GAIN }
        } else {
            self.period = estimates.counted;
            self.averaged = (self.times.len() - 1) as f64;
            self.accumulator
        };
        let step = step.clamp(0.0, LONGEST_STEP);
        self.accumulator -= step;
        step
    }
}

/// Three estimates of the period behind a run of frames. Different things mislead each.
#[derive(Default)]
pub struct Estimates {
    /// With a long interval counted as the periods that it spans. Frames that are late and catch up mislead it.
    pub counted: f64,
    /// To this, two missed frames look like a slower display.
    mean: f64,
    /// Jitter makes this rough.
    median: f64,
}

impl Estimates {
    /// From the first [`WINDOW`] intervals of `times`, whose period is likely to be near `guess`.
    pub fn of(times: &VecDeque<f64>, guess: f64) -> Option<Self> {
        let mut room = [0.0; WINDOW];
        let intervals = &mut room[..times.len().saturating_sub(1).min(WINDOW)];
        intervals.iter_mut().enumerate().for_each(|(at, interval)| *interval = times[at + 1] - times[at]);
        let middle = (!intervals.is_empty()).then_some(intervals.len() / 2)?;
        let median = Some(*intervals.select_nth_unstable_by(middle, f64::total_cmp).1)
            .filter(|median| *median > 0.0)?;
        let unit = if (guess / median - 1.0).abs() < MEDIAN_TOLERANCE { guess } else { median };
        let periods: f64 = intervals.iter().map(|interval| (interval / unit).round()).sum();
        let span: f64 = intervals.iter().sum();
        Some(Self { counted: span / periods, mean: span / intervals.len() as f64, median })
    }

    fn allow(&self, period: f64) -> bool {
        [self.counted, self.mean, self.median]
            .iter()
            .any(|estimate| (estimate - period).abs() < period * LOCK_TOLERANCE)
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
    fn a_very_late_wake_up_upsets_only_its_own_frame_and_the_next() {
        let mut pacer = Pacer::default();
        let lateness = |frame| if frame % 20 == 0 { 0.7 } else { 0.0 };
        for frame in 1..1000 {
            let step = pacer.step((f64::from(frame) + lateness(frame)) / 144.0);
            assert!(frame < 200 || frame % 20 < 2 || (step * 144.0 - 1.0).abs() < 0.01, "frame {frame}");
        }
    }

    #[test]
    fn frames_that_catch_up_slowly_with_a_cap_do_not_pass_for_a_faster_display() {
        let mut pacer = Pacer::default();
        let lateness = |frame: u32| *[0.2, 0.0, -0.2, 0.35, 0.2].get(frame as usize % 10).unwrap_or(&0.2);
        for frame in 1..2000 {
            let late = if frame > 1000 { lateness(frame) } else { 0.2 };
            let step = pacer.step((f64::from(frame) + late) / 144.0);
            assert!(frame < 200 || (step * 144.0 - 1.0).abs() < 0.01, "frame {frame}");
        }
    }

    #[test]
    fn missed_frames_do_not_pass_for_a_slower_display() {
        let misses: [fn(u32) -> bool; 3] =
            [|frame| [1100, 1110].contains(&frame), |frame| frame % 100 < 2, |frame| frame * 7919 % 101 < 5];
        for (rate, is_missed) in RATES.into_iter().flat_map(|rate| misses.map(|miss| (rate, miss))) {
            let (mut pacer, mut random, mut blank) = (Pacer::default(), Random::new(1), 0.0);
            for frame in 0..3000 {
                let interval = if is_missed(frame) { 2.0 } else { 1.0 } / rate;
                blank += interval;
                let step = pacer.step(blank + f64::from(random.between(0.0, 0.001)));
                assert!(frame < 1000 || (step / interval - 1.0).abs() < 0.01, "frame {frame} at {rate} Hz");
            }
        }
    }
}
