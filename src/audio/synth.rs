//! One voice of a small synthesiser: an oscillator, an envelope and a filter.

use crate::sim::{Chance, Random, Real};
use serde::Deserialize;
use std::f32::consts::TAU;

pub const SAMPLE_RATE: u32 = 44_100;
const RATE: f32 = SAMPLE_RATE as f32;
/// Every note fades over at least this long at each end, so that none clicks.
const EDGE_SECONDS: f32 = 0.002;
/// Noise moves to each new level in about this share of its time there. With square steps, slow noise is a run of clicks.
const NOISE_EDGE: f32 = 1.0 / 16.0;

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Wave {
    Sine,
    Triangle,
    Square,
    /// A square that is high a quarter of the time.
    Pulse,
    Saw,
    /// A new random level `hz` times a second.
    Noise,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Voice {
    pub wave: Wave,
    pub hz: Real<1, 44_100>,
    /// The pitch at the end, as a multiple of the pitch at the start.
    pub slide: Real<0, 64>,
    pub delay: Real<0, 8>,
    pub seconds: Real<0, 8>,
    pub volume: Chance,
    /// Seconds to reach full volume.
    pub attack: Real<0, 8>,
    /// How it dies away: 0 holds its level, 1 fades evenly, and 2 or 3 is plucked or struck.
    pub decay: Real<0, 3>,
    /// Wobble in pitch, as a fraction of it.
    pub vibrato: Chance,
    pub vibrato_hz: Real<0, 200>,
    /// Where a gentle low-pass filter starts to cut, in hertz.
    pub cutoff: Real<20, 20_000>,
}

impl Default for Voice {
    fn default() -> Self {
        Self {
            wave: Wave::Square,
            hz: Real(440.0),
            slide: Real(1.0),
            delay: Real(0.0),
            seconds: Real(0.1),
            volume: Real(0.3),
            attack: Real(0.0),
            decay: Real(1.0),
            vibrato: Real(0.0),
            vibrato_hz: Real(6.0),
            cutoff: Real(8000.0),
        }
    }
}

pub fn samples_in(seconds: f32) -> usize {
    (seconds * RATE) as usize
}

/// Takes out DC and rumble, which are a quarter of some slow noises, and which use headroom without being heard.
/// It adds a short tail, in which the filter settles.
pub fn remove_rumble(samples: &mut Vec<f32>) {
    const CUTOFF_HZ: f32 = 30.0;
    samples.resize(samples.len() + samples_in(1.0 / CUTOFF_HZ), 0.0);
    let mut rumble = 0.0;
    for sample in samples {
        rumble += (*sample - rumble) * TAU * CUTOFF_HZ / RATE;
        *sample -= rumble;
    }
}

pub fn amplify(samples: &mut [f32], decibels: Option<Real<-24, 24>>) {
    let factor = decibels.map_or(1.0, |decibels| kira::Decibels(decibels.0).as_amplitude());
    samples.iter_mut().for_each(|sample| *sample *= factor);
}

impl Voice {
    pub fn length(&self) -> usize {
        samples_in(self.delay.0) + samples_in(self.seconds.0)
    }

    /// Adds the voice to `mix` from sample `start`. What runs off the end wraps round, so loops are seamless.
    pub fn add_to(&self, mix: &mut [f32], start: usize) {
        let count = samples_in(self.seconds.0);
        let glide = libm::pow(f64::from(self.slide.0.max(0.001)), 1.0 / count.max(1) as f64);
        let smoothing = 1.0 - libm::expf(-TAU * self.cutoff.0 / RATE);
        let fades = [0.0, 1.0, 2.0].map(|stage| (self.decay.0 - stage).clamp(0.0, 1.0));
        let mut random = Random::new(start as u64);
        let (mut step, mut phase, mut filtered) = (f64::from(self.hz.0 / RATE), 0.0_f32, 0.0);
        let (mut drawn, mut noise) = (0.0, 0.0);
        let mut place = (start + samples_in(self.delay.0)) % mix.len().max(1);
        for sample in 0..count {
            let time = sample as f32 / RATE;
            let stride = (step as f32 * (1.0 + self.vibrato.0 * triangle(time * self.vibrato_hz.0))).min(1.0);
            step *= glide;
            phase += stride;
            if phase >= 1.0 {
                phase -= 1.0;
                drawn = random.between(-1.0, 1.0);
            }
            let level = match self.wave {
                Wave::Sine => libm::sinf(phase * TAU),
                Wave::Triangle => triangle(phase) - corner(phase, stride),
                Wave::Square => saw(phase, stride) - saw(fraction(phase + 0.5), stride),
                Wave::Pulse => saw(phase, stride) - saw(fraction(phase + 0.25), stride),
                Wave::Saw => saw(phase, stride),
                Wave::Noise => {
                    noise += (drawn - noise) * (stride / NOISE_EDGE).min(1.0);
                    noise
                }
            };
            filtered += (level - filtered) * smoothing;
            mix[place] += filtered * self.envelope(time, fades) * self.volume.0;
            place = if place + 1 == mix.len() { 0 } else { place + 1 };
        }
    }

    /// `decay` comes shared out among three fades, of up to 1 each.
    fn envelope(&self, time: f32, [first, second, third]: [f32; 3]) -> f32 {
        let left = self.seconds.0 - time;
        let edges = (time / self.attack.0.max(EDGE_SECONDS)).min(left / (4.0 * EDGE_SECONDS)).min(1.0);
        // Near enough to `remaining` to the power of `decay`, at a fraction of the cost.
        let gone = time / self.seconds.0;
        edges * (1.0 - gone * first) * (1.0 - gone * second) * (1.0 - gone * third)
    }
}

fn fraction(value: f32) -> f32 {
    value - value as u32 as f32
}

fn triangle(phase: f32) -> f32 {
    (fraction(phase + 0.75) - 0.5).abs() * 4.0 - 1.0
}

/// What to take from a triangle to round its corners over one sample (polyBLAMP), so that it doesn't alias.
fn corner(phase: f32, stride: f32) -> f32 {
    let (away, sign) = if phase < 0.5 { (phase - 0.25, 1.0) } else { (phase - 0.75, -1.0) };
    if away * away >= stride * stride {
        return 0.0;
    }
    let near = 1.0 - away.abs() / stride;
    sign * near * near * near * stride * 4.0 / 3.0
}

/// A sawtooth with its jump rounded over one sample (polyBLEP), which keeps high notes from aliasing.
fn saw(phase: f32, stride: f32) -> f32 {
    let (after, before) = ((1.0 - phase / stride).max(0.0), (1.0 - (1.0 - phase) / stride).max(0.0));
    2.0 * phase - 1.0 + after * after - before * before
}
