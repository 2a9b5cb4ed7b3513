//! The sound thread: renders banks when they are first needed, and keeps a device open if there is one.

use super::bank::Bank;
use super::limiter::Limiter;
use super::synth::SAMPLE_RATE;
use crate::draw::{Music, Sound};
use kira::backend::cpal::CpalBackendSettings;
use kira::backend::cpal::cpal::{self, traits::HostTrait};
use kira::sound::static_sound::{StaticSoundData, StaticSoundHandle};
use kira::track::MainTrackBuilder;
use kira::{AudioManager, AudioManagerSettings, Decibels, Frame, Tween};
use std::collections::HashMap;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

/// How often a missing device is looked for, and a present one checked. kira does neither.
const CHECK_INTERVAL: Duration = Duration::from_secs(2);
/// The same effect any sooner only makes it louder.
const RETRIGGER: Duration = Duration::from_millis(35);
const FADE: Duration = Duration::from_millis(250);

/// Loudness, from 0 to 1.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Levels {
    pub music: f32,
    pub effects: f32,
}

pub enum Request {
    Play(&'static str, Sound),
    Set(Option<Music>, Levels),
}

/// A tune being rendered on a thread of its own, so that effects don't wait for it.
type Rendering = std::thread::JoinHandle<Result<StaticSoundData, String>>;

pub struct Mixer {
    banks: HashMap<&'static str, &'static str>,
    effects: HashMap<&'static str, HashMap<String, (StaticSoundData, Option<Instant>)>>,
    /// Only the newest tune is kept: each takes megabytes.
    tune: Option<(Music, Result<StaticSoundData, Rendering>)>,
    wanted: Option<Music>,
    playing: Option<StaticSoundHandle>,
    levels: Levels,
    manager: Option<AudioManager>,
    has_complained: bool,
    notices: Sender<String>,
}

impl Mixer {
    pub fn new(banks: &[(&'static str, &'static str)], notices: Sender<String>) -> Self {
        Self {
            banks: banks.iter().copied().collect(),
            effects: HashMap::new(),
            tune: None,
            wanted: None,
            playing: None,
            levels: Levels::default(),
            manager: None,
            has_complained: false,
            notices,
        }
    }

    pub fn run(mut self, requests: &Receiver<Request>) {
        let mut checked: Option<Instant> = None;
        loop {
            let is_rendering = matches!(self.tune, Some((_, Err(_))));
            match requests.recv_timeout(if is_rendering { FADE / 8 } else { CHECK_INTERVAL / 2 }) {
                Ok(Request::Play(owner, sound)) => self.play(owner, sound),
                Ok(Request::Set(music, levels)) => self.set(music, levels),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return,
            }
            if self.levels != Levels::default() && checked.is_none_or(|then| then.elapsed() > CHECK_INTERVAL)
            {
                self.check_device();
                checked = Some(Instant::now());
            }
            self.tend_music();
        }
    }

    fn check_device(&mut self) {
        // The device's thread reports its load for each buffer, so no reports means no device.
        let is_alive = |manager: &mut AudioManager| {
            std::iter::from_fn(|| manager.backend_mut().pop_cpu_usage()).count() > 0
        };
        if self.manager.as_mut().is_some_and(is_alive) {
            return;
        }
        self.playing = None;
        self.manager = None;
        self.manager = open().ok();
        let was_missing = std::mem::replace(&mut self.has_complained, self.manager.is_none());
        if self.manager.is_none() && !was_missing {
            self.notices.send("No sound device: playing silently until one appears".into()).ok();
        }
    }

    fn bank(&self, owner: &str) -> Bank {
        let read = Bank::read(self.banks.get(owner).unwrap_or(&"{}"));
        read.map_err(|cause| self.notices.send(format!("{owner}'s sounds: {cause}"))).unwrap_or_default()
    }

    fn prepare_effects(&mut self, owner: &'static str) {
        if !self.effects.contains_key(owner) {
            let bank = self.bank(owner);
            let rendered =
                bank.render_effects().map(|(name, samples)| (name.to_owned(), (sound_data(&samples), None)));
            self.effects.insert(owner, rendered.collect());
        }
    }

    fn play(&mut self, owner: &'static str, sound: Sound) {
        if self.manager.is_some() && self.levels.effects > 0.0 {
            self.prepare_effects(owner);
        }
        let effect = self.effects.get_mut(owner).and_then(|effects| effects.get_mut(sound.name));
        if let (Some(manager), Some((data, last_played))) = (&mut self.manager, effect)
            && last_played.is_none_or(|then| then.elapsed() > RETRIGGER)
        {
            *last_played = Some(Instant::now());
            let placed = data.volume(decibels(self.levels.effects)).panning(sound.pan * 0.6);
            // With every voice busy, one more wouldn't be heard anyway.
            manager.play(placed.playback_rate(f64::from(sound.pitch))).ok();
        }
    }

    fn set(&mut self, music: Option<Music>, levels: Levels) {
        let fade = Tween { duration: FADE, ..Tween::default() };
        self.wanted = music;
        self.levels = levels;
        let is_same_tune = music.is_none() || music == self.tune.as_ref().map(|(music, _)| *music);
        match &mut self.playing {
            Some(playing) if !is_same_tune => playing.stop(fade),
            Some(playing) if music.is_none() => playing.pause(fade),
            Some(playing) => {
                playing.set_volume(decibels(levels.music), Tween::default());
                playing.resume(fade);
            }
            None => {}
        }
        if !is_same_tune {
            self.playing = None;
            self.tune = None;
        }
    }

    fn tend_music(&mut self) {
        let Some((owner, name)) = self.wanted.filter(|_| self.manager.is_some() && self.playing.is_none())
        else {
            return;
        };
        self.prepare_effects(owner);
        let tune: Result<StaticSoundData, Rendering> = match self.tune.take() {
            None => {
                let music = self.bank(owner).into_tune(name);
                Err(std::thread::spawn(|| {
                    music.map_or(Ok(Vec::new()), |tune| tune.render()).map(|samples| sound_data(&samples))
                }))
            }
            Some((_, Err(rendering))) if rendering.is_finished() => {
                let rendered = rendering.join().unwrap_or_else(|_| Err("it could not be rendered".into()));
                Ok(rendered
                    .map_err(|cause| self.notices.send(format!("{owner}'s tune: {cause}")))
                    .unwrap_or_else(|_| sound_data(&[])))
            }
            Some((_, tune)) => tune,
        };
        if let (Ok(data), Some(manager)) = (&tune, &mut self.manager)
            && data.num_frames() > 0
        {
            self.playing = manager.play(data.loop_region(..).volume(decibels(self.levels.music))).ok();
        }
        self.tune = Some(((owner, name), tune));
    }
}

/// Steeper than a plain factor, so that half way sounds about half as loud.
fn decibels(level: f32) -> Decibels {
    Decibels((30.0 * libm::log10f(level)).max(Decibels::SILENCE.0))
}

fn sound_data(samples: &[f32]) -> StaticSoundData {
    let frames = samples.iter().map(|&sample| Frame::from_mono(sample)).collect();
    StaticSoundData { sample_rate: SAMPLE_RATE, frames, settings: Default::default(), slice: None }
}

fn open() -> Result<AudioManager, String> {
    // ALSA prints eight lines for a missing card, unless it is given a buffer to print to.
    #[cfg(target_os = "linux")]
    alsa::Output::local_error_handler().ok();
    let main_track_builder = MainTrackBuilder::new().with_built_effect(Box::new(Limiter::new()));
    // Linux's sound server follows the default device for us. kira would reopen it twice a second to look.
    let device = cpal::default_host().default_output_device().filter(|_| cfg!(target_os = "linux"));
    let backend_settings = CpalBackendSettings { device, ..Default::default() };
    let settings = AudioManagerSettings { main_track_builder, backend_settings, ..Default::default() };
    AudioManager::<kira::DefaultBackend>::new(settings).map_err(|error| error.to_string())
}

/// The default sound device's name, if it can be opened.
pub fn probe() -> Result<String, String> {
    open()?;
    Ok(cpal::default_host()
        .default_output_device()
        .map_or("the default device".into(), |device| device.to_string()))
}
