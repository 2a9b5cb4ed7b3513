//! A game with its type erased, so that the cabinet can hold any number of them in one list.

use super::{Frame, Game, Headway, Info, Outcome, Setup, Skill};
use crate::draw::{DrawList, Effects, Studio};
use crate::json;
use crate::sim::{Checksum, Input, Rect, Seat, Vec2};
use serde::Deserialize;
use serde_json::Value;
use std::any::Any;
use std::hash::BuildHasher;

type Started = Result<Box<dyn DynGame>, String>;
pub type Reader = fn(&str, &mut Vec<String>) -> Result<Value, String>;

/// A game's row in the catalogue.
#[derive(Clone, Copy, Debug)]
pub struct Cartridge {
    pub(crate) info: &'static Info,
    /// From a setup and a tuning.
    pub(crate) start: fn(&Setup, &Value) -> Started,
    /// From a setup, a state and its version, and whatever is left of each seat's bot's memory.
    pub(crate) restore: fn(&Setup, &Value, u32, &[Value]) -> Started,
    /// Checks a tuning file, and gives it in a form that doesn't depend on how it was typed.
    pub(crate) read_tuning: Reader,
    pub(crate) read_map: Reader,
    pub(crate) draw_ending: fn(&mut DrawList, f32),
    pub(super) paint: fn(&mut Studio),
}

impl Cartridge {
    /// The row for `G`.
    pub const fn of<G: Game>() -> Self {
        Self {
            info: const { &G::INFO },
            start: |setup, tuning| {
                let tuning = G::Tuning::deserialize(tuning).map_err(|error| format!("tuning: {error}"))?;
                Ok(Instance::boxed(
                    G::new(setup, tuning)?,
                    setup.seats().map(|_| G::Bot::default()).collect(),
                ))
            },
            restore: |setup, state, version, bots| {
                let game = if version == G::INFO.state_version {
                    G::deserialize(state).map_err(|error| error.to_string())
                } else if version < G::INFO.state_version {
                    G::migrate(version, setup, state)
                } else {
                    Err(format!("it is from a newer {} (version {version})", G::INFO.title))
                };
                let memory = |seat: Seat| G::Bot::deserialize(bots.get(seat.index())?).ok();
                let bots = setup.seats().map(|seat| memory(seat).unwrap_or_default()).collect();
                Ok(Instance::boxed(game.map_err(|cause| format!("state: {cause}"))?, bots))
            },
            read_tuning: |text, warnings| {
                let tuning: G::Tuning = json::read(text, warnings)?;
                // By way of text, where an `f32` keeps its shortest digits.
                let text = serde_json::to_string(&tuning).map_err(|error| error.to_string())?;
                json::read(&text, warnings)
            },
            read_map: G::read_map,
            draw_ending: G::draw_ending,
            paint: G::paint,
        }
    }

    pub(crate) fn shipped_tuning(&self) -> Result<Value, String> {
        (self.read_tuning)(self.info.tuning, &mut Vec::new())
    }

    /// The data of the built-in map at `place` in [`Info::maps`].
    pub(crate) fn built_in_map(&self, place: usize) -> Result<Option<Value>, String> {
        let text = self.info.maps.get(place).and_then(|(_, text)| *text);
        text.map(|text| (self.read_map)(text, &mut Vec::new())).transpose()
    }
}

/// Which variant of its game's enum a cue is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct CueSort(u64);

impl CueSort {
    fn of<Cue>(cue: &Cue) -> Self {
        Self(rustc_hash::FxBuildHasher.hash_one(std::mem::discriminant(cue)))
    }
}

/// A cue of any game, which may yet be shown.
pub type KeptCue = Box<dyn FnOnce(&mut Effects)>;

/// A running [`Game`] of any type.
pub trait DynGame: Any + Send {
    fn tick(&mut self, inputs: &[Input]);
    /// Shows those of the last tick's cues that are `wanted`.
    fn present(&mut self, effects: &mut Effects, wanted: &mut dyn FnMut(CueSort) -> bool);
    /// Hands the last tick's cues over, instead of showing them.
    fn take_cues(&mut self, take: &mut dyn FnMut(CueSort, KeptCue));
    fn bot(&mut self, seat: Seat) -> Input;
    fn model_player(&mut self, skill: Skill, seat: Seat) -> Option<Input>;
    fn draw(&self, list: &mut DrawList, frame: &Frame);
    fn draw_debrief(&self, list: &mut DrawList, area: Rect);
    fn headway(&self) -> Headway;
    fn has_feat(&self) -> bool;
    fn tune(&self) -> &'static str;
    fn score(&self) -> u32;
    fn outcome(&self) -> Outcome;
    fn checksum(&self, sum: &mut Checksum);
    fn stats(&self) -> Vec<(&'static str, i64)>;
    fn summary(&self) -> Vec<(&'static str, String)>;
    fn tally(&self, seat: Seat) -> String;
    fn is_winner(&self, seat: Seat) -> bool;
    fn position_of(&self, seat: Seat) -> Option<Vec2>;
    fn verdict(&self) -> &'static str;
    fn can_cancel(&self, seat: Seat) -> bool;
    fn speed(&self) -> u32;
    fn take_work(&mut self, allowance: u64) -> u64;
    fn state(&self) -> Value;
    fn bot_memories(&self) -> Vec<Value>;
    /// Has the bot in `seat` remember what it does in `other`, which is another moment of the same run.
    fn take_memory(&mut self, seat: Seat, other: &dyn DynGame);
    fn duplicate(&self) -> Box<dyn DynGame>;
}

struct Instance<G: Game> {
    game: G,
    /// One for each seat.
    bots: Vec<G::Bot>,
    cues: Vec<G::Cue>,
}

impl<G: Game> Instance<G> {
    fn boxed(game: G, bots: Vec<G::Bot>) -> Box<dyn DynGame> {
        Box::new(Self { game, bots, cues: Vec::with_capacity(256) })
    }
}

impl<G: Game> DynGame for Instance<G> {
    fn tick(&mut self, inputs: &[Input]) {
        self.cues.clear();
        self.game.tick_seats(inputs, &mut self.cues);
    }

    fn present(&mut self, effects: &mut Effects, wanted: &mut dyn FnMut(CueSort) -> bool) {
        for cue in self.cues.drain(..) {
            if wanted(CueSort::of(&cue)) {
                G::present(cue, effects);
            }
        }
    }

    fn take_cues(&mut self, take: &mut dyn FnMut(CueSort, KeptCue)) {
        for cue in self.cues.drain(..) {
            take(CueSort::of(&cue), Box::new(|effects| G::present(cue, effects)));
        }
    }

    fn bot(&mut self, seat: Seat) -> Input {
        self.bots.get_mut(seat.index()).map(|memory| self.game.bot_for(seat, memory)).unwrap_or_default()
    }

    fn model_player(&mut self, skill: Skill, seat: Seat) -> Option<Input> {
        self.game.model_player(skill, seat, self.bots.get_mut(seat.index())?)
    }

    fn headway(&self) -> Headway {
        self.game.headway()
    }

    fn has_feat(&self) -> bool {
        self.game.has_feat()
    }

    fn tune(&self) -> &'static str {
        self.game.tune()
    }

    fn draw(&self, list: &mut DrawList, frame: &Frame) {
        list.scope(G::INFO.id);
        list.time(frame.time);
        self.game.draw(list, frame);
    }

    fn draw_debrief(&self, list: &mut DrawList, area: Rect) {
        list.scope(G::INFO.id);
        self.game.draw_debrief(list, area);
    }

    fn score(&self) -> u32 {
        self.game.score()
    }

    fn outcome(&self) -> Outcome {
        self.game.outcome()
    }

    fn checksum(&self, sum: &mut Checksum) {
        self.game.checksum(sum);
    }

    fn stats(&self) -> Vec<(&'static str, i64)> {
        self.game.stats()
    }

    fn summary(&self) -> Vec<(&'static str, String)> {
        self.game.summary()
    }

    fn tally(&self, seat: Seat) -> String {
        self.game.tally(seat)
    }

    fn is_winner(&self, seat: Seat) -> bool {
        self.game.is_winner(seat)
    }

    fn position_of(&self, seat: Seat) -> Option<Vec2> {
        self.game.position_of(seat)
    }

    fn verdict(&self) -> &'static str {
        self.game.verdict()
    }

    fn can_cancel(&self, seat: Seat) -> bool {
        self.game.can_cancel_for(seat)
    }

    fn speed(&self) -> u32 {
        self.game.speed().clamp(1, 16)
    }

    fn take_work(&mut self, allowance: u64) -> u64 {
        self.game.take_work(allowance)
    }

    fn state(&self) -> Value {
        serde_json::to_value(&self.game).unwrap_or_default()
    }

    fn bot_memories(&self) -> Vec<Value> {
        self.bots.iter().map(|memory| serde_json::to_value(memory).unwrap_or_default()).collect()
    }

    fn take_memory(&mut self, seat: Seat, other: &dyn DynGame) {
        let theirs =
            (other as &dyn Any).downcast_ref::<Self>().and_then(|other| other.bots.get(seat.index()));
        if let Some((own, theirs)) = self.bots.get_mut(seat.index()).zip(theirs) {
            own.clone_from(theirs);
        }
    }

    fn duplicate(&self) -> Box<dyn DynGame> {
        Self::boxed(self.game.clone(), self.bots.clone())
    }
}
