//! One seat's turns, and the slices of them that travel. A slice is sent until it is acknowledged, so a lost
//! packet is made good by the next.

use super::turn::{Stance, Turn};
use crate::run::{Playhead, Tape};
use serde::{Deserialize, Serialize};
use std::collections::VecDeque;

/// Several times as far as any two machines can be apart.
const KEPT: usize = 256;
/// Three slices fit in a packet.
const MOST_TURNS: usize = 40;
const ENOUGH_BYTES: usize = 200;

#[derive(Clone, Debug, Default)]
pub struct Stream {
    newest: VecDeque<Turn>,
    length: u32,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Slice {
    first: u32,
    /// Each with the number of turns that it lasts.
    stances: Vec<(Stance, u8)>,
    tape: Vec<u8>,
}

impl Slice {
    pub fn has(&self, wanted: Stance) -> bool {
        self.stances.iter().any(|(stance, _)| *stance == wanted)
    }
}

impl Stream {
    /// How many turns there have been.
    pub fn length(&self) -> u32 {
        self.length
    }

    fn oldest(&self) -> u32 {
        self.length - self.newest.len() as u32
    }

    pub fn get(&self, frame: u32) -> Option<Turn> {
        self.newest.get(frame.checked_sub(self.oldest())? as usize).copied()
    }

    pub fn last(&self) -> Turn {
        self.newest.back().copied().unwrap_or_default()
    }

    pub fn push(&mut self, turn: Turn) {
        if self.newest.len() == KEPT {
            self.newest.pop_front();
        }
        self.newest.push_back(turn);
        self.length += 1;
    }

    /// What comes next for somebody who has `known` turns.
    pub fn slice(&self, known: u32) -> Slice {
        let first = known.clamp(self.oldest(), self.length);
        let (mut stances, mut tape) = (Vec::new(), Tape::default());
        for turn in self.newest.range((first - self.oldest()) as usize..).take(MOST_TURNS) {
            if tape.size() + 2 * stances.len() >= ENOUGH_BYTES {
                break;
            }
            match stances.last_mut() {
                Some((stance, turns)) if *stance == turn.stance => *turns += 1,
                _ => stances.push((turn.stance, 1)),
            }
            turn.taps.into_iter().for_each(|input| tape.push(input));
        }
        Slice { first, stances, tape: tape.bytes() }
    }

    /// Adds whatever in `slice` comes next, up to a length of `most`.
    pub fn extend(&mut self, slice: &Slice, most: u32) {
        let stances =
            slice.stances.iter().flat_map(|&(stance, turns)| std::iter::repeat_n(stance, turns.into()));
        let mut head = Playhead::default();
        for (frame, stance) in (slice.first..most).zip(stances).take(MOST_TURNS) {
            let turn = Turn { stance, taps: std::array::from_fn(|_| head.next(&slice.tape)) };
            if frame == self.length {
                self.push(turn);
            }
        }
    }
}
