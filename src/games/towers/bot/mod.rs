//! Players with a mouse and nothing else. Each decides on an errand, and `hands.rs` travels to each click of it.

mod classic;
mod commander;
mod hands;
mod models;
mod sites;
mod tips;

pub use hands::Memory;

use super::state::TowerLine;
use coinop::Input;
use coinop::game::Skill;
use coinop::sim::Seat;
use hands::Player;

pub fn play(game: &TowerLine, seat: Seat, memory: &mut Memory) -> Input {
    Player { game, seat, skill: None }
        .act(memory, if game.director.is_some() { commander::decide } else { classic::decide })
}

/// Classic has none of its own.
pub fn model(game: &TowerLine, skill: Skill, seat: Seat, memory: &mut Memory) -> Option<Input> {
    game.director.as_ref().map(|_| Player { game, seat, skill: Some(skill) }.act(memory, models::decide))
}
