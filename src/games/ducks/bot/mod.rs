//! The bot and the model players. Classic has a bot of its own, and the rest are one marksman with different limits.

mod choice;
mod classic;
mod hand;
mod limits;
mod marksman;
mod sight;

use super::state::Ducks;
use coinop::Input;
use coinop::game::Skill;
use coinop::sim::Seat;
use limits::Limits;
use marksman::Marksman;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Memory {
    #[serde(flatten)]
    classic: classic::Memory,
    #[serde(default)]
    marksman: Marksman,
}

pub fn play(game: &Ducks, seat: Seat, memory: &mut Memory) -> Input {
    match game.director() {
        None => classic::play(game, seat, &mut memory.classic),
        Some(_) => memory.marksman.play(game, seat, Limits::BOT),
    }
}

/// Classic has none of its own.
pub fn model(game: &Ducks, skill: Skill, seat: Seat, memory: &mut Memory) -> Option<Input> {
    game.director().map(|_| memory.marksman.play(game, seat, Limits::of(skill)))
}
