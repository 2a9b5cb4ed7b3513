//! A folder that several people sync. Each score is a file of its own, so nobody overwrites anybody.

use super::import::{Import, Judge};
use super::{Bundle, Score, Source, Storage, Verdict, read_file};
use crate::json::{Stored, Unreadable};
use crate::store::{self, Fingerprint};
use std::collections::{BTreeMap, HashMap, HashSet};
use std::path::{Path, PathBuf};

/// The steps of work that a file gets before another has its turn.
const TURN_WORK: u64 = 10_000_000;
const MOST_REFUSALS_TOLD: usize = 3;

#[derive(Default)]
pub struct Sharing {
    /// Each file as it was when it was last seen. One that was half synced changes, and is tried again.
    seen: HashMap<PathBuf, Option<Fingerprint>>,
    /// Files that are being checked, or that have yet to be opened.
    pending: BTreeMap<PathBuf, Option<Import>>,
    /// So that each trouble is told once, and not at every look.
    told: HashSet<String>,
    refusals: HashMap<PathBuf, usize>,
}

impl Sharing {
    /// Looks, and checks everything that is new.
    pub fn sync(&mut self, folder: &Path, judge: &mut Judge, notices: &mut Vec<String>) {
        self.look(folder, judge, None, notices);
        self.check(usize::MAX, judge, notices);
    }

    /// Offers our listed scores, except `unsigned`, and notes the files that are new.
    pub fn look(&mut self, folder: &Path, judge: &Judge, unsigned: Option<&str>, notices: &mut Vec<String>) {
        if !folder.is_dir() {
            return self.tell(format!("Scores aren't shared: {}: no such folder", folder.display()), notices);
        }
        if self.seen.is_empty() {
            store::sweep(folder, false);
        }
        let is_ours = |score: &&Score| score.source == Source::Local && Some(&*score.id) != unsigned;
        let offered = judge
            .tables
            .all_rows()
            .filter(is_ours)
            .try_for_each(|score| self.offer(score, folder, judge.storage));
        if let Err(cause) = offered {
            self.tell(format!("Could not share a score: {cause}"), notices);
        }
        let has_replay = |score: &&Score| judge.storage.replay_path(score).is_ok_and(|path| path.exists());
        let known: HashSet<_> =
            judge.tables.all_rows().filter(has_replay).map(|score| file_of(score, folder)).collect();
        let files = store::list(folder, &["json"]).map_err(|error| self.tell(error.into(), notices));
        for path in files.unwrap_or_default() {
            if !known.contains(&path) && self.has_changed(&path) {
                self.refusals.remove(&path);
                self.pending.insert(path, None);
            }
        }
    }

    pub fn is_checking(&self) -> bool {
        !self.pending.is_empty()
    }

    /// Gives the new files up to so many turns between them, and returns the scores that have held up.
    pub fn check(&mut self, turns: usize, judge: &mut Judge, notices: &mut Vec<String>) -> Vec<Score> {
        let mut arrived = Vec::new();
        for _ in 0..turns {
            let next = self.pending.iter().min_by_key(|(_, import)| import.as_ref().map(Import::turn));
            let next = next.map(|(path, _)| path.clone());
            let Some((path, import)) = next.and_then(|path| self.pending.remove_entry(&path)) else { break };
            let open = || read_file(&path).map(|bundle| Import::new(&bundle, Source::Shared));
            let mut import = match import.map_or_else(open, Ok) {
                Ok(import) => import,
                Err(cause) => {
                    self.tell(format!("Left out until it changes: {cause}"), notices);
                    continue;
                }
            };
            import.advance(TURN_WORK, judge);
            for verdict in import.take_verdicts() {
                match verdict {
                    Verdict::Added(score) => arrived.push(score),
                    Verdict::Refused(cause) => self.tell_refusal(&path, &cause, notices),
                    Verdict::AlreadyListed | Verdict::OutsideTopTen => {}
                }
            }
            if !import.is_done() {
                self.pending.insert(path, Some(import));
            }
        }
        arrived
    }

    fn offer(&mut self, score: &Score, folder: &Path, storage: &Storage) -> Result<(), String> {
        let path = file_of(score, folder);
        let is_damaged = |text: String| matches!(Bundle::from_json(&text), Err(Unreadable::Damaged(_)));
        let is_needed =
            !path.exists() || (self.has_changed(&path) && store::read_text(&path).is_ok_and(is_damaged));
        if is_needed
            && let Some(replay) = storage.replay_of(score, &mut Vec::new())
            && replay.ending.score == score.score
        {
            let mut bundle = Bundle::default();
            bundle.add(score, &replay);
            store::write(&path, bundle.to_json().as_bytes()).inspect_err(|_| _ = self.seen.remove(&path))?;
        }
        Ok(())
    }

    fn has_changed(&mut self, path: &Path) -> bool {
        let fingerprint = store::fingerprint(path);
        self.seen.insert(path.to_owned(), fingerprint) != Some(fingerprint)
    }

    fn tell_refusal(&mut self, path: &Path, cause: &str, notices: &mut Vec<String>) {
        let count = self.refusals.entry(path.to_owned()).or_default();
        *count += 1;
        let cause =
            if *count > MOST_REFUSALS_TOLD { "more rows. `coinop scores import` names each" } else { cause };
        self.tell(format!("Left out: {}: {cause}", path.display()), notices);
    }

    fn tell(&mut self, trouble: String, notices: &mut Vec<String>) {
        if self.told.insert(trouble.clone()) {
            notices.push(trouble);
        }
    }
}

fn file_of(score: &Score, folder: &Path) -> PathBuf {
    folder.join(format!("coinop-{}.json", score.id))
}
