//! Invaders: hold off a marching rack from behind crumbling bunkers. Start with `state.rs`.

mod art;
mod bot;
mod bunkers;
mod campaign;
mod cannon;
mod components;
mod cues;
mod field;
mod info;
mod migration;
mod pair;
mod places;
mod rack;
mod saucer;
mod scaling;
mod shots;
mod show;
mod sprites;
mod stage;
mod state;
mod tally;
#[cfg(test)]
mod tests;
mod tuning;
mod view;

pub use state::Invaders;

use campaign::director::{Act, Director};
use campaign::ledger::{Cause, Count};
use campaign::script::BossTune;
use coinop::ecs::{Health, Id};
use coinop::game::{Headway, Skill};
use coinop::sim::{Body, Seat};
use coinop::{Checksum, DrawList, Effects, Frame, Game, Info, Input, Outcome, Setup, Studio, Vec2};
use components::{Cannon, Invader};
use cues::Cue;
use tally::{Defeat, Share};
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
        show::present(cue, effects);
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

    fn model_player(&self, skill: Skill, seat: Seat, memory: &mut bot::Memory) -> Option<Input> {
        Some(bot::model(self, skill, seat, memory))
    }

    fn draw_ending(list: &mut DrawList, seconds: f32) {
        places::draw_ending(list, seconds);
    }

    fn tune(&self) -> &'static str {
        let Some(director) = self.director() else { return "" };
        let script = director.script();
        match (director.act, script.boss.as_ref().map(|boss| boss.tune)) {
            (Act::Alarm | Act::Wreck | Act::Cleared | Act::Won, _) => "",
            (Act::Boss, Some(BossTune::Mother)) => "mother",
            (Act::Boss, _) => "boss",
            _ => ["harbour", "cinder", "glacier", "canopy", "skyhook", "orbit"][script.place as usize],
        }
    }

    fn headway(&self) -> Headway {
        let headway = Headway::at("Wave", self.rack.wave).deaths(self.tally.deaths);
        self.director().map_or(headway, |director| {
            Headway::at("Wave", director.wave as u32 + 1)
                .deaths(self.tally.deaths)
                .boss(director.current_wave().is_none())
                .stages_cleared(director.itinerary.cleared())
        })
    }

    fn has_feat(&self) -> bool {
        self.director().is_some_and(Director::has_feat)
    }

    fn paint(studio: &mut Studio) {
        art::paint(studio);
    }

    fn score(&self) -> u32 {
        self.tally.score
    }

    fn outcome(&self) -> Outcome {
        match (self.tally.defeat, self.director().map(|director| director.act)) {
            (Some(_), _) => Outcome::Lost,
            (_, Some(Act::Won)) => Outcome::Won,
            _ => Outcome::Playing,
        }
    }

    fn take_work(&mut self, allowance: u64) -> u64 {
        self.world.take_work(allowance)
    }

    fn checksum(&self, sum: &mut Checksum) {
        self.add_to(sum);
    }

    fn stats(&self) -> Vec<(&'static str, i64)> {
        let cannon = Id::of_seat(Seat::FIRST);
        let mut stats = vec![
            ("lives", self.world.get::<Health>(cannon).map_or(0, |lives| lives.left.into())),
            ("wave", self.rack.wave.into()),
            ("invaders", self.world.count::<Invader>() as i64),
            ("shots", self.tally.shots.into()),
            ("x", self.world.get::<Body>(cannon).map_or(0, |body| body.at.x as i64)),
        ];
        if let Some(director) = self.director() {
            let fight = director.fight.as_ref();
            stats.extend([
                ("stage", director.itinerary.number().into()),
                ("chain", director.ledger.chain.into()),
                ("boss_phase", fight.map_or(0, |fight| fight.health.phase as i64 + 1)),
                ("boss_health", fight.map_or(0, |fight| fight.health.left.into())),
                ("feat", director.feat_so_far().into()),
                ("deaths", self.tally.deaths.into()),
            ]);
        }
        stats
    }

    fn summary(&self) -> Vec<(&'static str, String)> {
        if let Some(director) = self.director() {
            let feat = Some(director.script().feat.count).filter(|_| director.itinerary.has_medals());
            let counts =
                feat.filter(|count| *count != Count::LongestChain).into_iter().chain([Count::LongestChain]);
            let counted = counts.map(|count| (count.label(), director.ledger.counts[count].to_string()));
            return counted.chain([("Kills", self.tally.kills.to_string())]).collect();
        }
        vec![
            ("Wave", self.rack.wave.to_string()),
            ("Kills", self.tally.kills.to_string()),
            ("Accuracy", format!("{}%", self.tally.accuracy())),
        ]
    }

    fn tally(&self, seat: Seat) -> String {
        let Share { points, kills } = self.tally.shares[seat.index()];
        format!("{points} points · {kills} {}", if kills == 1 { "kill" } else { "kills" })
    }

    fn position_of(&self, seat: Seat) -> Option<Vec2> {
        self.world.with::<(&Body, &Cannon), _>(Id::of_seat(seat), |(body, _)| body.at)
    }

    fn verdict(&self) -> &'static str {
        match (self.tally.defeat, self.director().map(|director| director.ledger.cause)) {
            (None, _) => "The sky is clear",
            (Some(Defeat::Landed), _) => "The invaders have landed",
            _ if self.is_for_two() => "Both cannons are gone",
            (_, None) => "Your last cannon is gone",
            (_, Some(Cause::Shot)) => "A shot from above took your last cannon",
            (_, Some(Cause::Acid)) => "Acid took your last cannon",
            (_, Some(Cause::Rammed)) => "An alien rammed your last cannon",
            (_, Some(Cause::Flames)) => "Your last cannon drove into the flames",
            (_, Some(Cause::Beam)) => "A beam took your last cannon",
        }
    }
}
