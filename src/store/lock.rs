//! Keeps two running copies off one file. The system lets go when a process dies, so no lock goes stale.

use std::fs::{self, File, TryLockError};
use std::path::Path;

/// Held until it is dropped. Its empty file stays, since removing it would race with the next holder.
///
/// Where there can be no lock, as on a full disk or some network drives, it is granted all the same.
#[derive(Debug, Default)]
pub struct Lock {
    _file: Option<File>,
}

impl Lock {
    /// `None` if somebody has it.
    pub fn try_take(path: &Path) -> Option<Self> {
        let file = open(path);
        let is_taken =
            file.as_ref().is_some_and(|file| matches!(file.try_lock(), Err(TryLockError::WouldBlock)));
        (!is_taken).then_some(Self { _file: file })
    }

    /// Waits for whoever has it.
    pub fn take(path: &Path) -> Self {
        Self { _file: open(path).filter(|file| file.lock().is_ok()) }
    }
}

fn open(path: &Path) -> Option<File> {
    fs::create_dir_all(path.parent()?).ok()?;
    File::options().create(true).write(true).truncate(false).open(path).ok()
}
