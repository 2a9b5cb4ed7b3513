//! Replays that were played and found wanting, so that none is paid for twice.

use super::{Storage, read_file};
use crate::game::Cartridge;
use crate::json::Stored;
use crate::sim::Checksum;
use crate::store;
use serde::{Deserialize, Serialize};
use std::path::PathBuf;

#[derive(Serialize, Deserialize)]
struct Refusal {
    cause: String,
}

impl Stored for Refusal {
    const FORMAT: &'static str = "coinop-refusal";
    const VERSION: u64 = 1;
}

/// Where one replay's refusal is, or would be. Losing it costs only time, so no failure is told.
pub struct RefusalFile(Option<PathBuf>);

impl RefusalFile {
    /// Another release, or another limit, judges afresh.
    pub fn of(replay_text: &str, game: &Cartridge, storage: &Storage) -> Self {
        let mut digest = Checksum::default();
        digest
            .bytes(env!("CARGO_PKG_VERSION").as_bytes())
            .whole(game.info.work_limit)
            .bytes(replay_text.as_bytes());
        Self(storage.path(&format!("refused/{digest}.json")).ok())
    }

    pub fn read(&self) -> Option<String> {
        read_file(self.0.as_ref()?).ok().map(|Refusal { cause }| cause)
    }

    pub fn write(&self, cause: &str) {
        if let Some(path) = &self.0 {
            store::write(path, Refusal { cause: cause.to_owned() }.to_json().as_bytes()).ok();
        }
    }
}
