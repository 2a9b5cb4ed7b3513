//! Scores that travel. Each goes with its replay, and is believed only once that has been played.

use super::scores::Date;
use super::{Initials, Score, Source, Storage, Tables};
use crate::game::{Cartridge, Difficulty};
use crate::json::{self, Stored};
use crate::run::Replay;
use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};
use std::sync::Arc;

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
struct Row {
    game: String,
    difficulty: Difficulty,
    initials: Initials,
    score: u32,
    date: Date,
    /// A whole replay file, stamp and all.
    replay: Box<RawValue>,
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

/// What became of one foreign row.
#[derive(Debug, PartialEq)]
pub enum Verdict {
    Added(Score),
    AlreadyListed,
    OutsideTopTen,
    Refused(String),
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

/// Checks each row of `bundle`, and stores and lists those that hold up.
pub fn import(
    bundle: &Bundle,
    source: Source,
    catalogue: &[Cartridge],
    storage: &Storage,
    tables: &mut Tables,
) -> Vec<Verdict> {
    let mut admit = |row: &RawValue| {
        let row: Row = json::read(row.get(), &mut Vec::new())?;
        let who = format!("{} {}", String::from(row.initials), row.score);
        admit(row, source, catalogue, storage, tables).map_err(|cause| format!("{who}: {cause}"))
    };
    bundle.scores.iter().map(|row| admit(row).unwrap_or_else(Verdict::Refused)).collect()
}

fn admit(
    row: Row,
    source: Source,
    catalogue: &[Cartridge],
    storage: &Storage,
    tables: &mut Tables,
) -> Result<Verdict, String> {
    let replay =
        Arc::new(Replay::from_json(row.replay.get()).map_err(|cause| format!("its replay: {cause}"))?);
    let score = Score { date: row.date, ..Score::new(&replay, row.initials, source) };
    if (&row.game, row.difficulty) != (&score.table.game, score.table.difficulty) {
        return Err("its replay is of another game or difficulty".into());
    }
    if row.score != score.score {
        return Err(format!("its score was edited: its replay ends on {}", score.score));
    }
    replay.header.check_claims(replay.header.cartridge(catalogue)?)?;
    if tables.rows(&score.table).iter().any(|listed| listed.id == score.id && listed.score == score.score) {
        return Ok(Verdict::AlreadyListed);
    }
    if !tables.would_list(&score) {
        return Ok(Verdict::OutsideTopTen);
    }
    replay.verify(catalogue).map_err(|cause| format!("its replay doesn't give that score: {cause}"))?;
    storage.put_score(&score, Some(&replay))?;
    tables.add(score.clone());
    Ok(Verdict::Added(score))
}
