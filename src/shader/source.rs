//! One shader file, and the comments in it that speak to the renderer.

use super::{SHIPPED_MATERIALS, shipped_files};
use crate::store::{self, FileError};
use std::fmt::Display;
use std::path::Path;

const MOST_BYTES: usize = 1 << 20;

#[derive(Clone, Debug, PartialEq)]
pub struct Source {
    /// What to call it in a message.
    pub origin: String,
    pub text: String,
}

impl Source {
    pub fn read(path: &Path) -> Result<Self, FileError> {
        Ok(Self { origin: path.display().to_string(), text: store::read_text(path)? })
    }

    pub fn is_shipped(&self) -> bool {
        let mut texts = shipped_files().map(|(_, text)| text).chain(SHIPPED_MATERIALS.map(|(_, text)| text));
        texts.any(|text| text.lines().eq(self.text.lines()))
    }

    /// Each line that starts `//#word`: its number, and the rest of it. To other tools they are only comments.
    pub fn directives<'a>(&'a self, word: &'a str) -> impl Iterator<Item = (usize, &'a str)> {
        (1..).zip(self.text.lines()).filter_map(move |(number, line)| {
            let rest = line.trim().strip_prefix("//#")?.strip_prefix(word)?;
            (rest.is_empty() || rest.starts_with(char::is_whitespace)).then_some((number, rest.trim()))
        })
    }

    /// Its names, keywords and digits, outside line comments.
    pub fn words(&self) -> impl Iterator<Item = &str> {
        let code = self.text.lines().filter_map(|line| line.split("//").next());
        code.flat_map(|line| line.split(|letter: char| !letter.is_alphanumeric() && letter != '_'))
            .filter(|word| !word.is_empty())
    }

    /// Whether it has that WGSL function.
    pub fn defines(&self, function: &str) -> bool {
        self.words().zip(self.words().skip(1)).any(|pair| pair == ("fn", function))
    }

    /// Whether it has its own WGSL function, constant, type or global of that name.
    pub fn declares(&self, name: &str) -> bool {
        let keywords = ["fn", "const", "override", "struct", "alias", "private"];
        self.words()
            .zip(self.words().skip(1))
            .any(|(before, word)| word == name && keywords.contains(&before))
    }

    pub fn check_size(&self) -> Result<(), String> {
        if self.text.len() > MOST_BYTES {
            return Err(format!("{}: it is past the limit of 1 MiB for a shader", self.origin));
        }
        Ok(())
    }

    pub fn mistake(&self, line: usize, cause: impl Display) -> String {
        format!("{}: line {line}: {cause}", self.origin)
    }
}

/// Whether it can stand in code that the renderer writes: an ASCII letter, and then letters, digits and `_`.
pub fn is_identifier(name: &str) -> bool {
    name.starts_with(|first: char| first.is_ascii_alphabetic())
        && name.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '_')
}
