//! What has been achieved in the campaigns.
//!
//! Each award is a file of its own that is written once, so there is nothing for two copies to overwrite.

use super::storage::{Notices, Storage};
use crate::game::{Difficulty, Medal, Outcome, Pick};
use crate::json::Stored;
use crate::run::Run;
use crate::store;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

/// So many of the stages that aren't cleared are open, so that no single one is a wall.
const OPEN_AHEAD: usize = 2;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Award {
    game: String,
    stage: u32,
    difficulty: Difficulty,
    /// `None` for a clear that only opens the next stage.
    medal: Option<Medal>,
}

impl Stored for Award {
    const FORMAT: &'static str = "coinop-award";
    const VERSION: u64 = 1;
}

impl Award {
    /// What a run that has ended has earned.
    pub fn earned_by(run: &Run) -> Vec<Self> {
        let (setup, game) = (&run.header.setup, run.state.game());
        let award =
            |stage, medal| Self { game: run.header.game.clone(), stage, difficulty: setup.difficulty, medal };
        match setup.pick() {
            _ if !run.header.practice.iter().all(|reason| reason.opens_stages()) => Vec::new(),
            Pick::FullRun => (1..=game.headway().stages_cleared).map(|stage| award(stage, None)).collect(),
            Pick::Stage(stage) if run.header.practice.is_empty() => {
                run.state.medals(setup).into_iter().map(|medal| award(stage, Some(medal))).collect()
            }
            Pick::Stage(stage) if game.outcome() == Outcome::Won => vec![award(stage, None)],
            _ => Vec::new(),
        }
    }

    pub(super) fn store(&self, storage: &Storage) -> Result<(), String> {
        let what = self.medal.map_or("Passed".into(), |medal| format!("{medal:?}"));
        let name = format!("progress/{}-{}-{}-{what}.json", self.game, self.stage, self.difficulty.label());
        Ok(store::write_new(&storage.path(&name.to_lowercase())?, self.to_json().as_bytes()).map(drop)?)
    }
}

#[derive(Clone, Debug, Default)]
pub struct Progress(pub(super) BTreeSet<Award>);

impl Progress {
    pub fn load(storage: &Storage, notices: &mut Notices) -> Self {
        let files = storage.list("progress", &["json"], notices);
        Self(files.iter().filter_map(|path| storage.load(path, notices, Ok)).collect())
    }

    pub fn is_cleared(&self, game: &str, stage: u32) -> bool {
        self.of(game).any(|award| award.stage == stage)
    }

    pub fn is_open(&self, game: &str, stage: u32) -> bool {
        let uncleared = (1..).filter(|&number| !self.is_cleared(game, number));
        self.is_cleared(game, stage) || uncleared.take(OPEN_AHEAD).any(|open| open == stage)
    }

    /// The hardest difficulty that it has been won on.
    pub fn medal(&self, game: &str, stage: u32, medal: Medal) -> Option<Difficulty> {
        let won = self.of(game).filter(|award| (award.stage, award.medal) == (stage, Some(medal)));
        won.map(|award| award.difficulty).max()
    }

    /// How many have been won in these stages.
    pub fn medals(&self, game: &str, stages: impl IntoIterator<Item = u32>) -> usize {
        stages
            .into_iter()
            .flat_map(|stage| Medal::ALL.map(|medal| self.medal(game, stage, medal)))
            .flatten()
            .count()
    }

    fn of(&self, game: &str) -> impl Iterator<Item = &Award> {
        self.0.iter().filter(move |award| award.game == game)
    }
}
