//! The bot and the model players. Classic has a bot of its own, and the rest are one gunner with different limits.

mod classic;
mod flank;
mod gunner;
mod limits;
mod sight;
mod thought;

use super::state::Invaders;
use coinop::Input;
use coinop::game::Skill;
use coinop::sim::Seat;
use gunner::Gunner;
use limits::Limits;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Memory {
    #[serde(flatten)]
    classic: classic::Memory,
    #[serde(default)]
    gunner: Gunner,
}

pub fn play(game: &Invaders, seat: Seat, memory: &mut Memory) -> Input {
    match game.director() {
        None => classic::play(game, seat, &mut memory.classic),
        Some(_) => memory.gunner.play(game, seat, Limits::BOT),
    }
}

pub fn model(game: &Invaders, skill: Skill, seat: Seat, memory: &mut Memory) -> Input {
    memory.gunner.play(game, seat, Limits::of(skill))
}
