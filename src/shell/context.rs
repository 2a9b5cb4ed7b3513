//! What every screen can see and do.

use super::devices::Devices;
use super::notices::Notices;
use super::session::Session;
use crate::draw::{Atlas, Sound};
use crate::game::{Cartridge, Difficulty};
use crate::json::Stored;
use crate::records::Records;
use crate::run::{Edits, Header, Practice, Replay, Run, Save};
use crate::sim::Random;
use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;

/// The menus' effects and tune.
pub const CABINET_SOUNDS: &str = include_str!("../../assets/cabinet/sounds.json");

pub struct Context {
    pub catalogue: Vec<Cartridge>,
    pub records: Records,
    pub notices: Notices,
    /// Sounds to play, each with the name of its owner. Whoever runs the cabinet empties it.
    pub sounds: Vec<(&'static str, Sound)>,
    /// Edited tuning, kinds and stages, by game. They apply from the next run.
    pub edits: BTreeMap<String, Edits>,
    /// Where `--record` wants each run's replay.
    pub record_to: Option<PathBuf>,
    pub screenshot: bool,
    pub quit: bool,
    pub(super) devices: Devices,
    pub(super) session: Option<Session>,
    /// Seconds, for menus' animation.
    pub(super) clock: f32,
    seeds: Random,
}

impl Context {
    pub(super) fn new(catalogue: &[Cartridge], records: Records, seed: u64) -> Self {
        Self {
            catalogue: catalogue.to_vec(),
            records,
            notices: Notices::default(),
            sounds: Vec::with_capacity(64),
            edits: BTreeMap::new(),
            record_to: None,
            screenshot: false,
            quit: false,
            devices: Devices::default(),
            session: None,
            clock: 0.0,
            seeds: Random::new(seed),
        }
    }

    pub(super) fn advance(&mut self, seconds: f32) {
        self.clock = (self.clock + seconds) % 3600.0;
        self.notices.advance(seconds);
        self.records.poll(seconds, |notice| self.notices.warn(&notice));
    }

    pub(super) fn play_sound(&mut self, name: &'static str) {
        self.sounds.push((Atlas::SHARED, Sound { name, pan: 0.0, pitch: 1.0 }));
    }

    /// Shows an error as a notice.
    pub(super) fn or_warn<T>(&mut self, result: Result<T, String>) -> Option<T> {
        let trouble = |cause: String| {
            self.play_sound("refuse");
            self.notices.warn(&cause);
        };
        result.map_err(trouble).ok()
    }

    pub(super) fn fresh_seed(&mut self) -> u64 {
        self.seeds.below(u32::MAX).into()
    }

    /// The header for a new run, with a fresh seed and the edits that are in force.
    pub(super) fn header(&mut self, game: &Cartridge, difficulty: Difficulty) -> Result<Header, String> {
        let mut header = Header::new(game, self.fresh_seed(), difficulty)?;
        self.edits.get(game.info.id).into_iter().for_each(|edits| header.use_edits(edits));
        Ok(header)
    }

    /// A new run with the same choices as the current one.
    pub(super) fn rematch(&mut self) -> Result<Run, String> {
        let session = self.session.as_ref().ok_or("there is no run to play again")?;
        let game = session.game();
        let last = session.run.header.clone();
        let mut header = self.header(&game, last.setup.difficulty)?;
        header.setup.map = last.setup.map;
        header.setup.rivals = last.setup.rivals;
        header.setup.players = last.setup.players;
        if last.practice.contains(&Practice::ChosenSeed) {
            header.setup.seed = last.setup.seed;
        }
        let lasting = [Practice::ChosenSeed, Practice::CustomMap];
        header.practice.extend(lasting.into_iter().filter(|mark| last.practice.contains(mark)));
        Run::start(&game, header)
    }

    pub(super) fn quick_save(&mut self) {
        if let Some(session) = self.session.as_ref().filter(|session| !session.finished) {
            self.records.quick_save(Save::of(&session.run, None));
            self.notices.say("Saved");
            self.play_sound("save");
        }
    }

    /// The game's saved run. If there is one, the run that it replaces is suspended.
    pub(super) fn quick_load(&mut self, game: &Cartridge) -> Option<Run> {
        let Some(mut run) = self.records.read(|storage, notices| storage.save(game, notices)) else {
            self.notices.say("Nothing is saved yet: Ctrl+S saves");
            self.play_sound("refuse");
            return None;
        };
        run.header.practice.insert(Practice::LoadedSave);
        self.suspend();
        self.notices.say("Loaded, as a practice run");
        self.play_sound("save");
        Some(run)
    }

    /// Leaves the current run, keeping it for Continue unless it is finished.
    pub(super) fn suspend(&mut self) {
        // A run that never began, because no window could be opened, isn't worth continuing.
        if let Some(session) =
            self.session.take().filter(|session| !session.finished && session.run.state.tick() > 0)
        {
            let save = Save::of(&session.run, None);
            self.keep_recording(Arc::new(save.replay.clone()));
            self.records.suspend(save);
        }
    }

    pub(super) fn keep_recording(&self, replay: Arc<Replay>) {
        self.records.keep_last_run(replay.clone());
        if let Some(path) = &self.record_to {
            self.records.write_file(path.clone(), move || replay.to_json().into_bytes());
        }
    }
}
