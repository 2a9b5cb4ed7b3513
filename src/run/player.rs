//! Stand-ins for a person, in every seat.

use super::{Inputs, Run, State};
use crate::game::{Pointer, Skill};
use crate::sim::{CANVAS, Input, Random, Seat, Tick, vec2};
use serde::{Deserialize, Serialize};
use std::collections::VecDeque;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Player {
    Bot,
    /// Mashes the game's controls, a few times a second.
    Random(Random),
    Idle,
    Model(Skill, [LateBot; Seat::MOST as usize]),
}

/// The model player of a game that has none of its own.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct LateBot {
    decided: VecDeque<Input>,
    next_action: Tick,
}

impl LateBot {
    fn input(&mut self, skill: Skill, state: &mut State, seat: Seat) -> Input {
        self.decided.push_back(state.game.bot(seat));
        let is_due = self.decided.len() > skill.reaction() as usize;
        let input = self.decided.pop_front_if(|_| is_due).unwrap_or_default();
        if state.cartridge.info.pointer != Pointer::Steered || input.pressed == 0 {
            input
        } else if state.tick() < self.next_action {
            Input { pressed: 0, held: input.held & !input.pressed, ..input }
        } else {
            self.next_action = state.tick() + skill.action_gap();
            input
        }
    }
}

impl Player {
    pub fn random(seed: u64) -> Self {
        // Not the game's own stream.
        Self::Random(Random::new(!seed))
    }

    pub fn model(skill: Skill) -> Self {
        Self::Model(skill, Default::default())
    }

    pub fn input(&mut self, state: &mut State) -> Inputs {
        Inputs::from_fn(state.players, |seat| self.input_for(state, seat))
    }

    pub fn input_for(&mut self, state: &mut State, seat: Seat) -> Input {
        match self {
            Self::Bot => state.game.bot(seat),
            Self::Random(random) => mash(random, state, seat),
            Self::Idle => Input::default(),
            Self::Model(skill, late) => {
                let own = state.game.model_player(*skill, seat);
                own.unwrap_or_else(|| late[seat.index()].input(*skill, state, seat))
            }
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
    for action in info.controls_in(state.mode()).map(|control| control.action) {
        if random.chance(0.01) {
            input = if input.held(action) { input.release(action) } else { input.press(action) };
        }
    }
    input
}
