//! `coinop verify`.

use super::{Invocation, Outcome, output};
use crate::run::{Playback, Replay};
use crate::sim::TICKS_PER_SECOND;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use std::path::Path;
use std::sync::Arc;

/// It has no budget of work, since the person who asks can see how far it has got, and stop it.
pub fn run(file: &Path, invocation: &Invocation) -> Outcome {
    let named = |cause: String| format!("{}: {cause}", file.display());
    let replay: Arc<Replay> = Arc::new(crate::records::read_file(file)?);
    let mut playback = Playback::start(replay.clone(), invocation.catalogue).map_err(named)?;
    let style = ProgressStyle::with_template("Playing {wide_bar} {percent}%, {eta} to go")
        .map_err(|error| error.to_string())?;
    // It shows only on a terminal.
    let bar =
        ProgressBar::new(replay.ending.ticks.into()).with_style(style).with_finish(ProgressFinish::AndClear);
    while playback.step(None).map_err(named)? {
        if playback.state.tick().is_multiple_of(TICKS_PER_SECOND / 4) {
            bar.set_position(playback.state.tick().into());
        }
    }
    drop(bar);
    output::print(output::result(&replay.header, &playback.state))
}
