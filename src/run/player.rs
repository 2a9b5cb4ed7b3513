//! Stand-ins for a person, in every seat.

use super::{Inputs, Run, State};
use crate::game::Pointer;
use crate::sim::{CANVAS, Input, Random, Seat, Tick, vec2};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Player {
    Bot,
    /// Mashes the game's controls, a few times a second.
    Random(Random),
    Idle,
}

impl Player {
    pub fn random(seed: u64) -> Self {
        // Not the game's own stream.
        Self::Random(Random::new(!seed))
    }

    pub fn input(&mut self, state: &mut State) -> Inputs {
        match self {
            Self::Bot => state.bot(),
            Self::Random(random) => Inputs::from_fn(state.players, |seat| mash(random, state, seat)),
            Self::Idle => Inputs::default(),
        }
    }

    /// Plays until the run ends or its clock reads `until`.
    pub fn play(&mut self, run: &mut Run, until: Tick) {
        while !run.is_over() && run.state.tick() < until {
            let input = self.input(&mut run.state);
            run.step(input, None);
        }
    }
}

fn mash(random: &mut Random, state: &State, seat: Seat) -> Input {
    let info = state.cartridge().info;
    let mut input = Input { pressed: 0, ..seat.input(state.inputs().of(state.players)) };
    if info.pointer != Pointer::None && random.chance(0.02) {
        input = input.at(vec2(random.between(0.0, CANVAS.x), random.between(0.0, CANVAS.y)));
    }
    for action in info.controls.iter().map(|control| control.action) {
        if random.chance(0.01) {
            input = if input.held(action) { input.release(action) } else { input.press(action) };
        }
    }
    input
}
