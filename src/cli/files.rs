//! The files that a command names. They are checked before it runs, so that no slip destroys one, and no
//! run is played for a file that can't be written.

use super::{Failure, Outcome};
use crate::store;
use std::path::PathBuf;

/// Each path, with what the command line calls it.
#[derive(Default)]
pub struct Files {
    read: Vec<(&'static str, PathBuf)>,
    written: Vec<(&'static str, PathBuf)>,
}

impl Files {
    pub fn reads(mut self, name: &'static str, paths: impl IntoIterator<Item: Into<PathBuf>>) -> Self {
        self.read.extend(paths.into_iter().map(|path| (name, path.into())));
        self
    }

    pub fn writes(mut self, name: &'static str, paths: impl IntoIterator<Item: Into<PathBuf>>) -> Self {
        self.written.extend(paths.into_iter().map(|path| (name, path.into())));
        self
    }

    pub fn check_clashes(&self) -> Outcome {
        for (place, (name, path)) in self.written.iter().enumerate() {
            // A save may take the place of the one that it went on from.
            let mut others = self
                .read
                .iter()
                .chain(&self.written[..place])
                .filter(|(other, _)| [*name, other] != ["--save", "--resume"]);
            if let Some((other, _)) = others.find(|(_, other)| store::is_same_file(path, other)) {
                let path = path.display();
                return Err(Failure::Usage(format!(
                    "{name} would overwrite {path}, which is also {other}. Name another file"
                )));
            }
        }
        Ok(())
    }

    pub fn check_outputs(&self) -> Outcome {
        Ok(self.written.iter().try_for_each(|(_, path)| store::check_output(path))?)
    }
}
