//! The run that a person is playing, and the file that it is kept in.

use super::devices::Devices;
use super::input_mapper::InputMapper;
use super::presenter::Presenter;
use crate::draw::{DrawList, Music};
use crate::game::{Cartridge, Frame, Mode};
use crate::records::{Occasion, Records, RunFile, Settings, Table};
use crate::run::{History, Practice, Run, State};
use crate::sim::{Action, Input, Tick, Vec2, Whole, ticks};

/// Of real time or the game's, whichever is faster. It leaves a slow disk room to keep within half a minute.
const KEEP_SECONDS: f32 = 20.0;

pub struct Session {
    pub run: Run,
    pub file: RunFile,
    /// The tick at which it was last written, and the seconds played since.
    kept_at: Option<Tick>,
    since_kept: f32,
    history: History,
    /// The start of its round, if that was seen, so that a long run needn't be played again to get there.
    round_start: Option<State>,
    pub input_mapper: InputMapper,
    pub presenter: Presenter,
    pub prompts: Vec<(Action, String)>,
    /// The table that it would enter if it were ranked, whose best score the HUD shows.
    ranked_table: Table,
    /// Its score is in the tables, so there is nothing left to save or suspend.
    pub finished: bool,
}

impl Session {
    pub fn new(mut run: Run, file: RunFile, settings: &Settings) -> Self {
        // The devices all belong to the first seat, and the bot takes any others.
        if run.state.players() > 1 {
            run.header.practice.insert(Practice::Bot);
        }
        Self {
            input_mapper: InputMapper::new(
                run.state.cartridge().info,
                run.header.setup.mode,
                &settings.bindings,
            ),
            history: History::new(),
            round_start: None,
            presenter: Presenter::new(),
            prompts: Vec::new(),
            ranked_table: Table { practice: false, ..Table::of(&run.header) },
            finished: false,
            run,
            file,
            kept_at: None,
            since_kept: 0.0,
        }
    }

    pub fn game(&self) -> Cartridge {
        *self.run.state.cartridge()
    }

    /// What the game calls this run's map, if the seed made it and it is worth trying again.
    pub fn seeded_map(&self) -> Option<&'static str> {
        let setup = &self.run.header.setup;
        self.game().info.seeded_map.filter(|_| setup.mode == Mode::Classic && setup.map.is_none())
    }

    /// A run that never began, because no window could be opened, isn't.
    pub fn is_worth_keeping(&self) -> bool {
        !self.finished && self.run.state.tick() > 0
    }

    /// Has it written in the background, unless nothing has happened since it last was.
    pub fn keep(&mut self, records: &Records, occasion: Occasion) {
        let tick = Some(self.run.state.tick());
        if self.is_worth_keeping() && self.kept_at != tick {
            records.keep(self.run.clone(), self.file.clone(), occasion);
            (self.kept_at, self.since_kept) = (tick, 0.0);
        }
    }

    pub fn play(&mut self, seconds: f32, devices: &Devices, records: &Records) {
        self.step(seconds, devices, &records.settings);
        self.since_kept += seconds;
        let is_behind = |kept_at| self.run.state.tick() - kept_at >= ticks(KEEP_SECONDS);
        if (self.since_kept >= KEEP_SECONDS || self.kept_at.is_none_or(is_behind)) && !self.run.is_over() {
            self.keep(records, Occasion::Timer);
        }
    }

    fn step(&mut self, seconds: f32, devices: &Devices, settings: &Settings) {
        let Whole(percent) = settings.game_speed;
        if percent < 100 {
            self.run.header.practice.insert(Practice::Slowed);
        }
        let seconds = seconds * percent as f32 / 100.0;
        self.presenter.apply_settings(settings);
        self.presenter.effects.advance(seconds);
        // They go in as input, so that a replay needs no settings.
        let campaign = self.game().info.campaign.filter(|_| self.run.header.setup.mode != Mode::Classic);
        let auto_spend = campaign.and_then(|campaign| campaign.auto_spend).filter(|_| settings.auto_spend);
        let aim_assist = campaign.and_then(|campaign| campaign.aim_assist).filter(|_| devices.is_steering());
        let speed = self.run.state.game().speed() as f32;
        for _ in 0..self.presenter.ticks_due(seconds * speed) {
            self.note_round_start();
            let input = self.input_mapper.take(devices.pointer);
            // Presses come no faster than usual, so each gets its answer.
            self.presenter.effects.set_speed(if input.pressed == 0 { speed } else { 1.0 });
            let inputs =
                self.run.state.with_bots(auto_spend.into_iter().chain(aim_assist).fold(input, Input::hold));
            self.history.step(&mut self.run, inputs, Some(&mut self.presenter.effects));
        }
    }

    fn note_round_start(&mut self) {
        let state = &self.run.state;
        if state.game().headway().round_began == Some(state.tick()) {
            self.round_start = Some(state.clone());
        }
    }

    /// The run as it stood when its round began, as practice.
    pub fn retry_round(&self) -> Result<Run, String> {
        self.run.retry_round(self.round_start.as_ref())
    }

    /// How far back it can go. With other players there, it can't.
    pub fn rewind_left(&self) -> Tick {
        if self.run.state.players() == 1 { self.history.left(&self.run) } else { 0 }
    }

    pub fn rewind(&mut self, seconds: f32) {
        let ticks = self.presenter.ticks_due(seconds).min(self.rewind_left());
        self.history.go_back(&mut self.run, ticks);
        self.round_start.take_if(|start| start.tick() > self.run.state.tick());
        // What is left of the future fades quickly.
        self.presenter.effects.advance(seconds * 2.0);
        self.input_mapper.interrupt();
        self.kept_at = None;
    }

    pub fn music(&self) -> Music {
        (self.game().info.id, self.run.state.game().tune())
    }

    pub fn draw(&self, list: &mut DrawList, records: &Records, pointer: Option<Vec2>, paused: bool) {
        let state = &self.run.state;
        let best = records.tables.best(&self.ranked_table);
        let frame = self.presenter.frame(state);
        let pointer = pointer.unwrap_or(frame.pointer);
        self.presenter.draw(list, state, &Frame { pointer, paused, best, prompts: &self.prompts, ..frame });
    }
}
