//! Follows a stage's script: sets the stage, keeps the counts for its feat, and moves its lessons on.

use super::super::choices::{Power, Slot};
use super::super::components::{Branches, Pace};
use super::super::cues::{Cue, Deed};
use super::super::level::party_factor;
use super::super::stage::Stage;
use super::super::tuning::Tuning;
use super::script::{Count, Counts, Lesson, Script, Task};
use coinop::Setup;
use coinop::ecs::{Kind, Kinds};
use coinop::game::{self, Itinerary, Novelty};
use coinop::sim::Real;
use serde::{Deserialize, Serialize};

/// A call counts towards a feat if it is this many seconds early, which an empty road never allows.
const BOLD_CALL: u32 = 6;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Director {
    pub itinerary: Itinerary<Script>,
    /// How much of the money in hand came from sales.
    pub refunds: u32,
    /// The twist's factors on the script's toughness and money.
    factors: [f32; 2],
    pub counts: Counts,
    /// How many are done or dropped.
    lessons: usize,
    /// How many players there are besides the first.
    #[serde(default)]
    partners: u32,
}

impl Director {
    pub fn new(setup: &Setup, tuning: &Tuning, kinds: &Kinds) -> Result<Self, String> {
        let figures = tuning.campaign.ok_or("tuning: it has no \"campaign\" figures")?;
        let check = |stage: &game::Stage<Script>| {
            stage
                .script
                .introduces
                .iter()
                .try_for_each(|(_, name)| stage.card.check_names(std::slice::from_ref(name)))
        };
        Ok(Self {
            itinerary: setup.itinerary(tuning, kinds, check)?,
            refunds: 0,
            factors: [figures.toughness.0, figures.money.0],
            counts: Counts::default(),
            lessons: 0,
            partners: setup.players.saturating_sub(1),
        })
    }

    pub fn script(&self) -> &Script {
        &self.itinerary.stage().script
    }

    /// Every kind that walks is one of its mobs. The tuning's rounds serve a map that has none.
    pub fn stage(&self, tuning: &Tuning, kinds: &Kinds) -> Result<Stage, String> {
        let every_tower =
            kinds.all().filter(|&kind| kinds.get::<Branches>(kind).is_some()).take(Slot::ALL.len());
        let towers: Vec<Kind> =
            if self.itinerary.is_endless() { every_tower.collect() } else { self.script().towers.to_vec() };
        let mobs: Vec<Kind> = kinds.all().filter(|&kind| kinds.get::<Pace>(kind).is_some()).collect();
        let stage = serde_json::json!({
            "cursor": kinds.find("cursor")?, "towers": towers, "mobs": mobs, "rounds": tuning.rounds,
        });
        serde_json::from_value(stage).map_err(|cause| format!("kinds: its towers or its monsters: {cause}"))
    }

    /// `usual` is the factor for this many players, where the script has none.
    pub fn toughness(&self, usual: f32) -> f32 {
        let own = |party: [Real<0, 10>; 3]| party_factor(party.map(|factor| factor.0), self.players());
        self.script().party.map_or(usual, own)
            * (self.itinerary.level(self.script().toughness).0 * self.factors[0])
    }

    fn players(&self) -> u32 {
        self.partners.saturating_add(1)
    }

    pub fn starting_money(&self) -> u32 {
        (self.script().money.0 as f32 * self.factors[1]) as u32
    }

    pub fn has_feat(&self) -> bool {
        self.script().feat.is_done(self.feat_so_far().1)
    }

    /// What the feat counts, and how that stands. Each player has a whole income, so towers are counted a head.
    pub fn feat_so_far(&self) -> (&'static str, u32) {
        let count = self.script().feat.count;
        match (count, self.players()) {
            (Count::TowersBuilt, players @ 2..) => ("Towers each", self.counts[count].div_ceil(players)),
            (Count::Specialisations, players @ 2..) => ("Specialised each", self.counts[count] / players),
            _ => (count.label(), self.counts[count]),
        }
    }

    /// What round `number` is the first to have.
    pub fn novelties(&self, number: u32) -> impl Iterator<Item = &Novelty> + Clone {
        let names = self
            .script()
            .introduces
            .iter()
            .filter(move |(round, _)| round.0 == number && !self.itinerary.is_endless());
        names.filter_map(|(_, name)| self.itinerary.stage().card.novelty(name))
    }

    pub fn lesson(&self, round: u32) -> Option<&Lesson> {
        self.script()
            .lessons
            .get(self.lessons)
            .filter(|lesson| lesson.round.0 <= round && self.itinerary.has_medals())
    }

    /// Takes note of the cues from `first` on, and returns how many seconds early a round was called.
    pub fn watch(&mut self, cues: &mut Vec<Cue>, first: usize, round: u32) -> u32 {
        let mut called = 0;
        for place in first..cues.len() {
            let cue = cues[place];
            match cue {
                Cue::Called { seconds } => called = seconds,
                Cue::Sold { refund, .. } => self.refunds = self.refunds.saturating_add(refund),
                _ => {}
            }
            if let Some((count, more)) = counted(cue) {
                self.counts.add(count, more);
            }
            if self.lesson(round).is_some_and(|lesson| fulfils(cue, lesson.task)) {
                self.lessons += 1;
                cues.push(Cue::Learned);
            }
        }
        if let Some(lesson) = self.lesson(round) {
            let is_newer = |later: &Lesson| (lesson.round.0 + 1..=round).contains(&later.round.0);
            self.lessons +=
                usize::from(self.script().lessons.iter().any(is_newer) || round > lesson.round.0 + 2);
        }
        called
    }
}

fn counted(cue: Cue) -> Option<(Count, u32)> {
    match cue {
        Cue::Called { seconds: BOLD_CALL.. } => Some((Count::EarlyCalls, 1)),
        Cue::Breached { attack, .. } => Some((Count::HealthLost, attack)),
        Cue::Built(..) => Some((Count::TowersBuilt, 1)),
        Cue::Specialised(..) => Some((Count::Specialisations, 1)),
        Cue::PowerBought { .. } => Some((Count::PowerUps, 1)),
        Cue::Did(Deed::Woke, _) => Some((Count::Wakings, 1)),
        _ => None,
    }
}

fn fulfils(cue: Cue, task: Task) -> bool {
    matches!(
        (task, cue),
        (Task::Build { .. }, Cue::Built(..))
            | (Task::Start, Cue::RoundStarted)
            | (Task::Upgrade, Cue::Upgraded { .. })
            | (Task::Specialise, Cue::Specialised(..))
            | (Task::Fireball, Cue::PowerBought { power: Power::Fireball, .. })
            | (Task::Call, Cue::Called { .. })
    )
}
