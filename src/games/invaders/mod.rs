//! Invaders: hold off a marching rack from behind crumbling bunkers. Start with `state.rs`.

mod art;
mod bot;
mod bunkers;
mod cannon;
mod components;
mod cues;
mod field;
mod info;
mod migration;
mod rack;
mod saucer;
mod shots;
mod sprites;
mod stage;
mod state;
mod tally;
#[cfg(test)]
mod tests;
mod tuning;
mod view;

pub use state::Invaders;

use coinop::ecs::{Health, Id};
use coinop::sim::{Body, Seat};
use coinop::{Checksum, DrawList, Effects, Frame, Game, Info, Input, Outcome, Setup, Studio};
use components::Invader;
use cues::Cue;
use tally::Defeat;
use tuning::Tuning;

impl Game for Invaders {
    const INFO: Info = info::INFO;
    type Tuning = Tuning;
    type Cue = Cue;
    type Bot = bot::Memory;

    fn new(setup: &Setup, tuning: Tuning) -> Result<Self, String> {
        Self::start(setup, tuning)
    }

    fn migrate(_version: u32, setup: &Setup, state: &serde_json::Value) -> Result<Self, String> {
        migration::from_version_1(setup, state)
    }

    fn tick(&mut self, input: &Input, cues: &mut Vec<Cue>) {
        self.step(&[*input], cues);
    }

    fn tick_seats(&mut self, inputs: &[Input], cues: &mut Vec<Cue>) {
        self.step(inputs, cues);
    }

    fn present(cue: Cue, effects: &mut Effects) {
        cue.present(effects);
    }

    fn draw(&self, list: &mut DrawList, frame: &Frame) {
        view::draw(self, list, frame);
    }

    fn bot(&self, memory: &mut bot::Memory) -> Input {
        self.bot_for(Seat::FIRST, memory)
    }

    fn bot_for(&self, seat: Seat, memory: &mut bot::Memory) -> Input {
        bot::play(self, seat, memory)
    }

    fn paint(studio: &mut Studio) {
        art::paint(studio);
    }

    fn score(&self) -> u32 {
        self.tally.score
    }

    fn outcome(&self) -> Outcome {
        if self.tally.defeat.is_some() { Outcome::Lost } else { Outcome::Playing }
    }

    fn take_work(&mut self, allowance: u64) -> u64 {
        self.world.take_work(allowance)
    }

    fn checksum(&self, sum: &mut Checksum) {
        self.add_to(sum);
    }

    fn stats(&self) -> Vec<(&'static str, i64)> {
        let cannon = Id::of_seat(Seat::FIRST);
        vec![
            ("lives", self.world.get::<Health>(cannon).map_or(0, |lives| lives.left.into())),
            ("wave", self.rack.wave.into()),
            ("invaders", self.world.count::<Invader>() as i64),
            ("shots", self.tally.shots.into()),
            ("x", self.world.get::<Body>(cannon).map_or(0, |body| body.at.x as i64)),
        ]
    }

    fn summary(&self) -> Vec<(&'static str, String)> {
        vec![
            ("Wave", self.rack.wave.to_string()),
            ("Kills", self.tally.kills.to_string()),
            ("Accuracy", format!("{}%", self.tally.accuracy())),
        ]
    }

    fn verdict(&self) -> &'static str {
        if self.tally.defeat == Some(Defeat::Landed) {
            "The invaders have landed"
        } else {
            "Your last cannon is gone"
        }
    }
}
