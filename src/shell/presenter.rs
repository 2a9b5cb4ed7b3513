//! What live play, demos and replays share: turning real time into ticks, and showing a game between them.

use crate::draw::{DrawList, Effects, SpriteMut};
use crate::game::{Frame, SeatView};
use crate::records::Settings;
use crate::run::State;
use crate::sim::{Input, TICK_SECONDS, TICKS_PER_SECOND, Vec2};

#[derive(Debug)]
pub struct Presenter {
    pub effects: Effects,
    /// The part of a tick that has passed since the last whole one.
    accumulator: f64,
}

impl Presenter {
    pub fn new() -> Self {
        Self { effects: Effects::new(), accumulator: 0.0 }
    }

    pub fn apply_settings(&mut self, settings: &Settings) {
        self.effects.may_shake = settings.shake;
        self.effects.may_flash = settings.flashes;
    }

    /// How many ticks fall due when `seconds` more of game time pass.
    pub fn ticks_due(&mut self, seconds: f32) -> u32 {
        self.accumulator += f64::from(seconds) * f64::from(TICKS_PER_SECOND);
        let due = self.accumulator.floor();
        self.accumulator -= due;
        due as u32
    }

    pub fn blend(&self) -> f32 {
        self.accumulator as f32
    }

    /// The frame for `state`, blended between its last two ticks.
    pub fn frame<'a>(&self, state: &State) -> Frame<'a> {
        let end = Frame::at(state.tick(), state.input().pointer());
        let time = (end.time - (1.0 - self.blend()) * TICK_SECONDS).max(0.0);
        let view = |input: Input| SeatView { pointer: input.pointer(), is_here: true, ..SeatView::default() };
        let mut seats = end.seats;
        seats
            .iter_mut()
            .zip(state.inputs().of(state.players()))
            .for_each(|(seat, input)| *seat = view(*input));
        Frame { blend: self.blend(), time, seats, ..end }
    }

    pub fn draw(&self, list: &mut DrawList, state: &State, frame: &Frame) {
        state.game().draw(list, frame);
        self.effects.draw(list);
    }

    /// Call it after [`Self::draw`], whose shake moves only what the list already holds.
    pub fn draw_cursor<'a>(list: &'a mut DrawList, state: &State, at: Vec2) -> SpriteMut<'a> {
        list.camera(None);
        list.layer(state.cartridge().info.cursor_layer);
        list.sprite("cursor", at)
    }
}
