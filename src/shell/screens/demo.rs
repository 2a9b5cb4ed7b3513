//! A game that plays itself, for the menu's cards and the title screens.

use super::prelude::*;
use crate::game::{Difficulty, Outcome};
use crate::run::{Header, State};
use crate::shell::presenter::Presenter;
use crate::sim::{Tick, ticks};

/// Demos skip their quiet opening, a little each frame so that the menu appears at once.
const OPENING_TICKS: Tick = ticks(14.0);
const SKIP_TICKS_A_FRAME: Tick = 160;
const LONGEST_TICKS: Tick = ticks(150.0);

pub struct Demo {
    pub game: Cartridge,
    /// `None` if the game refuses its own tuning. Starting it will say why.
    state: Option<State>,
    /// What it plays again when it ends. Without one, it is Classic on a new seed.
    header: Option<Header>,
    presenter: Presenter,
}

impl Demo {
    pub fn new(game: Cartridge, context: &mut Context) -> Self {
        let header = Header::new(&game, context.fresh_seed(), Difficulty::Medium).map(|mut header| {
            header.setup.rivals = if game.info.has_rivals { 3 } else { 1 };
            header
        });
        Self {
            game,
            state: header.and_then(|header| State::start(&game, &header)).ok(),
            header: None,
            presenter: Presenter::new(),
        }
    }

    pub fn of(game: Cartridge, header: &Header) -> Self {
        let state = State::start(&game, header).ok();
        Self { game, state, header: Some(header.clone()), presenter: Presenter::new() }
    }

    pub fn advance(&mut self, seconds: f32, context: &mut Context) {
        let Some(state) = &mut self.state else { return };
        self.presenter.apply_settings(&context.records.settings);
        self.presenter.effects.advance(seconds);
        let skipped = OPENING_TICKS.saturating_sub(state.tick()).min(SKIP_TICKS_A_FRAME);
        for tick in 0..skipped + self.presenter.ticks_due(seconds) {
            if state.game().outcome() != Outcome::Playing || state.tick() > LONGEST_TICKS {
                let again = self.header.as_ref().map(|header| Self::of(self.game, header));
                *self = again.unwrap_or_else(|| Self::new(self.game, context));
                return;
            }
            let input = state.bot();
            state.step(input, (tick >= skipped).then_some(&mut self.presenter.effects));
        }
        self.presenter.effects.sounds.clear();
    }

    pub fn draw(&self, list: &mut DrawList) {
        if let Some(state) = &self.state {
            self.presenter.draw(list, state, &self.presenter.frame(state));
        }
    }

    /// The game and the bot's pointer.
    pub fn draw_with_cursor(&self, list: &mut DrawList) {
        self.draw(list);
        if let Some(state) =
            self.state.as_ref().filter(|_| self.game.info.pointer == crate::game::Pointer::Steered)
        {
            list.layer(Layer::Hud);
            list.sprite("cursor", state.input().pointer());
        }
    }
}
