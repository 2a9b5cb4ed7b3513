//! The stages that a run plays, and which of them it has reached.

use super::{Difficulty, Mode, Setup, Stage};
use crate::draw::{DrawList, palette};
use crate::ecs::Kinds;
use crate::json::{self, Mistake};
use crate::sim::{List, Rect, Words};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::fmt::{self, Display};

const FADE_SECONDS: f32 = 0.4;

/// One stage, or all of them in a Full run, with scripts of type `T`. A game keeps it in its state.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Itinerary<T> {
    stages: List<Stage<T>, 1, 16>,
    cleared: u32,
    /// The first one's number in the campaign.
    first: u32,
    twist: Option<Words<24>>,
    has_medals: bool,
    difficulty: Difficulty,
    #[serde(default, skip_serializing_if = "json::is_default")]
    is_endless: bool,
}

impl Setup {
    /// The run's stages, read and checked, and ready to be played in turn.
    ///
    /// # Errors
    /// The file, line and cause of the first mistake.
    pub fn itinerary<T: DeserializeOwned>(
        &self,
        tuning: &impl Serialize,
        kinds: &Kinds,
        check: impl Fn(&Stage<T>) -> Result<(), Mistake>,
    ) -> Result<Itinerary<T>, String> {
        Ok(Itinerary {
            stages: self.stages(tuning, kinds, check)?.try_into()?,
            cleared: 0,
            first: self.stage.unwrap_or(1),
            twist: self.twist.clone(),
            has_medals: self.mode == Mode::Campaign && self.stage.is_some() && !self.endless,
            difficulty: self.difficulty,
            is_endless: self.endless,
        })
    }
}

impl<T> Itinerary<T> {
    fn place(&self) -> usize {
        (self.cleared as usize).min(self.stages.len() - 1)
    }

    /// The one that is being played, or the last once all are cleared.
    pub fn stage(&self) -> &Stage<T> {
        &self.stages[self.place()]
    }

    /// Its number in the campaign, from 1.
    pub fn number(&self) -> u32 {
        self.first.saturating_add(self.place() as u32)
    }

    /// How many are behind it.
    pub fn cleared(&self) -> u32 {
        self.cleared
    }

    /// Counts this one as cleared, and returns whether there is another.
    pub fn advance(&mut self) -> bool {
        let has_more = self.has_more();
        self.cleared = self.cleared.saturating_add(1);
        has_more
    }

    fn has_more(&self) -> bool {
        self.place() + 1 < self.stages.len()
    }

    /// Whether it is the kind of run that earns medals, and so should show its feat.
    pub fn has_medals(&self) -> bool {
        self.has_medals
    }

    /// See [`Setup::endless`].
    pub fn is_endless(&self) -> bool {
        self.is_endless
    }

    /// The one for the run's difficulty, of those for Easy, Medium and Hard.
    pub fn level<V>(&self, [easy, medium, hard]: [V; 3]) -> V {
        self.difficulty.choose(easy, medium, hard)
    }

    /// What goes under the stage's name as it opens: the Daily's twist, "Endless", or else its number.
    pub fn subtitle(&self) -> impl Display {
        fmt::from_fn(|words| match &self.twist {
            Some(twist) => write!(words, "Today's twist: {twist}"),
            None if self.is_endless => write!(words, "Endless"),
            None => write!(words, "Stage {}", self.number()),
        })
    }

    /// Hides the change of place in a Full run, `seconds` into a stage.
    pub fn fade_in(&self, list: &mut DrawList, seconds: f32) {
        dip(list, self.cleared > 0, seconds);
    }

    /// The same, `seconds` before its end.
    pub fn fade_out(&self, list: &mut DrawList, seconds: f32) {
        dip(list, self.has_more(), seconds);
    }
}

fn dip(list: &mut DrawList, is_a_change: bool, seconds_off: f32) {
    if is_a_change && seconds_off < FADE_SECONDS {
        list.rect(Rect::CANVAS, palette::INK.faded(1.0 - seconds_off / FADE_SECONDS));
    }
}
