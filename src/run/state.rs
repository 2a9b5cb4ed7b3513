//! A game at one tick, and the fingerprint of all the input that led there.

use super::{Ending, Header, Inputs};
use crate::draw::{Clock as Time, Effects};
use crate::game::{Cartridge, DynGame, Headway, Medal, Mode, Outcome, Pick, Setup};
use crate::sim::{Action, Checksum, Input, Seat, Tick};

pub struct State {
    pub(super) game: Box<dyn DynGame>,
    pub(super) clock: Clock,
    pub(super) players: u32,
    pub(super) mode: Mode,
    pub(super) cartridge: Cartridge,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Clock {
    pub tick: Tick,
    pub last_inputs: Inputs,
    pub all_input: Checksum,
}

impl State {
    pub fn start(cartridge: &Cartridge, header: &Header) -> Result<Self, String> {
        header.check_setup(cartridge)?;
        let game = (cartridge.start)(&header.setup, &header.tuning)?;
        Ok(Self {
            game,
            clock: Clock::default(),
            players: header.setup.players,
            mode: header.setup.mode,
            cartridge: *cartridge,
        })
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

    pub fn players(&self) -> u32 {
        self.players
    }

    pub fn mode(&self) -> Mode {
        self.mode
    }

    /// What the last tick was given for the first seat.
    pub fn input(&self) -> Input {
        Seat::FIRST.input(self.inputs().of(1))
    }

    /// What the last tick was given.
    pub fn inputs(&self) -> Inputs {
        self.clock.last_inputs
    }

    /// What the bot would do in every seat.
    pub fn bot(&mut self) -> Inputs {
        Inputs::from_fn(self.players, |seat| self.game.bot(seat))
    }

    pub fn bot_for(&mut self, seat: Seat) -> Input {
        self.game.bot(seat)
    }

    /// Has the bot in `seat` remember what it does in `other`, which is another moment of the same run.
    pub fn take_memory(&mut self, seat: Seat, other: &Self) {
        self.game.take_memory(seat, other.game());
    }

    pub fn accepts(&self, inputs: &Inputs) -> bool {
        let asks_to_play_on = || inputs.of(self.players).iter().any(|input| input.pressed(Action::PLAY_ON));
        match self.game.outcome() {
            Outcome::Playing => self.clock.tick < Tick::MAX,
            Outcome::Won => self.cartridge.info.plays_on_in(self.mode) && asks_to_play_on(),
            Outcome::Lost => false,
        }
    }

    pub fn step(&mut self, inputs: Inputs, effects: Option<&mut Effects>) {
        self.game.tick(inputs.of(self.players));
        self.clock.tick += 1;
        self.clock.last_inputs = inputs;
        for input in inputs.of(self.players) {
            let buttons = u64::from(input.held) << 32 | u64::from(input.pressed);
            self.clock.all_input.whole(buttons).point(input.pointer());
        }
        if let Some(effects) = effects {
            self.game.present(effects, &mut |_| true);
        }
    }

    /// The game's own figures, as a JSON object.
    pub fn stats(&self) -> serde_json::Value {
        self.game.stats().into_iter().collect()
    }

    /// Those that its play merits, ranked or not.
    pub fn medals(&self, setup: &Setup) -> Vec<Medal> {
        let is_cleared = matches!(setup.pick(), Pick::Stage(_)) && self.game.outcome() == Outcome::Won;
        let Some(card) = setup.card().filter(|_| is_cleared) else { return Vec::new() };
        let is_earned = |medal: &Medal| match medal {
            Medal::Clear => true,
            Medal::Score => self.game.score() >= card.score.0,
            Medal::Feat => self.game.has_feat(),
        };
        Medal::ALL.into_iter().filter(is_earned).collect()
    }

    /// How far it has got, in a few letters.
    pub fn reached(&self, setup: &Setup) -> String {
        let Headway { unit, number, is_at_boss, stages_cleared, .. } = self.game.headway();
        match (self.game.outcome(), setup.pick()) {
            (Outcome::Won, Pick::Classic) => "Won".into(),
            (Outcome::Won, _) => "Cleared".into(),
            (_, Pick::FullRun) => format!("Stage {}", stages_cleared + 1),
            (_, Pick::Stage(_) | Pick::Daily(_)) if is_at_boss => "Boss".into(),
            _ if unit.is_empty() => Time::of_ticks(self.tick()).to_string(),
            _ => format!("{unit} {number}"),
        }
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
