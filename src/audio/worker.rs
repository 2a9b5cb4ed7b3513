//! The sound thread: renders banks when they are first needed, and keeps a device open if there is one.

use super::bank::Bank;
use super::mixer::{Clips, Levels, Mixer, clips, sound_data};
use crate::draw::{Music, Sound};
use kira::backend::cpal::CpalBackendSettings;
use kira::backend::cpal::cpal::{self, traits::HostTrait};
use kira::sound::static_sound::StaticSoundData;
use std::collections::HashMap;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

/// How often a missing device is looked for, and a present one checked. kira does neither.
const CHECK_INTERVAL: Duration = Duration::from_secs(2);
/// How often to look for the end of a warning, or of a tune's rendering.
const POLL_INTERVAL: Duration = Duration::from_millis(30);

pub enum Request {
    Play(&'static str, Sound),
    Set(Option<Music>, Levels),
}

/// A tune being rendered on a thread of its own, so that effects don't wait for it.
type Rendering = std::thread::JoinHandle<Result<StaticSoundData, String>>;

pub struct Worker {
    banks: HashMap<&'static str, &'static str>,
    effects: HashMap<&'static str, Clips>,
    /// Only the newest tune is kept: each takes megabytes.
    tune: Option<(Music, Result<StaticSoundData, Rendering>)>,
    wanted: Option<Music>,
    levels: Levels,
    mixer: Option<Mixer>,
    started: Instant,
    has_complained: bool,
    notices: Sender<String>,
}

impl Worker {
    pub fn new(banks: &[(&'static str, &'static str)], notices: Sender<String>) -> Self {
        Self {
            banks: banks.iter().copied().collect(),
            effects: HashMap::new(),
            tune: None,
            wanted: None,
            levels: Levels::default(),
            mixer: None,
            started: Instant::now(),
            has_complained: false,
            notices,
        }
    }

    pub fn run(mut self, requests: &Receiver<Request>) {
        let mut checked: Option<Instant> = None;
        loop {
            let is_rendering = self.wanted.is_some() && matches!(self.tune, Some((_, Err(_))));
            let is_busy = is_rendering || self.mixer.as_ref().is_some_and(Mixer::is_ducking);
            match requests.recv_timeout(if is_busy { POLL_INTERVAL } else { CHECK_INTERVAL / 2 }) {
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
            self.mixer.iter_mut().for_each(|mixer| mixer.tend_ducking(self.started.elapsed()));
            self.tend_music();
        }
    }

    fn check_device(&mut self) {
        // The device's thread reports its load for each buffer, so no reports means no device.
        let is_alive = |mixer: &mut Mixer| std::iter::from_fn(|| mixer.backend().pop_cpu_usage()).count() > 0;
        if self.mixer.as_mut().is_some_and(is_alive) {
            return;
        }
        self.mixer = None;
        self.mixer = open(self.levels).ok();
        let was_missing = std::mem::replace(&mut self.has_complained, self.mixer.is_none());
        if self.mixer.is_none() && !was_missing {
            self.notices.send("No sound device: playing silently until one appears".into()).ok();
        }
    }

    fn bank(&self, owner: &str) -> Bank {
        let read = Bank::read(self.banks.get(owner).unwrap_or(&"{}"));
        read.map_err(|cause| self.notices.send(format!("{owner}'s sounds: {cause}"))).unwrap_or_default()
    }

    fn prepare_effects(&mut self, owner: &'static str) {
        if !self.effects.contains_key(owner) {
            self.effects.insert(owner, clips(&self.bank(owner)));
        }
    }

    fn play(&mut self, owner: &'static str, sound: Sound) {
        if self.mixer.is_some() && self.levels.effects > 0.0 {
            self.prepare_effects(owner);
        }
        let clip = self.effects.get(owner).and_then(|effects| effects.get(sound.name));
        if let (Some(mixer), Some(clip)) = (&mut self.mixer, clip) {
            mixer.play(owner, sound, clip, self.started.elapsed());
        }
    }

    fn set(&mut self, music: Option<Music>, levels: Levels) {
        self.wanted = music;
        self.levels = levels;
        let is_same_tune = music.is_none() || music == self.tune.as_ref().map(|(music, _)| *music);
        if !is_same_tune {
            self.tune = None;
        }
        if let Some(mixer) = &mut self.mixer {
            if !is_same_tune {
                mixer.stop_tune();
            }
            mixer.set_levels(levels);
            mixer.pause_tune(music.is_none());
        }
    }

    fn tend_music(&mut self) {
        let is_silent = self.mixer.as_ref().is_some_and(|mixer| !mixer.has_tune());
        let Some((owner, name)) = self.wanted.filter(|_| is_silent) else { return };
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
        if let (Ok(data), Some(mixer)) = (&tune, &mut self.mixer)
            && data.num_frames() > 0
        {
            mixer.start_tune(data);
        }
        self.tune = Some(((owner, name), tune));
    }
}

fn open(levels: Levels) -> Result<Mixer, String> {
    // ALSA prints eight lines for a missing card, unless it is given a buffer to print to.
    #[cfg(target_os = "linux")]
    alsa::Output::local_error_handler().ok();
    // Linux's sound server follows the default device for us. kira would reopen it twice a second to look.
    let device = cpal::default_host().default_output_device().filter(|_| cfg!(target_os = "linux"));
    <Mixer>::new(CpalBackendSettings { device, ..Default::default() }, levels)
        .map_err(|error| error.to_string())
}

/// The default sound device's name, if it can be opened.
pub fn probe() -> Result<String, String> {
    open(Levels::default())?;
    Ok(cpal::default_host()
        .default_output_device()
        .map_or("the default device".into(), |device| device.to_string()))
}
