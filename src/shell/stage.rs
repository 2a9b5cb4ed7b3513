//! What live play, demos and replays share: turning real time into ticks, and showing a game between them.

use crate::draw::{DrawList, Effects};
use crate::game::Frame;
use crate::records::Settings;
use crate::run::State;
use crate::sim::{TICK_SECONDS, TICKS_PER_SECOND};

#[derive(Debug)]
pub struct Stage {
    pub effects: Effects,
    /// The part of a tick that has passed since the last whole one.
    owed: f64,
}

impl Stage {
    pub fn new() -> Self {
        Self { effects: Effects::new(), owed: 0.0 }
    }

    pub fn obey(&mut self, settings: &Settings) {
        (self.effects.may_shake, self.effects.may_flash) = (settings.shake, settings.flashes);
    }

    /// How many ticks fall due when `seconds` more of game time pass.
    pub fn ticks_due(&mut self, seconds: f32) -> u32 {
        self.owed += f64::from(seconds) * f64::from(TICKS_PER_SECOND);
        let due = self.owed.floor();
        self.owed -= due;
        due as u32
    }

    pub fn blend(&self) -> f32 {
        self.owed as f32
    }

    /// The frame for `state`, blended between its last two ticks.
    pub fn frame<'a>(&self, state: &State) -> Frame<'a> {
        let end = Frame::at(state.tick(), state.input().pointer());
        Frame { blend: self.blend(), time: (end.time - (1.0 - self.blend()) * TICK_SECONDS).max(0.0), ..end }
    }

    pub fn draw(&self, list: &mut DrawList, state: &State, frame: &Frame) {
        state.game().draw(list, frame);
        self.effects.draw(list);
    }
}
