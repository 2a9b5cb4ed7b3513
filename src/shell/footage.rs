//! A replay that fills the canvas, as its player saw it: for captures, the benchmark and the lab.

use super::cursors;
use super::presenter::Presenter;
use crate::draw::DrawList;
use crate::game::{Cartridge, Frame, Pointer, SeatView};
use crate::run::{Playback, Replay};
use crate::sim::{Action, TICK_SECONDS, Tick, ticks};
use std::sync::Arc;

pub struct Footage {
    pub playback: Playback,
    pub(super) presenter: Presenter,
    pub(super) prompts: Vec<(Action, String)>,
    /// The tick that it was opened for.
    moment: Tick,
}

impl Footage {
    /// From the moment `tick`, or from its end if that comes first.
    pub fn new(replay: Arc<Replay>, tick: Tick, catalogue: &[Cartridge]) -> Result<Self, String> {
        Self::short_of(replay, tick, 0, catalogue)
    }

    /// From `lead_in` ticks earlier. Advancing by those gives the very picture that [`Self::new`] starts on.
    pub fn short_of(
        replay: Arc<Replay>,
        tick: Tick,
        lead_in: Tick,
        catalogue: &[Cartridge],
    ) -> Result<Self, String> {
        let (moment, playback) = (tick.min(replay.ending.ticks), Playback::start(replay, catalogue)?);
        let mut footage = Self { playback, presenter: Presenter::new(), prompts: Vec::new(), moment };
        footage.play_to(moment.saturating_sub(lead_in))?;
        Ok(footage)
    }

    fn play_to(&mut self, tick: Tick) -> Result<(), String> {
        let Self { playback, presenter, moment, .. } = self;
        // No effect lasts longer than a few seconds.
        let effects_from = moment.saturating_sub(ticks(4.0));
        while playback.state.tick() < tick
            && playback.step((playback.state.tick() >= effects_from).then_some(&mut presenter.effects))?
        {
            presenter.effects.advance(TICK_SECONDS);
        }
        Ok(())
    }

    pub fn advance(&mut self, seconds: f32) {
        let tick = self.playback.state.tick();
        if tick < self.moment {
            self.play_to(self.moment.min(tick + ticks(seconds))).ok();
            return;
        }
        self.presenter.effects.advance(seconds);
        for _ in 0..self.presenter.ticks_due(seconds) {
            self.playback.step(Some(&mut self.presenter.effects)).ok();
        }
    }

    pub fn draw(&self, list: &mut DrawList) {
        let state = &self.playback.state;
        let frame = self.presenter.still(state);
        let seats = frame.seats.map(|view| SeatView { prompts: &self.prompts, ..view });
        self.presenter.draw(list, state, &Frame { prompts: &self.prompts, seats, ..frame });
        if state.cartridge().info.pointer == Pointer::Steered {
            cursors::draw_all(list, state, &frame);
        }
    }
}
