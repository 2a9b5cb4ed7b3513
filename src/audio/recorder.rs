//! The mixer with a recording in place of a device, for tests. kira's own mock keeps its samples to itself.

use super::mixer::{Clip, Levels, Mixer};
use crate::draw::Sound;
use kira::backend::{Backend, Renderer};
use std::convert::Infallible;
use std::time::Duration;

pub struct Offline(Option<Renderer>);

impl Backend for Offline {
    type Settings = ();
    type Error = Infallible;

    fn setup((): (), _: usize) -> Result<(Self, u32), Infallible> {
        Ok((Self(None), Recorder::RATE))
    }

    fn start(&mut self, renderer: Renderer) -> Result<(), Infallible> {
        self.0 = Some(renderer);
        Ok(())
    }
}

pub struct Recorder {
    pub mixer: Mixer<Offline>,
    /// Left and right by turns.
    pub samples: Vec<f32>,
}

impl Recorder {
    /// What most devices run at, so that kira's resampling is heard too.
    pub const RATE: u32 = 48_000;
    pub const FRAMES_A_SECOND: usize = 60;
    /// In one frame of the display, both channels together.
    pub const SAMPLES_A_FRAME: usize = 2 * Self::RATE as usize / Self::FRAMES_A_SECOND;

    pub fn new(levels: Levels) -> Self {
        let Ok(mixer) = Mixer::new((), levels);
        Self { mixer, samples: Vec::new() }
    }

    fn now(&self) -> Duration {
        Duration::from_secs(self.samples.len() as u64 / 2) / Self::RATE
    }

    pub fn play(&mut self, sound: Sound, clip: &Clip) {
        self.mixer.play("", sound, clip, self.now());
    }

    /// Records for so many frames of the display.
    pub fn pass(&mut self, frames: usize) {
        for _ in 0..frames {
            self.mixer.tend_ducking(self.now());
            let start = self.samples.len();
            self.samples.resize(start + Self::SAMPLES_A_FRAME, 0.0);
            let renderer = self.mixer.backend().0.as_mut().unwrap();
            renderer.on_start_processing();
            renderer.process(&mut self.samples[start..], 2);
        }
    }
}
