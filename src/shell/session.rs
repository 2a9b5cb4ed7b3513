//! The run that a person is playing.

use super::input_mapper::InputMapper;
use super::presenter::Presenter;
use crate::draw::DrawList;
use crate::game::{Cartridge, Frame};
use crate::records::{Records, Settings, Table};
use crate::run::{Practice, Run};
use crate::sim::{Action, Vec2, Whole};

pub struct Session {
    pub run: Run,
    pub input_mapper: InputMapper,
    pub presenter: Presenter,
    pub prompts: Vec<(Action, String)>,
    /// The table that it would enter if it were ranked, whose best score the HUD shows.
    ranked_table: Table,
    /// Its score is in the tables, so there is nothing left to save or suspend.
    pub finished: bool,
}

impl Session {
    pub fn new(mut run: Run, settings: &Settings) -> Self {
        // The devices all belong to the first seat, and the bot takes any others.
        if run.state.players() > 1 {
            run.header.practice.insert(Practice::Bot);
        }
        Self {
            input_mapper: InputMapper::new(run.state.cartridge().info, &settings.bindings),
            presenter: Presenter::new(),
            prompts: Vec::new(),
            ranked_table: Table { practice: false, ..Table::of(&run.header) },
            finished: false,
            run,
        }
    }

    pub fn game(&self) -> Cartridge {
        *self.run.state.cartridge()
    }

    pub fn play(&mut self, seconds: f32, pointer: Vec2, settings: &Settings) {
        let Whole(percent) = settings.game_speed;
        if percent < 100 {
            self.run.header.practice.insert(Practice::Slowed);
        }
        let seconds = seconds * percent as f32 / 100.0;
        self.presenter.apply_settings(settings);
        self.presenter.effects.advance(seconds);
        for _ in 0..self.presenter.ticks_due(seconds * self.run.state.game().speed() as f32) {
            let inputs = self.run.state.with_bots(self.input_mapper.take(pointer));
            self.run.step(inputs, Some(&mut self.presenter.effects));
        }
    }

    pub fn draw(&self, list: &mut DrawList, records: &Records, pointer: Option<Vec2>, paused: bool) {
        let state = &self.run.state;
        let best = records.tables.best(&self.ranked_table);
        let frame = self.presenter.frame(state);
        let pointer = pointer.unwrap_or(frame.pointer);
        self.presenter.draw(list, state, &Frame { pointer, paused, best, prompts: &self.prompts, ..frame });
    }
}
