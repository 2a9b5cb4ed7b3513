//! One voice of a small synthesiser: an oscillator, an envelope and a filter.

use crate::sim::{Chance, Random, Real};
use serde::Deserialize;
use std::f32::consts::TAU;

pub const SAMPLE_RATE: u32 = 44_100;
const RATE: f32 = SAMPLE_RATE as f32;
/// Every note fades over at least this long at each end, so that none clicks.
const EDGE_SECONDS: f32 = 0.002;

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

impl Voice {
    pub fn length(&self) -> usize {
        samples_in(self.delay.0) + samples_in(self.seconds.0)
    }

    /// Adds the voice to `mix` from sample `start`. What runs off the end wraps round, so loops are seamless.
    pub fn add_to(&self, mix: &mut [f32], start: usize) {
        let count = samples_in(self.seconds.0);
        let glide = libm::pow(f64::from(self.slide.0.max(0.001)), 1.0 / count.max(1) as f64);
        let smoothing = 1.0 - libm::expf(-TAU * self.cutoff.0 / RATE);
        let mut random = Random::new(start as u64);
        let (mut step, mut phase, mut noise, mut filtered) = (f64::from(self.hz.0 / RATE), 0.0_f32, 0.0, 0.0);
        let mut place = (start + samples_in(self.delay.0)) % mix.len().max(1);
        for sample in 0..count {
            let time = sample as f32 / RATE;
            let stride = (step as f32 * (1.0 + self.vibrato.0 * triangle(time * self.vibrato_hz.0))).min(1.0);
            step *= glide;
            phase += stride;
            if phase >= 1.0 {
                phase -= 1.0;
                noise = random.between(-1.0, 1.0);
            }
            let level = match self.wave {
                Wave::Sine => libm::sinf(phase * TAU),
                Wave::Triangle => triangle(phase),
                Wave::Square => saw(phase, stride) - saw(fraction(phase + 0.5), stride),
                Wave::Pulse => saw(phase, stride) - saw(fraction(phase + 0.25), stride),
                Wave::Saw => saw(phase, stride),
                Wave::Noise => noise,
            };
            filtered += (level - filtered) * smoothing;
            mix[place] += filtered * self.envelope(time) * self.volume.0;
            place = if place + 1 == mix.len() { 0 } else { place + 1 };
        }
    }

    fn envelope(&self, time: f32) -> f32 {
        let left = self.seconds.0 - time;
        let edges = (time / self.attack.0.max(EDGE_SECONDS)).min(left / (4.0 * EDGE_SECONDS)).min(1.0);
        // Near enough to `remaining` to the power of `decay`, at a fraction of the cost.
        let gone = time / self.seconds.0;
        edges
            * [0.0, 1.0, 2.0]
                .map(|stage| 1.0 - gone * (self.decay.0 - stage).clamp(0.0, 1.0))
                .iter()
                .product::<f32>()
    }
}

fn fraction(value: f32) -> f32 {
    value - value as u32 as f32
}

fn triangle(phase: f32) -> f32 {
    (fraction(phase + 0.75) - 0.5).abs() * 4.0 - 1.0
}

/// A sawtooth with its jump rounded over one sample (polyBLEP), which keeps high notes from aliasing.
fn saw(phase: f32, stride: f32) -> f32 {
    let (after, before) = ((1.0 - phase / stride).max(0.0), (1.0 - (1.0 - phase) / stride).max(0.0));
    2.0 * phase - 1.0 + after * after - before * before
}
