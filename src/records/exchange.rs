//! Scores that travel, each with its replay.

use super::scores::Date;
use super::{Initials, Score, Storage, Tables};
use crate::game::Difficulty;
use crate::json::Stored;
use crate::run::Replay;
use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};

/// An exported file, or one in a shared folder. Rows stay unparsed, so a bad one doesn't spoil the rest.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Bundle {
    pub scores: Vec<Box<RawValue>>,
}

impl Stored for Bundle {
    const FORMAT: &'static str = "coinop-scores";
    const VERSION: u64 = 1;
}

#[derive(Serialize, Deserialize)]
pub(super) struct Row {
    pub game: String,
    pub difficulty: Difficulty,
    pub initials: Initials,
    pub score: u32,
    pub date: Date,
    /// A whole replay file, stamp and all.
    pub replay: Box<RawValue>,
}

impl Bundle {
    pub fn add(&mut self, score: &Score, replay: &Replay) {
        let row = RawValue::from_string(replay.to_json()).and_then(|replay| {
            let Score { table, initials, score, date, .. } = score.clone();
            to_raw_value(&Row {
                game: table.game,
                difficulty: table.difficulty,
                initials,
                score,
                date,
                replay,
            })
        });
        self.scores.push(row.expect("our own JSON is JSON"));
    }
}

/// Every listed score whose replay shows it, as far as they fit in a file that can be read back.
pub fn export(storage: &Storage, tables: &Tables, notices: &mut Vec<String>) -> Bundle {
    let (mut bundle, mut bytes) = (Bundle::default(), 1024);
    for score in tables.all_rows() {
        let leave_out = |why: &str| {
            format!(
                "{} {} in {} is left out: {why}",
                String::from(score.initials),
                score.score,
                score.table.game
            )
        };
        let Some(replay) =
            storage.replay_of(score, notices).filter(|replay| replay.ending.score == score.score)
        else {
            notices.push(leave_out("it has no whole replay"));
            continue;
        };
        bundle.add(score, &replay);
        let room = crate::store::MAX_FILE_BYTES as usize - bytes;
        match bundle.scores.pop_if(|row| row.get().len() >= room) {
            Some(_) => notices.push(leave_out("the file would pass the limit of 64 MiB")),
            None => bytes += bundle.scores.last().map_or(0, |row| row.get().len() + 1),
        }
    }
    bundle
}
