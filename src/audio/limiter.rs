//! Turns the mix down just enough that it never clips.

use kira::Frame;

const CEILING: f32 = 0.9;
const RECOVERY_SECONDS: f32 = 0.25;

pub struct Limiter {
    gain: f32,
}

impl Limiter {
    pub fn new() -> Self {
        Self { gain: 1.0 }
    }

    fn limit(&mut self, frames: &mut [Frame], seconds_a_frame: f32) {
        for frame in frames {
            let recovered = self.gain + (1.0 - self.gain) * seconds_a_frame / RECOVERY_SECONDS;
            self.gain = recovered.min(CEILING / frame.left.abs().max(frame.right.abs()).max(CEILING));
            *frame *= self.gain;
        }
    }
}

impl kira::effect::Effect for Limiter {
    fn process(&mut self, input: &mut [Frame], dt: f64, _: &kira::info::Info) {
        self.limit(input, dt as f32);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::audio::{Bank, SAMPLE_RATE};

    #[test]
    fn every_effect_of_a_game_at_once_does_not_clip_and_a_quiet_mix_is_untouched() {
        for game in crate::games::CATALOGUE {
            let mut mix = vec![Frame::ZERO; SAMPLE_RATE as usize];
            for (_, samples) in Bank::read(game.info.sounds).unwrap().render_effects() {
                mix.iter_mut()
                    .zip(samples)
                    .for_each(|(frame, sample)| *frame += Frame::from_mono(sample * 4.0));
            }
            assert!(mix.iter().any(|frame| frame.left > 1.0));
            Limiter::new().limit(&mut mix, 1.0 / SAMPLE_RATE as f32);
            assert!(mix.iter().all(|frame| frame.left.abs() < 0.91), "{}", game.info.id);
        }
        let mut quiet = [Frame::new(0.5, -0.8); 8];
        Limiter::new().limit(&mut quiet, 0.001);
        assert_eq!(quiet, [Frame::new(0.5, -0.8); 8]);
    }
}
