//! A game that plays itself, for the menu's cards and the title screens.

use super::prelude::*;
use crate::game::{Difficulty, Outcome};
use crate::run::{Header, State};
use crate::shell::cursors;
use crate::shell::presenter::Presenter;
use crate::sim::{Tick, ticks};
use serde_json::Value;

/// Demos skip their quiet opening, a little each frame so that the menu appears at once.
const OPENING_TICKS: Tick = ticks(14.0);
const SKIP_TICKS_A_FRAME: Tick = 160;
const LONGEST_TICKS: Tick = ticks(150.0);

pub struct Demo {
    pub game: Cartridge,
    /// `None` if the game refuses its own tuning. Starting it will say why.
    state: Option<State>,
    /// What it plays again when it ends, and whether on a new seed.
    pub(super) header: Option<Header>,
    reseeds: bool,
    presenter: Presenter,
}

fn classic(game: &Cartridge, context: &mut Context) -> Result<Header, String> {
    let mut header = Header::new(game, context.fresh_seed(), Difficulty::Medium)?;
    header.setup.rivals = if game.info.has_rivals { 3 } else { 1 };
    Ok(header)
}

impl Demo {
    /// Classic, on the default map.
    pub fn new(game: Cartridge, context: &mut Context) -> Self {
        Self::start(game, classic(&game, context).ok(), true)
    }

    /// Classic for `players` on any map, or why the game refuses it.
    pub fn on_map(
        game: Cartridge,
        map: Option<Value>,
        players: u32,
        context: &mut Context,
    ) -> Result<Self, String> {
        let mut header = classic(&game, context)?;
        header.seat(&game, players);
        header.setup.map = map;
        let state = Some(State::start(&game, &header)?);
        Ok(Self { game, state, header: Some(header), reseeds: true, presenter: Presenter::new() })
    }

    pub fn of(game: Cartridge, header: &Header) -> Self {
        Self::start(game, Some(header.clone()), false)
    }

    fn start(game: Cartridge, header: Option<Header>, reseeds: bool) -> Self {
        let state = header.as_ref().and_then(|header| State::start(&game, header).ok());
        Self { game, state, header, reseeds, presenter: Presenter::new() }
    }

    pub fn advance(&mut self, seconds: f32, context: &mut Context) {
        let Some(state) = &mut self.state else { return };
        self.presenter.apply_settings(&context.records.settings);
        self.presenter.effects.advance(seconds);
        let skipped = OPENING_TICKS.saturating_sub(state.tick()).min(SKIP_TICKS_A_FRAME);
        for tick in 0..skipped + self.presenter.ticks_due(seconds) {
            if state.game().outcome() != Outcome::Playing || state.tick() > LONGEST_TICKS {
                if let Some(header) = self.header.as_mut().filter(|_| self.reseeds) {
                    header.setup.seed = context.fresh_seed();
                }
                *self = Self::start(self.game, self.header.take(), self.reseeds);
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

    /// The game and the bot's pointers.
    pub fn draw_with_cursor(&self, list: &mut DrawList) {
        self.draw(list);
        if let Some(state) =
            self.state.as_ref().filter(|_| self.game.info.pointer == crate::game::Pointer::Steered)
        {
            cursors::draw_all(list, state, &self.presenter.frame(state));
        }
    }
}
