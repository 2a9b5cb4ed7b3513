//! Plays a replay, checking it as it goes.

use super::replay::CHECK_TICKS;
use super::tape::Playhead;
use super::{Inputs, Replay, State};
use crate::draw::Effects;
use crate::game::Cartridge;
use crate::sim::Seat;
use std::sync::Arc;

/// The steps that a tick takes however little happens in it.
const IDLE_WORK: u64 = 100;

/// A moment of a replay. A clone is a bookmark to seek from.
#[derive(Clone)]
pub struct Playback {
    pub replay: Arc<Replay>,
    pub state: State,
    heads: [Playhead; Seat::MOST as usize],
    /// The steps of [work](crate::Game::take_work) that playing this far has taken.
    pub work: u64,
}

impl Playback {
    pub fn start(replay: Arc<Replay>, catalogue: &[Cartridge]) -> Result<Self, String> {
        replay.check_length()?;
        let state = State::start(replay.header.cartridge(catalogue)?, &replay.header)?;
        Ok(Self { replay, state, heads: Default::default(), work: 0 })
    }

    /// Plays one tick. Returns false at the end, and an error where play parts from the recording.
    pub fn step(&mut self, effects: Option<&mut Effects>) -> Result<bool, String> {
        self.step_allowing(u64::MAX, effects)
    }

    /// `allowance` is for the tick after this one.
    pub(super) fn step_allowing(
        &mut self,
        allowance: u64,
        effects: Option<&mut Effects>,
    ) -> Result<bool, String> {
        if self.is_finished() {
            return self.check_ending().map(|()| false);
        }
        let next = |seat: Seat| self.heads[seat.index()].next(self.replay.tape(seat));
        let inputs = Inputs::from_fn(self.state.players, next);
        if !self.state.accepts(&inputs) {
            return Err(format!(
                "mismatch at tick {}: the game ends before the input does",
                self.state.tick()
            ));
        }
        self.state.step(inputs, effects);
        self.work = self.work.saturating_add(self.state.game.take_work(allowance)).saturating_add(IDLE_WORK);
        let tick = self.state.tick();
        match self.replay.check_at(tick) {
            Some(check) if check != self.state.check() => Err(format!(
                "checksum mismatch at tick {tick} (the last good one is at tick {})",
                tick - CHECK_TICKS
            )),
            _ => Ok(true),
        }
    }

    pub fn is_finished(&self) -> bool {
        self.state.tick() >= self.replay.ending.ticks
    }

    fn check_ending(&self) -> Result<(), String> {
        let (claimed, played) = (&self.replay.ending, self.state.ending());
        let what = if played.score != claimed.score {
            format!("it claims {} points, and playing it gives {}", claimed.score, played.score)
        } else if played.outcome != claimed.outcome {
            "the outcome differs".to_owned()
        } else if played.checksum != claimed.checksum {
            "the last checksum differs".to_owned()
        } else {
            return Ok(());
        };
        Err(format!("mismatch at tick {}: {what}", played.ticks))
    }
}
