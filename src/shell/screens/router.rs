//! Turns a route into its screen.

use super::prelude::*;
use super::{bindings::Rebind, confirm::Confirm, folder::FolderEntry, help::Help, options::Options};
use super::{pause::Pause, play::Play, results::Results, scores::Scores, title::Title, viewer::Viewer};

/// `None` for the results when there is no run to end.
pub fn open(route: Route, context: &mut Context) -> Option<Box<dyn Screen>> {
    Some(match route {
        Route::Title(game) => Box::new(Title::new(game, context)),
        Route::Help(game) => Box::new(Help::new(game)),
        Route::Confirm(question) => Box::new(Confirm::new(question)),
        Route::Play { run, file, get_ready } => {
            context.begin(*run, file);
            Box::new(Play::new(get_ready))
        }
        Route::Pause => Box::new(Pause::new()),
        Route::Results => Box::new(Results::new(context)?),
        Route::Scores(table) => Box::new(Scores::new(table)),
        Route::Replay(start) => Box::new(Viewer::new(*start)),
        Route::Options => Box::new(Options::new(context)),
        Route::Bindings => Box::new(Rebind::new(context)),
        Route::SharedFolder => Box::new(FolderEntry::new(context)),
    })
}
