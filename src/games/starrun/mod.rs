//! Star Run: a side-scrolling shooter. Start with `state.rs`.

mod arrivals;
mod art;
mod bot;
mod campaign;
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
mod pair;
mod places;
mod rescue;
mod salvage;
mod scaling;
mod sector;
mod ship;
mod show;
mod sprites;
mod stage;
mod state;
mod tally;
#[cfg(test)]
mod tests;
mod tuning;
mod view;
mod walls;

pub use state::StarRun;

use campaign::director::{Act, Director};
use campaign::ledger::Count;
use campaign::loadout::Loadout;
use coinop::ecs::health;
use coinop::ecs::{Health, Id};
use coinop::game::{Headway, Skill};
use coinop::sim::{Body, Seat};
use coinop::{Checksum, DrawList, Effects, Frame, Game, Info, Input, Outcome, Setup, Studio, Vec2};
use components::{NukeBox, Ship, Target};
use cues::Cue;
use tally::{Defeat, Share};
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
        bot::model(self, skill, seat, memory)
    }

    fn draw_ending(list: &mut DrawList, seconds: f32) {
        places::draw_ending(list, seconds);
    }

    fn tune(&self) -> &'static str {
        let Some((act, script)) = self.director().map(|director| (director.act, director.script())) else {
            return "";
        };
        match act {
            Act::Course => ["rings", "ember", "quartz", "keep", "flume", "husk"][script.place as usize],
            Act::Cleared | Act::Won => "rings",
            _ if script.boss.as_ref().is_some_and(|boss| boss.is_last) => "eclipse",
            _ => "boss",
        }
    }

    fn has_feat(&self) -> bool {
        self.director().is_some_and(Director::has_feat)
    }

    fn paint(studio: &mut Studio) {
        art::paint(studio);
        studio.later(places::paint);
        studio.later(walls::paint);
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

    fn headway(&self) -> Headway {
        if let Some(director) = self.director() {
            return Headway::at(
                "Section",
                director.course.section.min(director.script().sections.len() - 1) as u32 + 1,
            )
            .boss(director.act != Act::Course)
            .past_checkpoint(director.course.has_passed_checkpoint)
            .deaths(director.ledger.counts[Count::HitsTaken])
            .stages_cleared(director.itinerary.cleared());
        }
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
        let mut stats = vec![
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
        ];
        if let Some(director) = self.director() {
            let (loadout, health) = (
                self.world.get::<Loadout>(id).unwrap_or_default(),
                director.fight.as_ref().map(|fight| &fight.health),
            );
            stats.retain(|(name, _)| !["sector", "carriers", "charge"].contains(name));
            stats.extend([
                ("stage", director.itinerary.number().into()),
                ("section", director.course.section as i64 + 1),
                ("meter", loadout.lit.map_or(0, |lit| lit as i64 + 1)),
                ("power", loadout.steps().into()),
                ("shield", loadout.shield.into()),
                ("multiplier", director.ledger.multiplier().into()),
                ("grazes", director.ledger.counts[Count::Grazes].into()),
                ("boss_phase", health.map_or(0, |health| health.phase as i64 + 1)),
                ("boss_health", health.map_or(0, |health| health.left.into())),
                ("feat", director.feat_so_far().into()),
                ("deaths", director.ledger.counts[Count::HitsTaken].into()),
            ]);
        }
        stats
    }

    fn summary(&self) -> Vec<(&'static str, String)> {
        if let Some(director) = self.director() {
            let feat = Some(director.script().feat.count).filter(|_| director.itinerary.has_medals());
            let counts = feat.filter(|count| *count != Count::Wipes).into_iter().chain([Count::Wipes]);
            let counted = counts.map(|count| (count.label(), director.ledger.counts[count].to_string()));
            return counted.chain([("Kills", self.tally.kills.to_string())]).collect();
        }
        vec![
            ("Sector", self.sector().number().to_string()),
            ("Kills", self.tally.kills.to_string()),
            ("Carriers", self.tally.carriers_beaten.to_string()),
        ]
    }

    fn tally(&self, seat: Seat) -> String {
        let Share { points, rescues } = self.tally.shares[seat.index()];
        format!("{points} points · {rescues} {}", if rescues == 1 { "rescue" } else { "rescues" })
    }

    fn position_of(&self, seat: Seat) -> Option<Vec2> {
        self.world.with::<(&Body, &Ship), _>(Id::of_seat(seat), |(body, _)| body.at)
    }

    fn verdict(&self) -> &'static str {
        match (self.tally.defeat, self.director()) {
            (None, Some(_)) => "The way is open",
            (Some(Defeat::Destroyed), _) if self.is_for_two() => "Both ships are lost",
            (_, Some(director)) => director.ledger.cause.verdict(),
            (Some(Defeat::Breached), _) => "A strong asteroid got through",
            _ => "Your ship was destroyed",
        }
    }
}
