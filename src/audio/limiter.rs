//! Turns the mix down just enough that it never clips.

use kira::Frame;

/// Low enough that the peaks between samples stay under -1 dB too.
pub const CEILING: f32 = 0.79;
const RECOVERY_SECONDS: f32 = 0.25;
/// In frames: about 1.5 ms. The gain slides down over this long before a peak, since a sudden drop would crackle.
const LOOK_AHEAD: usize = 64;

pub struct Limiter {
    /// The gain that the newest frame can have.
    allowed: f32,
    /// The frames that are yet to be heard, each with the gain that it was allowed.
    waiting: [(Frame, f32); LOOK_AHEAD],
    oldest: usize,
    /// Of those gains.
    sum: f64,
}

impl Limiter {
    pub fn new() -> Self {
        Self { allowed: 1.0, waiting: [(Frame::ZERO, 1.0); _], oldest: 0, sum: LOOK_AHEAD as f64 }
    }

    fn limit(&mut self, frames: &mut [Frame], seconds_a_frame: f32) {
        for frame in frames {
            let recovered = self.allowed * (1.0 + seconds_a_frame / RECOVERY_SECONDS);
            self.allowed = recovered.min(CEILING / frame.left.abs().max(frame.right.abs()).max(CEILING));
            let (due, gain) = std::mem::replace(&mut self.waiting[self.oldest], (*frame, self.allowed));
            *frame = due * (self.sum / LOOK_AHEAD as f64) as f32;
            self.sum += f64::from(self.allowed) - f64::from(gain);
            self.oldest = (self.oldest + 1) % LOOK_AHEAD;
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
            assert!(mix.iter().all(|frame| frame.left.abs() < 0.8), "{}", game.info.id);
        }
        let mut quiet = [Frame::new(0.5, -0.75); LOOK_AHEAD + 8];
        Limiter::new().limit(&mut quiet, 0.001);
        assert_eq!(quiet[LOOK_AHEAD..], [Frame::new(0.5, -0.75); 8]);
    }

    #[test]
    fn the_gain_slides_down_ahead_of_a_peak() {
        let mut mix = [Frame::from_mono(0.5); 4 * LOOK_AHEAD];
        mix[2 * LOOK_AHEAD].right = 4.0;
        Limiter::new().limit(&mut mix, 1.0 / SAMPLE_RATE as f32);
        assert!(mix[3 * LOOK_AHEAD].left < 0.1);
        assert!(mix[LOOK_AHEAD..].windows(2).all(|pair| (pair[0].left - pair[1].left).abs() < 0.01));
    }
}
