//! What a player would have seen of a run of the model.

use super::model::{Frame, Machine};

/// The seconds left out at the start, while the display is being measured.
pub const WARM_UP: f64 = 3.0;

#[derive(Debug)]
pub struct Figures {
    /// The share of steps within 1% of the interval between the last two frames on screen, or of this frame's own.
    pub prompt: f64,
    /// The same, but a long interval may be made up as late as the swap chain reveals it: a frame for each image.
    pub even: f64,
    /// The age of input on screen, in refreshes, among frames that weren't missed: the median and the most.
    pub median_age: f64,
    pub worst_age: f64,
    /// The share of those that are at most 1.5 refreshes old. Blending between ticks adds up to one tick.
    pub fresh: f64,
    /// The share of frames that stayed on screen for longer than one and a half refreshes.
    pub held: f64,
    /// The most seconds that a step differs from its own frame's interval by.
    pub worst_error: f64,
    pub rate: f64,
    /// Game time over real time.
    pub speed: f64,
}

impl Figures {
    pub fn of(machine: Machine, seconds: f64, seed: u64) -> Self {
        Self::since(WARM_UP, &machine.run(WARM_UP + seconds, seed), machine)
    }

    pub fn since(start: f64, frames: &[Frame], machine: Machine) -> Self {
        let frames = &frames[frames.partition_point(|frame| frame.began < start)..];
        let intervals: Vec<_> = frames.windows(2).map(|pair| pair[1].shown - pair[0].shown).collect();
        let steps: Vec<_> = frames[1..].iter().map(|frame| frame.step).collect();
        let on_time = frames.iter().filter(|frame| !frame.is_missed);
        let mut ages: Vec<_> = on_time.map(|frame| (frame.shown - frame.began) * machine.rate).collect();
        ages.sort_by(f64::total_cmp);
        let seconds: f64 = intervals.iter().sum();
        Self {
            prompt: matched(&steps, &intervals, 1),
            even: matched(&steps, &intervals, machine.images),
            median_age: ages[ages.len() / 2],
            worst_age: ages[ages.len() - 1],
            fresh: share(&ages, |age| age <= 1.5),
            held: share(&intervals, |interval| interval * machine.rate > 1.5),
            worst_error: steps
                .iter()
                .zip(&intervals)
                .map(|(step, interval)| (step - interval).abs())
                .fold(0.0, f64::max),
            rate: intervals.len() as f64 / seconds,
            speed: steps.iter().sum::<f64>() / seconds,
        }
    }
}

fn share(values: &[f64], holds: impl Fn(f64) -> bool) -> f64 {
    values.iter().filter(|value| holds(**value)).count() as f64 / values.len() as f64
}

/// The share of steps that match an interval at most `lag` frames older. No interval serves twice.
fn matched(steps: &[f64], intervals: &[f64], lag: usize) -> f64 {
    let mut unused: Vec<_> = intervals.iter().copied().map(Some).collect();
    let has_match = |at: &usize| {
        let is_near = |interval: &mut f64| (steps[*at] / *interval - 1.0).abs() <= 0.01;
        unused[at.saturating_sub(lag)..=*at].iter_mut().any(|interval| interval.take_if(is_near).is_some())
    };
    (0..steps.len()).filter(has_match).count() as f64 / steps.len() as f64
}
