//! A campaign run's state: its stages, and how far it has got.

use super::super::cannon;
use super::super::components::{Cannon, World};
use super::super::pair::Pair;
use super::super::tuning::{Rules, Tuning};
use super::fight::Fight;
use super::formation::Formation;
use super::ledger::Ledger;
use super::pace::Pace;
use super::script::{Phase, Script, Wave};
use super::{checks, ramparts};
use coinop::Setup;
use coinop::ecs::Health;
use coinop::ecs::boss::Routine;
use coinop::game::Itinerary;
use coinop::sim::{Real, Tick};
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
    pub itinerary: Itinerary<Script>,
    pub rules: Rules,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pair: Option<Pair>,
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

impl Director {
    pub fn new(setup: &Setup, tuning: &Tuning, world: &mut World) -> Result<Self, String> {
        let rules = tuning.campaign.ok_or("a campaign's tuning needs \"campaign\"")?;
        let director = Self {
            itinerary: setup.itinerary(tuning, world.kinds(), |stage| checks::check(stage, world.kinds()))?,
            rules,
            pair: tuning.pair_for(setup.players),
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
        cannon::deploy(world, director.script().cannon, setup.players);
        for (lives, _) in world.query_mut::<(&mut Health, &Cannon)>() {
            *lives = Health::new(director.itinerary.level(rules.lives).0);
        }
        ramparts::repair(world, director.script(), u32::MAX, 0, &mut Vec::new());
        Ok(director)
    }

    pub fn script(&self) -> &Script {
        &self.itinerary.stage().script
    }

    pub fn current_wave(&self) -> Option<&Wave> {
        self.script().waves.get(self.wave)
    }

    /// How the count that its feat asks about stands.
    pub fn feat_so_far(&self) -> u32 {
        self.ledger.counts[self.script().feat.count]
    }

    pub fn has_feat(&self) -> bool {
        self.script().feat.is_done(self.feat_so_far())
    }

    pub fn phase(&self) -> Option<&Phase> {
        self.script().boss.as_ref()?.phases.get(self.fight.as_ref()?.health.phase)
    }

    pub(super) fn level(&self, factors: [Real<0, 4>; 3]) -> f32 {
        self.itinerary.level(factors).0
    }

    pub(super) fn stage_pace(&self) -> f32 {
        let is_gentle = self.current_wave().is_some_and(|wave| wave.introduces.is_some());
        let for_two = self.pair.as_ref().map_or(1.0, |pair| pair.rate_in(self.itinerary.number()));
        self.level(self.script().pace) * for_two * if is_gentle { INTRODUCTION_PACE } else { 1.0 }
    }

    pub(super) fn pace(&self) -> Pace {
        let rate = self.level(self.rules.rate) * self.stage_pace();
        let for_two =
            self.pair.as_ref().map_or(1.0, |pair| pair.rate.0 * pair.rate_in(self.itinerary.number()));
        Pace { for_two, rate: rate.max(0.1), speed: self.level(self.rules.speed).max(0.1) }
    }
}
