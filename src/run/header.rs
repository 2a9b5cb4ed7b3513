//! Everything that a run starts from. It travels with the run, so rebalancing breaks no replay or save.

use super::Practice;
use crate::game::{CampaignFiles, Cartridge, Difficulty, Mode, Pick, Setup, Teams};
use crate::json::{self, Document};
use crate::sim::Seat;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use std::collections::BTreeSet;

const MOST_STAGES: usize = 16;
const NO_ENDLESS: &str = "this campaign has no Endless";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Header {
    pub game: String,
    pub setup: Setup,
    pub tuning: Value,
    /// The digest of what the release shipped: the tuning, and a campaign's kinds, stages and map.
    /// Each has score tables of its own.
    pub rules: String,
    /// Why the run isn't ranked. Empty if it is.
    pub practice: BTreeSet<Practice>,
}

/// A game's files from an assets folder, where they differ from the shipped ones.
#[derive(Clone, Debug, Default)]
pub struct Edits {
    pub tuning: Option<Value>,
    pub kinds: Option<Document>,
    pub script: Option<Document>,
    /// All of the campaign's, edited or not.
    pub campaign: Option<CampaignFiles>,
}

impl Header {
    /// A ranked run on the shipped tuning and the default map.
    pub fn new(cartridge: &Cartridge, seed: u64, difficulty: Difficulty) -> Result<Self, String> {
        Self::of(cartridge, Pick::Classic, seed, difficulty)
    }

    /// The same, for anything that the game offers. A Daily brings its own seed.
    pub fn of(cartridge: &Cartridge, pick: Pick, seed: u64, difficulty: Difficulty) -> Result<Self, String> {
        let mut header = Self {
            game: cartridge.info.id.to_owned(),
            setup: Setup::new(seed, difficulty),
            tuning: Value::Null,
            rules: String::new(),
            practice: BTreeSet::new(),
        };
        if pick == Pick::Classic {
            header.tuning = cartridge.shipped_tuning()?;
            header.setup.map = cartridge.built_in_map(0)?;
        } else {
            header.carry(&CampaignFiles::shipped(cartridge)?, pick)?;
        }
        header.rules = header.digest();
        Ok(header)
    }

    /// Takes what `pick` needs of a campaign's files.
    fn carry(&mut self, files: &CampaignFiles, pick: Pick) -> Result<(), String> {
        let (setup, count) = (&mut self.setup, files.stages.len());
        self.tuning = files.tuning.clone();
        setup.mode = Mode::Campaign;
        setup.kinds = Some(files.kinds.clone());
        match pick {
            Pick::Stage(number) => setup.stage = Some(number),
            Pick::Endless(_) if !files.campaign.has_endless => return Err(NO_ENDLESS.into()),
            Pick::Endless(number) => (setup.stage, setup.endless) = (Some(number), true),
            Pick::Daily(day) => {
                setup.mode = Mode::Daily;
                setup.day = Some(day);
                setup.seed = day.seed(&self.game);
                setup.stage = Some(day.stage(files.campaign));
                if let Some(twist) = day.twist(files.campaign) {
                    setup.twist = Some(twist.name.to_owned().try_into()?);
                    json::overlay(&mut self.tuning, json::read(twist.tuning, &mut Vec::new())?);
                }
            }
            _ if files.campaign.has_full_run && files.campaign.maps.is_empty() => {}
            _ => return Err("this campaign has no Full run".into()),
        }
        setup.stages = match setup.stage {
            None => files.stages.clone(),
            Some(number) => {
                let stage = files.stages.get((number as usize).wrapping_sub(1)).cloned();
                vec![stage.ok_or(format!("there is no stage {number}: the campaign has 1 to {count}"))?]
            }
        };
        if let Some(number) = setup.stage.filter(|_| !self.practice.contains(&Practice::CustomMap)) {
            setup.map = files.map(number)?;
        }
        Ok(())
    }

    /// Of what decides play, and so not of a stage's card. Endless shares its stage's.
    fn digest(&self) -> String {
        let Setup { mode, kinds, stages, stage, map, .. } = &self.setup;
        let scripts: Vec<_> = stages.iter().map(|stage| &stage.value["script"]).collect();
        match mode {
            Mode::Classic => json::digest(&self.tuning),
            _ if map.is_some() => json::digest(&json!([self.tuning, kinds, scripts, stage, map])),
            _ => json::digest(&json!([self.tuning, kinds, scripts, stage])),
        }
    }

    pub fn use_tuning(&mut self, tuning: &Value) {
        if *tuning != self.tuning {
            self.tuning = tuning.clone();
            self.practice.insert(Practice::EditedTuning);
        }
    }

    pub fn use_edits(&mut self, edits: &Edits) -> Result<(), String> {
        match (self.setup.pick(), &edits.campaign) {
            (Pick::Classic, _) => self.use_classic_edits(edits),
            (pick, Some(files)) => {
                let mut edited = self.clone();
                edited.carry(files, pick)?;
                self.use_tuning(&edited.tuning);
                if edited.setup != self.setup {
                    self.practice.insert(Practice::EditedContent);
                }
                // Even when it means the same, so that a mistake names the file that is being edited.
                self.setup = edited.setup;
            }
            (_, None) => {}
        }
        Ok(())
    }

    fn use_classic_edits(&mut self, edits: &Edits) {
        if let Some(tuning) = &edits.tuning {
            self.use_tuning(tuning);
        }
        self.setup.kinds.clone_from(&edits.kinds);
        self.setup.script.clone_from(&edits.script);
        if self.setup.has_own_content() {
            self.practice.insert(Practice::EditedContent);
        }
    }

    /// Whether each player and each rival is a side.
    pub fn has_sides(&self, cartridge: &Cartridge) -> bool {
        cartridge.info.has_rivals && self.setup.mode == Mode::Classic
    }

    /// Fills `players` seats. Where they are sides, they take the places of rivals that there is no room for.
    pub fn seat(&mut self, cartridge: &Cartridge, players: u32) {
        self.setup.players = players;
        if self.has_sides(cartridge) && players > 1 {
            self.setup.rivals = self.setup.rivals.min(Seat::MOST.saturating_sub(players));
        }
    }

    /// Refuses choices that the game doesn't offer.
    pub(super) fn check_setup(&self, cartridge: &Cartridge) -> Result<(), String> {
        let Setup { rivals, players, mode, stage, day, .. } = self.setup;
        let stages = self.setup.stages.len();
        let (title, seats) = (cartridge.info.title, cartridge.info.seats.clamp(1, Seat::MOST));
        let has_sides = self.has_sides(cartridge);
        let (fewest, most) =
            if has_sides && players > 1 { (0, Seat::MOST.saturating_sub(players)) } else { (1, 3) };
        if !(1..=seats).contains(&players) {
            Err(format!("{players} players is outside the 1 to {seats} that {title} takes"))
        } else if !(fewest..=most).contains(&rivals) {
            Err(format!("{rivals} rivals is outside {fewest} to {most}"))
        } else if self.setup.teams != Teams::Apart && !(has_sides && players > 1) {
            Err("teams are for several players in Classic, in a game with rivals".into())
        } else if self.setup.map.is_none() && !self.setup.teams.suits(players, rivals) {
            Err("those teams leave nobody to play against".into())
        } else if self.setup.top_speed.is_some_and(|speed| speed == 0 || players == 1) {
            Err("a top speed is 1 or more, and only for several players".into())
        } else if mode != Mode::Classic && cartridge.info.campaign.is_none() {
            Err(format!("{title} has no campaign"))
        } else if mode != Mode::Classic && stages == 0 {
            Err("it is not a Classic run, and carries no stage".into())
        } else if mode == Mode::Classic && (stage.is_some() || stages > 0) {
            Err("Classic has no numbered stages".into())
        } else if stages > if stage.is_some() { 1 } else { MOST_STAGES } {
            Err(format!("it carries {stages} stages, which is past the limit"))
        } else if self.setup.from_checkpoint && stage.is_none() {
            Err("only a single stage can begin at its checkpoint".into())
        } else if self.setup.from_checkpoint && !self.practice.contains(&Practice::Checkpoint) {
            Err("it begins at the checkpoint, and isn't marked as practice".into())
        } else if self.setup.endless && (mode != Mode::Campaign || stage.is_none()) {
            Err("only a single stage of a campaign can be endless".into())
        } else if self.setup.endless && !cartridge.info.has_endless() {
            Err(NO_ENDLESS.into())
        } else if (mode == Mode::Daily) != day.is_some() {
            Err("a Daily has a day, and nothing else has".into())
        } else {
            Ok(())
        }
    }

    pub fn use_checkpoint(&mut self) {
        self.setup.from_checkpoint = true;
        self.practice.insert(Practice::Checkpoint);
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
        let is_classic = self.setup.mode == Mode::Classic;
        let what = if is_classic { "tuning" } else { "stage" };
        let shipped = Self::of(cartridge, self.setup.pick(), self.setup.seed, self.setup.difficulty)?;
        let takes_maps = self.setup.mode == Mode::Campaign && shipped.setup.map.is_some();
        let owns_up = self.practice.contains(&Practice::EditedTuning)
            || (takes_maps && self.practice.contains(&Practice::CustomMap))
            || (!is_classic && self.practice.contains(&Practice::EditedContent));
        if self.digest() != self.rules && !owns_up {
            return Err(format!("its {what} was edited"));
        }
        if self.rules != shipped.rules && !cartridge.info.earlier_rules.contains(&self.rules.as_str()) {
            return Err(format!("its {what} is not one that this Coinop knows: edited, or from a newer one"));
        }
        if self.setup.seed != shipped.setup.seed {
            return Err("its seed is not that day's".into());
        }
        if !is_classic {
            let has_stray_map = self.setup.map.is_some() && shipped.setup.map.is_none();
            let has_extras = has_stray_map || self.setup.script.is_some() || self.setup.rivals != 1;
            return if has_extras { Err("it has more than its stage".into()) } else { Ok(()) };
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
