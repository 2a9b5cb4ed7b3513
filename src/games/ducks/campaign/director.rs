//! A campaign run's state: its stages, and how far it has got.

use super::super::components::{Hunter, World};
use super::super::tally::Bag;
use super::super::tuning::{Party, Rules, Tuning, Weather, among};
use super::components::Sights;
use super::context::Level;
use super::fight::Fight;
use super::ledger::Ledger;
use super::script::{Flock, Phase, Script};
use super::sky::Sky;
use super::{checks, props};
use coinop::ecs::Health;
use coinop::game::Itinerary;
use coinop::sim::Tick;
use coinop::{CANVAS, Setup};
use serde::{Deserialize, Serialize};

/// Where a stage has got to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Act {
    Opening,
    Flock,
    Verdict,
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
    /// The flock's place in the script.
    pub flock: usize,
    pub bag: Bag,
    pub sky: Sky,
    pub fight: Option<Fight>,
    pub ledger: Ledger,
    /// What the last flock, boss or stage paid.
    pub bonus: u32,
    /// How many hunters there are.
    #[serde(default)]
    guns: u32,
}

impl Director {
    pub fn new(setup: &Setup, tuning: &Tuning, world: &mut World) -> Result<Self, String> {
        let rules = tuning.campaign.ok_or("a campaign's tuning needs \"campaign\"")?;
        let itinerary =
            setup.itinerary(tuning, world.kinds(), |stage| checks::check(stage, world.kinds()))?;
        let director = Self {
            itinerary,
            rules: rules.for_guns(setup.players),
            act: Act::Opening,
            since: 0,
            flock: 0,
            bag: Bag::default(),
            sky: Sky::default(),
            fight: None,
            ledger: Ledger::default(),
            bonus: 0,
            guns: setup.players,
        };
        for seat in setup.seats() {
            let hunter = world.build(director.script().hunter).seat(seat).with(Hunter::default());
            let sights = Sights { at: CANVAS / 2.0, is_assisted: false };
            hunter.with(Health::from(rules.bullets)).with(sights).spawn();
        }
        props::set_up(world, &director.script().props, director.level());
        Ok(director)
    }

    pub fn script(&self) -> &Script {
        &self.itinerary.stage().script
    }

    pub fn flock(&self) -> &Flock {
        let flocks = &self.script().flocks;
        &flocks[self.flock.min(flocks.len() - 1)]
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

    pub fn party(&self) -> Party {
        self.rules.party(self.guns)
    }

    pub fn level(&self) -> Level {
        let Self { itinerary, rules, .. } = self;
        let party = self.party();
        let haste =
            self.script().party_pace.and_then(|paces| among(paces, self.guns)).map_or(1.0, |pace| pace.0);
        Level {
            pace: (itinerary.level(rules.pace).0 * itinerary.level(self.script().pace).0 * haste)
                .clamp(0.25, 4.0),
            scale: (itinerary.level(rules.scale).0 * itinerary.level(self.script().scale).0 * party.scale.0)
                .clamp(0.25, 2.0),
            volley: itinerary.level(rules.volley).0 * party.volley.0,
            charge: itinerary.level(rules.volley).0,
            lantern: itinerary.level(rules.lantern).0,
        }
    }

    /// What the sky is tending towards.
    pub fn weather(&self) -> Weather {
        match self.act {
            Act::Opening | Act::Flock | Act::Verdict => self.flock().weather.and(self.rules.weather),
            Act::Boss => self.phase().map(|phase| phase.weather).unwrap_or_default().and(self.rules.weather),
            _ => Weather::default(),
        }
    }
}
