//! Reading and writing whole files, with errors that name the file.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

pub const MAX_FILE_BYTES: u64 = 64 << 20;

#[derive(Debug, thiserror::Error)]
#[error("{}: {cause}", path.display())]
pub struct FileError {
    path: PathBuf,
    pub cause: io::Error,
}

impl FileError {
    pub fn is_missing(&self) -> bool {
        matches!(self.cause.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory)
    }
}

impl From<FileError> for String {
    fn from(error: FileError) -> Self {
        error.to_string()
    }
}

fn at<T>(path: &Path, work: impl FnOnce() -> io::Result<T>) -> Result<T, FileError> {
    work().map_err(|cause| FileError { path: path.to_owned(), cause })
}

pub fn read_bytes(path: &Path) -> Result<Vec<u8>, FileError> {
    at(path, || {
        let too_large =
            || io::Error::new(io::ErrorKind::FileTooLarge, "it is past the limit of 64 MiB for a file");
        let file = File::open(path)?;
        let length = file.metadata()?.len();
        if length > MAX_FILE_BYTES {
            return Err(too_large());
        }
        // A pipe or a device has no length to go by.
        let mut bytes = Vec::with_capacity(length as usize);
        file.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes)?;
        if bytes.len() as u64 > MAX_FILE_BYTES { Err(too_large()) } else { Ok(bytes) }
    })
}

pub fn read_text(path: &Path) -> Result<String, FileError> {
    read_bytes(path).map(super::text::decode)
}

/// Replaces `path` atomically: a kill or a full disk leaves the old file or the new one.
pub fn write(path: &Path, contents: &[u8]) -> Result<(), FileError> {
    at(path, || {
        // A rename would replace a link, a pipe or /dev/stdout itself, instead of writing to it.
        let real = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
        if fs::metadata(path).is_ok_and(|existing| !existing.is_file()) {
            return fs::write(path, contents);
        }
        staged(&real, contents)?.persist(&real)?;
        // Makes the rename itself survive a power cut, where the system allows it.
        File::open(folder_of(&real)).and_then(|folder| folder.sync_all()).ok();
        Ok(())
    })
}

/// Like [`write`], but leaves an existing file alone. Returns whether it wrote.
pub fn write_new(path: &Path, contents: &[u8]) -> Result<bool, FileError> {
    if fs::symlink_metadata(path).is_ok() {
        return Ok(false);
    }
    at(path, || match staged(path, contents)?.persist_noclobber(path) {
        Err(refused) if refused.error.kind() == io::ErrorKind::AlreadyExists => Ok(false),
        outcome => Ok(outcome.map(|_| true)?),
    })
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

fn staged(path: &Path, contents: &[u8]) -> io::Result<tempfile::NamedTempFile> {
    fs::create_dir_all(folder_of(path))?;
    // Created as an ordinary file, so that others who share the folder may read it.
    let mut file = tempfile::Builder::new().make_in(folder_of(path), |name| File::create_new(name))?;
    file.as_file_mut().write_all(contents)?;
    file.as_file().sync_all()?;
    Ok(file)
}

/// Opens an empty file to write to as things happen.
pub fn append_to(path: &Path) -> Result<impl Write + Send + 'static + use<>, FileError> {
    at(path, || fs::create_dir_all(folder_of(path)).and_then(|()| File::create(path)))
}

/// Removes a file, if it is there.
pub fn remove(path: &Path) -> Result<(), FileError> {
    at(path, || fs::remove_file(path)).or_else(|error| if error.is_missing() { Ok(()) } else { Err(error) })
}

/// Moves a damaged file to a name that nothing has and nothing will overwrite, and returns that name.
pub fn set_aside(path: &Path) -> Result<PathBuf, FileError> {
    let mut aside = path.with_added_extension("damaged");
    for number in 2.. {
        if !aside.exists() {
            break;
        }
        aside = path.with_added_extension(format!("{number}.damaged"));
    }
    at(path, || fs::rename(path, &aside)).map(|()| aside)
}

/// The visible files in `folder` that have one of `endings`, by name. A missing folder has none.
pub fn list(folder: &Path, endings: &[&str]) -> Result<Vec<PathBuf>, FileError> {
    let entries = match at(folder, || fs::read_dir(folder)) {
        Err(error) if error.is_missing() => return Ok(Vec::new()),
        entries => entries?,
    };
    let wanted = |path: &PathBuf| {
        path.extension()
            .is_some_and(|ending| endings.iter().any(|wanted| ending.eq_ignore_ascii_case(wanted)))
            && !path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
            && path.is_file()
    };
    let mut paths: Vec<_> = entries.flatten().map(|entry| entry.path()).filter(wanted).collect();
    paths.sort();
    Ok(paths)
}

/// Changes whenever the file does, without reading it.
pub fn fingerprint(path: &Path) -> Option<(u64, std::time::SystemTime)> {
    let metadata = fs::metadata(path).ok()?;
    Some((metadata.len(), metadata.modified().ok()?))
}

/// Makes `folder` if need be, and tries a file in it.
pub fn check_writable(folder: &Path) -> Result<(), FileError> {
    at(folder, || fs::create_dir_all(folder).and_then(|()| tempfile::tempfile_in(folder)).map(drop))
}
