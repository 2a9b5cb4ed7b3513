//! Hot reload: a thread that gathers the assets again whenever one of their files changes.

use super::loader::Stale;
use super::{AssetLoader, Assets, is_asset};
use crate::shader::Chain;
use notify::{EventKindMask, RecommendedWatcher, RecursiveMode, Watcher as _};
use std::path::PathBuf;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::Duration;

/// Editors save in several steps. This much quiet means that they are done.
const SETTLE: Duration = Duration::from_millis(60);

enum Change {
    Files(Stale),
    /// The art that was left for later is wanted.
    Unfinished,
    Post(String),
}

pub struct Watcher {
    changes: Sender<Change>,
    assets: Receiver<Result<Assets, String>>,
    post: String,
}

impl Watcher {
    /// Starts on the first assets at once, so that they are painted while the GPU wakes up.
    pub fn start(mut loader: AssetLoader) -> Self {
        let ((changes, inbox), (outbox, assets)) = (channel(), channel());
        let (post, from_files) = (loader.post.clone(), changes.clone());
        std::thread::spawn(move || {
            let mut stale = None;
            loop {
                // Made anew each time, since the effects may be others, and a folder may have been replaced.
                let _watching =
                    watch(&loader, from_files.clone()).map_err(|error| log::warn!("no hot reload: {error}"));
                let assets = match stale {
                    Some(stale) => loader.refresh(stale),
                    None => loader.gather_first(),
                };
                let (Ok(()), Ok(first)) = (outbox.send(assets), inbox.recv()) else { return };
                let stale = stale.insert(Stale::default());
                let wait = if matches!(first, Change::Unfinished) { Duration::ZERO } else { SETTLE };
                for change in
                    std::iter::once(first).chain(std::iter::from_fn(|| inbox.recv_timeout(wait).ok()))
                {
                    match change {
                        Change::Files(more) => *stale = stale.or(more),
                        Change::Unfinished => stale.art = true,
                        Change::Post(post) => loader.post = post,
                    }
                }
            }
        });
        Self { changes, assets, post }
    }

    pub fn set_post(&mut self, post: &str) {
        if self.post != post {
            post.clone_into(&mut self.post);
            self.changes.send(Change::Post(post.to_owned())).ok();
        }
    }

    /// Has the art that was left for later painted.
    pub fn finish_art(&self) {
        self.changes.send(Change::Unfinished).ok();
    }

    pub fn wait(&self) -> Result<Assets, String> {
        self.assets.recv().map_err(|_| "the sprites could not be painted")?
    }

    pub fn newest(&self) -> Result<Option<Assets>, String> {
        self.assets.try_iter().last().transpose()
    }
}

fn watch(loader: &AssetLoader, changes: Sender<Change>) -> notify::Result<Option<RecommendedWatcher>> {
    let post: Vec<_> = Chain::parse(&loader.post).files().flat_map(std::path::absolute).collect();
    if loader.folder.is_none() && post.is_empty() {
        return Ok(None);
    }
    let folder = loader.folder.as_ref().map(|folder| std::path::absolute(&folder.root)).transpose()?;
    let targets: Vec<PathBuf> = folder.iter().chain(&post).cloned().collect();
    let (watched, inside) = (targets.clone(), folder.clone());
    let on_event = move |event: notify::Result<notify::Event>| {
        let matters = |path: &PathBuf| {
            let is_inside = inside.as_ref().is_some_and(|folder| path.starts_with(folder));
            (is_inside && (is_asset(path) || path.extension().is_none()))
                || watched.iter().any(|target| target.starts_with(path))
        };
        for path in event.iter().flat_map(|event| &event.paths).filter(|path| matters(path)) {
            changes.send(Change::Files(Stale::after_change_to(path))).ok();
        }
    };
    // Without the mask, reading a file would trigger its own reload.
    let mut watcher =
        RecommendedWatcher::new(on_event, notify::Config::default().with_event_kinds(EventKindMask::CORE))?;
    // A watch on a file or folder ends when another takes its place, which only those above it can see.
    for above in targets.iter().flat_map(|target| target.ancestors().skip(1)) {
        watcher.watch(above, RecursiveMode::NonRecursive).ok();
    }
    if let Some(folder) = folder.filter(|folder| folder.is_dir()) {
        watcher.watch(&folder, RecursiveMode::Recursive)?;
    }
    Ok(Some(watcher))
}
