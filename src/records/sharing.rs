//! A folder that several people sync. Each score is a file of its own, so nobody overwrites anybody.

use super::{Bundle, Score, Source, Storage, Tables, Verdict, import, read_file};
use crate::game::Cartridge;
use crate::json::Stored;
use crate::store;
use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

pub struct Sharing {
    catalogue: Vec<Cartridge>,
    /// The size and time of each file when it was judged. One that was half synced changes, and is tried again.
    judged: HashMap<PathBuf, Option<(u64, SystemTime)>>,
    /// So that each trouble is told once, and not at every look.
    told: HashSet<String>,
}

impl Sharing {
    pub fn new(catalogue: &[Cartridge]) -> Self {
        Self { catalogue: catalogue.to_vec(), judged: HashMap::new(), told: HashSet::new() }
    }

    /// Offers our listed scores, except `unsigned`, and returns the new ones of other people.
    pub fn sync(
        &mut self,
        folder: &Path,
        storage: &Storage,
        tables: &mut Tables,
        unsigned: Option<&str>,
        notices: &mut Vec<String>,
    ) -> Vec<Score> {
        let mut troubles = Vec::new();
        let mut ours =
            tables.all_rows().filter(|score| score.source == Source::Local && Some(&*score.id) != unsigned);
        let offered = ours.try_for_each(|score| Self::offer(score, folder, storage));
        drop(ours);
        troubles.extend(offered.err().map(|cause| format!("Could not share a score: {cause}")));

        let files = store::list(folder, &["json"]).map_err(|error| troubles.push(error.to_string()));
        let mut arrived = Vec::new();
        for path in files.unwrap_or_default() {
            let fingerprint = store::fingerprint(&path);
            let listed = || tables.all_rows().any(|score| path == file_of(score, folder));
            if self.judged.insert(path.clone(), fingerprint) == Some(fingerprint) || listed() {
                continue;
            }
            match read_file(&path)
                .map(|bundle| import(&bundle, Source::Shared, &self.catalogue, storage, tables))
            {
                Err(cause) => troubles.push(format!("Left out until it changes: {cause}")),
                Ok(verdicts) => verdicts.into_iter().for_each(|verdict| match verdict {
                    Verdict::Added(score) => arrived.push(score),
                    Verdict::Refused(cause) => {
                        troubles.push(format!("Left out: {}: {cause}", path.display()))
                    }
                    Verdict::AlreadyListed | Verdict::OutsideTopTen => {}
                }),
            }
        }
        notices.extend(troubles.into_iter().filter(|trouble| self.told.insert(trouble.clone())));
        arrived
    }

    fn offer(score: &Score, folder: &Path, storage: &Storage) -> Result<(), String> {
        let path = file_of(score, folder);
        if store::fingerprint(&path).is_none()
            && let Some(replay) = storage.replay_of(score, &mut Vec::new())
            && replay.ending.score == score.score
        {
            let mut bundle = Bundle::default();
            bundle.add(score, &replay);
            // Not `write_new`: its hard links don't exist on every network drive, and the name is the run's own.
            store::write(&path, bundle.to_json().as_bytes())?;
        }
        Ok(())
    }
}

fn file_of(score: &Score, folder: &Path) -> PathBuf {
    folder.join(format!("coinop-{}.json", score.id))
}
