//! Where things are kept.

use std::path::{Path, PathBuf};

#[derive(Clone, Debug, PartialEq)]
pub struct Folders {
    pub config: PathBuf,
    pub data: PathBuf,
}

impl Folders {
    /// Everything under `chosen`, or else the platform's usual folders, if there is a home to put them in.
    pub fn find(chosen: Option<&Path>) -> Option<Self> {
        if let Some(folder) = chosen {
            return Some(Self { config: folder.to_owned(), data: folder.to_owned() });
        }
        let usual = directories::ProjectDirs::from("", "", "coinop")?;
        Some(Self { config: usual.config_dir().to_owned(), data: usual.data_dir().to_owned() })
    }
}

/// `typed` with a leading `~` replaced by the home folder.
pub fn expand_home(typed: &str) -> PathBuf {
    match (Path::new(typed).strip_prefix("~"), std::env::home_dir()) {
        (Ok(rest), Some(home)) => home.join(rest),
        _ => typed.into(),
    }
}
