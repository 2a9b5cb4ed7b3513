//! `coinop verify`.

use super::{Invocation, Outcome, output};
use crate::run::Replay;
use std::path::Path;
use std::sync::Arc;

pub fn run(file: &Path, invocation: &Invocation) -> Outcome {
    let replay: Arc<Replay> = Arc::new(crate::records::read_file(file)?);
    let state =
        replay.verify(invocation.catalogue).map_err(|cause| format!("{}: {cause}", file.display()))?;
    output::print_result(&replay.header, &state);
    Ok(())
}
