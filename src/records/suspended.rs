//! The files of unfinished runs. A run has one from its first moment until it ends or is thrown away.
//!
//! The copy of the program that is playing a run holds its file's lock, so no other offers it or touches it.

use super::storage::{Notices, Storage, read_file};
use crate::game::Cartridge;
use crate::json::Stored;
use crate::run::{Header, Practice, Run, Save};
use crate::store::{self, Fingerprint, Lock};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// Where a run is kept. A new one gets its name at its first write, on the writer's thread.
#[derive(Clone, Debug, Default)]
pub struct RunFile(Arc<Mutex<Keeping>>);

#[derive(Debug, Default)]
struct Keeping {
    claim: Option<Claim>,
    is_failing: bool,
}

#[derive(Debug)]
struct Claim {
    path: PathBuf,
    _lock: Lock,
}

/// Why a run is being written.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Occasion {
    /// It is being played, so a failure is told only if it is news.
    Timer,
    Pause,
    Leaving,
}

/// A run that Continue could open, as it was when it was looked at.
#[derive(Clone)]
pub struct Suspended {
    path: PathBuf,
    fingerprint: Option<Fingerprint>,
    pub run: Box<Run>,
}

impl Suspended {
    /// The newest that nobody is playing.
    pub fn find(storage: &Storage, game: &Cartridge, notices: &mut Notices) -> Option<Self> {
        files(storage, game.info.id, notices).into_iter().rev().find_map(|(_, path)| {
            let _claim = Claim::of(storage, &path)?;
            let run = storage.load_run(&path, game, notices)?.into();
            Some(Self { fingerprint: store::fingerprint(&path), path, run })
        })
    }

    /// Takes it over, unless another copy of the program has done so since.
    pub fn claim(&self, storage: &Storage) -> Option<RunFile> {
        let claim =
            Claim::of(storage, &self.path).filter(|_| store::fingerprint(&self.path) == self.fingerprint)?;
        Some(RunFile(Arc::new(Keeping { claim: Some(claim), is_failing: false }.into())))
    }
}

impl RunFile {
    pub(super) fn write(&self, storage: &Storage, save: &Save, occasion: Occasion) -> Result<(), String> {
        let (mut keeping, header) = (self.keeping(), &save.replay.header);
        let claim = match keeping.claim.take() {
            Some(claim) => Ok(claim),
            None => Claim::new(storage, &header.game),
        };
        let written = claim.and_then(|claim| {
            let path = &keeping.claim.insert(claim).path;
            let left =
                if path.exists() { "The last good copy of this run is kept" } else { "This run isn't kept" };
            store::write(path, save.to_json().as_bytes()).map_err(|error| format!("{error}. {left}"))?;
            if occasion == Occasion::Leaving && is_from_a_save(header) {
                remove_earlier_try(storage, &header.game, path)?;
            }
            Ok(())
        });
        let was_failing = std::mem::replace(&mut keeping.is_failing, written.is_err());
        if was_failing && occasion == Occasion::Timer { Ok(()) } else { written }
    }

    pub(super) fn remove(&self) -> Result<(), String> {
        self.keeping().claim.take().map_or(Ok(()), |claim| Ok(store::remove(&claim.path)?))
    }

    fn keeping(&self) -> MutexGuard<'_, Keeping> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Claim {
    fn of(storage: &Storage, path: &Path) -> Option<Self> {
        let lock = storage.try_lock(&path.file_stem()?.to_string_lossy())?;
        Some(Self { path: path.to_owned(), _lock: lock })
    }

    /// A free name, after those of all the game's other runs.
    fn new(storage: &Storage, game: &str) -> Result<Self, String> {
        let mut number = files(storage, game, &mut Vec::new()).pop().map_or(0, |(number, _)| number.into());
        loop {
            number += 1_u64;
            let path = storage.path(&format!("suspended/{game}-{number}.json"))?;
            if let Some(claim) = Self::of(storage, &path).filter(|_| !path.exists()) {
                return Ok(claim);
            }
        }
    }
}

fn is_from_a_save(header: &Header) -> bool {
    header.practice.contains(&Practice::LoadedSave)
}

/// Loading a save again and again would otherwise pile up a run for each try.
fn remove_earlier_try(storage: &Storage, game: &str, newer: &Path) -> Result<(), String> {
    let earlier =
        files(storage, game, &mut Vec::new()).into_iter().take_while(|(_, path)| path != newer).last();
    let claim = earlier.and_then(|(_, path)| Claim::of(storage, &path));
    match claim
        .filter(|claim| read_file(&claim.path).is_ok_and(|save: Save| is_from_a_save(&save.replay.header)))
    {
        Some(claim) => Ok(store::remove(&claim.path)?),
        None => Ok(()),
    }
}

/// A game's, oldest first.
fn files(storage: &Storage, game: &str, notices: &mut Notices) -> Vec<(u32, PathBuf)> {
    let numbered = |path: PathBuf| {
        let number = path.file_stem()?.to_str()?.strip_prefix(game)?.strip_prefix('-')?.parse().ok()?;
        Some((number, path))
    };
    let mut files: Vec<_> =
        storage.list("suspended", &["json"], notices).into_iter().filter_map(numbered).collect();
    files.sort();
    files
}

/// Where in the data folder to keep the replay of a network game that broke off. Two copies on one machine
/// differ in the checksum, unless their replays are the same.
pub fn broken_off_replay(run: &Run) -> String {
    let (game, day) = (run.state.cartridge().info.id, jiff::Zoned::now().date());
    format!("online/{game}-{day}-{}.json", run.ending().checksum)
}
