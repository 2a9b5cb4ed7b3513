//! The choices that a run starts from, and the data that it carries.

use super::campaign_files::card_of;
use super::{Card, Day, Info, Stage, Teams};
use crate::ecs::{Components, Kinds, World};
use crate::json::{self, Document, Mistake};
use crate::sim::{Seat, Words};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

/// How hard a run is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Difficulty {
    /// For a first try.
    Easy,
    /// The default.
    #[default]
    Medium,
    /// For those who have mastered it.
    Hard,
}

impl Difficulty {
    /// From the easiest.
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    /// The one of three values that goes with this difficulty.
    pub fn choose<T>(self, easy: T, medium: T, hard: T) -> T {
        match self {
            Self::Easy => easy,
            Self::Medium => medium,
            Self::Hard => hard,
        }
    }

    pub(crate) fn label(self) -> &'static str {
        self.choose("Easy", "Medium", "Hard")
    }
}

/// Which of a game's sets of rules a run follows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Mode {
    /// The game's own kinds and its one stage.
    #[default]
    Classic,
    /// One of a series of stages, which the run carries.
    Campaign,
    /// The stage of the day, which the run carries.
    Daily,
}

impl Mode {
    pub(crate) const ALL: [Self; 3] = [Self::Classic, Self::Campaign, Self::Daily];

    pub(crate) fn label(self) -> &'static str {
        ["Classic", "Campaign", "Daily"][self as usize]
    }
}

/// What there is to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pick {
    Classic,
    Stage(u32),
    Endless(u32),
    FullRun,
    Daily(Day),
}

impl Pick {
    /// From the way that it is stored.
    pub fn of(mode: Mode, stage: Option<u32>, day: Option<Day>, is_endless: bool) -> Self {
        match (mode, stage, day) {
            (Mode::Classic, ..) => Self::Classic,
            (.., Some(day)) => Self::Daily(day),
            (_, Some(number), _) if is_endless => Self::Endless(number),
            (_, Some(number), _) => Self::Stage(number),
            _ => Self::FullRun,
        }
    }
}

/// The choices that a run starts from.
///
/// A default is left out when it is stored, so a Classic run for one has the file that it always had.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Setup {
    /// Where all its random numbers come from.
    pub seed: u64,
    /// How hard it is.
    pub difficulty: Difficulty,
    /// How many computer rivals there are, from 1 to 3. With several players there may be none, and the two
    /// come to four at most.
    pub rivals: u32,
    /// What [`Game::read_map`](super::Game::read_map) made of the chosen map or the stage's, or `None` to make one
    /// from the seed.
    pub map: Option<Value>,
    /// How many seats are filled, from 1 to [`Info::seats`].
    #[serde(default = "json::one", skip_serializing_if = "json::is_one")]
    pub players: u32,
    /// Who is allied with whom, in Classic for several where the game [has rivals](Info::has_rivals).
    #[serde(default, skip_serializing_if = "json::is_default")]
    pub teams: Teams,
    /// The fastest that it may be fast-forwarded, if that is limited. Over a network it is 2, since a rollback
    /// has to play every tick again.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub top_speed: Option<u32>,
    /// Which rules it follows.
    #[serde(default, skip_serializing_if = "json::is_default")]
    pub mode: Mode,
    /// Which of the mode's stages it is, from 1. Classic has no number, and nor has a Full run.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub stage: Option<u32>,
    /// Whether the stage begins at its checkpoint. See [`Headway::past_checkpoint`](super::Headway::past_checkpoint).
    #[serde(default, skip_serializing_if = "json::is_default")]
    pub from_checkpoint: bool,
    /// Whether the stage goes on until it is lost. See [`Campaign::has_endless`](super::Campaign::has_endless).
    #[serde(default, skip_serializing_if = "json::is_default")]
    pub endless: bool,
    /// In place of [`Info::kinds`].
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) kinds: Option<Document>,
    /// In place of [`Info::script`].
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) script: Option<Document>,
    /// Those of the campaign that it plays.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) stages: Vec<Document>,
    /// Whose Daily it is.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) day: Option<Day>,
    /// The name of the Daily's twist, to show. The tuning already has its figures.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub twist: Option<Words<24>>,
}

impl Setup {
    /// Classic for one, with one rival and a map made from the seed.
    pub fn new(seed: u64, difficulty: Difficulty) -> Self {
        Self {
            seed,
            difficulty,
            rivals: 1,
            map: None,
            players: 1,
            teams: Teams::Apart,
            top_speed: None,
            mode: Mode::Classic,
            stage: None,
            from_checkpoint: false,
            endless: false,
            kinds: None,
            script: None,
            stages: Vec::new(),
            day: None,
            twist: None,
        }
    }

    /// The seats that are filled.
    pub fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        Seat::first(self.players)
    }

    /// Has the run carry these kinds instead of the game's own.
    ///
    /// # Errors
    /// If `text` isn't JSON. What it means is checked when the run starts.
    pub fn use_kinds(&mut self, text: &str) -> Result<(), String> {
        self.kinds = Some(Document::parse(KINDS_FILE, text)?);
        Ok(())
    }

    /// Has the run carry this stage script instead of the game's own.
    ///
    /// # Errors
    /// If `text` isn't JSON. What it means is checked when the run starts.
    pub fn use_script(&mut self, text: &str) -> Result<(), String> {
        self.script = Some(Document::parse(SCRIPT_FILE, text)?);
        Ok(())
    }

    /// An empty world with the run's kinds.
    ///
    /// In them, `"$imp.health"` stands for that figure of `tuning`. It is looked for under the run's
    /// difficulty (`easy`, `medium` or `hard`) first.
    ///
    /// # Errors
    /// The file, line and cause of the first mistake.
    pub fn world<C: Components>(&self, info: &Info, tuning: &impl Serialize) -> Result<World<C>, String> {
        let kinds = self.kinds.clone().map_or_else(|| Document::parse(KINDS_FILE, info.kinds), Ok)?;
        self.tuned(&kinds, tuning).and_then(World::new).map_err(|mistake| kinds.explain("kinds", mistake))
    }

    /// The run's stage script, in which `"$figure"` is from `tuning` and `"@name"` is one of `kinds`.
    ///
    /// # Errors
    /// The file, line and cause of the first mistake.
    pub fn script<T: DeserializeOwned>(
        &self,
        info: &Info,
        tuning: &impl Serialize,
        kinds: &Kinds,
    ) -> Result<T, String> {
        let script = self.script.clone().map_or_else(|| Document::parse(SCRIPT_FILE, info.script), Ok)?;
        let linked = self.tuned(&script, tuning).and_then(|json| kinds.link(json));
        linked.and_then(|json| json::from_value(&json)).map_err(|mistake| script.explain("stage", mistake))
    }

    /// The campaign's stages that the run plays: none in Classic, all in a Full run, and otherwise one.
    /// They are read as [`Self::script`] is, and `check` may find more that is wrong with one.
    ///
    /// # Errors
    /// The file, line and cause of the first mistake.
    pub(crate) fn stages<T: DeserializeOwned>(
        &self,
        tuning: &impl Serialize,
        kinds: &Kinds,
        check: impl Fn(&Stage<T>) -> Result<(), Mistake>,
    ) -> Result<Vec<Stage<T>>, String> {
        let read = |file: &Document| {
            let stage = json::from_value(&kinds.link(self.tuned(file, tuning)?)?)?;
            check(&stage).map(|()| stage)
        };
        self.stages.iter().map(|file| read(file).map_err(|mistake| file.explain("stage", mistake))).collect()
    }

    /// The card of its stage, unless it is Classic or a Full run.
    pub(crate) fn card(&self) -> Option<Card> {
        card_of(self.stage.and(self.stages.first())?).ok()
    }

    pub(crate) fn pick(&self) -> Pick {
        Pick::of(self.mode, self.stage, self.day, self.endless)
    }

    /// Whether it has anything that version 1 of the formats lacks.
    pub(crate) fn is_extended(&self) -> bool {
        self.players != 1 || self.mode != Mode::Classic || self.stage.is_some() || self.has_own_content()
    }

    pub(crate) fn has_own_content(&self) -> bool {
        self.kinds.is_some() || self.script.is_some()
    }

    fn tuned(&self, document: &Document, tuning: &impl Serialize) -> Result<Value, Mistake> {
        let tuning = serde_json::to_value(tuning).map_err(|error| Mistake::new(error.to_string()))?;
        let level = &tuning[self.difficulty.choose("easy", "medium", "hard")];
        json::substitute(document.value.clone(), '$', &|name| {
            let pointer = format!("/{}", name.replace('.', "/"));
            let figure = level.pointer(&pointer).or_else(|| tuning.pointer(&pointer));
            figure.cloned().ok_or_else(|| format!("the tuning has no figure called {name:?}"))
        })
    }
}

/// What the two are called in a game's folder of assets.
pub const KINDS_FILE: &str = "kinds.json";
pub const SCRIPT_FILE: &str = "stage.json";
