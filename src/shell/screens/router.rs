//! Turns a route into its screen.

use super::players::{Players, Waiting};
use super::prelude::*;
use super::{bindings::Rebind, confirm::Confirm, folder::FolderEntry, help::Help, options::Options};
use super::{connect::Connect, effects::Effects, ending::Ending, lobby::Lobby, stage_map::StageMap};
use super::{pause::Pause, play::Play, results::Results, scores::Scores, title::Title, viewer::Viewer};
use crate::records::RunFile;
use crate::sim::TICK_SECONDS;

/// `None` if it needs a current run, and there is none.
pub fn open(route: Route, context: &mut Context) -> Option<Box<dyn Screen>> {
    Some(match route {
        Route::Title(game) => Box::new(Title::new(game, context)),
        Route::Stages(game, difficulty, pick) => Box::new(StageMap::new(game, difficulty, pick, context)),
        Route::Players(game, mode) => Box::new(Players::new(game, mode, context)),
        Route::Online(game) => Box::new(Connect::new(game, context)),
        Route::Lobby => Box::new(Lobby::new(context)?),
        Route::Ending(game) => Box::new(Ending::new(game, context)),
        Route::Help(game) => Box::new(Help::new(game, context)),
        Route::Confirm(question) => Box::new(Confirm::new(question)),
        Route::Play { run, file, get_ready } => {
            let online = context.online_occupants(run.state.players());
            if online.is_none() {
                context.hang_up();
            }
            let Some(occupants) = online.or_else(|| context.occupants_for(&run)) else {
                context.suspend();
                return Some(Box::new(Players::before(Waiting { run, file }, context)));
            };
            context.begin(*run, file, occupants);
            Box::new(Play::new(get_ready))
        }
        Route::Rewind => {
            // The score that it ended on is stored, and its file is gone.
            let session = context.session.as_mut()?;
            session.finished = false;
            session.file = RunFile::default();
            session.rewind(2.0 * TICK_SECONDS);
            Box::new(Play::rewinding())
        }
        Route::Pause => Box::new(Pause::new()),
        Route::Results => Box::new(Results::new(context)?),
        Route::Scores(table) => Box::new(Scores::new(table, context)),
        Route::Replay(start) => Box::new(Viewer::new(*start)),
        Route::Options => Box::new(Options::new()),
        Route::Effects => Box::new(Effects::new(context)),
        Route::Bindings => Box::new(Rebind::new(context)),
        Route::SharedFolder => Box::new(FolderEntry::new(context)),
    })
}
