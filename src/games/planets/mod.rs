//! Planet Conquest: send swarms from planet to planet until one side is left. Start with `state.rs`.

mod art;
mod board;
mod bot;
mod chart;
mod checksum;
mod class;
mod command;
mod components;
mod cues;
mod cursor;
mod fleets;
mod flight;
mod forecast;
mod galaxy;
mod hud;
mod info;
mod landing;
mod layout;
mod map;
mod migration;
mod obstacles;
mod orders;
mod planner;
mod rivals;
mod scene;
mod side;
mod sprites;
mod stage;
mod standings;
mod state;
mod stats;
mod survey;
#[cfg(test)]
mod tests;
mod tuning;
mod view;

pub use state::Planets;

use coinop::sim::Seat;
use coinop::{Checksum, DrawList, Effects, Frame, Game, Info, Input, Outcome, Setup, Studio};
use components::Rival;
use cues::Cue;
use cursor::Cursor;
use map::Map;
use scene::Scene;
use side::Side;
use tuning::Tuning;

impl Game for Planets {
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
        Scene::read(self, frame.seat, frame.pointer, |scene| {
            view::draw(scene, list, frame);
            hud::draw(scene, list, frame);
        });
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

    fn read_map(text: &str, warnings: &mut Vec<String>) -> Result<serde_json::Value, String> {
        serde_json::to_value(Map::read(text, warnings)?).map_err(|error| error.to_string())
    }

    fn score(&self) -> u32 {
        let bonus = if self.outcome() == Outcome::Won { self.win_bonus() } else { 0 };
        self.standings.planets_gained().saturating_mul(self.tuning.planet_points.0).saturating_add(bonus)
    }

    fn outcome(&self) -> Outcome {
        self.standings.outcome()
    }

    fn can_cancel(&self) -> bool {
        self.can_cancel_for(Seat::FIRST)
    }

    fn can_cancel_for(&self, seat: Seat) -> bool {
        Cursor::of(&self.world, seat).can_cancel()
    }

    fn take_work(&mut self, allowance: u64) -> u64 {
        self.world.take_work(allowance)
    }

    fn checksum(&self, sum: &mut Checksum) {
        self.random.add_to(sum);
        self.standings.add_to(sum);
        checksum::add_world(&self.world, sum);
    }

    fn stats(&self) -> Vec<(&'static str, i64)> {
        stats::gather(&self.world, &self.standings)
    }

    fn summary(&self) -> Vec<(&'static str, String)> {
        let player = self.standings.of(Side::PLAYER);
        vec![
            ("Rivals", self.world.count::<Rival>().to_string()),
            ("Planets taken", player.captures.to_string()),
            ("Ships sent", player.sent.to_string()),
        ]
    }

    fn verdict(&self) -> &'static str {
        match self.outcome() {
            Outcome::Won => "The galaxy is yours",
            Outcome::Lost => "Your last planet has fallen",
            Outcome::Playing => "The war goes on without you",
        }
    }
}
