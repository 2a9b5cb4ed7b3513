//! Everything that a run starts from. It travels with the run, so rebalancing breaks no replay or save.

use crate::game::{Cartridge, Difficulty, Mode, Setup};
use crate::json::{self, Document};
use crate::sim::Seat;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::collections::BTreeSet;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Header {
    pub game: String,
    pub setup: Setup,
    pub tuning: Value,
    /// The digest of the tuning that the release shipped. Each has score tables of its own.
    pub rules: String,
    /// Why the run isn't ranked. Empty if it is.
    pub practice: BTreeSet<Practice>,
}

/// A reason for a run to go in the practice tables.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Practice {
    LoadedSave,
    Slowed,
    TakenOver,
    Bot,
    ChosenSeed,
    CustomMap,
    EditedTuning,
    EditedContent,
    PlayedOn,
}

impl Practice {
    pub fn reason(self) -> &'static str {
        match self {
            Self::LoadedSave => "a save was loaded",
            Self::Slowed => "the game was slowed",
            Self::TakenOver => "taken over from a replay",
            Self::Bot => "played by a bot",
            Self::ChosenSeed => "the seed was chosen",
            Self::CustomMap => "a custom map",
            Self::EditedTuning => "edited tuning",
            Self::EditedContent => "edited kinds or stage",
            Self::PlayedOn => "played on after a win",
        }
    }
}

/// A game's files from an assets folder, where they differ from the shipped ones.
#[derive(Clone, Debug, Default)]
pub struct Edits {
    pub tuning: Option<Value>,
    pub kinds: Option<Document>,
    pub script: Option<Document>,
}

impl Header {
    /// A ranked run on the shipped tuning and the default map.
    pub fn new(cartridge: &Cartridge, seed: u64, difficulty: Difficulty) -> Result<Self, String> {
        let tuning = cartridge.shipped_tuning()?;
        Ok(Self {
            game: cartridge.info.id.to_owned(),
            setup: Setup { map: cartridge.built_in_map(0)?, ..Setup::new(seed, difficulty) },
            rules: json::digest(&tuning),
            tuning,
            practice: BTreeSet::new(),
        })
    }

    pub fn use_tuning(&mut self, tuning: &Value) {
        if *tuning != self.tuning {
            self.tuning = tuning.clone();
            self.practice.insert(Practice::EditedTuning);
        }
    }

    pub fn use_edits(&mut self, edits: &Edits) {
        if let Some(tuning) = &edits.tuning {
            self.use_tuning(tuning);
        }
        self.setup.kinds.clone_from(&edits.kinds);
        self.setup.script.clone_from(&edits.script);
        if self.setup.has_own_content() {
            self.practice.insert(Practice::EditedContent);
        }
    }

    /// Refuses choices that the game doesn't offer.
    pub(super) fn check_setup(&self, cartridge: &Cartridge) -> Result<(), String> {
        let Setup { rivals, players, mode, .. } = self.setup;
        let (title, seats) = (cartridge.info.title, cartridge.info.seats.clamp(1, Seat::MOST));
        if !(1..=3).contains(&rivals) {
            Err(format!("{rivals} rivals is outside 1 to 3"))
        } else if !(1..=seats).contains(&players) {
            Err(format!("{players} players is outside the 1 to {seats} that {title} takes"))
        } else if mode != Mode::Classic && self.setup.script.is_none() {
            Err("it is not a Classic run, and carries no stage".into())
        } else if mode == Mode::Classic && self.setup.stage.is_some() {
            Err("Classic has no numbered stages".into())
        } else {
            Ok(())
        }
    }

    pub fn use_custom_map(&mut self, map: Value) {
        self.setup.map = Some(map);
        self.practice.insert(Practice::CustomMap);
    }

    pub fn cartridge<'a>(&self, catalogue: &'a [Cartridge]) -> Result<&'a Cartridge, String> {
        let found = catalogue.iter().find(|cartridge| cartridge.info.id == self.game);
        found.ok_or_else(|| format!("there is no game called {:?}", self.game))
    }

    /// Which of the game's own maps this is, or `None` for a custom one.
    pub(crate) fn built_in_map_place(&self, cartridge: &Cartridge) -> Option<usize> {
        let digest = |map: &Option<Value>| map.as_ref().map(json::digest);
        let wanted = digest(&self.setup.map);
        (0..cartridge.info.maps.len().max(1))
            .find(|&place| cartridge.built_in_map(place).is_ok_and(|map| digest(&map) == wanted))
    }

    /// Refuses a header from elsewhere that owns up to less than it should.
    pub fn check_claims(&self, cartridge: &Cartridge) -> Result<(), String> {
        let shipped = json::digest(&cartridge.shipped_tuning()?);
        if json::digest(&self.tuning) != self.rules && !self.practice.contains(&Practice::EditedTuning) {
            return Err("its tuning was edited".into());
        }
        if self.rules != shipped && !cartridge.info.earlier_rules.contains(&self.rules.as_str()) {
            return Err("its tuning is not one that this Coinop knows: edited, or from a newer one".into());
        }
        if self.setup.has_own_content() && !self.practice.contains(&Practice::EditedContent) {
            return Err("its kinds or its stage were edited".into());
        }
        let built_in = self.built_in_map_place(cartridge).is_some();
        if !built_in && !self.practice.contains(&Practice::CustomMap) {
            return Err("its map is not a built-in one".into());
        }
        Ok(())
    }
}
