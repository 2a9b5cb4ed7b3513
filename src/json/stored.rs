//! The stamp on every stored file: its format and its version.

use super::read;
use serde::de::DeserializeOwned;

/// Why a stored file can't be used.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Unreadable {
    #[error("it was written by a newer Coinop (format version {0})")]
    Newer(u64),
    #[error("{0}")]
    Damaged(String),
}

impl From<String> for Unreadable {
    fn from(cause: String) -> Self {
        Self::Damaged(cause)
    }
}

/// The two keys that every stored file starts with.
#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(default, expecting = "a JSON object")]
struct Stamp {
    format: String,
    version: u64,
}

/// A kind of file that the cabinet stores.
pub trait Stored: serde::Serialize + DeserializeOwned {
    const FORMAT: &'static str;
    /// The newest that it can read.
    const VERSION: u64;
    /// People edit it: it is indented, and may go without its stamp.
    const FOR_PEOPLE: bool = false;

    /// The oldest version that can hold it, so that older releases go on reading what they can.
    fn version(&self) -> u64 {
        Self::VERSION
    }

    fn to_json(&self) -> String {
        #[derive(serde::Serialize)]
        struct Stamped<'a, T> {
            format: &'static str,
            version: u64,
            #[serde(flatten)]
            contents: &'a T,
        }
        let stamped = Stamped { format: Self::FORMAT, version: self.version(), contents: self };
        let write = if Self::FOR_PEOPLE { serde_json::to_string_pretty } else { serde_json::to_string };
        write(&stamped).expect("our own types have string keys") + "\n"
    }

    /// Whether `text` says that it is a file of this kind.
    fn is_named_in(text: &str) -> bool {
        read(text, &mut Vec::new()).is_ok_and(|stamp: Stamp| stamp.format == Self::FORMAT)
    }

    fn from_json(text: &str) -> Result<Self, Unreadable> {
        let stamp: Stamp = read(text, &mut Vec::new())?;
        if stamp.format != Self::FORMAT && !(Self::FOR_PEOPLE && stamp.format.is_empty()) {
            let found = if stamp.format.is_empty() { "missing" } else { &stamp.format };
            return Err(format!("it is not a {} file: its \"format\" is {found}", Self::FORMAT).into());
        }
        if stamp.version > Self::VERSION {
            return Err(Unreadable::Newer(stamp.version));
        }
        Ok(read(text, &mut Vec::new())?)
    }
}
