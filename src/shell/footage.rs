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
}

impl Footage {
    /// From the moment `tick`, or from its end if that comes first.
    pub fn new(replay: Arc<Replay>, tick: Tick, catalogue: &[Cartridge]) -> Result<Self, String> {
        let (mut playback, mut presenter) = (Playback::start(replay, catalogue)?, Presenter::new());
        // No effect lasts longer than a few seconds.
        let effects_from = tick.min(playback.replay.ending.ticks).saturating_sub(ticks(4.0));
        while playback.state.tick() < tick
            && playback.step((playback.state.tick() >= effects_from).then_some(&mut presenter.effects))?
        {
            presenter.effects.advance(TICK_SECONDS);
        }
        Ok(Self { playback, presenter, prompts: Vec::new() })
    }

    pub fn advance(&mut self, seconds: f32) {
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
