//! Which file holds what, and the care that each gets.
//!
//! A damaged file is moved aside and named in a notice. A newer version's file is never touched.

use super::{Score, Settings, Tables};
use crate::game::Cartridge;
use crate::json::{Stored, Unreadable};
use crate::run::{Practice, Replay, Run, Save};
use crate::store::{self, Folders};
use std::path::{Path, PathBuf};

type Notices = Vec<String>;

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
        Ok(if name == "settings.json" { &folders.config } else { &folders.data }.join(name))
    }

    pub fn check_writable(&self) -> Result<(), String> {
        let tried = self.path("").and_then(|data| Ok(store::check_writable(&data)?));
        tried.map_err(|cause| format!("{cause}. You can play, but scores and saves won't be kept"))
    }

    pub fn settings(&self, catalogue: &[Cartridge], notices: &mut Notices) -> Settings {
        let Ok(path) = self.path("settings.json") else { return Settings::default() };
        let mut settings: Settings = self.load(&path, notices, Ok).unwrap_or_default();
        notices.extend(
            settings.review(catalogue).iter().map(|warning| format!("{}: {warning}", path.display())),
        );
        settings
    }

    pub fn put_settings(&self, settings: &Settings, notices: &mut Notices) -> Result<(), String> {
        self.replace(&self.path("settings.json")?, settings, notices)
    }

    pub fn scores(&self, notices: &mut Notices) -> Tables {
        let mut tables = Tables::default();
        for path in self.list("scores", &["json"], notices) {
            if let Some(score) = self.load::<Score, _>(&path, notices, Ok) {
                let id = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
                tables.add(Score { id, ..score });
            }
        }
        tables
    }

    /// The row goes first: of the two, it is the one that must outlive a kill.
    pub fn put_score(&self, score: &Score, replay: Option<&Replay>) -> Result<(), String> {
        store::write(&self.path(&format!("scores/{}.json", score.id))?, score.to_json().as_bytes())?;
        if let Some(replay) = replay {
            store::write_new(
                &self.path(&format!("replays/{}.json", score.id))?,
                replay.to_json().as_bytes(),
            )?;
        }
        Ok(())
    }

    pub fn replay_of(&self, score: &Score, notices: &mut Notices) -> Option<Replay> {
        self.load(&self.path(&format!("replays/{}.json", score.id)).ok()?, notices, Ok)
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

    /// The run that Continue offers, and its file.
    pub fn suspended(&self, game: &Cartridge, notices: &mut Notices) -> Option<(PathBuf, Run)> {
        let files = self.suspended_files(game.info.id, notices);
        files
            .into_iter()
            .rev()
            .find_map(|(_, path)| self.load_run(&path, game, notices).map(|run| (path, run)))
    }

    /// A run that was already suspended waits behind this one, unless it was only a copy of a save.
    pub fn suspend(&self, save: &Save, notices: &mut Notices) -> Result<(), String> {
        let game = &save.replay.header.game;
        let newest = self.suspended_files(game, notices).pop();
        let mut number = newest.as_ref().map_or(1, |(number, _)| u64::from(*number) + 1);
        while !store::write_new(
            &self.path(&format!("suspended/{game}-{number}.json"))?,
            save.to_json().as_bytes(),
        )? {
            number += 1;
        }
        let is_a_copy = |path: &Path| {
            read_file(path)
                .is_ok_and(|older: Save| older.replay.header.practice.contains(&Practice::LoadedSave))
        };
        newest.filter(|(_, path)| is_a_copy(path)).map_or(Ok(()), |(_, path)| Ok(store::remove(&path)?))
    }

    pub fn list(&self, folder: &str, endings: &[&str], notices: &mut Notices) -> Vec<PathBuf> {
        let listed = self.path(folder).map_or(Ok(Vec::new()), |folder| store::list(&folder, endings));
        listed.map_err(|error| notices.push(error.to_string())).unwrap_or_default()
    }

    fn suspended_files(&self, game: &str, notices: &mut Notices) -> Vec<(u32, PathBuf)> {
        let numbered = |path: PathBuf| {
            let number = path.file_stem()?.to_str()?.strip_prefix(game)?.strip_prefix('-')?.parse().ok()?;
            Some((number, path))
        };
        let mut files: Vec<_> =
            self.list("suspended", &["json"], notices).into_iter().filter_map(numbered).collect();
        files.sort();
        files
    }

    fn load_run(&self, path: &Path, game: &Cartridge, notices: &mut Notices) -> Option<Run> {
        self.load(path, notices, |save: Save| save.resume_as(game))
    }

    /// Reads one of our own files and hands it to `accept`, which may still find it damaged.
    fn load<T: Stored, U>(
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
