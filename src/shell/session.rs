//! The run that is being played, and the file that it is kept in.

use super::controllers::Controllers;
use super::presenter::Presenter;
use super::seating::{Occupant, Seating};
use crate::draw::{DrawList, Music};
use crate::game::{Cartridge, Frame, Mode, Trigger};
use crate::records::{Occasion, Records, RunFile, Settings, Table};
use crate::run::{History, Inputs, Practice, Run, State};
use crate::sim::{Seat, Tick, Whole, ticks};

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
    pub seating: Seating,
    pub presenter: Presenter,
    /// The table that it would enter if it were ranked, whose best score the HUD shows.
    ranked_table: Table,
    /// Its score is in the tables, so there is nothing left to save or suspend.
    pub finished: bool,
    /// What the end screen says if it is neither won nor lost.
    pub why_stopped: &'static str,
}

impl Session {
    pub fn new(mut run: Run, file: RunFile, occupants: Vec<Occupant>, settings: &Settings) -> Self {
        run.header.practice.extend(occupants.contains(&Occupant::Bot).then_some(Practice::Bot));
        let mut presenter = Presenter::new();
        presenter.effects.seats_here =
            std::array::from_fn(|seat| matches!(occupants.get(seat), Some(Occupant::Person(_))));
        let is_guest = occupants.first() == Some(&Occupant::Remote);
        Self {
            why_stopped: if is_guest { "The host gave up" } else { "You gave up" },
            seating: Seating::new(occupants, &run.state, settings),
            history: History::new(),
            round_start: None,
            presenter,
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

    pub fn is_online(&self) -> bool {
        self.seating.occupants().contains(&Occupant::Remote)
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

    pub fn play(&mut self, seconds: f32, devices: &Controllers, records: &Records) {
        self.step(seconds, devices, &records.settings);
        self.since_kept += seconds;
        let is_behind = |kept_at| self.run.state.tick() - kept_at >= ticks(KEEP_SECONDS);
        if (self.since_kept >= KEEP_SECONDS || self.kept_at.is_none_or(is_behind)) && !self.run.is_over() {
            self.keep(records, Occasion::Timer);
        }
    }

    fn step(&mut self, seconds: f32, devices: &Controllers, settings: &Settings) {
        let Whole(percent) = settings.game_speed;
        if percent < 100 {
            self.run.header.practice.insert(Practice::Slowed);
        }
        let seconds = seconds * percent as f32 / 100.0;
        self.presenter.apply_settings(settings);
        self.presenter.effects.advance(seconds);
        let speed =
            self.run.state.game().speed().min(self.run.header.setup.top_speed.unwrap_or(u32::MAX)) as f32;
        self.seating.take_up_held(devices);
        for _ in 0..self.presenter.ticks_due(seconds * speed) {
            self.note_round_start();
            let mut has_press = false;
            let inputs = Inputs::from_fn(self.run.state.players(), |seat| {
                let input = self.seating.take(seat, devices, settings);
                has_press |= input.is_some_and(|input| input.pressed != 0);
                input.unwrap_or_else(|| self.run.state.bot_for(seat))
            });
            // Presses come no faster than usual, so each gets its answer.
            self.presenter.effects.set_speed(if has_press { 1.0 } else { speed });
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

    /// Whether `trigger` is the key that rewinds.
    pub fn rewinds(&self, trigger: Trigger) -> bool {
        self.seating.people().iter().any(|person| person.mapper.rewinds(trigger))
    }

    pub fn rewind(&mut self, seconds: f32) {
        let ticks = self.presenter.ticks_due(seconds).min(self.rewind_left());
        self.history.go_back(&mut self.run, ticks);
        self.round_start.take_if(|start| start.tick() > self.run.state.tick());
        // What is left of the future fades quickly.
        self.presenter.effects.advance(seconds * 2.0);
        self.seating.interrupt();
        self.kept_at = None;
    }

    /// Those who have beaten other people, once it is over.
    pub fn winners(&self) -> Vec<Seat> {
        let has_rivalry = self.run.is_over() && self.run.state.players() > 1;
        self.run
            .header
            .setup
            .seats()
            .filter(|seat| has_rivalry && self.run.state.game().is_winner(*seat))
            .collect()
    }

    pub fn music(&self) -> Music {
        (self.game().info.id, self.run.state.game().tune())
    }

    /// With `devices`, the people here have their newest pointers.
    pub fn frame(&self, devices: Option<&Controllers>) -> Frame<'_> {
        self.seating.frame(self.presenter.frame(&self.run.state), devices)
    }

    pub fn draw(&self, list: &mut DrawList, records: &Records, devices: Option<&Controllers>, paused: bool) {
        let best = records.tables.best(&self.ranked_table);
        self.presenter.draw(list, &self.run.state, &Frame { paused, best, ..self.frame(devices) });
    }
}
