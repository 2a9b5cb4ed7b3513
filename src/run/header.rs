//! Everything that a run starts from. It travels with the run, so rebalancing breaks no replay or save.

use crate::game::{Cartridge, Difficulty, Setup};
use crate::json;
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
            Self::PlayedOn => "played on after a win",
        }
    }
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
        let built_in = self.built_in_map_place(cartridge).is_some();
        if !built_in && !self.practice.contains(&Practice::CustomMap) {
            return Err("its map is not a built-in one".into());
        }
        Ok(())
    }
}
