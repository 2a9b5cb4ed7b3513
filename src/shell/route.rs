//! Where a screen asks to go. Screens neither edit the stack nor build one another.

use super::context::Context;
use crate::draw::Colour;
use crate::game::{Cartridge, Difficulty, Mode, Pick};
use crate::records::{RunFile, Suspended, Table};
use crate::run::{Playback, Replay, Run};
use std::sync::Arc;

/// A screen, and what it opens on.
pub enum Route {
    Title(Cartridge),
    /// Without a pick, it opens on the next stage to clear.
    Stages(Cartridge, Difficulty, Option<Pick>),
    /// The mode is the one whose controls it shows.
    Players(Cartridge, Mode),
    /// Hosting or joining. It offers to host that game, or else the first that takes several.
    Online(Option<Cartridge>),
    Lobby,
    Ending(Cartridge),
    Help(Cartridge),
    Confirm(Question),
    /// Makes `run` the current one. Any run that was current is suspended.
    /// If those who have joined don't fill its seats, the Players screen comes first.
    Play {
        run: Box<Run>,
        file: RunFile,
        get_ready: bool,
    },
    /// Takes the current run up again from its end screen, a little before its end.
    Rewind,
    Pause,
    /// Ends the current run. Its score is stored before anything is typed.
    Results,
    Scores(Option<Table>),
    Replay(Box<Playback>),
    Options,
    Effects,
    Bindings,
    SharedFolder,
}

/// What to ask before something is thrown away.
pub struct Question {
    pub heading: &'static str,
    pub consequence: String,
    pub no: &'static str,
    pub yes: &'static str,
    pub accent: Colour,
    /// Taken when it is called.
    pub on_yes: Option<Box<OnYes>>,
}

type OnYes = dyn FnOnce(&mut Context) -> Transition;

/// A change to the stack of screens.
#[must_use]
pub enum Transition {
    Stay,
    Push(Route),
    Back,
    /// To the main menu, and from there along the route.
    Home(Option<Route>),
}

impl Transition {
    pub fn play(run: Run, get_ready: bool) -> Self {
        Self::Home(Some(Route::Play { run: Box::new(run), file: RunFile::default(), get_ready }))
    }

    /// Plays `run`, but asks first if that ends a `suspended` one.
    pub fn start(run: Run, suspended: Option<Suspended>, context: &Context) -> Self {
        let Some(suspended) = suspended else { return Self::play(run, false) };
        Self::Push(Route::Confirm(Question {
            heading: "Start a new run?",
            consequence: context.fate_of(&suspended.run),
            no: "Keep it",
            yes: "Start anew",
            accent: run.state.cartridge().info.accent,
            on_yes: Some(Box::new(move |context| {
                if let Some(file) = context.records.read(|storage, _| suspended.claim(storage)) {
                    context.throw_away(*suspended.run, file);
                }
                Self::play(run, false)
            })),
        }))
    }

    /// Opens the viewer on top of the current screen, or says why not.
    pub fn watch(replay: Option<Arc<Replay>>, context: &mut Context) -> Self {
        let start = replay
            .ok_or("There is no replay to watch".to_owned())
            .and_then(|replay| Playback::start(replay, &context.catalogue));
        context.or_warn(start).map_or(Self::Stay, |start| Self::Push(Route::Replay(Box::new(start))))
    }
}
