//! The ways that the current run is left, ended, saved or replaced. None of them loses it.

use super::context::Context;
use super::hints::shortcut;
use super::seating::Occupant;
use super::session::Session;
use crate::draw::Clock;
use crate::game::{Cartridge, Difficulty, Mode, Pick};
use crate::records::{Occasion, RunFile, Score};
use crate::run::{Header, Practice, Run};

/// How far a run has come, in a player's words.
pub(super) fn progress(run: &Run) -> String {
    let what = match run.header.setup.pick() {
        Pick::Classic => String::new(),
        Pick::Stage(number) => format!("stage {number}, "),
        Pick::Endless(number) => format!("endless {number}, "),
        Pick::FullRun => "Full run, ".into(),
        Pick::Daily(_) => "Daily, ".into(),
    };
    format!("{what}{} points, {}", run.state.game().score(), Clock::of_ticks(run.state.tick()))
}

impl Context {
    /// Makes `run` the current one, and suspends any other.
    pub(super) fn begin(&mut self, run: Run, file: RunFile, occupants: Vec<Occupant>) {
        self.suspend();
        let session = self.session.insert(Session::new(run, file, occupants, &self.records.settings));
        session.seating.spread_pointers(&mut self.devices);
    }

    /// Leaves the current run, keeping it for Continue unless it is finished.
    pub(super) fn suspend(&mut self) {
        if let Some(session) = self.session.take().filter(Session::is_worth_keeping) {
            if session.is_online() {
                // It can't be taken up again, so its score stands.
                self.records.finish(session.run, session.file);
            } else {
                self.records.keep(session.run, session.file, Occasion::Leaving);
            }
        }
    }

    /// What a question should say will become of `run`, if it is thrown away.
    pub(super) fn fate_of(&self, run: &Run) -> String {
        let is_listed = self.records.tables.would_list(&Score::of(run, self.records.settings.initials));
        let score = if is_listed { "Its top-ten score will be kept" } else { "No score will be listed" };
        format!("Your run ends at {}.\n{score}.", progress(run))
    }

    /// Ends a run with no end screen.
    pub(super) fn throw_away(&mut self, run: Run, file: RunFile) {
        let score = self.records.finish(run, file);
        if self.records.tables.contains(&score) {
            self.notices.say(&format!("{} points listed as {}", score.score, String::from(score.initials)));
        }
    }

    /// A run for whoever has joined, with nothing more to choose.
    pub(super) fn start(
        &mut self,
        game: &Cartridge,
        pick: Pick,
        difficulty: Difficulty,
    ) -> Result<Run, String> {
        let mut header = self.header(game, pick, difficulty)?;
        header.seat(game, self.players(game.info));
        Run::start(game, header)
    }

    /// A new run with the same choices as the current one.
    pub(super) fn rematch(&mut self, keeps_seed: bool) -> Result<Run, String> {
        let (game, header) = self.same_choices(keeps_seed)?;
        Run::start(&game, header)
    }

    /// The same, from its stage's checkpoint.
    pub(super) fn retry_from_checkpoint(&mut self) -> Result<Run, String> {
        let (game, mut header) = self.same_choices(false)?;
        header.use_checkpoint();
        Run::start(&game, header)
    }

    fn same_choices(&mut self, keeps_seed: bool) -> Result<(Cartridge, Header), String> {
        let session = self.session.as_ref().ok_or("there is no run to play again")?;
        let game = session.game();
        let mut last = session.run.header.clone();
        // A new map was asked for by name, which outweighs `--seed`.
        if !keeps_seed && session.seeded_map().is_some() {
            last.practice.remove(&Practice::ChosenSeed);
        }
        let mut header = self.header(&game, last.setup.pick(), last.setup.difficulty)?;
        // A stage's own map may have been edited since.
        if last.setup.mode == Mode::Classic || last.practice.contains(&Practice::CustomMap) {
            header.setup.map = last.setup.map;
        }
        header.setup.rivals = last.setup.rivals;
        header.setup.teams = last.setup.teams;
        header.setup.players = last.setup.players;
        header.practice.extend(keeps_seed.then_some(Practice::Retried));
        if keeps_seed || last.practice.contains(&Practice::ChosenSeed) {
            header.setup.seed = last.setup.seed;
        }
        let lasting = [Practice::ChosenSeed, Practice::CustomMap];
        header.practice.extend(lasting.into_iter().filter(|mark| last.practice.contains(mark)));
        Ok((game, header))
    }

    /// Another stage, or this one's Endless, for the current run's players and at its difficulty.
    pub(super) fn sequel(&mut self, pick: Pick) -> Result<Run, String> {
        let session = self.session.as_ref().ok_or("there is no run to go on from")?;
        let (game, last) = (session.game(), session.run.header.clone());
        let mut header = self.header(&game, pick, last.setup.difficulty)?;
        header.setup.players = last.setup.players;
        let keeps_map =
            header.setup.stage == last.setup.stage && last.practice.contains(&Practice::CustomMap);
        if let Some(map) = last.setup.map.filter(|_| keeps_map) {
            header.use_custom_map(map);
        }
        Run::start(&game, header)
    }

    pub(super) fn quick_save(&mut self) {
        if let Some(session) = self.session.as_ref().filter(|session| !session.finished) {
            self.records.quick_save(session.run.clone());
        }
    }

    /// The game's saved run.
    pub(super) fn quick_load(&mut self, game: &Cartridge) -> Option<Run> {
        let saved = self.records.read(|storage, notices| storage.save(game, notices));
        // So that the word of a save just made doesn't come after the word of its loading.
        self.advance(0.0);
        let Some(mut run) = saved else {
            self.notices.say(&format!("Nothing is saved yet: {} saves", shortcut('S')));
            self.play_sound("refuse");
            return None;
        };
        run.header.practice.insert(Practice::LoadedSave);
        self.notices.say("Loaded, as a practice run");
        self.play_sound("save");
        Some(run)
    }
}
