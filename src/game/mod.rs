//! The contract between a game and the cabinet.
//!
//! A game is a value that is stepped by [`Input`] and drawn into a [`DrawList`]. For that, the cabinet
//! gives it menus, key bindings, saves, scores, replays and the command line.

mod art;
mod campaign;
mod campaign_files;
mod cartridge;
mod counts;
mod day;
mod feat;
mod frame;
mod headway;
mod info;
mod itinerary;
mod setup;
mod skill;
mod teams;
mod triggers;

pub(crate) use art::check_kinds;
pub(crate) use campaign::Medal;
pub use campaign::{Campaign, Card, Novelty, Stage, Twist};
pub(crate) use campaign_files::{CAMPAIGN_FOLDER, CampaignFiles, in_campaign, stage_file};
pub use cartridge::Cartridge;
pub(crate) use cartridge::{CueSort, DynGame, KeptCue, Reader};
pub use counts::Counts;
pub(crate) use day::Day;
pub use feat::Feat;
pub use frame::Frame;
pub(crate) use frame::SeatView;
pub use headway::Headway;
pub(crate) use info::REWIND;
pub use info::{Control, Info, Pointer};
pub use itinerary::Itinerary;
pub use setup::{Difficulty, Mode, Setup};
pub(crate) use setup::{KINDS_FILE, Pick, SCRIPT_FILE};
pub use skill::Skill;
pub use teams::Teams;
pub(crate) use triggers::{Binding, Direction, Trigger};

use crate::draw::{DrawList, Effects, Studio};
use crate::sim::{Checksum, Input, Rect, Seat, Vec2};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// A game's whole state, and its rules.
///
/// The state is what a save holds. The rules must be deterministic: no clock, disk, threads, hash-map
/// order or `std` trigonometry, and no random numbers but those of a [`Random`](crate::Random) in the state.
pub trait Game: Clone + Serialize + DeserializeOwned + Send + 'static {
    /// Its name, controls and assets.
    const INFO: Info;
    /// The figures in its tuning file, or `()`.
    type Tuning: Serialize + DeserializeOwned;
    /// Something that happened which the player should see or hear. When a tick is played again, its
    /// cues are counted, each variant of an enum apart, and only those beyond the ones already shown are new.
    type Cue: Send;
    /// What its bot remembers between ticks, or `()`.
    type Bot: Default + Clone + Serialize + DeserializeOwned + Send;

    /// The state before the first tick.
    ///
    /// # Errors
    /// What is wrong with the tuning or the map, in words for the player.
    fn new(setup: &Setup, tuning: Self::Tuning) -> Result<Self, String>;

    /// Plays one 240th of a second, for one player.
    fn tick(&mut self, input: &Input, cues: &mut Vec<Self::Cue>);

    /// Plays one 240th of a second, with an input for each seat. It is what the cabinet calls.
    ///
    /// A game with several [`Info::seats`] has its rules here, and its [`Self::tick`] calls this.
    fn tick_seats(&mut self, inputs: &[Input], cues: &mut Vec<Self::Cue>) {
        self.tick(&Seat::FIRST.input(inputs), cues);
    }

    /// Answers a cue with particles and sound. It isn't called when nobody is watching.
    fn present(cue: Self::Cue, effects: &mut Effects);

    /// Adds the whole scene to `list`.
    fn draw(&self, list: &mut DrawList, frame: &Frame);

    /// What a good player would do on the next tick. It plays the menu's demos.
    fn bot(&self, memory: &mut Self::Bot) -> Input;

    /// What a good player would do in `seat`. Each seat has its own memory.
    fn bot_for(&self, _seat: Seat, memory: &mut Self::Bot) -> Input {
        self.bot(memory)
    }

    /// What a person of that `skill` would do in `seat`: the players that a campaign is tuned to.
    ///
    /// Without an answer, the cabinet plays the bot's input, as late and as seldom as [`Skill`] says.
    fn model_player(&self, _skill: Skill, _seat: Seat, _memory: &mut Self::Bot) -> Option<Input> {
        None
    }

    /// Points so far.
    fn score(&self) -> u32;

    /// Whether the run is over, and how.
    fn outcome(&self) -> Outcome;

    /// How far the run has got. Without an answer, score rows show how long it lasted.
    fn headway(&self) -> Headway {
        Headway::default()
    }

    /// Whether the run has done what its stage's [`Card::feat`] asks. It counts once the stage is won.
    fn has_feat(&self) -> bool {
        false
    }

    /// Which of the `tunes` in [`Info::sounds`] should be playing, or nothing for its `music`.
    fn tune(&self) -> &'static str {
        ""
    }

    /// Draws the scene behind its campaign's epilogue and credits, which cover the right 45%.
    /// The tune called `ending` plays meanwhile.
    fn draw_ending(_list: &mut DrawList, _seconds: f32) {}

    /// Adds every figure that decides play. Adding another one later voids stored replays.
    fn checksum(&self, sum: &mut Checksum);

    /// Named figures for `coinop sim` and the trace.
    fn stats(&self) -> Vec<(&'static str, i64)> {
        Vec::new()
    }

    /// Up to four labelled figures for the end screen, which shows the score and the time itself.
    fn summary(&self) -> Vec<(&'static str, String)> {
        Vec::new()
    }

    /// One seat's line on the end screen of a run for several, in up to 34 letters: `1,240 points · 61% hit`.
    fn tally(&self, _seat: Seat) -> String {
        String::new()
    }

    /// Whether `seat` has beaten other people, once the run is over. Where all are on one side, none has.
    fn is_winner(&self, _seat: Seat) -> bool {
        false
    }

    /// Where the ship of `seat` is, in a game that has one, so that the cabinet can work out its
    /// [`Frame::correction`].
    fn position_of(&self, _seat: Seat) -> Option<Vec2> {
        None
    }

    /// Draws an account of the run inside `area`, a panel of the end screen, if [`Info::has_debrief`].
    fn draw_debrief(&self, _list: &mut DrawList, _area: Rect) {}

    /// A short sentence for the end screen that says how the run ended.
    fn verdict(&self) -> &'static str {
        ""
    }

    /// Whether Esc should reach the game as [`Action::CANCEL`](crate::Action::CANCEL), instead of pausing.
    fn can_cancel(&self) -> bool {
        false
    }

    /// The same as [`Self::can_cancel`], for one seat.
    fn can_cancel_for(&self, _seat: Seat) -> bool {
        self.can_cancel()
    }

    /// How many ticks to play in the time of one. The cabinet plays no more than [`Setup::top_speed`].
    fn speed(&self) -> u32 {
        1
    }

    /// The steps of work done since it was last asked, which is after every tick of a replay.
    ///
    /// Somebody else's score is refused once it takes more than [`Info::work_limit`] to check. A step is about
    /// one test of two bodies. A game with a world answers with [`World::take_work`](crate::ecs::World::take_work).
    /// A tick that goes past `allowance` steps will be refused, so it may be cut short in any way.
    fn take_work(&mut self, _allowance: u64) -> u64 {
        0
    }

    /// Adds sprites that code paints. One called `logo` heads the title screen, and one called `cursor`
    /// replaces the pointer's arrow. Either may come from the sheet instead.
    ///
    /// The menu waits for this, so leave the art of later stages to [`Studio::later`].
    fn paint(_studio: &mut Studio) {}

    /// Turns the text of a map file into the data that [`Setup::map`] carries. Lines end in `\n` alone.
    ///
    /// # Errors
    /// The cause, starting with `line N: ` where there is a line to name.
    fn read_map(_text: &str, _warnings: &mut Vec<String>) -> Result<serde_json::Value, String> {
        Err(format!("{} has no maps", Self::INFO.title))
    }

    /// Reads the state in a save that was written under an earlier [`Info::state_version`].
    ///
    /// # Errors
    /// Why it can't be read.
    fn migrate(version: u32, _setup: &Setup, _state: &serde_json::Value) -> Result<Self, String> {
        Err(format!("{} can't read version {version} of its state", Self::INFO.title))
    }
}

/// How a run stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    /// It goes on.
    Playing,
    /// The player has won.
    Won,
    /// The player has lost.
    Lost,
}
