//! The run that a person is playing.

use super::controller::Controller;
use super::stage::Stage;
use crate::draw::DrawList;
use crate::game::{Cartridge, Frame};
use crate::records::{Records, Settings, Table};
use crate::run::{Practice, Run};
use crate::sim::{Action, Vec2};

pub struct Session {
    pub run: Run,
    pub controller: Controller,
    pub stage: Stage,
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
            controller: Controller::new(run.state.cartridge().info, &settings.bindings),
            stage: Stage::new(),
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
        if settings.game_speed.0 < 100 {
            self.run.header.practice.insert(Practice::Slowed);
        }
        let seconds = seconds * settings.game_speed.0 as f32 / 100.0;
        self.stage.obey(settings);
        self.stage.effects.advance(seconds);
        for _ in 0..self.stage.ticks_due(seconds * self.run.state.game().speed() as f32) {
            let inputs = self.run.state.with_bots(self.controller.take(pointer));
            self.run.step(inputs, Some(&mut self.stage.effects));
        }
    }

    pub fn draw(&self, list: &mut DrawList, records: &Records, pointer: Option<Vec2>, paused: bool) {
        let (state, best) = (&self.run.state, records.tables.best(&self.ranked_table));
        let frame = self.stage.frame(state);
        let pointer = pointer.unwrap_or(frame.pointer);
        self.stage.draw(list, state, &Frame { pointer, paused, best, prompts: &self.prompts, ..frame });
    }
}
