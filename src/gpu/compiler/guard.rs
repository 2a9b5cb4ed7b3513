//! Compiles a user's code on a thread of its own, where naga may recurse deeply, panic or never finish.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread::{self, Builder};
use std::time::Duration;

/// Only the part that gets used takes memory.
const STACK_BYTES: usize = 256 << 20;
const PATIENCE: Duration = Duration::from_secs(20);
const CRASHED: &str = "the shader compiler crashed on this file";

/// Gives up on `work` if it is slow, and leaves it running. So it must not touch the device that draws frames.
pub fn watched<T: Send + 'static>(
    suspect: &str,
    work: impl FnOnce() -> Result<T, String> + Send + 'static,
) -> Result<T, String> {
    let (sender, receiver) = mpsc::channel();
    builder().spawn(move || _ = sender.send(work())).map_err(|error| no_thread(suspect, &error))?;
    receiver.recv_timeout(PATIENCE).map_err(|error| match error {
        RecvTimeoutError::Timeout => {
            format!("{suspect}: it is past the limit of {} seconds to compile", PATIENCE.as_secs())
        }
        RecvTimeoutError::Disconnected => format!("{suspect}: {CRASHED}"),
    })?
}

/// Waits for `work`, however long it takes.
pub fn awaited<T: Send>(suspect: &str, work: impl FnOnce() -> Result<T, String> + Send) -> Result<T, String> {
    thread::scope(|scope| {
        let thread = builder().spawn_scoped(scope, work).map_err(|error| no_thread(suspect, &error))?;
        thread.join().map_err(|_| format!("{suspect}: {CRASHED}"))?
    })
}

fn builder() -> Builder {
    Builder::new().name("shader compiler".into()).stack_size(STACK_BYTES)
}

fn no_thread(suspect: &str, error: &std::io::Error) -> String {
    format!("{suspect}: the shader compiler could not be started: {error}")
}
