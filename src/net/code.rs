//! The join code, which is the key to every packet's tag.

use std::fmt::{self, Display, Write};

/// Crockford's base 32, which leaves out the letters that pass for digits.
const LETTERS: &str = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const LENGTH: usize = 10;

/// Ten letters of five random bits each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Code([u8; LENGTH]);

impl Code {
    pub fn random() -> Self {
        Self(std::array::from_fn(|_| LETTERS.as_bytes()[rand::random_range(0..LETTERS.len())]))
    }

    pub(super) fn key(&self) -> &[u8] {
        &self.0
    }
}

impl std::str::FromStr for Code {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let meant = |letter: u8| match letter.to_ascii_uppercase() {
            b'O' => b'0',
            b'I' | b'L' => b'1',
            letter => letter,
        };
        let letters: Vec<u8> = text.bytes().filter(|letter| !b"- ".contains(letter)).map(meant).collect();
        let is_known = letters.iter().all(|letter| LETTERS.as_bytes().contains(letter));
        let code = letters.try_into().ok().filter(|_| is_known);
        code.map(Self).ok_or("a code is ten letters and digits, like 7KQ2M-X9RBD")
    }
}

impl Display for Code {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        for (place, letter) in self.0.into_iter().enumerate() {
            if place == LENGTH / 2 {
                out.write_char('-')?;
            }
            out.write_char(letter.into())?;
        }
        Ok(())
    }
}
