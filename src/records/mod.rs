//! What the cabinet remembers between launches: settings, scores, saves and replays.
//!
//! Writing, loading the score tables and checking other people's scores all happen on other threads.
//! Whatever goes wrong there comes back as a notice, and play goes on.

mod exchange;
mod scores;
mod settings;
mod sharing;
mod storage;
#[cfg(test)]
mod tests;
mod worker;

pub use exchange::{Bundle, Verdict, export, import};
pub use scores::{Initials, Score, Source, Table, Tables};
pub use settings::{Bindings, Present, Settings};
pub use sharing::Sharing;
pub use storage::{Storage, read_file, read_map};

use crate::game::Cartridge;
use crate::run::{Replay, Save};
use serde::Deserialize;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, Sender, channel};
use worker::Worker;

/// How often the shared folder is looked at.
const SYNC_SECONDS: f32 = 4.0;

enum News {
    Notice(String),
    Scores(Vec<Score>),
    Synced(Box<Sharing>),
}

pub struct Records {
    /// What is in force: the stored settings with this launch's flags on top.
    pub settings: Settings,
    stored_settings: Settings,
    pub tables: Tables,
    /// The score whose initials are being typed. It isn't shared until they are in.
    unsigned: Option<String>,
    storage: Storage,
    writer: Worker,
    /// Apart from the writer, so that a slow network drive never holds up a save.
    reader: Worker,
    /// `None` while the reader has it.
    sharing: Option<Box<Sharing>>,
    until_sync: f32,
    news: (Sender<News>, Receiver<News>),
}

impl Records {
    /// Reads the settings at once, lets `flags` change them for this launch, and starts on the scores.
    pub fn open(storage: Storage, catalogue: &[Cartridge], flags: impl FnOnce(&mut Settings)) -> Self {
        let news = channel();
        let mut notices = Vec::new();
        let stored_settings = storage.settings(catalogue, &mut notices);
        notices.into_iter().for_each(|notice| _ = news.0.send(News::Notice(notice)));
        let mut settings = stored_settings.clone();
        flags(&mut settings);
        let records = Self {
            settings,
            stored_settings,
            tables: Tables::default(),
            unsigned: None,
            storage,
            writer: Worker::start(),
            reader: Worker::start(),
            sharing: None,
            until_sync: 0.0,
            news,
        };
        let sharing = Box::new(Sharing::new(catalogue));
        records.write(|storage, _| storage.check_writable());
        records.queue(&records.reader, |storage, notices| {
            vec![News::Scores(storage.scores(notices).into_rows()), News::Synced(sharing)]
        });
        records
    }

    /// Takes in what the other threads have found, and hands each notice to `tell`.
    pub fn poll(&mut self, seconds: f32, mut tell: impl FnMut(String)) {
        for news in self.news.1.try_iter() {
            match news {
                News::Notice(notice) => tell(notice),
                News::Scores(scores) => scores.into_iter().for_each(|score| self.tables.add(score)),
                News::Synced(sharing) => self.sharing = Some(sharing),
            }
        }
        self.until_sync -= seconds;
        if self.until_sync <= 0.0
            && let Some(folder) = self.settings.shared_folder()
            && let Some(mut sharing) = self.sharing.take()
        {
            self.until_sync = SYNC_SECONDS;
            let (mut tables, unsigned) = (self.tables.clone(), self.unsigned.clone());
            self.queue(&self.reader, move |storage, notices| {
                let arrived = sharing.sync(&folder, storage, &mut tables, unsigned.as_deref(), notices);
                vec![News::Scores(arrived), News::Synced(sharing)]
            });
        }
    }

    /// Waits until everything asked for so far is on the disk.
    pub fn finish_writing(&self) {
        self.writer.wait();
    }

    /// Waits until the score tables are loaded, and any look at the shared folder is over.
    pub fn finish_reading(&self) {
        self.reader.wait();
    }

    /// Changes settings now and for good. Flags that `change` doesn't touch stay out of the file.
    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let before = serde_json::json!(self.settings);
        change(&mut self.settings);
        let (after, mut stored) = (serde_json::json!(self.settings), serde_json::json!(self.stored_settings));
        if after == before {
            return;
        }
        for (key, value) in
            after.as_object().into_iter().flatten().filter(|(key, value)| before[key] != **value)
        {
            stored[key] = value.clone();
        }
        self.stored_settings = Settings::deserialize(stored).unwrap_or_else(|_| self.settings.clone());
        let settings = self.stored_settings.clone();
        self.write(move |storage, notices| storage.put_settings(&settings, notices));
    }

    /// Stores a finished run's score at once, under the initials that were last used.
    pub fn add_score(&mut self, replay: Arc<Replay>, points: u32) -> Score {
        let score = Score { score: points, ..Score::new(&replay, self.settings.initials, Source::Local) };
        self.tables.add(score.clone());
        self.unsigned = Some(score.id.clone());
        let row = score.clone();
        self.write(move |storage, _| storage.put_score(&row, Some(&replay)));
        score
    }

    pub fn sign(&mut self, score: &Score) {
        self.unsigned = None;
        self.until_sync = 0.0;
        self.tables.replace(score.clone());
        self.change_settings(|settings| settings.initials = score.initials);
        let row = score.clone();
        self.write(move |storage, _| storage.put_score(&row, None));
    }

    pub fn keep_last_run(&self, replay: Arc<Replay>) {
        self.write(move |storage, notices| storage.put_last_run(&replay, notices));
    }

    pub fn quick_save(&self, save: Save) {
        self.write(move |storage, notices| storage.put_save(&save, notices));
    }

    pub fn suspend(&self, save: Save) {
        self.write(move |storage, notices| storage.suspend(&save, notices));
    }

    /// Writes a file that the player asked for. `contents` runs on the writer's thread.
    pub fn write_file(&self, path: PathBuf, contents: impl FnOnce() -> Vec<u8> + Send + 'static) {
        self.write(move |_, _| Ok(crate::store::write(&path, &contents())?));
    }

    /// Reads from the storage, once every write before it has landed. This is for changes of screen.
    pub fn read<T>(&self, read: impl FnOnce(&Storage, &mut Vec<String>) -> T) -> T {
        self.finish_writing();
        let mut notices = Vec::new();
        let found = read(&self.storage, &mut notices);
        notices.into_iter().for_each(|notice| _ = self.news.0.send(News::Notice(notice)));
        found
    }

    /// The path of something in the data folder.
    pub fn data_path(&self, name: &str) -> Result<PathBuf, String> {
        self.storage.path(name)
    }

    fn write(&self, write: impl FnOnce(&Storage, &mut Vec<String>) -> Result<(), String> + Send + 'static) {
        if !self.storage.read_only {
            self.queue(&self.writer, |storage, notices| {
                let failure = write(storage, notices).err();
                Vec::from_iter(failure.map(|cause| News::Notice(format!("Could not save: {cause}"))))
            });
        }
    }

    fn queue(
        &self,
        worker: &Worker,
        job: impl FnOnce(&Storage, &mut Vec<String>) -> Vec<News> + Send + 'static,
    ) {
        let (storage, sender) = (self.storage.clone(), self.news.0.clone());
        worker.queue(move || {
            let mut notices = Vec::new();
            let found = job(&storage, &mut notices);
            notices.into_iter().map(News::Notice).chain(found).for_each(|news| _ = sender.send(news));
        });
    }
}
