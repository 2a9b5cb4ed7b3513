//! What live play, demos and replays share: turning real time into ticks, and showing a game between them.

use crate::draw::{DrawList, Effects};
use crate::game::{Frame, SeatView};
use crate::net::{Bout, Smoothing};
use crate::records::Settings;
use crate::run::State;
use crate::sim::{Seat, TICK_SECONDS, TICKS_PER_SECOND, Vec2};

#[derive(Debug)]
pub struct Presenter {
    pub effects: Effects,
    /// The part of a tick that has passed since the last whole one.
    accumulator: f64,
    pub distant: Option<Distant>,
}

/// Over a network, the bout keeps the time, and smooths what its wrong guesses leave.
#[derive(Debug)]
pub struct Distant {
    blend: f32,
    smoothing: Smoothing,
}

impl Distant {
    pub fn of(bout: &Bout) -> Self {
        Self { blend: bout.blend(), smoothing: bout.smoothing }
    }
}

impl Presenter {
    pub fn new() -> Self {
        Self { effects: Effects::new(), accumulator: 0.0, distant: None }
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
        self.distant.as_ref().map_or(self.accumulator as f32, |distant| distant.blend)
    }

    /// Where to show the pointer of a seat whose devices aren't at hand.
    fn pointer_of(&self, state: &State, seat: Seat) -> Vec2 {
        let smoothed = self.distant.as_ref().map(|distant| distant.smoothing.pointers[seat.index()]);
        smoothed.unwrap_or(seat.input(&state.inputs().0).pointer())
    }

    /// The frame for `state` at the end of its last tick, as if all its players were at this screen.
    pub fn still<'a>(&self, state: &State) -> Frame<'a> {
        let mut frame = Frame::at(state.tick(), self.pointer_of(state, Seat::FIRST));
        for (seat, view) in Seat::first(state.players()).zip(&mut frame.seats) {
            *view = SeatView { pointer: self.pointer_of(state, seat), is_here: true, ..*view };
            self.distant
                .iter()
                .for_each(|distant| view.correction = distant.smoothing.corrections[seat.index()]);
        }
        frame
    }

    /// The same, blended between its last two ticks.
    pub fn frame<'a>(&self, state: &State) -> Frame<'a> {
        let end = self.still(state);
        Frame { blend: self.blend(), time: (end.time - (1.0 - self.blend()) * TICK_SECONDS).max(0.0), ..end }
    }

    pub fn draw(&self, list: &mut DrawList, state: &State, frame: &Frame) {
        state.game().draw(list, frame);
        self.effects.draw(list);
    }
}
