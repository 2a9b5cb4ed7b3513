//! The only code that touches files: folders, atomic writes and decoding text.

mod files;
mod folders;
mod text;

pub use files::{
    FileError, MAX_FILE_BYTES, append_to, check_writable, fingerprint, list, read_bytes, read_text, remove,
    set_aside, write, write_new,
};
pub use folders::{Folders, expand_home};
pub use text::{decode, printable};
