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
mod rivals;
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
use campaign::script::Goal;
use coinop::game::Skill;
use coinop::sim::Seat;
use coinop::{Checksum, DrawList, Effects, Frame, Game, Info, Input, Outcome, Rect, Setup, Studio};
use components::Boss;
use cues::Cue;
use cursor::Cursor;
use map::Map;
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
        let player = self.standings.of(Side::PLAYER);
        let is_rival = |&side: &Side| {
            self.world.contains(rivals::id_of(side)) && !self.standings.teams.is_with(Side::PLAYER, side)
        };
        vec![
            ("Rivals", Side::all().filter(is_rival).count().to_string()),
            ("Planets taken", player.captures.to_string()),
            ("Ships sent", player.sent.to_string()),
        ]
    }

    fn verdict(&self) -> &'static str {
        let director = self.director.as_ref();
        let goal =
            director.filter(|_| self.standings.settled.is_some()).map(|director| director.script().goal);
        match (self.outcome(), goal) {
            (Outcome::Playing, _) => "The war goes on without you",
            (Outcome::Won, Some(_)) if self.world.count::<Boss>() > 0 => "The machine is broken",
            (Outcome::Won, Some(Goal::HoldOut(_))) => "You held out",
            (Outcome::Won, Some(Goal::Beacons(_))) => "The light is yours",
            (Outcome::Won, _) => "The galaxy is yours",
            (Outcome::Lost, _) if director.is_some_and(|director| director.has_lost_capital) => {
                "The capital has fallen"
            }
            (Outcome::Lost, Some(_)) => "The enemy held the beacon first",
            (Outcome::Lost, None) => "Your last planet has fallen",
        }
    }
}
