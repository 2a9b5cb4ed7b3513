//! Reading, listing and removing files.

use super::error::{FileError, at, patiently};
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

pub const MAX_FILE_BYTES: u64 = 64 << 20;

/// A file's size and time, which change whenever it does.
pub type Fingerprint = (u64, std::time::SystemTime);

pub fn read_bytes(path: &Path) -> Result<Vec<u8>, FileError> {
    let read = || {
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
    };
    at(path, || patiently(read))
}

pub fn read_text(path: &Path) -> Result<String, FileError> {
    read_bytes(path).map(|bytes| super::text::decode(&bytes))
}

/// Removes a file, if it is there.
pub fn remove(path: &Path) -> Result<(), FileError> {
    match at(path, || patiently(|| fs::remove_file(path))) {
        Err(error) if error.is_missing() => Ok(()),
        outcome => outcome,
    }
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
    at(path, || patiently(|| fs::rename(path, &aside))).map(|()| aside)
}

/// The visible files and folders in `folder`, by name. A missing folder has none.
pub fn entries(folder: &Path) -> Result<Vec<PathBuf>, FileError> {
    let entries = match at(folder, || fs::read_dir(folder)) {
        Err(error) if error.is_missing() => return Ok(Vec::new()),
        entries => entries?,
    };
    let visible = entries.flatten().filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
    let mut paths: Vec<_> = visible.map(|entry| entry.path()).collect();
    paths.sort();
    Ok(paths)
}

/// Those of the [`entries`] that are files with one of `endings`.
pub fn list(folder: &Path, endings: &[&str]) -> Result<Vec<PathBuf>, FileError> {
    let mut paths = entries(folder)?;
    paths.retain(|path| {
        let ending = path.extension().unwrap_or_default();
        endings.iter().any(|wanted| ending.eq_ignore_ascii_case(wanted)) && path.is_file()
    });
    Ok(paths)
}

pub fn fingerprint(path: &Path) -> Option<Fingerprint> {
    let metadata = fs::metadata(path).ok()?;
    Some((metadata.len(), metadata.modified().ok()?))
}
