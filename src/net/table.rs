//! What a frame's turns do to a run. Every machine does the same, so all of it is rolled back with the game.

use super::turn::{FRAMES_PER_SECOND, Stance, TICKS_PER_FRAME, Turn};
use crate::run::{Inputs, Run, State};
use crate::sim::Seat;

/// A rollback has to play every tick again, so a game is fast-forwarded no more than this.
pub const TOP_SPEED: u32 = 2;
const GET_READY_FRAMES: u32 = FRAMES_PER_SECOND;

/// Why the game stands still.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Hold {
    /// With the part of the wait that is left.
    GetReady(f32),
    PausedBy(Seat),
    WaitingFor(Seat),
}

#[derive(Clone, Copy, Debug)]
pub struct Table {
    pub turns: [Turn; Seat::MOST as usize],
    get_ready: u32,
    /// Whether any seat has ever been played by no person.
    pub has_had_a_bot: bool,
    /// Ticks in the time of one during this frame, which is 0 if the game stands still.
    pub speed: usize,
}

pub fn speed_of(state: &State) -> usize {
    state.game().speed().min(TOP_SPEED) as usize
}

impl Table {
    pub fn new() -> Self {
        Self { turns: Default::default(), get_ready: GET_READY_FRAMES, has_had_a_bot: false, speed: 0 }
    }

    pub fn begin_frame(&mut self, turns: impl Iterator<Item = Turn>, run: &Run) {
        if self.is_final(&run.state) {
            self.speed = 0;
            return;
        }
        // Somebody who hasn't yet heard of a pause goes on tapping, and those frames are played after all.
        let mut has_taps = false;
        for (own, turn) in self.turns.iter_mut().zip(turns) {
            has_taps |= turn.has_taps_after(std::mem::replace(own, turn));
        }
        self.has_had_a_bot |=
            self.seat_that_is(Stance::Gone).or(self.seat_that_is(Stance::Automatic)).is_some();
        if self.seat_that_is(Stance::Pausing).is_some() {
            self.get_ready = GET_READY_FRAMES + 1;
        }
        self.speed = if (self.get_ready > 0 && !has_taps) || self.is_final(&run.state) {
            0
        } else {
            speed_of(&run.state)
        };
        self.get_ready = self.get_ready.saturating_sub(1);
    }

    pub fn ticks(&self) -> usize {
        self.speed * TICKS_PER_FRAME
    }

    /// For one of this frame's ticks, unless the game has ended before it.
    pub fn inputs(&self, tick: usize, state: &mut State) -> Option<Inputs> {
        (!self.is_final(state)).then(|| {
            Inputs::from_fn(state.players(), |seat| match self.turns[seat.index()] {
                Turn { stance: Stance::Gone, .. } => state.bot_for(seat),
                turn => turn.input(tick, self.speed),
            })
        })
    }

    pub fn is_final(&self, state: &State) -> bool {
        self.turns[0].stance == Stance::GivingUp || state.game().outcome() != crate::game::Outcome::Playing
    }

    pub fn hold(&self) -> Option<Hold> {
        let get_ready = (self.get_ready > 0).then_some(self.get_ready as f32 / GET_READY_FRAMES as f32);
        self.seat_that_is(Stance::Pausing).map(Hold::PausedBy).or(get_ready.map(Hold::GetReady))
    }

    fn seat_that_is(&self, stance: Stance) -> Option<Seat> {
        Seat::first(Seat::MOST).find(|seat| self.turns[seat.index()].stance == stance)
    }
}
