//! Tower Line: build towers beside a road, and keep the mobs from the gate at its end.
//! Start with `state.rs` and `flow.rs`.

mod abilities;
mod appearance;
mod art;
mod bot;
mod building;
mod campaign;
mod choices;
mod components;
mod cues;
mod cursor;
mod ending;
mod fates;
mod firing;
mod flow;
mod grid;
mod hits;
mod info;
mod land;
mod layout;
mod level;
mod looks;
mod map;
mod menu;
mod migration;
mod mobs;
mod orders;
mod powers;
mod purse;
mod refusal;
mod round;
mod route;
mod schedule;
mod shots;
mod show;
mod sights;
mod sprites;
mod stage;
mod state;
mod support;
mod tactics;
mod tally;
#[cfg(test)]
mod tests;
mod tuning;
mod upgrades;
mod view;

pub use state::TowerLine;

use campaign::{Count, Director};
use choices::{Power, Targeting, Track};
use coinop::draw;
use coinop::game::{Headway, Skill};
use coinop::sim::Seat;
use coinop::{Checksum, DrawList, Effects, Frame, Game, Info, Input, Outcome, Rect, Setup, Studio};
use components::{Boss, Mob, Tactics, Tower, Upgrades};
use cues::Cue;
use cursor::Hand;
use map::Map;
use round::Phase;
use tuning::Tuning;

impl Game for TowerLine {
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

    fn model_player(&self, skill: Skill, seat: Seat, memory: &mut bot::Memory) -> Option<Input> {
        bot::model(self, skill, seat, memory)
    }

    fn draw_debrief(&self, list: &mut DrawList, area: Rect) {
        view::debrief(self, list, area);
    }

    fn draw_ending(list: &mut DrawList, seconds: f32) {
        ending::draw(list, seconds);
    }

    fn has_feat(&self) -> bool {
        self.director.as_ref().is_some_and(Director::has_feat)
    }

    fn tune(&self) -> &'static str {
        match self.director {
            None => "",
            Some(_) if self.world.count::<Tactics>() > 0 => "boss",
            Some(_) => ["downs", "woods", "pass", "cinders"][self.map.season as usize],
        }
    }

    fn paint(studio: &mut Studio) {
        land::paint(studio);
        art::paint(studio);
        ending::paint(studio);
    }

    fn read_map(text: &str, warnings: &mut Vec<String>) -> Result<serde_json::Value, String> {
        serde_json::to_value(Map::read(text, warnings)?).map_err(|error| error.to_string())
    }

    fn score(&self) -> u32 {
        self.tally.score
    }

    fn outcome(&self) -> Outcome {
        if self.gate.is_dead() {
            Outcome::Lost
        } else if self.round.phase == Phase::Victory {
            Outcome::Won
        } else {
            Outcome::Playing
        }
    }

    fn can_cancel(&self) -> bool {
        self.can_cancel_for(Seat::FIRST)
    }

    fn can_cancel_for(&self, seat: Seat) -> bool {
        self.cursor(seat).hand != Hand::Empty
    }

    fn speed(&self) -> u32 {
        orders::speed(&self.world, &self.round, self.gear)
    }

    fn take_work(&mut self, allowance: u64) -> u64 {
        self.world.take_work(allowance)
    }

    fn headway(&self) -> Headway {
        Headway::at("Round", self.round.latest())
            .boss(self.director.is_some() && self.world.count::<Boss>() > 0)
            .deaths(self.gate.full.saturating_sub(self.gate.left))
            .round_began(self.round.retry_from(self.gate.struck))
    }

    fn checksum(&self, sum: &mut Checksum) {
        self.add_to(sum);
    }

    fn stats(&self) -> Vec<(&'static str, i64)> {
        let cursor = self.cursor(Seat::FIRST);
        let selected = self.selected(Seat::FIRST);
        let upgrades = selected.and_then(|id| self.world.get::<Upgrades>(id));
        let targeting = selected.and_then(|id| self.world.get::<Targeting>(id));
        let step = |track| upgrades.map_or(-1, |upgrades| upgrades.step(track).into());
        let ticks_left = |power| self.powers.ticks_left(power, self.now).into();
        let counted = |count| self.director.as_ref().map_or(0, |director| director.counts[count]).into();
        vec![
            ("health", self.gate.left.into()),
            ("money", self.purse(Seat::FIRST).money.into()),
            ("round", self.round.number.into()),
            ("towers", self.world.count::<Tower>() as i64),
            ("mobs", self.world.count::<Mob>() as i64),
            ("kills", self.tally.kills.into()),
            ("attacking", (self.round.phase == Phase::Attack).into()),
            ("timer_ticks", self.round.ticks_left(self.now).into()),
            ("speed", self.gear.speed().into()),
            ("holding", if let Hand::Placing(slot) = cursor.hand { slot as i64 + 1 } else { 0 }),
            ("aiming", (cursor.hand == Hand::Aiming).into()),
            ("refusal", cursor.refusal(self.now).map_or(0, |refusal| refusal as i64 + 1)),
            ("range_step", step(Track::Range)),
            ("power_step", step(Track::Power)),
            ("speed_step", step(Track::Speed)),
            ("targeting", targeting.map_or(-1, |targeting| targeting as i64)),
            ("slow_ticks", ticks_left(Power::Slow)),
            ("double_ticks", ticks_left(Power::Double)),
            ("fireball_ticks", ticks_left(Power::Fireball)),
            ("rapid_ticks", ticks_left(Power::Rapid)),
            ("early_calls", counted(Count::EarlyCalls)),
            ("specialisations", counted(Count::Specialisations)),
        ]
    }

    fn summary(&self) -> Vec<(&'static str, String)> {
        vec![
            ("Round", self.round.latest().to_string()),
            ("Health", self.gate.left.to_string()),
            ("Kills", self.tally.kills.to_string()),
            ("Towers", self.world.count::<Tower>().to_string()),
        ]
    }

    fn tally(&self, seat: Seat) -> String {
        let mut towers = self.world.query::<&Tower>();
        let own = towers.iter().filter(|tower| tower.owner == seat);
        let (count, dealt) =
            own.fold((0, 0_u32), |(count, dealt), tower| (count + 1, dealt.saturating_add(tower.dealt)));
        format!("{count} {} · {} damage", if count == 1 { "tower" } else { "towers" }, draw::Count(dealt))
    }

    fn verdict(&self) -> &'static str {
        if self.gate.is_dead() { "The gate has fallen" } else { "The line has held" }
    }
}
