//! The only code that touches files: folders, atomic writes and decoding text.

mod files;
mod text;

pub use files::{
    FileError, MAX_FILE_BYTES, append_to, list, read_bytes, read_text, remove, set_aside, write, write_new,
};
pub use text::printable;
