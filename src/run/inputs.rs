//! One tick's input, for every seat.

use crate::sim::{Input, Seat};

/// A seat that is given nothing is idle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Inputs(pub [Input; Seat::MOST as usize]);

impl Inputs {
    #[inline]
    pub fn from_fn(players: u32, mut input_of: impl FnMut(Seat) -> Input) -> Self {
        let mut inputs = Self::default();
        for seat in Seat::first(players) {
            inputs.0[seat.index()] = input_of(seat);
        }
        inputs
    }

    #[inline]
    pub fn of(&self, players: u32) -> &[Input] {
        &self.0[..players as usize]
    }
}

/// For the first seat.
impl From<Input> for Inputs {
    fn from(input: Input) -> Self {
        Self::from_fn(1, |_| input)
    }
}
