//! Which file holds what, and the care that each gets.
//!
//! A damaged file is moved aside and named in a notice. A newer version's file is never touched, and nor are
//! settings that their owner has to mend.

use super::settings_file::SettingsFile;
use super::tables::UNKNOWN_MAP;
use super::{Recent, Score, Settings, Table, Tables};
use crate::game::{Cartridge, Outcome};
use crate::json::{Stored, Unreadable};
use crate::run::{Replay, Run, Save};
use crate::sim::TICKS_PER_SECOND;
use crate::store::{self, Folders, Lock};
use std::path::{Path, PathBuf};

pub(super) type Notices = Vec<String>;

const SETTINGS: &str = "settings.json";
const RECENT: &str = "recent.json";
/// Those that only the cabinet writes in.
const OWN_FOLDERS: [&str; 7] =
    ["scores", "progress", "replays", "saves", "suspended", "refused", "screenshots"];
const ID_DIGITS: usize = 16;

#[derive(Clone, Debug)]
pub struct Storage {
    pub folders: Option<Folders>,
    /// For captures, which must leave no trace.
    pub read_only: bool,
}

/// Reads a file that the user named. It isn't ours, so nothing is done to it.
pub fn read_file<T: Stored>(path: &Path) -> Result<T, String> {
    T::from_json(&store::read_text(path)?).map_err(|cause| format!("{}: {cause}", path.display()))
}

/// Reads a map file for `game`, naming the file in whatever there is to say about it.
pub fn read_map(game: &Cartridge, path: &Path, warnings: &mut Notices) -> Result<serde_json::Value, String> {
    let named = |words: String| format!("{}: {words}", path.display());
    let mut found = Vec::new();
    let map = (game.read_map)(&store::read_text(path)?, &mut found).map_err(named)?;
    warnings.extend(found.into_iter().map(named));
    Ok(map)
}

impl Storage {
    pub fn at(data_dir: Option<&Path>) -> Self {
        Self { folders: Folders::find(data_dir), read_only: false }
    }

    pub fn path(&self, name: &str) -> Result<PathBuf, String> {
        let folders =
            self.folders.as_ref().ok_or("there is no home folder. Use --data-dir to name a folder")?;
        Ok(if name == SETTINGS { &folders.config } else { &folders.data }.join(name))
    }

    pub fn check_writable(&self) -> Result<(), String> {
        let tried = self.path("").and_then(|data| Ok(store::check_writable(&data)?));
        tried.map_err(|cause| format!("{cause}. You can play, but scores and saves won't be kept"))
    }

    /// Clears away what killed writes have left.
    pub fn sweep(&self) {
        let Some(Folders { config, data }) = &self.folders else { return };
        [config, data].iter().for_each(|folder| store::sweep(folder, false));
        OWN_FOLDERS.iter().for_each(|name| store::sweep(&data.join(name), true));
    }

    pub fn settings(&self, catalogue: &[Cartridge], notices: &mut Notices) -> Settings {
        let Ok(path) = self.path(SETTINGS) else { return Settings::default() };
        let (file, text) = read_settings(&path).map_err(|cause| notices.push(cause)).unwrap_or_default();
        let mut warnings = Vec::new();
        let settings = file.settings(&text, &mut warnings);
        warnings.extend(settings.review(catalogue));
        notices.extend(warnings.iter().map(|warning| format!("{}: {warning}", path.display())));
        settings
    }

    /// Writes the keys in which `after` differs from `before` into the file as it is now.
    pub fn change_settings(&self, before: &Settings, after: &Settings) -> Result<(), String> {
        let (path, _lock) = (self.path(SETTINGS)?, self.lock("settings")?);
        let (mut file, _) = read_settings(&path)?;
        file.change(before, after);
        Ok(store::write(&path, file.to_json().as_bytes())?)
    }

    pub fn recent(&self, notices: &mut Notices) -> Recent {
        self.path(RECENT).ok().and_then(|path| self.load(&path, notices, Ok)).unwrap_or_default()
    }

    pub fn change_recent(&self, change: impl Fn(&mut Recent), notices: &mut Notices) -> Result<(), String> {
        let (path, _lock) = (self.path(RECENT)?, self.lock("recent")?);
        let mut recent = self.try_load(&path, notices, Ok)?.unwrap_or_default();
        change(&mut recent);
        Ok(store::write(&path, recent.to_json().as_bytes())?)
    }

    pub fn scores(&self, catalogue: &[Cartridge], notices: &mut Notices) -> Tables {
        let (mut tables, mut paths) = (Tables::default(), self.list("scores", &["json"], notices));
        // A sync tool's copy has a longer name than the original, which goes first and so is the one listed.
        paths.sort_by_key(|path| path.as_os_str().len());
        for path in paths {
            if let Some(score) = self.load::<Score, _>(&path, notices, Ok) {
                tables.add(self.placed(Score { id: id_in(&path), ..score }, catalogue));
            }
        }
        tables
    }

    /// An old score's file doesn't say its map, its rivals or how far it got, but its replay does.
    fn placed(&self, mut score: Score, catalogue: &[Cartridge]) -> Score {
        if score.reached.is_some() {
            return score;
        }
        let Ok(replay) = self.replay_path(&score).and_then(|path| read_file::<Replay>(&path)) else {
            let has_maps = |game: &Cartridge| game.info.id == score.table.game && !game.info.maps.is_empty();
            score.table.map = catalogue.iter().any(has_maps).then(|| UNKNOWN_MAP.into());
            return score;
        };
        let Table { map, rivals, .. } = Table::of(&replay.header);
        score.table = Table { map, rivals, ..score.table };
        let (seconds, has_won) =
            (replay.ending.ticks / TICKS_PER_SECOND, replay.ending.outcome == Outcome::Won);
        score.reaching(if has_won { "Won".into() } else { format!("{}:{:02}", seconds / 60, seconds % 60) })
    }

    /// For our own scores. The row goes first: of the two, it is the one that must outlive a kill.
    pub fn put_score(&self, score: &Score, replay: Option<&Replay>) -> Result<(), String> {
        store::write(&self.path(&format!("scores/{}.json", score.id))?, score.to_json().as_bytes())?;
        replay.map_or(Ok(()), |replay| self.put_replay(score, replay).map(drop))
    }

    /// Stores both or neither.
    pub fn put_foreign_score(&self, score: &Score, replay: &Replay) -> Result<(), String> {
        let is_new = self.put_replay(score, replay)?;
        let written = self.put_score(score, None);
        if is_new && written.is_err() {
            store::remove(&self.replay_path(score)?)?;
        }
        written
    }

    /// Returns whether it wasn't there yet.
    pub fn put_replay(&self, score: &Score, replay: &Replay) -> Result<bool, String> {
        Ok(store::write_new(&self.replay_path(score)?, replay.to_json().as_bytes())?)
    }

    pub fn replay_of(&self, score: &Score, notices: &mut Notices) -> Option<Replay> {
        self.load(&self.replay_path(score).ok()?, notices, Ok)
    }

    pub fn replay_path(&self, score: &Score) -> Result<PathBuf, String> {
        self.path(&format!("replays/{}.json", score.id))
    }

    pub fn last_run(&self, game: &str, notices: &mut Notices) -> Option<Replay> {
        self.load(&self.path(&format!("replays/last-{game}.json")).ok()?, notices, Ok)
    }

    pub fn put_last_run(&self, replay: &Replay, notices: &mut Notices) -> Result<(), String> {
        self.replace(&self.path(&format!("replays/last-{}.json", replay.header.game))?, replay, notices)
    }

    pub fn save(&self, game: &Cartridge, notices: &mut Notices) -> Option<Run> {
        self.load_run(&self.path(&format!("saves/{}.json", game.info.id)).ok()?, game, notices)
    }

    pub fn put_save(&self, save: &Save, notices: &mut Notices) -> Result<(), String> {
        self.replace(&self.path(&format!("saves/{}.json", save.replay.header.game))?, save, notices)
    }

    pub fn list(&self, folder: &str, endings: &[&str], notices: &mut Notices) -> Vec<PathBuf> {
        let listed = self.path(folder).map_or(Ok(Vec::new()), |folder| store::list(&folder, endings));
        listed.map_err(|error| notices.push(error.to_string())).unwrap_or_default()
    }

    /// `None` if another copy of the program has it.
    pub(super) fn try_lock(&self, name: &str) -> Option<Lock> {
        match self.path("locks") {
            Ok(locks) if !self.read_only => Lock::try_take(&locks.join(name)),
            _ => Some(Lock::default()),
        }
    }

    fn lock(&self, name: &str) -> Result<Lock, String> {
        Ok(Lock::take(&self.path("locks")?.join(name)))
    }

    pub(super) fn load_run(&self, path: &Path, game: &Cartridge, notices: &mut Notices) -> Option<Run> {
        self.load(path, notices, |save: Save| save.resume_as(game))
    }

    /// Reads one of our own files and hands it to `accept`, which may still find it damaged.
    pub(super) fn load<T: Stored, U>(
        &self,
        path: &Path,
        notices: &mut Notices,
        accept: impl FnOnce(T) -> Result<U, String>,
    ) -> Option<U> {
        self.try_load(path, notices, accept).map_err(|notice| notices.push(notice)).ok().flatten()
    }

    /// `Ok(None)` means that the path is free, and an error that something is there which must stay.
    fn try_load<T: Stored, U>(
        &self,
        path: &Path,
        notices: &mut Notices,
        accept: impl FnOnce(T) -> Result<U, String>,
    ) -> Result<Option<U>, String> {
        let read = match store::read_text(path) {
            Ok(text) => T::from_json(&text).and_then(|contents| Ok(accept(contents)?)),
            Err(error) if error.is_missing() => return Ok(None),
            Err(error) if error.cause.kind() == std::io::ErrorKind::FileTooLarge => {
                Err(error.cause.to_string().into())
            }
            Err(error) => return Err(error.into()),
        };
        match read {
            Ok(accepted) => Ok(Some(accepted)),
            Err(Unreadable::Damaged(cause)) if !self.read_only => {
                let aside =
                    store::set_aside(path).map_err(|error| format!("{error}, and it is damaged: {cause}"))?;
                let name = aside.file_name().unwrap_or_default().display();
                notices.push(format!("{}: {cause}. It is kept as {name}", path.display()));
                Ok(None)
            }
            Err(cause) => Err(format!("{}: {cause}. It is left alone", path.display())),
        }
    }

    fn replace<T: Stored>(&self, path: &Path, contents: &T, notices: &mut Notices) -> Result<(), String> {
        self.try_load::<T, T>(path, notices, Ok)?;
        Ok(store::write(path, contents.to_json().as_bytes())?)
    }
}

/// The file, and its text.
fn read_settings(path: &Path) -> Result<(SettingsFile, String), String> {
    let text = match store::read_text(path) {
        Err(error) if error.is_missing() => return Ok((SettingsFile::new(), String::new())),
        text => text?,
    };
    match SettingsFile::parse(&text) {
        Ok(file) => Ok((file, text)),
        Err(Unreadable::Damaged(cause)) => Err(format!(
            "{}: {cause}. Until you mend it, the defaults apply and changes aren't stored",
            path.display()
        )),
        Err(newer) => Err(format!("{}: {newer}. It is left alone", path.display())),
    }
}

/// The digest in a score file's name, whatever a sync tool has put round it.
fn id_in(path: &Path) -> String {
    let name = path.file_stem().unwrap_or_default().to_string_lossy();
    name.split(|letter: char| !letter.is_ascii_hexdigit())
        .find(|run| run.len() == ID_DIGITS)
        .unwrap_or(&name)
        .into()
}
