//! The three ways into the cabinet's window: `coinop`, `coinop play` and `coinop replay`.

use super::{Files, Invocation, Outcome, setup::Setup};
use crate::game::Pick;
use crate::platform::open_cabinet;
use crate::records::read_file;
use crate::run::{Playback, Practice, Replay, Run};
use crate::shell::Cabinet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

#[derive(clap::Args)]
pub struct Play {
    /// invaders, starrun, ducks, towers or planets
    game: String,
    #[command(flatten)]
    setup: Setup,
    /// Write the run's replay here when it ends or the program quits
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
}

pub fn cabinet(invocation: &Invocation) -> Cabinet {
    let mut cabinet =
        Cabinet::new(invocation.catalogue, invocation.records(invocation.storage()), rand::random());
    cabinet.context.bind = invocation.flags.bind;
    cabinet
}

/// The command line opens any stage, but only as practice.
pub fn mark_if_shut(run: &mut Run, cabinet: &mut Cabinet) {
    if let pick @ (Pick::Stage(_) | Pick::Endless(_)) = run.header.setup.pick() {
        cabinet.context.records.refresh_progress();
        let is_shut = cabinet.context.records.is_shut(&run.header.game, pick);
        run.header.practice.extend(is_shut.then_some(Practice::ShutStage));
    }
}

pub fn menu(invocation: &Invocation) -> Outcome {
    Ok(open_cabinet(invocation.launch("Coinop"), cabinet(invocation))?)
}

pub fn replay(file: &Path, invocation: &Invocation) -> Outcome {
    let replay: Arc<Replay> = Arc::new(read_file(file)?);
    let start = Playback::start(replay, invocation.catalogue)
        .map_err(|cause| format!("{}: {cause}", file.display()))?;
    let mut cabinet = cabinet(invocation);
    cabinet.watch(start);
    Ok(open_cabinet(invocation.launch("Coinop"), cabinet)?)
}

impl Play {
    pub fn files(&self) -> Files {
        self.setup.files().writes("--record", &self.record)
    }

    pub fn run(self, invocation: &Invocation) -> Outcome {
        let mut run =
            self.setup.start(invocation.game(&self.game)?, rand::random::<u32>().into(), invocation)?;
        let mut cabinet = cabinet(invocation);
        mark_if_shut(&mut run, &mut cabinet);
        cabinet.context.records.record_to = self.record.map(|path| (self.game, path));
        cabinet.play(run);
        Ok(open_cabinet(invocation.launch("Coinop"), cabinet)?)
    }
}
