//! A campaign run's state: its stages, and how far it has got.

use super::super::cannon;
use super::super::components::{Cannon, World};
use super::super::rack::Rack;
use super::super::tally::Tally;
use super::super::tuning::{Rules, Tuning};
use super::attacks::Routine;
use super::boss::Fight;
use super::formation::Formation;
use super::ledger::Ledger;
use super::pace::Pace;
use super::ramparts;
use super::script::{self, Phase, Script, Wave};
use coinop::ecs::Health;
use coinop::game::{Mode, Stage};
use coinop::sim::{List, Real, Tick, Words};
use coinop::{Difficulty, Random, Setup};
use serde::{Deserialize, Serialize};

/// A wave that brings something new is this much calmer, so that it can be met safely.
const INTRODUCTION_PACE: f32 = 0.65;

/// Where a stage has got to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Act {
    Opening,
    Wave,
    Break,
    Alarm,
    Boss,
    Wreck,
    Cleared,
    Won,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Director {
    pub(super) stages: List<Stage<Script>, 1, 16>,
    /// How many of them are behind it.
    pub cleared: usize,
    /// The first one's number in the campaign.
    first: u32,
    pub twist: Option<Words<24>>,
    /// Whether the run can earn medals.
    pub shows_feat: bool,
    pub(super) difficulty: Difficulty,
    pub rules: Rules,
    pub act: Act,
    /// When the act began.
    pub since: Tick,
    /// From 0. The boss counts as the one after the last.
    pub wave: usize,
    /// What the last wave, boss or stage paid for being quick or whole.
    pub bonus: u32,
    pub accuracy: f32,
    pub formation: Formation,
    pub fight: Option<Fight>,
    pub routine: Routine,
    pub ledger: Ledger,
}

/// What a campaign shares with Classic.
pub struct Field<'a> {
    pub world: &'a mut World,
    pub rack: &'a mut Rack,
    pub random: &'a mut Random,
    pub tally: &'a mut Tally,
    pub next_saucer: &'a mut Tick,
    pub tuning: &'a Tuning,
}

impl Director {
    pub fn new(setup: &Setup, tuning: &Tuning, world: &mut World) -> Result<Self, String> {
        let rules = tuning.campaign.ok_or("a campaign's tuning needs \"campaign\"")?;
        let stages = setup.stages(tuning, world.kinds(), |stage| script::check(stage, world.kinds()))?;
        let director = Self {
            stages: stages.try_into()?,
            cleared: 0,
            first: setup.stage.unwrap_or(1),
            twist: setup.twist.clone(),
            shows_feat: setup.mode == Mode::Campaign && setup.stage.is_some(),
            difficulty: setup.difficulty,
            rules,
            act: Act::Opening,
            since: 0,
            wave: 0,
            bonus: 0,
            accuracy: 0.0,
            formation: Formation::default(),
            fight: None,
            routine: Routine::default(),
            ledger: Ledger::new(rules.chain_seconds.ticks()),
        };
        cannon::deploy(world, director.stage().script.cannon, setup.players);
        let [easy, medium, hard] = rules.lives;
        for (lives, _) in world.query_mut::<(&mut Health, &Cannon)>() {
            *lives = Health::new(setup.difficulty.choose(easy, medium, hard).0);
        }
        ramparts::repair(world, &director.stage().script, u32::MAX, 0, &mut Vec::new());
        Ok(director)
    }

    pub fn stage(&self) -> &Stage<Script> {
        &self.stages[self.cleared.min(self.stages.len() - 1)]
    }

    pub fn stage_number(&self) -> u32 {
        self.first.saturating_add(self.cleared.min(self.stages.len() - 1) as u32)
    }

    pub fn has_more_stages(&self) -> bool {
        self.cleared + 1 < self.stages.len()
    }

    pub fn current_wave(&self) -> Option<&Wave> {
        self.stage().script.waves.get(self.wave)
    }

    pub fn phase(&self) -> Option<&Phase> {
        self.stage().script.boss.as_ref()?.phases.get(self.fight.as_ref()?.phase)
    }

    pub(super) fn level(&self, [easy, medium, hard]: [Real<0, 4>; 3]) -> f32 {
        self.difficulty.choose(easy, medium, hard).0
    }

    pub(super) fn stage_pace(&self) -> f32 {
        let is_gentle = self.current_wave().is_some_and(|wave| wave.introduces.is_some());
        self.level(self.stage().script.pace) * if is_gentle { INTRODUCTION_PACE } else { 1.0 }
    }

    pub(super) fn pace(&self) -> Pace {
        let rate = self.level(self.rules.rate) * self.stage_pace();
        Pace { rate: rate.max(0.1), speed: self.level(self.rules.speed).max(0.1) }
    }
}
