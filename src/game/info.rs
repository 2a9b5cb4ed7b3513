//! What the cabinet knows about a game without running it.

use super::{Campaign, Mode};
use crate::draw::{Colour, Layer, Sprite};
use crate::sim::{Action, Rect};

/// What the cabinet knows about a game before it starts. Build one with [`Info::new`].
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Info {
    /// Its name in files and on the command line: lower-case ASCII letters.
    pub id: &'static str,
    /// Its name on screen.
    pub title: &'static str,
    /// One line for the menu.
    pub tagline: &'static str,
    /// Two or three sentences for How to play.
    pub goal: &'static str,
    /// The colour of its card and headings.
    pub accent: Colour,
    /// Everything that the player can do.
    pub controls: &'static [Control],
    /// Each thing in the game, for How to play: a sprite, a name and a short sentence. At most 12.
    pub legend: &'static [[&'static str; 3]],
    /// Whether it has a pointer, and what moves it.
    pub pointer: Pointer,
    /// Where its cursor is drawn, over whatever else is on that layer. No camera or shake moves it.
    pub cursor_layer: Layer,
    /// The parts of its HUD that only show things. A click on one doesn't reach the game.
    pub readouts: &'static [Rect],
    /// The text of its sprite sheet.
    pub sprites: &'static str,
    /// The handles that its code draws with. If one names no sprite, the cabinet says so and doesn't start.
    pub handles: &'static [Sprite<'static>],
    /// The JSON of its sound effects and music.
    pub sounds: &'static str,
    /// The JSON of [`Game::Tuning`](super::Game::Tuning).
    pub tuning: &'static str,
    /// The JSON of its kinds of entity, which [`Setup::world`](super::Setup::world) reads.
    pub kinds: &'static str,
    /// The JSON of Classic's stage, which [`Setup::script`](super::Setup::script) reads.
    pub script: &'static str,
    /// Without one, it offers Classic alone.
    pub campaign: Option<Campaign>,
    /// How many can play at once, from 1 to 4.
    pub seats: u32,
    /// Raise it when saved states no longer deserialise, and read those in [`Game::migrate`](super::Game::migrate).
    pub state_version: u32,
    /// The `rules` digests of tunings and stages that earlier releases shipped, whose scores still rank.
    pub earlier_rules: &'static [&'static str],
    /// The [steps of work](super::Game::take_work) that checking somebody else's score may take, for each
    /// second of play. Keep it several times what the busiest of the game's own stages needs.
    pub work_limit: u32,
    /// The maps on offer, default first: a name, and a file's text or `None` for one made from the seed.
    pub maps: &'static [(&'static str, Option<&'static str>)],
    /// The file name endings of its maps, without the dot.
    pub map_endings: &'static [&'static str],
    /// What a player calls a Classic map that is made from the seed, such as "galaxy", if one is worth trying
    /// again. Restart then keeps it, as practice, and the end screen offers a new one by that name.
    pub seeded_map: Option<&'static str>,
    /// Whether the title screen offers a number of rivals, in Classic.
    pub has_rivals: bool,
    /// Whether any key starts it from the title screen and the end screen.
    pub any_key_starts: bool,
    /// Whether a won run may go on, as practice, after [`Action::PLAY_ON`].
    /// A campaign that [`has_endless`](Campaign::has_endless) offers that instead.
    pub plays_on: bool,
    /// Whether the end screen shows [`Game::draw_debrief`](super::Game::draw_debrief).
    pub has_debrief: bool,
    /// Whether a pause is for thinking. The pause menu and the second to get ready then take only the bottom
    /// 21 units of the canvas, and dim nothing, and notices come at the very top.
    pub pauses_in_view: bool,
}

impl Info {
    /// A game with nothing but its names. Set the other fields on the result.
    pub const fn new(id: &'static str, title: &'static str) -> Self {
        Self {
            id,
            title,
            tagline: "",
            goal: "",
            accent: crate::draw::palette::SKY,
            controls: &[],
            legend: &[],
            pointer: Pointer::None,
            cursor_layer: Layer::Hud,
            readouts: &[],
            sprites: "",
            handles: &[],
            sounds: "{}",
            tuning: "null",
            kinds: "[]",
            script: "null",
            campaign: None,
            seats: 1,
            state_version: 1,
            earlier_rules: &[],
            work_limit: 2_000_000,
            maps: &[],
            map_endings: &[],
            seeded_map: None,
            has_rivals: false,
            any_key_starts: false,
            plays_on: false,
            has_debrief: false,
            pauses_in_view: false,
        }
    }

    pub(crate) fn has_endless(&self) -> bool {
        self.campaign.is_some_and(|campaign| campaign.has_endless)
    }

    pub(crate) fn has_stage_maps(&self) -> bool {
        self.campaign.is_some_and(|campaign| !campaign.maps.is_empty())
    }

    pub(crate) fn plays_on_in(&self, mode: Mode) -> bool {
        self.plays_on && (mode == Mode::Classic || !self.has_endless())
    }

    pub(crate) fn controls_in(&self, mode: Mode) -> impl Iterator<Item = &'static Control> + use<> {
        let campaign = self.campaign.filter(|_| mode != Mode::Classic);
        self.controls.iter().chain(campaign.map_or(&[][..], |campaign| campaign.controls))
    }

    /// Its own controls, and then the cabinet's that are bound for each game.
    pub(crate) fn bindable(&self) -> impl Iterator<Item = &'static Control> + use<> {
        self.controls_in(Mode::Campaign).chain([&REWIND])
    }
}

/// The cabinet acts on it, so no game is ever given its action.
pub const REWIND: Control = Control::new(Action::INTERRUPT, "Rewind", &["Backspace", "PadSelect"]).yielding();

/// How a game uses the pointer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Pointer {
    /// Not at all.
    None,
    /// The mouse moves it, and the arrows and the stick are free for other things.
    Mouse,
    /// The mouse, the arrows and the left stick all move it.
    Steered,
}

/// An action, and what triggers it until the player rebinds it.
#[derive(Clone, Copy, Debug)]
pub struct Control {
    pub(crate) action: Action,
    pub(crate) name: &'static str,
    pub(crate) triggers: &'static [&'static str],
    pub(crate) lone_tap: bool,
    pub(crate) group: Option<&'static str>,
    pub(crate) yields: bool,
}

impl Control {
    /// `name` is shown to the player and is the key in `settings.json`. Triggers are key positions such as
    /// `KeyA`, `Space` and `Shift`, or `MouseLeft`, `WheelUp`, `Ctrl+Enter`, `PadSouth`, `StickLeft` and so
    /// on. `docs/files.md` has the whole list.
    pub const fn new(action: Action, name: &'static str, triggers: &'static [&'static str]) -> Self {
        Self { action, name, triggers, lone_tap: false, group: None, yields: false }
    }

    /// Shift or Alt triggers it only when tapped alone, on release, so that Alt+Tab doesn't.
    #[must_use]
    pub const fn lone_tap(self) -> Self {
        Self { lone_tap: true, ..self }
    }

    /// Its own triggers count only where no other control has them. A player may have given them to
    /// another, under a release that lacked this one.
    #[must_use]
    pub const fn yielding(self) -> Self {
        Self { yields: true, ..self }
    }

    /// The action that it triggers.
    pub const fn action(&self) -> Action {
        self.action
    }

    /// What triggers it until the player rebinds it.
    pub const fn triggers(&self) -> &'static [&'static str] {
        self.triggers
    }

    /// Whether it was made with [`Self::lone_tap`].
    pub const fn is_lone_tap(&self) -> bool {
        self.lone_tap
    }

    /// Lists it on one line called `group`, with its neighbours of the same group.
    #[must_use]
    pub const fn group(self, group: &'static str) -> Self {
        Self { group: Some(group), ..self }
    }
}
