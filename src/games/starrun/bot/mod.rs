//! The bot and the model players. Classic has a bot of its own, and the rest are one pilot with different limits.

mod classic;
mod fairway;
mod limits;
mod pilot;
mod sight;
mod thought;
mod wingman;

use super::state::StarRun;
use coinop::Input;
use coinop::game::Skill;
use coinop::sim::Seat;
use limits::Limits;
use pilot::Pilot;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Memory {
    #[serde(flatten)]
    classic: classic::Memory,
    #[serde(default)]
    pilot: Pilot,
}

pub fn play(game: &StarRun, seat: Seat, memory: &mut Memory) -> Input {
    match game.director() {
        None => classic::play(game, seat, &mut memory.classic),
        Some(_) => memory.pilot.play(game, seat, Limits::BOT),
    }
}

/// Classic has none of its own.
pub fn model(game: &StarRun, skill: Skill, seat: Seat, memory: &mut Memory) -> Option<Input> {
    game.director().map(|_| memory.pilot.play(game, seat, Limits::of(skill)))
}
