//! What the cabinet remembers between launches: settings, scores, medals, saves and replays.
//!
//! Writing, loading the score tables and checking other people's scores all happen on other threads.
//! Whatever goes wrong there comes back as a notice, and play goes on.

mod exchange;
mod import;
mod progress;
mod recent;
mod refusals;
mod scores;
mod settings;
mod settings_file;
mod sharing;
mod storage;
mod suspended;
mod tables;
#[cfg(test)]
mod tests;
mod worker;

pub use exchange::{Bundle, export};
pub use import::{Judge, Verdict, import};
pub use progress::Progress;
pub use recent::{Choices, Placement, Recent};
pub use scores::{Initials, Score, Source, Table, Tables};
pub use settings::{Bindings, Present, Settings};
pub use sharing::Sharing;
pub use storage::{Storage, read_file, read_map};
pub use suspended::{Occasion, RunFile, Suspended, broken_off_replay};

use crate::game::{Cartridge, Pick};
use crate::json::Stored;
use crate::run::{Run, Save};
use progress::Award;
use std::path::PathBuf;
use std::sync::mpsc::{Receiver, Sender, channel};
use worker::Worker;

/// How often the shared folder is looked at.
const LOOK_SECONDS: f32 = 4.0;
/// Foreign scores are checked in bursts of so many turns, with a rest between, so that no core stays busy.
const TURNS_A_BURST: usize = 10;
const REST_SECONDS: f32 = 0.25;

/// Something to tell the player.
#[derive(Debug, PartialEq)]
pub enum Notice {
    Trouble(String),
    /// The quick save is on the disk.
    Saved,
}

enum News {
    Notice(Notice),
    Scores(Vec<Score>),
    Progress(Progress),
    Synced(Box<Sharing>),
    Recorded(Result<(), String>),
}

impl News {
    fn trouble(words: String) -> Self {
        Self::Notice(Notice::Trouble(words))
    }
}

pub struct Records {
    /// What is in force: the stored settings with this launch's flags on top.
    pub settings: Settings,
    recent: Recent,
    pub tables: Tables,
    pub progress: Progress,
    /// Since launch. They are all written after each run and at the end, in case the disk was full before.
    earned: Vec<Award>,
    /// The game whose runs `--record` wants and where, and how the last such write went.
    pub record_to: Option<(String, PathBuf)>,
    pub recorded: Result<(), String>,
    /// The score whose initials are being typed. It isn't shared until they are in.
    unsigned: Option<String>,
    catalogue: Vec<Cartridge>,
    storage: Storage,
    writer: Worker,
    /// Apart from the writer, so that a slow network drive never holds up a save.
    reader: Worker,
    /// `None` while the reader has it.
    sharing: Option<Box<Sharing>>,
    until_look: f32,
    until_burst: f32,
    news: (Sender<News>, Receiver<News>),
}

impl Records {
    /// Reads the settings at once, lets `flags` change them for this launch, and starts on the scores.
    pub fn open(storage: Storage, catalogue: &[Cartridge], flags: impl FnOnce(&mut Settings)) -> Self {
        let mut notices = Vec::new();
        let mut settings = storage.settings(catalogue, &mut notices);
        flags(&mut settings);
        let records = Self {
            settings,
            recent: storage.recent(&mut notices),
            tables: Tables::default(),
            progress: Progress::default(),
            earned: Vec::new(),
            record_to: None,
            recorded: Ok(()),
            unsigned: None,
            catalogue: catalogue.to_vec(),
            storage,
            writer: Worker::start(),
            reader: Worker::start(),
            sharing: None,
            until_look: 0.0,
            until_burst: 0.0,
            news: channel(),
        };
        records.report(notices);
        records.write(|storage, _| {
            storage.sweep();
            storage.check_writable()
        });
        records.queue(&records.reader, |storage, notices| {
            vec![News::Progress(Progress::load(storage, notices))]
        });
        let catalogue = records.catalogue.clone();
        records.queue(&records.reader, move |storage, notices| {
            vec![News::Scores(storage.scores(&catalogue, notices).into_rows()), News::Synced(Box::default())]
        });
        records
    }

    /// Takes in what the other threads have found, and hands each notice to `tell`.
    pub fn poll(&mut self, seconds: f32, mut tell: impl FnMut(Notice)) {
        self.until_look -= seconds;
        self.until_burst -= seconds;
        for news in self.news.1.try_iter() {
            match news {
                News::Notice(notice) => tell(notice),
                News::Scores(scores) => scores.into_iter().for_each(|score| self.tables.add(score)),
                News::Progress(found) => self.progress.0.extend(found.0),
                News::Synced(sharing) => (self.sharing, self.until_burst) = (Some(sharing), REST_SECONDS),
                News::Recorded(outcome) => self.recorded = outcome,
            }
        }
        self.share();
    }

    fn share(&mut self) {
        let looks = self.until_look <= 0.0;
        let checks = self.until_burst <= 0.0 && self.sharing.as_deref().is_some_and(Sharing::is_checking);
        if (looks || checks)
            && let Some(folder) = self.settings.shared_folder()
            && let Some(mut sharing) = self.sharing.take()
        {
            self.until_look = if looks { LOOK_SECONDS } else { self.until_look };
            let (catalogue, mut tables, unsigned) =
                (self.catalogue.clone(), self.tables.clone(), self.unsigned.clone());
            self.queue(&self.reader, move |storage, notices| {
                let mut judge = Judge { catalogue: &catalogue, storage, tables: &mut tables };
                if looks {
                    sharing.look(&folder, &judge, unsigned.as_deref(), notices);
                }
                vec![News::Scores(sharing.check(TURNS_A_BURST, &mut judge, notices)), News::Synced(sharing)]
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

    /// Changes settings now and for good. Only the keys that `change` alters are written, so no flag gets in.
    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let before = self.settings.clone();
        change(&mut self.settings);
        let after = self.settings.clone();
        if after != before {
            self.write(move |storage, _| storage.change_settings(&before, &after));
        }
    }

    pub fn recent(&self) -> &Recent {
        &self.recent
    }

    pub fn remember(&mut self, change: impl Fn(&mut Recent) + Send + 'static) {
        let before = self.recent.clone();
        change(&mut self.recent);
        if self.recent != before {
            // Nobody asked for it to be kept, so nobody is troubled if it can't be.
            self.write(move |storage, notices| storage.change_recent(change, notices).or(Ok(())));
        }
    }

    /// Writes an unfinished run to its file. All that the caller pays for is the clone.
    pub fn keep(&self, run: Run, file: RunFile, occasion: Occasion) {
        let left = (occasion == Occasion::Leaving).then(|| run.clone());
        self.write(move |storage, _| file.write(storage, &Save::of(&run, None), occasion));
        left.into_iter().for_each(|run| self.keep_recording(run));
    }

    /// Ends a run, and lists its score under the initials that were last used. Its file goes once that is stored.
    pub fn finish(&mut self, run: Run, file: RunFile) -> Score {
        let score = Score::of(&run, self.settings.initials);
        let row = self.tables.would_list(&score).then(|| score.clone());
        self.tables.add(score.clone());
        let awards = Award::earned_by(&run);
        self.progress.0.extend(awards.clone());
        self.earned.extend(awards);
        let (ended, earned) = (run.clone(), self.earned.clone());
        self.write(move |storage, _| {
            let awarded = earned.iter().try_for_each(|award| award.store(storage));
            row.map_or(Ok(()), |row| storage.put_score(&row, Some(&ended.replay())))?;
            awarded.and_then(|()| file.remove())
        });
        self.keep_recording(run);
        score
    }

    /// Gives any award that couldn't be written a last chance.
    pub fn keep_awards(&self) {
        let earned = self.earned.clone();
        self.write(move |storage, _| earned.iter().try_for_each(|award| award.store(storage)));
    }

    /// Takes in what other copies of the program have earned.
    pub fn refresh_progress(&mut self) {
        let found = self.read(Progress::load);
        self.progress.0.extend(found.0);
    }

    pub fn is_open(&self, game: &str, stage: u32) -> bool {
        self.settings.open_all_stages || self.progress.is_open(game, stage)
    }

    /// Whether `pick` is yet to be opened.
    pub fn is_shut(&self, game: &str, pick: Pick) -> bool {
        match pick {
            Pick::Stage(stage) => !self.is_open(game, stage),
            Pick::Endless(stage) => !(self.settings.open_all_stages || self.progress.is_cleared(game, stage)),
            _ => false,
        }
    }

    /// Keeps `score` from being shared until it is signed.
    pub fn await_initials(&mut self, score: &Score) {
        self.unsigned = Some(score.id.clone());
    }

    pub fn sign(&mut self, score: &Score) {
        self.unsigned = None;
        self.until_look = 0.0;
        self.tables.replace(score.clone());
        self.change_settings(|settings| settings.initials = score.initials);
        let row = score.clone();
        self.write(move |storage, _| storage.put_score(&row, None));
    }

    pub fn quick_save(&self, run: Run) {
        let news = self.news.0.clone();
        self.write(move |storage, notices| {
            storage
                .put_save(&Save::of(&run, None), notices)
                .map(|()| _ = news.send(News::Notice(Notice::Saved)))
        });
    }

    fn keep_recording(&self, run: Run) {
        let record_to = self.record_to.clone().filter(|(game, _)| *game == run.header.game);
        let news = self.news.0.clone();
        self.write(move |storage, notices| {
            let replay = run.replay();
            let recorded = record_to.map_or(Ok(()), |(_, path)| {
                let written = crate::store::write(&path, replay.to_json().as_bytes()).map_err(String::from);
                news.send(News::Recorded(written.clone())).ok();
                written
            });
            recorded.and(storage.put_last_run(&replay, notices))
        });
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
        self.report(notices);
        found
    }

    /// The path of something in the data folder.
    pub fn data_path(&self, name: &str) -> Result<PathBuf, String> {
        self.storage.path(name)
    }

    fn report(&self, troubles: Vec<String>) {
        troubles.into_iter().for_each(|trouble| _ = self.news.0.send(News::trouble(trouble)));
    }

    fn write(&self, write: impl FnOnce(&Storage, &mut Vec<String>) -> Result<(), String> + Send + 'static) {
        if !self.storage.read_only {
            self.queue(&self.writer, |storage, notices| {
                let failure = write(storage, notices).err();
                Vec::from_iter(failure.map(|cause| News::trouble(format!("Could not save: {cause}"))))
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
            notices.into_iter().map(News::trouble).chain(found).for_each(|news| _ = sender.send(news));
        });
    }
}
