//! A bot or a model player at one end of a bout.

use super::table::speed_of;
use super::turn::{TICKS_PER_FRAME, Taps, Turn};
use crate::run::{Inputs, Player, State};
use crate::sim::{Input, Seat};

/// It needs to see what each tick's input does, but a turn is given whole. So it rehearses the frame on a copy.
pub struct Understudy {
    player: Player,
    /// The last rehearsal, which holds its memory out of the reach of rollbacks.
    rehearsed: Option<State>,
}

impl Understudy {
    pub fn new(player: Player) -> Self {
        Self { player, rehearsed: None }
    }

    pub fn taps(&mut self, state: &State, seat: Seat) -> Taps {
        let (mut copy, mut turn, speed) = (state.clone(), Turn::default(), speed_of(state));
        self.rehearsed.iter().for_each(|last| copy.take_memory(seat, last));
        for slot in 0..TICKS_PER_FRAME {
            let (last, wanted) = (copy.inputs(), self.player.input_for(&mut copy, seat));
            let before = last.0[seat.index()];
            // Like a mouse, it reports its place once a frame and with each click.
            let is_reported = slot == 0 || wanted.pressed != 0 || wanted.held != before.held;
            turn.taps[slot] = if is_reported { wanted } else { Input { pointer: before.pointer, ..wanted } };
            for tick in slot * speed..(slot + 1) * speed {
                let mut inputs = Inputs(last.0.map(|input| Input { pressed: 0, ..input }));
                inputs.0[seat.index()] = turn.input(tick, speed);
                if copy.accepts(&inputs) {
                    copy.step(inputs, None);
                }
            }
        }
        self.rehearsed = Some(copy);
        turn.taps
    }
}
