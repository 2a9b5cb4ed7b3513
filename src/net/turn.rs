//! What one seat does in one frame of a bout, which is a 60th of a second.

use crate::sim::{Input, TICKS_PER_SECOND};
use serde::{Deserialize, Serialize};

pub const FRAMES_PER_SECOND: u32 = 60;
pub const TICKS_PER_FRAME: usize = (TICKS_PER_SECOND / FRAMES_PER_SECOND) as usize;

/// An input for each tick, so that quick taps stay apart.
pub type Taps = [Input; TICKS_PER_FRAME];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stance {
    #[default]
    Playing,
    /// The input is no person's, so the run is practice.
    Automatic,
    Pausing,
    /// From the host, it ends the game for everybody.
    GivingUp,
    /// The player has gone, and every machine plays the bot there.
    Gone,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Turn {
    pub stance: Stance,
    pub taps: Taps,
}

impl Turn {
    /// The guess at the next: what is held stays held, and nothing is pressed twice.
    pub fn continued(self) -> Self {
        Self { taps: [Input { pressed: 0, ..self.taps[TICKS_PER_FRAME - 1] }; _], ..self }
    }

    /// Whether anything goes down or comes up in it.
    pub fn has_taps_after(&self, before: Self) -> bool {
        self.taps
            .iter()
            .any(|input| input.pressed != 0 || input.held != before.taps[TICKS_PER_FRAME - 1].held)
    }

    /// The input for one `tick` of a frame that has `speed` times the usual number.
    pub fn input(&self, tick: usize, speed: usize) -> Input {
        let input = self.taps[tick / speed];
        if tick.is_multiple_of(speed) { input } else { Input { pressed: 0, ..input } }
    }
}
