//! Hot reload: a thread that gathers the assets again whenever one of their files changes.

use super::{AssetLoader, Assets, is_asset};
use notify::{EventKindMask, RecommendedWatcher, RecursiveMode, Watcher as _};
use std::path::PathBuf;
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
    let folder = loader.folder.as_deref().map(std::path::absolute).transpose()?;
    let targets: Vec<PathBuf> = folder.iter().chain(&post).cloned().collect();
    let (watched, inside) = (targets.clone(), folder.clone());
    let on_event = move |event: notify::Result<notify::Event>| {
        let matters = |path: &PathBuf| {
            let is_inside = inside.as_ref().is_some_and(|folder| path.starts_with(folder));
            (is_inside && (is_asset(path) || path.extension().is_none()))
                || watched.iter().any(|target| target.starts_with(path))
        };
        if event.is_ok_and(|event| event.paths.iter().any(matters)) {
            changes.send(Change::Files).ok();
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
