//! Star Run: a side-scrolling shooter, a minute to the sector, with a carrier at the end of each.
//! Start with `state.rs`.

mod arrivals;
mod art;
mod bot;
mod carrier;
mod combat;
mod components;
mod cues;
mod field;
mod foes;
mod formations;
mod info;
mod migration;
mod nukes;
mod salvage;
mod sector;
mod ship;
mod sprites;
mod stage;
mod state;
mod tally;
#[cfg(test)]
mod tests;
mod tuning;
mod view;

pub use state::StarRun;

use coinop::ecs::health;
use coinop::ecs::{Health, Id};
use coinop::game::Headway;
use coinop::sim::{Body, Seat};
use coinop::{Checksum, DrawList, Effects, Frame, Game, Info, Input, Outcome, Setup, Studio, Vec2};
use components::{NukeBox, Ship, Target};
use cues::Cue;
use tally::Defeat;
use tuning::Tuning;

impl Game for StarRun {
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

    fn headway(&self) -> Headway {
        let at_boss = self.world.count::<components::Carrier>() > 0;
        Headway::at("Sector", self.sector().number()).boss(at_boss).deaths(health::lost_by_seats(&self.world))
    }

    fn checksum(&self, sum: &mut Checksum) {
        self.add_to(sum);
    }

    fn stats(&self) -> Vec<(&'static str, i64)> {
        let id = Id::of_seat(Seat::FIRST);
        let ship: Ship = self.world.get(id).unwrap_or_default();
        let at = self.world.get::<Body>(id).map_or(Vec2::ZERO, |body| body.at);
        let first_box = salvage::oldest_box(&self.world).unwrap_or(Vec2::NEG_ONE);
        vec![
            ("hull", self.world.get::<Health>(id).map_or(0, |hull| hull.left.into())),
            ("nukes", ship.nukes.into()),
            ("enemies", self.world.count::<Target>() as i64),
            ("strong", ship.strong_bullets.into()),
            ("charge", ship.charge.into()),
            ("shots", ship.shots_fired.into()),
            ("kills", self.tally.kills.into()),
            ("sector", self.sector().number().into()),
            ("carriers", self.tally.carriers_beaten.into()),
            ("x", at.x as i64),
            ("y", at.y as i64),
            ("boxes", self.world.count::<NukeBox>() as i64),
            ("box_x", first_box.x as i64),
            ("box_y", first_box.y as i64),
        ]
    }

    fn summary(&self) -> Vec<(&'static str, String)> {
        vec![
            ("Sector", self.sector().number().to_string()),
            ("Kills", self.tally.kills.to_string()),
            ("Carriers", self.tally.carriers_beaten.to_string()),
        ]
    }

    fn verdict(&self) -> &'static str {
        if self.tally.defeat == Some(Defeat::Breached) {
            "A strong asteroid got through"
        } else {
            "Your ship was destroyed"
        }
    }
}
