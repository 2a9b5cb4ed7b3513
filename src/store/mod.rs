//! The only code that touches files: folders, atomic writes, locks and decoding text.

mod error;
mod files;
mod folders;
mod lock;
mod paths;
mod text;
mod write;

pub use error::FileError;
pub use files::{
    Fingerprint, MAX_FILE_BYTES, entries, fingerprint, list, read_bytes, read_text, remove, set_aside,
};
pub use folders::{Folders, expand_home};
pub use lock::Lock;
pub use paths::is_same_file;
pub use text::{decode, printable};
pub use write::{append_to, check_output, check_writable, sweep, write, write_new};
