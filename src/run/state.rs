//! A game at one tick, and the fingerprint of all the input that led there.

use super::{Ending, Header};
use crate::draw::Effects;
use crate::game::{Cartridge, DynGame, Outcome};
use crate::sim::{Action, Checksum, Input, Tick};
use serde::{Deserialize, Serialize};

pub struct State {
    pub(super) game: Box<dyn DynGame>,
    pub(super) clock: Clock,
    pub(super) cartridge: Cartridge,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(super) struct Clock {
    tick: Tick,
    last_input: Input,
    all_input: Checksum,
}

impl State {
    pub fn start(cartridge: &Cartridge, header: &Header) -> Result<Self, String> {
        if !(1..=3).contains(&header.setup.rivals) {
            return Err(format!("{} rivals is outside 1 to 3", header.setup.rivals));
        }
        let game = (cartridge.start)(&header.setup, &header.tuning)?;
        Ok(Self { game, clock: Clock::default(), cartridge: *cartridge })
    }

    pub fn game(&self) -> &dyn DynGame {
        &*self.game
    }

    pub fn cartridge(&self) -> &Cartridge {
        &self.cartridge
    }

    pub fn tick(&self) -> Tick {
        self.clock.tick
    }

    /// What the last tick was given.
    pub fn input(&self) -> Input {
        self.clock.last_input
    }

    pub fn bot(&mut self) -> Input {
        self.game.bot()
    }

    pub(super) fn accepts(&self, input: &Input) -> bool {
        match self.game.outcome() {
            Outcome::Playing => self.clock.tick < Tick::MAX,
            Outcome::Won => self.cartridge.info.plays_on && input.pressed(Action::PLAY_ON),
            Outcome::Lost => false,
        }
    }

    pub fn step(&mut self, input: Input, effects: Option<&mut Effects>) {
        self.game.tick(&input, effects);
        self.clock.tick += 1;
        self.clock.last_input = input;
        self.clock
            .all_input
            .whole(u64::from(input.held) << 32 | u64::from(input.pressed))
            .point(input.pointer());
    }

    /// The game's own figures, as a JSON object.
    pub fn stats(&self) -> serde_json::Value {
        self.game.stats().into_iter().collect()
    }

    pub fn checksum(&self) -> Checksum {
        let mut sum = self.clock.all_input;
        self.game.checksum(sum.whole(self.clock.tick).whole(self.game.score()));
        sum
    }

    /// The short checksum that a replay keeps four times a second.
    pub(super) fn check(&self) -> u32 {
        self.checksum().value() as u32
    }

    pub fn ending(&self) -> Ending {
        let (score, outcome) = (self.game.score(), self.game.outcome());
        Ending { ticks: self.clock.tick, score, outcome, checksum: self.checksum().to_string() }
    }
}

impl Clone for State {
    fn clone(&self) -> Self {
        Self { game: self.game.duplicate(), ..*self }
    }
}
