//! Hides the jumps that a wrong guess leaves. It is only drawn, so it can't change the game.

use crate::run::State;
use crate::sim::{Seat, Vec2};

/// The time in which a gap closes to a third.
const SHIP_SECONDS: f32 = 0.07;
const POINTER_SECONDS: f32 = 0.04;
/// A ship that moves further than this was put there, and shouldn't be seen to fly.
const LONGEST_JUMP: f32 = 90.0;

pub type Positions = [Option<Vec2>; Seat::MOST as usize];

#[derive(Clone, Copy, Debug, Default)]
pub struct Smoothing {
    /// For each seat: how far from its place to draw the ship, and where to draw the pointer.
    pub corrections: [Vec2; Seat::MOST as usize],
    pub pointers: [Vec2; Seat::MOST as usize],
}

pub fn positions(state: &State) -> Positions {
    let mut seats = Seat::first(state.players());
    std::array::from_fn(|_| state.game().position_of(seats.next()?))
}

impl Smoothing {
    /// Keeps each ship where it was seen `before` a rollback.
    pub fn absorb(&mut self, before: Positions, state: &State) {
        for ((correction, before), after) in self.corrections.iter_mut().zip(before).zip(positions(state)) {
            let gap = before.zip(after).map(|(before, after)| *correction + before - after);
            *correction = gap.filter(|gap| gap.length() < LONGEST_JUMP).unwrap_or_default();
        }
    }

    pub fn advance(&mut self, seconds: f32, state: &State) {
        let [ship, pointer] = [SHIP_SECONDS, POINTER_SECONDS].map(|time| libm::expf(-seconds / time));
        self.corrections.iter_mut().for_each(|correction| *correction *= ship);
        for (shown, input) in self.pointers.iter_mut().zip(state.inputs().0) {
            *shown = input.pointer().lerp(*shown, pointer);
        }
    }
}
