//! Results go to standard output, and messages to standard error.

use super::Outcome;
use crate::run::{Header, State};
use std::io::{ErrorKind, Write};

pub fn print(line: impl std::fmt::Display) -> Outcome {
    Ok(check(writeln!(std::io::stdout(), "{line}"))?)
}

/// A reader that has had enough, like `head`, is no failure.
pub fn check(printed: std::io::Result<()>) -> Result<(), String> {
    match printed {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(format!("the output can't be written: {error}"))
        }
        _ => Ok(()),
    }
}

pub fn warn_all(warnings: Vec<String>) {
    warnings.iter().for_each(|warning| log::warn!("{warning}"));
}

/// How a run stands, as `sim`, `verify`, `host` and `join` give it.
pub fn result(header: &Header, state: &State) -> serde_json::Value {
    let ending = state.ending();
    serde_json::json!({
        "game": header.game,
        "seed": header.setup.seed,
        "mode": header.setup.mode,
        "stage": header.setup.stage,
        "endless": header.setup.endless,
        "players": header.setup.players,
        "ticks": ending.ticks,
        "score": ending.score,
        "outcome": ending.outcome,
        "medals": state.medals(&header.setup).len(),
        "checksum": ending.checksum,
        "stats": state.stats(),
    })
}

/// Shows our own messages. With `COINOP_LOG` set to a level, it shows the libraries' too.
pub fn start_logging() {
    struct Terminal {
        shows_libraries: bool,
    }
    impl log::Log for Terminal {
        fn enabled(&self, metadata: &log::Metadata) -> bool {
            self.shows_libraries || metadata.target().starts_with(env!("CARGO_CRATE_NAME"))
        }

        fn log(&self, record: &log::Record) {
            if self.enabled(record.metadata()) {
                // Messages quote files, which may have come from anyone.
                writeln!(
                    std::io::stderr(),
                    "coinop: {}",
                    crate::store::printable(&record.args().to_string())
                )
                .ok();
            }
        }

        fn flush(&self) {}
    }
    let level = std::env::var("COINOP_LOG").ok().and_then(|level| level.parse().ok());
    // A program that embeds the cabinet may have a logger of its own.
    if log::set_boxed_logger(Box::new(Terminal { shows_libraries: level.is_some() })).is_ok() {
        log::set_max_level(level.unwrap_or(log::LevelFilter::Info));
    }
}
