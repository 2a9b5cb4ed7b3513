//! Scores, and the top-ten tables that they make.

use crate::game::{Day, Difficulty, Mode, Teams};
use crate::json::{self, Stored};
use crate::run::{Ending, Header, Practice, Replay, Run};
use crate::sim::Words;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

const TABLE_ROWS: usize = 10;

/// Three capitals, digits or dashes. Being nothing else, they are safe to show wherever they came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Initials(pub [char; 3]);

impl Initials {
    pub const LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-";
}

impl Default for Initials {
    fn default() -> Self {
        Self(['A'; 3])
    }
}

impl std::str::FromStr for Initials {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let letters: Vec<char> = text.chars().take(4).map(|letter| letter.to_ascii_uppercase()).collect();
        let three = <[char; 3]>::try_from(letters)
            .ok()
            .filter(|three| three.iter().all(|&one| Self::LETTERS.contains(one)));
        three.map(Self).ok_or_else(|| "initials are three letters from A to Z, digits or dashes".into())
    }
}

impl TryFrom<String> for Initials {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}

impl From<Initials> for String {
    fn from(initials: Initials) -> Self {
        initials.0.iter().collect()
    }
}

/// When a score was made. It is stored in UTC, and shown as a local day.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Date(jiff::Timestamp);

impl Date {
    fn now() -> Self {
        let now = jiff::Timestamp::now();
        Self(now.round(jiff::Unit::Second).unwrap_or(now))
    }

    pub fn day(self) -> String {
        self.0.to_zoned(jiff::tz::TimeZone::system()).date().to_string()
    }
}

impl TryFrom<String> for Date {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse().map(Self).map_err(|_| "a date is written like 2027-01-31T18:30:00Z")
    }
}

impl From<Date> for String {
    fn from(date: Date) -> Self {
        date.0.to_string()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Source {
    Local,
    Imported,
    Shared,
}

impl Source {
    pub fn name(self) -> &'static str {
        ["local", "imported", "shared"][self as usize]
    }
}

/// Which scores compete with one another. A score's id is a digest of it, so defaults are left out.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Table {
    pub game: String,
    pub difficulty: Difficulty,
    pub rules: String,
    pub practice: bool,
    #[serde(default = "json::one", skip_serializing_if = "json::is_one")]
    pub players: u32,
    #[serde(default, skip_serializing_if = "json::is_default")]
    pub mode: Mode,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub stage: Option<u32>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub day: Option<Day>,
    #[serde(default, skip_serializing_if = "json::is_default")]
    pub endless: bool,
    /// The digest of its map. It is `None` for one made from the seed, and for a stage's own, which `rules` covers.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub map: Option<String>,
    /// A map brings its own, and leaves this at 1.
    #[serde(default = "json::one", skip_serializing_if = "json::is_one")]
    pub rivals: u32,
    #[serde(default, skip_serializing_if = "json::is_default")]
    pub teams: Teams,
}

impl Default for Table {
    fn default() -> Self {
        Self {
            game: String::new(),
            difficulty: Difficulty::default(),
            rules: String::new(),
            practice: false,
            players: 1,
            mode: Mode::Classic,
            stage: None,
            day: None,
            endless: false,
            map: None,
            rivals: 1,
            teams: Teams::Apart,
        }
    }
}

impl Table {
    pub fn of(header: &Header) -> Self {
        let chose_map = header.setup.mode == Mode::Classic || header.practice.contains(&Practice::CustomMap);
        Self {
            game: header.game.clone(),
            difficulty: header.setup.difficulty,
            rules: header.rules.clone(),
            practice: !header.practice.is_empty(),
            players: header.setup.players,
            mode: header.setup.mode,
            stage: header.setup.stage,
            day: header.setup.day,
            endless: header.setup.endless,
            map: header.setup.map.as_ref().filter(|_| chose_map).map(json::digest),
            rivals: if header.setup.map.is_some() { 1 } else { header.setup.rivals },
            teams: header.setup.teams,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Score {
    /// A digest of the run, and the name of its files. It is never taken from a file's contents.
    #[serde(skip)]
    pub id: String,
    pub table: Table,
    pub initials: Initials,
    pub score: u32,
    pub date: Date,
    pub source: Source,
    /// How far the run got. A file without it is from before tables were split by map and rivals.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub reached: Option<Words<16>>,
}

impl Stored for Score {
    const FORMAT: &'static str = "coinop-score";
    const VERSION: u64 = 2;

    fn version(&self) -> u64 {
        if self.table.players == 1 && self.table.mode == Mode::Classic { 1 } else { 2 }
    }
}

impl Score {
    pub fn new(replay: &Replay, initials: Initials, source: Source) -> Self {
        Self::ending(&replay.header, &replay.ending, initials, source)
    }

    /// A run of our own, which scores what it has now even if its recording stopped earlier.
    pub fn of(run: &Run, initials: Initials) -> Self {
        let score = Self::ending(&run.header, &run.ending(), initials, Source::Local);
        Self { score: run.state.game().score(), ..score }.reaching(run.state.reached(&run.header.setup))
    }

    pub fn reaching(self, reached: String) -> Self {
        Self { reached: reached.chars().take(16).collect::<String>().try_into().ok(), ..self }
    }

    fn ending(header: &Header, ending: &Ending, initials: Initials, source: Source) -> Self {
        let table = Table::of(header);
        // Version 1 gave ids without the map and the rivals, and a run must keep the one that it has.
        let unsplit = Table { map: None, rivals: 1, ..table.clone() };
        let id = json::digest(&serde_json::json!([unsplit, header.setup.seed, ending.checksum]));
        Self { id, table, initials, score: ending.score, date: Date::now(), source, reached: None }
    }

    /// Higher first, and of two equal scores the earlier.
    fn rank(&self) -> impl Ord + use<'_> {
        (std::cmp::Reverse(self.score), self.date, &self.id)
    }
}

#[derive(Clone, Debug, Default)]
pub struct Tables(BTreeMap<Table, Vec<Score>>);

impl Tables {
    pub fn rows(&self, table: &Table) -> &[Score] {
        self.0.get(table).map_or(&[], Vec::as_slice)
    }

    pub fn best(&self, table: &Table) -> u32 {
        self.rows(table).first().map_or(0, |best| best.score)
    }

    /// Those that have any rows.
    pub fn names(&self) -> impl Iterator<Item = &Table> {
        self.0.keys()
    }

    pub fn all_rows(&self) -> impl Iterator<Item = &Score> {
        self.0.values().flatten()
    }

    pub fn into_rows(self) -> Vec<Score> {
        self.0.into_values().flatten().collect()
    }

    pub fn contains(&self, score: &Score) -> bool {
        self.rows(&score.table).iter().any(|row| row.id == score.id)
    }

    pub fn would_list(&self, score: &Score) -> bool {
        let last = self.rows(&score.table).get(TABLE_ROWS - 1);
        score.score > 0 && last.is_none_or(|last| score.rank() < last.rank())
    }

    /// Lists `score` if it reaches the top ten and isn't there yet.
    pub fn add(&mut self, score: Score) {
        if self.would_list(&score) && !self.contains(&score) {
            let rows = self.0.entry(score.table.clone()).or_default();
            let place = rows.partition_point(|row| row.rank() < score.rank());
            rows.insert(place, score);
            rows.truncate(TABLE_ROWS);
        }
    }

    pub fn replace(&mut self, score: Score) {
        self.0.entry(score.table.clone()).or_default().retain(|row| row.id != score.id);
        self.add(score);
    }
}
