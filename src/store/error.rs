//! Errors that name their file, and those that are worth waiting out.

use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

/// Each is twice the last, and together they come to two seconds.
const FIRST_WAIT: Duration = Duration::from_millis(2);
const WAITS: u32 = 10;

#[derive(Debug, thiserror::Error)]
#[error("{}: {cause}", path.display())]
pub struct FileError {
    path: PathBuf,
    pub cause: io::Error,
}

impl FileError {
    pub fn is_missing(&self) -> bool {
        matches!(self.cause.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory)
    }
}

impl From<FileError> for String {
    fn from(error: FileError) -> Self {
        error.to_string()
    }
}

pub fn at<T>(path: &Path, work: impl FnOnce() -> io::Result<T>) -> Result<T, FileError> {
    work().map_err(|cause| FileError { path: path.to_owned(), cause })
}

/// Tries `step` again for as long as a virus scanner or an indexer might hold its file.
pub fn patiently<T>(step: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    retry(step, |error| cfg!(windows) && is_held_on_windows(error), std::thread::sleep)
}

fn retry<T>(
    mut step: impl FnMut() -> io::Result<T>,
    may_pass: impl Fn(&io::Error) -> bool,
    mut wait: impl FnMut(Duration),
) -> io::Result<T> {
    for attempt in 0..WAITS {
        match step() {
            Err(error) if may_pass(&error) => wait(FIRST_WAIT * (1 << attempt)),
            outcome => return outcome,
        }
    }
    step()
}

/// Access denied, a sharing violation or a lock violation.
fn is_held_on_windows(error: &io::Error) -> bool {
    matches!(error.raw_os_error(), Some(5 | 32 | 33))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The outcome of a step that fails with `code` so many times, and how long was waited for it.
    fn after_failing(times: usize, code: i32) -> (bool, Duration) {
        let mut failures = std::iter::repeat_n(code, times).map(io::Error::from_raw_os_error);
        let mut waited = Duration::ZERO;
        let outcome =
            retry(|| failures.next().map_or(Ok(()), Err), is_held_on_windows, |wait| waited += wait);
        (outcome.is_ok(), waited)
    }

    #[test]
    fn a_file_that_a_scanner_holds_is_waited_for_but_not_for_ever_and_a_full_disk_is_not() {
        for held in [5, 32, 33] {
            assert_eq!(after_failing(3, held), (true, Duration::from_millis(14)));
        }
        assert_eq!(after_failing(1000, 32), (false, Duration::from_millis(2046)));
        assert_eq!(after_failing(1, 112), (false, Duration::ZERO));
    }
}
