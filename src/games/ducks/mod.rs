//! Duck Shoot: bag each flock's quota, with only five misses to spare in the whole hunt.
//! Start with `state.rs`.

mod art;
mod bot;
mod components;
mod cues;
mod field;
mod flight;
mod flock;
mod gun;
mod hud;
mod hunter;
mod info;
mod migration;
mod scenes;
mod sprites;
mod stage;
mod stance;
mod state;
mod tally;
#[cfg(test)]
mod tests;
mod tuning;
mod view;

pub use state::Ducks;

use coinop::ecs::Id;
use coinop::ecs::health;
use coinop::game::Headway;
use coinop::sim::{Body, Seat};
use coinop::{Checksum, DrawList, Effects, Frame, Game, Info, Input, Outcome, Rect, Setup, Studio, Vec2};
use components::Flying;
use cues::Cue;
use tuning::Tuning;

impl Game for Ducks {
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
        if self.tally.is_over() { Outcome::Lost } else { Outcome::Playing }
    }

    fn take_work(&mut self, allowance: u64) -> u64 {
        self.world.take_work(allowance)
    }

    fn headway(&self) -> Headway {
        Headway::at("Level", self.flock.level.number).deaths(health::lost_by_seats(&self.world))
    }

    fn checksum(&self, sum: &mut Checksum) {
        self.add_to(sum);
    }

    fn stats(&self) -> Vec<(&'static str, i64)> {
        let mut ducks = self.world.query::<(&Id, &Body, &Flying)>();
        let on_screen = ducks.iter().filter(|(_, body, _)| Rect::CANVAS.contains(body.at));
        let oldest = on_screen.min_by_key(|(id, ..)| **id).map(|(_, body, _)| [body.at, body.velocity]);
        let [at, velocity] = oldest.unwrap_or([Vec2::NEG_ONE; 2]);
        let (hunter, bullets) = self.hunter(Seat::FIRST);
        vec![
            ("bullets", bullets.left.into()),
            ("hits", hunter.hits.into()),
            ("level", self.flock.level.number.into()),
            ("missed_quotas", self.tally.missed_quotas.into()),
            ("ducks", self.world.count::<Flying>() as i64),
            ("duck_x", at.x as i64),
            ("duck_y", at.y as i64),
            ("duck_vx", velocity.x as i64),
            ("duck_vy", velocity.y as i64),
        ]
    }

    fn summary(&self) -> Vec<(&'static str, String)> {
        let (hunter, _) = self.hunter(Seat::FIRST);
        vec![
            ("Level", self.flock.level.number.to_string()),
            ("Ducks", hunter.hits.to_string()),
            ("Accuracy", format!("{}%", hunter.accuracy())),
            ("Longest streak", hunter.longest_streak.to_string()),
        ]
    }

    fn verdict(&self) -> &'static str {
        if self.tally.out_of_bullets {
            "You are out of bullets"
        } else {
            "Three flocks got the better of you"
        }
    }
}
