//! A campaign run's state: its stages, and how far it has got.

use super::super::components::World;
use super::super::ship;
use super::super::tuning::{Rules, Tuning};
use super::checks;
use super::context::Pace;
use super::course::Course;
use super::fight::Fight;
use super::ledger::Ledger;
use super::loadout::Loadout;
use super::script::{Phase, Script};
use super::terrain::Terrain;
use coinop::Setup;
use coinop::ecs::{Health, Id};
use coinop::game::Itinerary;
use coinop::sim::Tick;
use serde::{Deserialize, Serialize};

/// A section that brings something new fires this much less, so that it can be met safely.
const INTRODUCTION_PACE: f32 = 0.6;

/// Where a stage has got to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Act {
    Course,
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
    pub act: Act,
    /// When the act began.
    pub since: Tick,
    pub course: Course,
    pub terrain: Terrain,
    pub fight: Option<Fight>,
    pub ledger: Ledger,
    /// What the last boss or stage paid.
    pub bonus: u32,
}

impl Director {
    pub fn new(setup: &Setup, tuning: &Tuning, world: &mut World) -> Result<Self, String> {
        let rules = tuning.campaign.ok_or("a campaign's tuning needs \"campaign\"")?;
        let itinerary =
            setup.itinerary(tuning, world.kinds(), |stage| checks::check(stage, world.kinds()))?;
        let script = &itinerary.stage().script;
        let first = match script.checkpoint() {
            _ if !setup.from_checkpoint => 0,
            section => section.ok_or("this stage has no checkpoint")?,
        };
        ship::deploy(world, script.ship, setup.players);
        let mut loadout = Loadout::default();
        let extras = script.sections[first].checkpoint.as_deref().filter(|_| setup.from_checkpoint);
        loadout.top_up(script.kit.iter().chain(extras.unwrap_or_default()));
        for id in setup.seats().map(Id::of_seat) {
            world.insert(id, (loadout.clone(), Health::new(itinerary.level(rules.hull).0)));
        }
        Ok(Self {
            course: Course::starting(first, setup.from_checkpoint, 0),
            terrain: Terrain::open(script.sections[first].speed.0),
            itinerary,
            rules,
            act: Act::Course,
            since: 0,
            fight: None,
            ledger: Ledger::default(),
            bonus: 0,
        })
    }

    pub fn script(&self) -> &Script {
        &self.itinerary.stage().script
    }

    pub fn pace(&self) -> Pace {
        let (rules, script) = (&self.rules, self.script());
        let calm = if self.course.introduces(script).is_empty() { 1.0 } else { INTRODUCTION_PACE };
        let rate = self.itinerary.level(rules.rate).0 * self.itinerary.level(script.pace).0 * calm;
        Pace {
            rate: rate.max(0.1),
            shot_speed: self.itinerary.level(rules.shot_speed).0.max(0.1),
            wave_size: self.itinerary.level(rules.wave_size).0,
            wave_speed: self.itinerary.level(rules.wave_speed).0.max(0.25),
        }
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
}
