//! What is heard: effects, a tune and warnings, at the player's levels. It has no clock and no device of its own.

use super::bank::Bank;
use super::limiter::Limiter;
use super::synth::SAMPLE_RATE;
use crate::draw::Sound;
use kira::backend::Backend;
use kira::sound::static_sound::{StaticSoundData, StaticSoundHandle};
use kira::track::{MainTrackBuilder, TrackBuilder, TrackHandle};
use kira::{AudioManager, AudioManagerSettings, Capacities, Decibels, DefaultBackend, Frame, Tween};
use std::collections::HashMap;
use std::time::Duration;

/// The same effect any sooner only makes it louder.
const RETRIGGER: Duration = Duration::from_millis(35);
const FADE: Duration = Duration::from_millis(250);
const DUCK_ATTACK: Duration = Duration::from_millis(30);
const DUCK_RELEASE: Duration = Duration::from_millis(400);

/// Loudness, from 0 to 1.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Levels {
    pub music: f32,
    pub effects: f32,
}

/// An effect, ready to play.
#[derive(Clone)]
pub struct Clip {
    pub data: StaticSoundData,
    /// If it is a warning, the decibels by which everything else makes way for it.
    pub duck: Option<f32>,
}

pub type Clips = HashMap<String, Clip>;

pub fn clips(bank: &Bank) -> Clips {
    let clip = |(name, samples): (&str, Vec<f32>)| {
        let duck = bank.warnings.get(name).map(|depth| depth.0);
        (name.to_owned(), Clip { data: sound_data(&samples), duck })
    };
    bank.render_effects().map(clip).collect()
}

pub fn sound_data(samples: &[f32]) -> StaticSoundData {
    let frames = samples.iter().map(|&sample| Frame::from_mono(sample)).collect();
    StaticSoundData { sample_rate: SAMPLE_RATE, frames, settings: Default::default(), slice: None }
}

pub struct Mixer<B: Backend = DefaultBackend> {
    /// Warnings alone play on its main track, so no fight can use up their voices.
    manager: AudioManager<B>,
    /// The tune and the other effects.
    rest: TrackHandle,
    tune: Option<StaticSoundHandle>,
    levels: Levels,
    last_played: HashMap<(&'static str, &'static str), Duration>,
    /// Each sounding warning's depth, and when it ends.
    ducks: Vec<(f32, Duration)>,
    depth: f32,
}

impl<B: Backend> Mixer<B> {
    pub fn new(backend_settings: B::Settings, levels: Levels) -> Result<Self, B::Error> {
        let main_track_builder = MainTrackBuilder::new().with_built_effect(Box::new(Limiter::new()));
        let mut manager = AudioManager::new(AudioManagerSettings {
            capacities: Capacities::default(),
            main_track_builder,
            internal_buffer_size: 128,
            backend_settings,
        })?;
        let rest = manager.add_sub_track(TrackBuilder::new()).expect("a new manager has room for a track");
        let (last_played, ducks) = Default::default();
        Ok(Self { manager, rest, tune: None, levels, last_played, ducks, depth: 0.0 })
    }

    pub fn backend(&mut self) -> &mut B {
        self.manager.backend_mut()
    }

    pub fn play(&mut self, owner: &'static str, sound: Sound, clip: &Clip, now: Duration) {
        let is_too_soon =
            self.last_played.get(&(owner, sound.name)).is_some_and(|&then| now <= then + RETRIGGER);
        if is_too_soon || self.levels.effects <= 0.0 {
            return;
        }
        self.last_played.insert((owner, sound.name), now);
        let placed = clip.data.volume(decibels(self.levels.effects)).panning(sound.pan * 0.6);
        let placed = placed.playback_rate(f64::from(sound.pitch));
        if let Some(depth) = clip.duck {
            // A game may ask for any pitch at all.
            self.ducks.push((depth, now + clip.data.duration().div_f32(sound.pitch.max(0.25))));
            self.manager.play(placed).ok();
            self.tend_ducking(now);
        } else {
            // With every voice busy, one more wouldn't be heard anyway.
            self.rest.play(placed).ok();
        }
    }

    /// While this is true, [`Self::tend_ducking`] needs calling often.
    pub fn is_ducking(&self) -> bool {
        !self.ducks.is_empty()
    }

    /// Holds everything else down by as much as the deepest of the sounding warnings asks.
    pub fn tend_ducking(&mut self, now: Duration) {
        self.ducks.retain(|&(_, end)| now < end);
        let depth = self.ducks.iter().map(|&(depth, _)| depth).fold(0.0, f32::max);
        if depth != self.depth {
            let time = if depth > self.depth { DUCK_ATTACK } else { DUCK_RELEASE };
            self.rest.set_volume(Decibels(-depth), over(time));
            self.depth = depth;
        }
    }

    pub fn set_levels(&mut self, levels: Levels) {
        self.levels = levels;
        self.tune.iter_mut().for_each(|tune| tune.set_volume(decibels(levels.music), Tween::default()));
    }

    pub fn has_tune(&self) -> bool {
        self.tune.is_some()
    }

    pub fn start_tune(&mut self, data: &StaticSoundData) {
        self.stop_tune();
        self.tune = self.rest.play(data.loop_region(..).volume(decibels(self.levels.music))).ok();
    }

    pub fn stop_tune(&mut self) {
        self.tune.take().iter_mut().for_each(|tune| tune.stop(over(FADE)));
    }

    pub fn pause_tune(&mut self, is_paused: bool) {
        match &mut self.tune {
            Some(tune) if is_paused => tune.pause(over(FADE)),
            Some(tune) => tune.resume(over(FADE)),
            None => {}
        }
    }
}

fn over(duration: Duration) -> Tween {
    Tween { duration, ..Tween::default() }
}

/// Steeper than a plain factor, so that half way sounds about half as loud.
fn decibels(level: f32) -> Decibels {
    Decibels((30.0 * libm::log10f(level)).max(Decibels::SILENCE.0))
}
