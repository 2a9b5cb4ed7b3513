//! Planet Conquest: send swarms from planet to planet until one side is left. Start with `state.rs`.

mod art;
mod board;
mod bot;
mod campaign;
mod chart;
mod checksum;
mod class;
mod classic;
mod command;
mod components;
mod cues;
mod cursor;
mod dispatch;
mod ending;
mod fittings;
mod fleets;
mod flight;
mod galaxy;
mod history;
mod hulks;
mod info;
mod landing;
mod layout;
mod map;
mod migration;
mod mind;
mod navigation;
mod obstacles;
mod orders;
mod results;
mod rivals;
mod seating;
mod show;
mod side;
mod skies;
mod specials;
mod sprites;
mod stage;
mod standings;
mod state;
mod stats;
mod supply;
#[cfg(test)]
mod tests;
mod trio;
mod tuning;
mod view;
mod war;

pub use state::Planets;

use campaign::Director;
use coinop::game::Skill;
use coinop::sim::Seat;
use coinop::{Checksum, DrawList, Effects, Frame, Game, Info, Input, Outcome, Rect, Setup, Studio};
use components::Boss;
use cues::Cue;
use cursor::Cursor;
use map::Map;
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
        view::draw(self, list, frame);
    }

    fn draw_debrief(&self, list: &mut DrawList, area: Rect) {
        view::debrief(self, list, area);
    }

    fn draw_ending(list: &mut DrawList, seconds: f32) {
        ending::draw(list, seconds);
    }

    fn bot(&self, memory: &mut bot::Memory) -> Input {
        self.bot_for(Seat::FIRST, memory)
    }

    fn bot_for(&self, seat: Seat, memory: &mut bot::Memory) -> Input {
        bot::play(self, None, seat, memory)
    }

    fn model_player(&self, skill: Skill, seat: Seat, memory: &mut bot::Memory) -> Option<Input> {
        Some(bot::play(self, Some(skill), seat, memory))
    }

    fn has_feat(&self) -> bool {
        self.director.as_ref().is_some_and(Director::has_feat)
    }

    fn tune(&self) -> &'static str {
        match &self.director {
            None => "",
            Some(_) if self.world.count::<Boss>() > 0 => "boss",
            Some(director) => ["shallows", "rust", "glass", "eclipse"][director.script().region as usize],
        }
    }

    fn paint(studio: &mut Studio) {
        skies::paint(studio);
        art::paint(studio);
        fittings::paint(studio);
        hulks::paint(studio);
        ending::paint(studio);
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
        if self.count > 0 {
            sum.whole(self.count);
        }
        self.director.iter().for_each(|director| director.add_to(sum));
    }

    fn stats(&self) -> Vec<(&'static str, i64)> {
        stats::gather(self)
    }

    fn summary(&self) -> Vec<(&'static str, String)> {
        results::summary(self)
    }

    fn tally(&self, seat: Seat) -> String {
        results::tally(self, seat)
    }

    fn is_winner(&self, seat: Seat) -> bool {
        results::winners(self).is_some_and(|winners| winners.contains(seat))
    }

    fn verdict(&self) -> &'static str {
        results::verdict(self)
    }
}
