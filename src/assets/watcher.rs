//! Hot reload: a thread that gathers the assets again whenever one of their files changes.

use super::edits::TUNING_FILE;
use super::{AssetLoader, Assets};
use crate::game::{KINDS_FILE, SCRIPT_FILE};
use notify::{EventKindMask, RecommendedWatcher, RecursiveMode, Watcher as _};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::Duration;

/// Editors save in several steps. This much quiet means that they are done.
const SETTLE: Duration = Duration::from_millis(60);

enum Change {
    Files,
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
            loop {
                // Made anew each time, since the post file may be another, and a folder may have been replaced.
                let _watching =
                    watch(&loader, from_files.clone()).map_err(|error| log::warn!("no hot reload: {error}"));
                let (Ok(()), Ok(first)) = (outbox.send(loader.gather()), inbox.recv()) else { return };
                let rest = std::iter::from_fn(|| inbox.recv_timeout(SETTLE).ok());
                for change in std::iter::once(first).chain(rest) {
                    if let Change::Post(post) = change {
                        loader.post = post;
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

    pub fn first(&self) -> Result<Assets, String> {
        self.assets.recv().map_err(|_| "the sprites could not be painted")?
    }

    pub fn newest(&self) -> Option<Assets> {
        self.assets.try_iter().flatten().last()
    }
}

fn watch(loader: &AssetLoader, changes: Sender<Change>) -> notify::Result<Option<RecommendedWatcher>> {
    let post = loader.post_file().map(std::path::absolute).transpose()?;
    if loader.folder.is_none() && post.is_none() {
        return Ok(None);
    }
    // A trace or a recording in the same folder mustn't set it off.
    let is_asset = |path: &PathBuf| {
        [TUNING_FILE, KINDS_FILE, SCRIPT_FILE].iter().any(|name| path.ends_with(name))
            || path.is_dir()
            || path.extension().is_some_and(|ending| ending == "wgsl" || ending == "png")
    };
    let post_name = post.as_deref().and_then(Path::file_name).map(ToOwned::to_owned);
    let on_event = move |event: notify::Result<notify::Event>| {
        let matters = |path: &PathBuf| is_asset(path) || path.file_name() == post_name.as_deref();
        if event.is_ok_and(|event| event.paths.iter().any(matters)) {
            changes.send(Change::Files).ok();
        }
    };
    // Without the mask, reading a file would trigger its own reload.
    let mut watcher =
        RecommendedWatcher::new(on_event, notify::Config::default().with_event_kinds(EventKindMask::CORE))?;
    // Folders, not files: an editor that renames a new file over the old one would end a watch on the file.
    if let Some(beside_post) = post.as_deref().and_then(Path::parent) {
        watcher.watch(beside_post, RecursiveMode::NonRecursive).ok();
    }
    if let Some(folder) = &loader.folder {
        watcher.watch(folder, RecursiveMode::Recursive)?;
    }
    Ok(Some(watcher))
}
