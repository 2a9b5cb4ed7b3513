//! What a run asks to hear, frame by frame, and recording parts of it through the mixer.

use super::meters::clearance;
use crate::audio::{Bank, Clip, Clips, Levels, Recorder, clips, sound_data};
use crate::draw::{Effects, Sound};
use crate::game::{Cartridge, Difficulty, Pick};
use crate::records::Settings;
use crate::run::{Header, Player, Run};
use crate::sim::{TICKS_PER_SECOND, ticks};
use kira::sound::static_sound::StaticSoundData;
use std::collections::HashMap;
use std::ops::Range;
use std::sync::OnceLock;

pub const SECOND: usize = Recorder::FRAMES_A_SECOND;
const SCENE: usize = 15 * SECOND;
/// Recorded ahead of a part and thrown away, so that what was already sounding is heard.
const LEAD_IN: usize = SECOND;

pub fn default_levels() -> Levels {
    let settings = Settings::default();
    Levels {
        music: settings.music_volume.0 as f32 / 100.0,
        effects: settings.effects_volume.0 as f32 / 100.0,
    }
}

/// One `sounds.json`, with each tune rendered when it is first asked for.
pub struct Sounds {
    pub bank: Bank,
    pub clips: Clips,
    /// Each effect's energy in each frame that it lasts.
    energies: HashMap<String, Vec<f32>>,
    tunes: HashMap<String, OnceLock<Option<StaticSoundData>>>,
}

impl Sounds {
    pub fn read(text: &str) -> Self {
        let bank = Bank::read(text).unwrap();
        let clips = clips(&bank);
        let energy = |(name, Clip { data, .. }): (&String, &Clip)| {
            let frames = data.frames.chunks(data.sample_rate as usize / SECOND);
            (
                name.clone(),
                frames.map(|frame| frame.iter().map(|sample| sample.left * sample.left).sum()).collect(),
            )
        };
        let energies = clips.iter().map(energy).collect();
        let names = bank.tunes.keys().cloned().chain([String::new()]);
        Self { tunes: names.map(|name| (name, OnceLock::new())).collect(), bank, clips, energies }
    }

    /// The main tune, if there is one, has no name.
    pub fn tune_names(&self) -> impl Iterator<Item = &str> {
        self.bank.music.iter().map(|_| "").chain(self.bank.tunes.keys().map(String::as_str))
    }

    pub fn tune(&self, name: &str) -> Option<&StaticSoundData> {
        let tune = self.bank.tunes.get(name).or(self.bank.music.as_ref());
        self.tunes[name].get_or_init(|| tune.map(|tune| sound_data(&tune.render().unwrap()))).as_ref()
    }

    /// Once round, and a little of the next time.
    pub fn record_tune(&self, name: &str) -> Vec<f32> {
        let (tune, mut recorder) = (self.tune(name).unwrap(), Recorder::new(default_levels()));
        recorder.mixer.start_tune(tune);
        recorder.pass((tune.duration().as_secs() as usize + 1) * SECOND);
        recorder.samples
    }

    pub fn record_effect(&self, name: &str) -> Vec<f32> {
        let mut recorder = Recorder::new(default_levels());
        recorder.play(Sound { name: "", pan: 0.0, pitch: 1.0 }, &self.clips[name]);
        recorder.pass(self.energies[name].len() + SECOND / 2);
        recorder.samples
    }
}

struct Frame {
    tune: &'static str,
    sounds: Vec<Sound>,
}

pub struct Take<'a> {
    sounds: &'a Sounds,
    pub pick: Pick,
    frames: Vec<Frame>,
    /// In each frame, the energy of the effects that aren't warnings. It finds the busy parts without recording them all.
    bustle: Vec<f32>,
}

impl<'a> Take<'a> {
    /// Plays on Medium, to the end or for ten minutes.
    pub fn of(game: &Cartridge, sounds: &'a Sounds, pick: Pick, mut player: Player, seats: u32) -> Self {
        let mut header = Header::of(game, pick, 1, Difficulty::Medium).unwrap();
        header.setup.players = seats;
        let mut run = Run::start(game, header).unwrap();
        let (mut effects, mut frames) = (Effects::new(), Vec::new());
        while !run.is_over() && run.state.tick() < ticks(600.0) {
            for _ in 0..TICKS_PER_SECOND as usize / SECOND {
                let input = player.input(&mut run.state);
                run.step(input, Some(&mut effects));
            }
            effects.advance(1.0 / SECOND as f32);
            frames.push(Frame { tune: run.state.game().tune(), sounds: effects.sounds.drain(..).collect() });
        }
        let mut bustle = vec![0.0; frames.len()];
        for (start, frame) in frames.iter().enumerate() {
            for sound in frame.sounds.iter().filter(|sound| sounds.clips[sound.name].duck.is_none()) {
                bustle[start..]
                    .iter_mut()
                    .zip(&sounds.energies[sound.name])
                    .for_each(|(sum, more)| *sum += more);
            }
        }
        Self { sounds, pick, frames, bustle }
    }

    pub fn requests(&self) -> impl Iterator<Item = (usize, &Sound)> {
        (0..)
            .zip(&self.frames)
            .flat_map(|(place, frame)| frame.sounds.iter().map(move |sound| (place, sound)))
    }

    /// Under each of its tunes, the part that keeps up the most noise, and whether a boss has taken over by then.
    pub fn busiest(&self) -> Vec<(Range<usize>, bool)> {
        let (mut start, mut scenes) = (0, Vec::<(Range<usize>, bool)>::new());
        // The root keeps one explosion from outweighing a fight.
        let noise =
            |part: &Range<usize>| self.bustle[part.clone()].iter().map(|energy| energy.sqrt()).sum::<f32>();
        for stretch in self.frames.chunk_by(|a, b| a.tune == b.tune) {
            let (end, length) = (start + stretch.len(), SCENE.min(stretch.len()));
            let parts = (start..=end - length).step_by(SECOND).map(|from| from..from + length);
            let busiest = parts.max_by(|a, b| noise(a).total_cmp(&noise(b))).filter(|_| length > SCENE / 2);
            scenes.extend(busiest.map(|part| (part, stretch[0].tune != self.frames[0].tune)));
            start = end;
        }
        scenes.sort_by(|(a, _), (b, _)| noise(b).total_cmp(&noise(a)));
        [false, true]
            .iter()
            .filter_map(|wanted| scenes.iter().find(|(_, is_boss)| is_boss == wanted))
            .cloned()
            .collect()
    }

    /// The frames in which a warning that starts at `start` has its chance: a late notice is no use.
    fn span(&self, name: &str, start: usize) -> Range<usize> {
        start..start + self.sounds.energies[name].len().clamp(SECOND / 4, SECOND)
    }

    /// How much else is sounding during that warning.
    pub fn crowding(&self, name: &str, start: usize) -> f32 {
        self.bustle.iter().skip(start).take(self.span(name, start).len()).sum()
    }

    /// That warning's [`clearance`] over all else, other warnings included.
    pub fn clearance(&self, name: &str, start: usize) -> (f32, f32) {
        let (span, levels) = (self.span(name, start), default_levels());
        let (all, rest) = (self.record(span.clone(), levels), self.record_without(span, levels, name));
        let warning: Vec<f32> = all.iter().zip(&rest).map(|(all, rest)| all - rest).collect();
        clearance(&warning, &rest)
    }

    pub fn record(&self, part: Range<usize>, levels: Levels) -> Vec<f32> {
        self.record_without(part, levels, "")
    }

    /// The effect that is `muted` still ducks the rest.
    fn record_without(&self, part: Range<usize>, levels: Levels, muted: &str) -> Vec<f32> {
        let (mut recorder, mut playing) = (Recorder::new(levels), None);
        let silence = self
            .sounds
            .clips
            .get(muted)
            .map(|clip| Clip { data: sound_data(&vec![0.0; clip.data.num_frames()]), duck: clip.duck });
        let first = part.start.saturating_sub(LEAD_IN);
        for place in first..part.end {
            if let Some(frame) = self.frames.get(place) {
                if playing.replace(frame.tune) != Some(frame.tune) {
                    self.join_tune(&mut recorder, place);
                }
                for sound in &frame.sounds {
                    let clip = silence.as_ref().filter(|_| sound.name == muted);
                    recorder.play(*sound, clip.unwrap_or(&self.sounds.clips[sound.name]));
                }
            }
            recorder.pass(1);
        }
        recorder.samples.split_off((part.start - first) * Recorder::SAMPLES_A_FRAME)
    }

    /// Starts the tune where it would have got to by `place`.
    fn join_tune(&self, recorder: &mut Recorder, place: usize) {
        let name = self.frames[place].tune;
        let played = self.frames[..place].iter().rev().take_while(|frame| frame.tune == name).count();
        match self.sounds.tune(name) {
            Some(tune) => {
                let seconds = played as f64 / SECOND as f64 % tune.duration().as_secs_f64();
                recorder.mixer.start_tune(&tune.start_position(seconds));
            }
            None => recorder.mixer.stop_tune(),
        }
    }
}
