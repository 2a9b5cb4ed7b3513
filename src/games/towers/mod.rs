//! Tower Line: build towers beside a road, and keep eight rounds of mobs from the gate at its end.

mod art;
mod bot;
mod building;
mod combat;
mod components;
mod cues;
mod grid;
mod info;
mod map;
mod menu;
mod mobs;
mod orders;
mod powers;
mod rounds;
mod route;
// TESTS
mod tuning;
mod view;

use crate::draw::{DrawList, Effects, Studio};
use crate::game::{Frame, Game, Info, Outcome, Setup};
use crate::sim::{Body, Checksum, Input, Random, Tick, World};
use components::{Entities, Mob, Shot, Tower};
use cues::Cue;
use map::Map;
use orders::{Hand, Notice};
use powers::{Power, Powers};
use rounds::{Phase, Round};
use serde::{Deserialize, Serialize};
use tuning::{Level, Tuning};

const FULL_HEALTH: u32 = 100;

#[derive(Clone, Serialize, Deserialize)]
pub struct TowerLine {
    tuning: Tuning,
    level: Level,
    map: Map,
    random: Random,
    now: Tick,
    world: World<Entities>,
    round: Round,
    powers: Powers,
    health: u32,
    money: u32,
    /// Income that doesn't yet make a whole coin, in 240ths of one.
    change: u32,
    score: u32,
    kills: u32,
    /// When a mob last reached the gate.
    breached: Option<Tick>,
    hand: Hand,
    /// Whether the click is held, so that a button can look pressed.
    pressing: bool,
    notice: Option<Notice>,
    /// How many times the speed has been doubled.
    gear: u8,
    /// Shots on their way into or out of the world, which is borrowed meanwhile. Empty between ticks.
    #[serde(skip)]
    volley: Vec<(Body, Shot)>,
}

impl Game for TowerLine {
    const INFO: Info = info::INFO;
    type Tuning = Tuning;
    type Cue = Cue;
    type Bot = bot::Memory;

    fn new(setup: &Setup, tuning: Tuning) -> Result<Self, String> {
        tuning.check()?;
        let mut random = Random::new(setup.seed);
        let map = match &setup.map {
            Some(data) => Map::deserialize(data).map_err(|cause| format!("map: {cause}"))?,
            None => Map::generate(&mut random),
        };
        let mut game = Self {
            level: tuning.level(setup.difficulty),
            money: tuning.starting_money.0,
            tuning,
            map,
            random,
            now: 0,
            world: World::default(),
            round: Round::default(),
            powers: Powers::default(),
            health: FULL_HEALTH,
            change: 0,
            score: 0,
            kills: 0,
            breached: None,
            hand: Hand::Empty,
            pressing: false,
            notice: None,
            gear: 0,
            volley: Vec::with_capacity(32),
        };
        rounds::prepare_next(&mut game);
        Ok(game)
    }

    fn tick(&mut self, input: &Input, cues: &mut Vec<Cue>) {
        self.now = self.now.saturating_add(1);
        orders::obey(self, input, cues);
        mobs::arrive(self, cues);
        combat::fire(self, cues);
        combat::land_shots(self, cues);
        powers::work(self, cues);
        mobs::march(self, cues);
        mobs::retreat(self);
        rounds::pay_income(self);
        rounds::advance(self, input, cues);
    }

    fn present(cue: Cue, effects: &mut Effects) {
        cue.present(effects);
    }

    fn draw(&self, list: &mut DrawList, frame: &Frame) {
        view::draw(self, list, frame);
    }

    fn bot(&self, memory: &mut bot::Memory) -> Input {
        bot::play(self, memory)
    }

    fn paint(studio: &mut Studio) {
        art::paint(studio);
    }

    fn read_map(text: &str, warnings: &mut Vec<String>) -> Result<serde_json::Value, String> {
        serde_json::to_value(Map::read(text, warnings)?).map_err(|error| error.to_string())
    }

    fn score(&self) -> u32 {
        self.score
    }

    fn outcome(&self) -> Outcome {
        match self.round.phase {
            _ if self.health == 0 => Outcome::Lost,
            Phase::Victory => Outcome::Won,
            Phase::Break | Phase::Attack => Outcome::Playing,
        }
    }

    fn can_cancel(&self) -> bool {
        self.hand != Hand::Empty
    }

    fn speed(&self) -> u32 {
        1 << (self.gear % orders::GEARS)
    }

    fn checksum(&self, sum: &mut Checksum) {
        self.random.add_to(sum);
        self.map.route.add_to(sum);
        self.round.add_to(sum);
        self.powers.add_to(sum);
        self.hand.add_to(sum);
        sum.whole(self.health).whole(self.money).whole(self.change);
        self.world.add_to::<Mob>(sum, |mob, sum| {
            sum.whole(mob.breed as u8).whole(mob.health).real(mob.walked).whole(mob.thaws);
        });
        self.world.add_to::<Tower>(sum, |tower, sum| {
            sum.whole(tower.kind as u8).whole(tower.rule as u8).real(tower.charge).whole(tower.spent);
            tower.steps.iter().for_each(|&step| _ = sum.whole(step));
        });
        self.world.add_to::<Shot>(sum, |shot, sum| {
            sum.whole(shot.power).whole(shot.lands).whole(shot.target.0);
        });
    }

    fn stats(&self) -> Vec<(&'static str, i64)> {
        let selected = self.selected();
        let of_selected = |figure: fn(Tower) -> i64| selected.map_or(-1, figure);
        let ticks_left = |power| self.powers.ticks_left(power, self.now).into();
        vec![
            ("health", self.health.into()),
            ("money", self.money.into()),
            ("round", self.round.number.into()),
            ("towers", self.world.count::<Tower>() as i64),
            ("mobs", self.world.count::<Mob>() as i64),
            ("kills", self.kills.into()),
            ("attacking", (self.round.phase == Phase::Attack).into()),
            ("timer_ticks", self.round.ends.saturating_sub(self.now).into()),
            ("speed", self.speed().into()),
            ("holding", if let Hand::Placing(kind) = self.hand { kind as i64 + 1 } else { 0 }),
            ("aiming", (self.hand == Hand::Aiming).into()),
            ("refusal", self.refusal().map_or(0, |refusal| refusal as i64 + 1)),
            ("range_step", of_selected(|tower| tower.steps[0].into())),
            ("power_step", of_selected(|tower| tower.steps[1].into())),
            ("speed_step", of_selected(|tower| tower.steps[2].into())),
            ("targeting", of_selected(|tower| tower.rule as i64)),
            ("slow_ticks", ticks_left(Power::Slow)),
            ("double_ticks", ticks_left(Power::Double)),
            ("fireball_ticks", ticks_left(Power::Fireball)),
            ("rapid_ticks", ticks_left(Power::Rapid)),
        ]
    }

    fn summary(&self) -> Vec<(&'static str, String)> {
        vec![
            ("Round", self.round.number.to_string()),
            ("Health", self.health.to_string()),
            ("Kills", self.kills.to_string()),
            ("Towers", self.world.count::<Tower>().to_string()),
        ]
    }

    fn verdict(&self) -> &'static str {
        if self.health == 0 { "The gate has fallen" } else { "The line has held" }
    }
}
