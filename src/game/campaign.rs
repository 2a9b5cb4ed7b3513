//! A campaign: stages that somebody composed, each with three medals, and an ending.

use super::Control;
use crate::draw::{DrawList, SpriteName, Text, palette};
use crate::json::Mistake;
use crate::sim::{Action, CANVAS, List, Rect, Vec2, Whole, Words, vec2};
use serde::{Deserialize, Serialize};

/// A game's campaign, for [`Info::campaign`](super::Info::campaign). Build one with [`Campaign::new`].
///
/// For that, the cabinet gives it a stage map, medals, a Daily, an ending and score tables.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Campaign {
    /// The JSON of the [`Game::Tuning`](super::Game::Tuning) that its runs get, in place of Classic's.
    pub tuning: &'static str,
    /// The JSON of its kinds, which [`Setup::world`](super::Setup::world) then reads in place of Classic's.
    pub kinds: &'static str,
    /// The JSON of each [`Stage`], from the first. The map has room for 16.
    pub stages: &'static [&'static str],
    /// Nothing, or a map for each stage: a file's name, which is `stage-N` with any ending, and its text. A run's
    /// [`Setup::map`](super::Setup::map) is then its stage's. A run holds one map, so there can be no Full run.
    pub maps: &'static [(&'static str, &'static str)],
    /// Two or three sentences for How to play.
    pub goal: &'static str,
    /// Those that it adds to Classic's. Make them [`Control::yielding`].
    pub controls: &'static [Control],
    /// The cabinet holds this down for a player who has turned automatic spending on in Options.
    pub auto_spend: Option<Action>,
    /// It holds this down while a stick or the arrows steer the pointer, and for a second after.
    pub aim_assist: Option<Action>,
    /// What the Daily chooses among.
    pub twists: &'static [Twist],
    /// Whether one run may play every stage. [`Setup::itinerary`](super::Setup::itinerary) then gives them all.
    pub has_full_run: bool,
    /// Whether a stage that is cleared can be played with [`Setup::endless`](super::Setup::endless).
    pub has_endless: bool,
    /// What the ending says, before the credits.
    pub epilogue: &'static str,
}

impl Campaign {
    /// A campaign with nothing but its files. Set the other fields on the result.
    pub const fn new(tuning: &'static str, kinds: &'static str, stages: &'static [&'static str]) -> Self {
        Self {
            tuning,
            kinds,
            stages,
            maps: &[],
            goal: "",
            controls: &[],
            auto_spend: None,
            aim_assist: None,
            twists: &[],
            has_full_run: false,
            has_endless: false,
            epilogue: "",
        }
    }

    /// The stages' numbers, from 1.
    pub(crate) fn numbers(&self) -> std::ops::RangeInclusive<u32> {
        1..=self.stages.len() as u32
    }
}

/// A change of rules for one day.
#[derive(Clone, Copy, Debug)]
pub struct Twist {
    pub(crate) name: &'static str,
    pub(crate) about: &'static str,
    pub(crate) tuning: &'static str,
}

impl Twist {
    /// `about` is a short sentence. `tuning` is JSON with the figures that differ from the campaign's.
    pub const fn new(name: &'static str, about: &'static str, tuning: &'static str) -> Self {
        Self { name, about, tuning }
    }
}

/// A stage's file: what the cabinet shows, and what the game plays.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Stage<T> {
    /// Its words and medals. Changing them leaves the stage's score tables as they are.
    pub card: Card,
    /// In the game's own terms.
    pub script: T,
}

/// What a player is told about a stage.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Card {
    /// Its name.
    pub name: Words<20>,
    /// A sentence or two for the stage map.
    pub about: Words<120>,
    /// What no earlier stage has. How to play gains these once the stage is open.
    pub introduces: List<Novelty, 0, 8>,
    /// The name of its boss.
    pub boss: Option<Words<20>>,
    /// The points that earn the second medal.
    pub score: Whole<1, 100_000_000>,
    /// What earns the third. [`Game::has_feat`](super::Game::has_feat) is the judge.
    pub feat: Words<34>,
}

impl Card {
    /// For a script that says where things are introduced.
    ///
    /// # Errors
    /// If one of `names` isn't among [`Self::introduces`].
    pub fn check_names(&self, names: &[Words<16>]) -> Result<(), Mistake> {
        match names.iter().find(|name| self.novelty(name).is_none()) {
            Some(name) => {
                Err(Mistake::new(format!("the card introduces no \"{name}\"")).within("introduces"))
            }
            None => Ok(()),
        }
    }

    /// The one called `name`.
    pub fn novelty(&self, name: &str) -> Option<&Novelty> {
        self.introduces.iter().find(|novelty| *novelty.name == *name)
    }
}

/// An enemy, a weapon, a hazard or a rule that a stage introduces.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Novelty {
    /// Its name.
    pub name: Words<16>,
    /// Its picture.
    pub sprite: SpriteName,
    /// One line on what to do about it.
    pub about: Words<72>,
}

impl Novelty {
    /// Names it in one line across the canvas, with its words at the height `y`.
    pub fn draw(&self, list: &mut DrawList, y: f32, time: f32) {
        self.draw_about(list, vec2(CANVAS.x / 2.0, y), time);
    }

    /// The same, for a field whose middle is elsewhere.
    pub fn draw_about(&self, list: &mut DrawList, Vec2 { x: middle, y }: Vec2, time: f32) {
        let Self { name, sprite, about } = self;
        let width = list.text_width(name) + list.text_width(about) + 46.0;
        let left = (middle - width / 2.0).floor();
        list.panel(Rect::new(left, y - 4.0, width, 16.0), palette::INK.faded(0.9), palette::AMBER);
        let fit = (vec2(22.0, 18.0) / list.size(sprite.handle()).max(Vec2::ONE)).min_element().min(1.0);
        list.add(sprite.frame((time * 4.0) as u32), vec2(left + 15.0, y + 3.0)).scale(fit);
        let used = list.text(name, vec2(left + 31.0, y), Text::new(palette::YELLOW));
        list.text(about, vec2(left + 38.0 + used, y), Text::new(palette::WHITE));
    }
}

/// Each needs the stage to be cleared.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Medal {
    Clear,
    Score,
    Feat,
}

impl Medal {
    pub const ALL: [Self; 3] = [Self::Clear, Self::Score, Self::Feat];

    /// What it takes, in a player's words.
    pub fn task(self, card: &Card) -> String {
        match self {
            Self::Clear => "Clear the stage".into(),
            Self::Score => format!("Score {}", card.score.0),
            Self::Feat => card.feat.to_string(),
        }
    }
}
