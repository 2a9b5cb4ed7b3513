//! Writing a file whole or not at all: it is staged under a temporary name, and renamed into place.

use super::error::{FileError, at, patiently};
use super::paths::{is_special, resolve};
use std::fs::{self, File, Metadata};
use std::io::{self, Read, Write};
use std::path::Path;
use std::time::Duration;

const STAGED_PREFIX: &str = ".coinop-";
const STAGED_SUFFIX: &str = ".tmp";
/// By now, an empty staged file or one that can't be locked has been abandoned.
const ABANDONED_AFTER: Duration = Duration::from_secs(600);

/// Replaces `path` atomically: a kill or a full disk leaves the old file or the new one.
/// A read-only file is refused, and any other keeps its permissions.
pub fn write(path: &Path, contents: &[u8]) -> Result<(), FileError> {
    at(path, || {
        // A rename would replace a link, a pipe or /dev/stdout itself, instead of writing to it.
        if is_special(path) {
            return fs::write(path, contents);
        }
        let real = resolve(path);
        let mut staged = stage(folder_of(&real), replaceable(&real)?)?;
        staged.as_file_mut().write_all(contents)?;
        allow_unsupported(staged.as_file().sync_all())?;
        // Not tempfile's `persist`, which on Windows gives up where another program has the file open.
        patiently(|| fs::rename(staged.path(), &real))?;
        staged.disable_cleanup(true);
        // Makes the rename itself survive a power cut, where the system allows it.
        File::open(folder_of(&real)).and_then(|folder| folder.sync_all()).ok();
        Ok(())
    })
}

/// Like [`write`], but leaves an existing file alone. Returns whether it wrote.
pub fn write_new(path: &Path, contents: &[u8]) -> Result<bool, FileError> {
    if fs::symlink_metadata(path).is_ok() { Ok(false) } else { write(path, contents).map(|()| true) }
}

/// Opens an empty file to write to as things happen.
pub fn append_to(path: &Path) -> Result<impl Write + Send + 'static + use<>, FileError> {
    at(path, || {
        replaceable(path)?;
        fs::create_dir_all(folder_of(path))?;
        File::create(path)
    })
}

/// Makes `folder` if need be, and tries a file in it.
pub fn check_writable(folder: &Path) -> Result<(), FileError> {
    at(folder, || stage(folder, None).map(drop))
}

/// Finds out now what [`write`] would refuse later, and clears away what a killed one left there.
pub fn check_output(path: &Path) -> Result<(), FileError> {
    at(path, || {
        if path.is_dir() || path.to_string_lossy().ends_with(std::path::is_separator) {
            return Err(io::Error::new(io::ErrorKind::IsADirectory, "it is a folder. Name a file"));
        }
        if !is_special(path) {
            let real = resolve(path);
            // Missing folders are left for the write to make, which may never come.
            let nearest = folder_of(&real).ancestors().find(|folder| folder.exists());
            stage(nearest.unwrap_or(folder_of(&real)), replaceable(&real)?)?;
            sweep(folder_of(&real), false);
        }
        Ok(())
    })
}

/// Removes what killed writes have left in `folder`. Those of another running copy stay.
pub fn sweep(folder: &Path, is_ours_alone: bool) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let name = entry.file_name().to_string_lossy().into_owned();
        let is_staged = name.starts_with(STAGED_PREFIX) && name.ends_with(STAGED_SUFFIX);
        // The first release used tempfile's own names, as other programs do.
        let may_be_staged = name.starts_with(".tmp") && name.len() == ".tmpXXXXXX".len();
        if (is_staged || may_be_staged)
            && entry.file_type().is_ok_and(|kind| kind.is_file())
            && let Ok(file) = File::open(entry.path())
            && is_abandoned(&file)
            && (is_staged || is_ours_alone || has_our_stamp(file))
        {
            fs::remove_file(entry.path()).ok();
        }
    }
}

/// A writer locks its file before the first byte.
fn is_abandoned(file: &File) -> bool {
    let Ok(metadata) = file.metadata() else { return false };
    let age = metadata.modified().ok().and_then(|time| time.elapsed().ok());
    (metadata.len() > 0 && file.try_lock_shared().is_ok()) || age > Some(ABANDONED_AFTER)
}

fn has_our_stamp(file: File) -> bool {
    io::read_to_string(file.take(24)).is_ok_and(|start| start.contains("\"coinop-"))
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// The file that is at `path`, unless it is one that we may not change. A rename alone wouldn't ask.
fn replaceable(path: &Path) -> io::Result<Option<Metadata>> {
    let Some(existing) = fs::metadata(path).ok().filter(Metadata::is_file) else { return Ok(None) };
    let is_denied = |error: io::Error| error.kind() == io::ErrorKind::PermissionDenied;
    if existing.permissions().readonly() || File::options().write(true).open(path).is_err_and(is_denied) {
        return Err(io::Error::new(io::ErrorKind::PermissionDenied, "it is read-only"));
    }
    Ok(Some(existing))
}

/// An empty file that goes away unless it is renamed.
fn stage(folder: &Path, like: Option<Metadata>) -> io::Result<tempfile::NamedTempFile> {
    fs::create_dir_all(folder)?;
    let mut builder = tempfile::Builder::new();
    builder.prefix(STAGED_PREFIX).suffix(STAGED_SUFFIX);
    let staged = builder.make_in(folder, |name| create(name, like.as_ref()))?;
    staged.as_file().try_lock().ok();
    Ok(staged)
}

/// With nothing to be like, it is an ordinary file, so that others who share the folder may read it.
#[cfg(unix)]
fn create(path: &Path, like: Option<&Metadata>) -> io::Result<File> {
    use std::os::unix::fs::{MetadataExt, OpenOptionsExt, fchown};
    let Some(like) = like else { return File::create_new(path) };
    let file = File::options().write(true).create_new(true).mode(0o600).open(path)?;
    // Only root may give a file away, and some drives have neither owners nor modes.
    fchown(&file, Some(like.uid()), Some(like.gid())).or_else(|_| fchown(&file, None, Some(like.gid()))).ok();
    file.set_permissions(like.permissions()).ok();
    Ok(file)
}

/// Elsewhere a file takes its permissions from its folder.
#[cfg(not(unix))]
fn create(path: &Path, _like: Option<&Metadata>) -> io::Result<File> {
    File::create_new(path)
}

/// Some network drives can't be told to flush, and hold the file all the same.
fn allow_unsupported(flushed: io::Result<()>) -> io::Result<()> {
    /// What macOS answers on an SMB drive. Rust has no name for it.
    const ENOTSUP: i32 = 45;
    flushed.or_else(|error| {
        let is_unsupported = matches!(error.kind(), io::ErrorKind::Unsupported | io::ErrorKind::InvalidInput);
        if is_unsupported || error.raw_os_error() == Some(ENOTSUP) { Ok(()) } else { Err(error) }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_drive_that_cannot_flush_is_written_to_and_one_that_fails_to_is_not() {
        assert!(allow_unsupported(Err(io::Error::from_raw_os_error(45))).is_ok());
        assert!(allow_unsupported(Err(io::ErrorKind::Unsupported.into())).is_ok());
        assert!(allow_unsupported(Err(io::ErrorKind::StorageFull.into())).is_err());
    }

    #[test]
    fn a_sweep_takes_what_kills_left_but_not_a_write_in_progress_or_another_programs_file() {
        let folder = tempfile::tempdir().unwrap();
        let mut in_progress = stage(folder.path(), None).unwrap();
        in_progress.write_all(b"{").unwrap();
        let just_begun = stage(folder.path(), None).unwrap();
        let left = |name: &str, contents: &str| {
            fs::write(folder.path().join(name), contents).unwrap();
            folder.path().join(name)
        };
        let killed = left(".coinop-Ab12Cd.tmp", "{");
        let killed_long_ago = left(".tmpAb12Cd", "{\n  \"format\": \"coinop-settings\",");
        let unknown = left(".tmpZy98Xw", "a draft");
        let kept = left("notes.tmp", "{");
        sweep(folder.path(), false);
        assert_eq!([&killed, &killed_long_ago, &unknown].map(|path| path.exists()), [false, false, true]);
        sweep(folder.path(), true);
        assert!(!unknown.exists() && kept.exists());
        assert!(in_progress.path().exists() && just_begun.path().exists());
    }
}
