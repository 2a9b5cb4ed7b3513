//! Measurements of a recording.

use crate::audio::{CEILING, Recorder};
use ebur128::{EbuR128, Mode};
use std::f32::consts::TAU;

const RATE: usize = Recorder::RATE as usize;

fn metered(samples: &[f32], mode: Mode) -> EbuR128 {
    let mut meter = EbuR128::new(2, Recorder::RATE, mode).unwrap();
    meter.add_frames_f32(samples).unwrap();
    meter
}

/// Integrated loudness by EBU R128, in LUFS.
pub fn loudness(samples: &[f32]) -> f32 {
    metered(samples, Mode::I).loudness_global().unwrap() as f32
}

/// In dBTP.
pub fn true_peak(samples: &[f32]) -> f32 {
    let meter = metered(samples, Mode::TRUE_PEAK);
    20.0 * libm::log10(meter.true_peak(0).unwrap().max(meter.true_peak(1).unwrap())) as f32
}

pub fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

/// The share of its tenths of a second in which the limiter held a peak down.
pub fn limited(samples: &[f32]) -> f32 {
    let tenths = samples.chunks(2 * RATE / 10);
    tenths.clone().filter(|tenth| peak(tenth) > CEILING * 0.98).count() as f32 / tenths.len() as f32
}

/// The energy in the third of an octave round `hz`, in each 50 ms: two band-pass biquads in a row.
fn band(samples: &[f32], hz: f32) -> Vec<f32> {
    // Each is wider than a third of an octave, so that the pair is 3 dB down at its edges.
    const Q: f32 = 2.8;
    let angle = TAU * hz / RATE as f32;
    let alpha = libm::sinf(angle) / (2.0 * Q);
    let [b, a1, a2] = [alpha, -2.0 * libm::cosf(angle), 1.0 - alpha].map(|term| term / (1.0 + alpha));
    let filter = |input: f32, state: &mut [f32; 2]| {
        let output = b * input + state[0];
        *state = [state[1] - a1 * output, -b * input - a2 * output];
        output
    };
    let (mut first, mut second) = ([0.0; 2], [0.0; 2]);
    let energy = |block: &[[f32; 2]]| {
        let filtered =
            block.iter().map(|[left, right]| filter(filter(left + right, &mut first), &mut second));
        filtered.map(|sample| sample * sample).sum()
    };
    samples.as_chunks().0.chunks(RATE / 20).map(energy).collect()
}

/// By how many decibels `warning` stands over `rest` in its best third of an octave, and that band's middle.
///
/// Each band is judged over the 200 ms in which the warning is strongest there. Only those from 315 Hz to 4 kHz count,
/// which a laptop can play, and only those within 10 dB of the warning's strongest.
pub fn clearance(warning: &[f32], rest: &[f32]) -> (f32, f32) {
    let strongest = |hz: f32| {
        let [warning, rest] = [warning, rest].map(|samples| band(samples, hz));
        let sum = |blocks: &[f32]| blocks.iter().sum::<f32>();
        let spans = warning.windows(4).map(sum).zip(rest.windows(4).map(sum));
        (spans.max_by(|a, b| a.0.total_cmp(&b.0)).unwrap(), hz)
    };
    let bands: Vec<_> = (-5..=6).map(|third| strongest(1000.0 * libm::exp2f(third as f32 / 3.0))).collect();
    let most = bands.iter().map(|((warning, _), _)| *warning).fold(0.0, f32::max);
    let strong = bands.into_iter().filter(|((warning, _), _)| *warning >= most / 10.0);
    let ratios = strong.map(|((warning, rest), hz)| (10.0 * libm::log10f(warning / rest.max(1e-9)), hz));
    ratios.max_by(|a, b| a.0.total_cmp(&b.0)).unwrap()
}

#[test]
fn a_tone_is_clear_of_a_far_one_and_not_of_a_near_one() {
    let tone = |hz: f32, level: f32| -> Vec<f32> {
        (0..RATE).map(|place| level * libm::sinf(TAU * hz * (place / 2) as f32 / RATE as f32)).collect()
    };
    let (over_near, hz) = clearance(&tone(1000.0, 0.1), &tone(1000.0, 0.2));
    assert!((over_near + 6.0).abs() < 0.5 && (790.0..1270.0).contains(&hz), "{over_near} {hz}");
    assert!(clearance(&tone(1000.0, 0.1), &tone(250.0, 0.2)).0 > 20.0);
}
