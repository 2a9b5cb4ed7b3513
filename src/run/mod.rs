//! A game together with its recorded input: replays, saves and their verification. Bytes, not files.

mod header;
mod playback;
mod player;
mod replay;
mod save;
mod state;
mod tape;

pub use header::{Header, Practice};
pub use playback::Playback;
pub use player::Player;
pub use replay::{Ending, MAX_REPLAY_TICKS, Replay};
pub use save::Save;
pub use state::State;

use crate::draw::Effects;
use crate::game::{Cartridge, Outcome};
use crate::sim::{Action, Input};
use tape::Tape;

/// One attempt at a game, recorded as it is played.
pub struct Run {
    pub header: Header,
    pub state: State,
    tape: Tape,
    checks: Vec<u32>,
    /// How things stood when the tape filled up. Play goes on past that, unrecorded.
    cut_short: Option<Ending>,
}

impl Run {
    pub fn start(cartridge: &Cartridge, header: Header) -> Result<Self, String> {
        let state = State::start(cartridge, &header)?;
        Ok(Self { header, state, tape: Tape::default(), checks: Vec::with_capacity(4096), cut_short: None })
    }

    /// Goes on from `state`, which is some moment of `replay` or a later one.
    pub fn continue_from(replay: &Replay, state: State) -> Self {
        let recorded = state.tick().min(replay.ending.ticks);
        Self {
            header: replay.header.clone(),
            tape: Tape::copy_of(&replay.input, recorded),
            checks: replay.checks().take((recorded / replay::CHECK_TICKS) as usize).collect(),
            cut_short: (state.tick() > recorded).then(|| replay.ending.clone()),
            state,
        }
    }

    /// Plays and records one tick. Once the run is over it takes nothing but a request to play on.
    pub fn step(&mut self, input: Input, effects: Option<&mut Effects>) {
        if !self.state.accepts(&input) {
            return;
        }
        if self.is_over() {
            self.header.practice.insert(Practice::PlayedOn);
        }
        if self.state.tick() == MAX_REPLAY_TICKS {
            self.cut_short = Some(self.state.ending());
        }
        self.state.step(input, effects);
        if self.cut_short.is_none() {
            self.tape.push(input);
            if self.state.tick().is_multiple_of(replay::CHECK_TICKS) {
                self.checks.push(self.state.check());
            }
        }
    }

    /// Plays on after a win.
    pub fn play_on(&mut self) {
        self.step(Input::default().at(self.state.input().pointer()).press(Action::PLAY_ON), None);
    }

    pub fn is_over(&self) -> bool {
        self.state.game().outcome() != Outcome::Playing
    }

    pub fn replay(&self) -> Replay {
        Replay {
            header: self.header.clone(),
            ending: self.cut_short.clone().unwrap_or_else(|| self.state.ending()),
            input: self.tape.bytes().to_vec(),
            checks: self.checks.iter().flat_map(|check| check.to_le_bytes()).collect(),
        }
    }
}
