//! Hot reload: a thread that gathers the materials again whenever one of their files changes.

use super::{Materials, Workshop};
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
    materials: Receiver<Result<Materials, String>>,
    post: String,
}

impl Watcher {
    /// Starts on the first materials at once, so that they are painted while the GPU wakes up.
    pub fn start(mut workshop: Workshop) -> Self {
        let ((changes, inbox), (outbox, materials)) = (channel(), channel());
        let (post, from_files) = (workshop.post.clone(), changes.clone());
        std::thread::spawn(move || {
            loop {
                // Made anew each time, since the post file may be another, and a folder may have been replaced.
                let _watching = watch(&workshop, from_files.clone())
                    .map_err(|error| log::warn!("no hot reload: {error}"));
                let (Ok(()), Ok(first)) = (outbox.send(workshop.gather()), inbox.recv()) else { return };
                let rest = std::iter::from_fn(|| inbox.recv_timeout(SETTLE).ok());
                for change in std::iter::once(first).chain(rest) {
                    if let Change::Post(post) = change {
                        workshop.post = post;
                    }
                }
            }
        });
        Self { changes, materials, post }
    }

    pub fn set_post(&mut self, post: &str) {
        if self.post != post {
            post.clone_into(&mut self.post);
            self.changes.send(Change::Post(post.to_owned())).ok();
        }
    }

    pub fn first(&self) -> Result<Materials, String> {
        self.materials.recv().map_err(|_| "the sprites could not be painted")?
    }

    pub fn newest(&self) -> Option<Materials> {
        self.materials.try_iter().flatten().last()
    }
}

fn watch(workshop: &Workshop, changes: Sender<Change>) -> notify::Result<Option<RecommendedWatcher>> {
    let post = workshop.post_file().map(std::path::absolute).transpose()?;
    if workshop.folder.is_none() && post.is_none() {
        return Ok(None);
    }
    // A trace or a recording in the same folder mustn't set it off.
    let is_asset = |path: &PathBuf| {
        path.ends_with("tuning.json")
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
    if let Some(folder) = &workshop.folder {
        watcher.watch(folder, RecursiveMode::Recursive)?;
    }
    Ok(Some(watcher))
}
