//! `coinop assets`.

use super::{Invocation, Outcome};
use std::path::PathBuf;

#[derive(clap::Subcommand)]
pub enum Assets {
    /// Write every sprite, shader and tuning file to a folder, for use with --assets. Nothing is overwritten
    Export { dir: PathBuf },
}

impl Assets {
    pub fn run(self, invocation: &Invocation) -> Outcome {
        let Self::Export { dir } = self;
        let (written, kept) = crate::assets::export(invocation.catalogue, &dir)?;
        super::output::print(format_args!("Wrote {written} files, and left {kept} that were already there"))
    }
}
