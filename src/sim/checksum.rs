//! A fingerprint of a game's state, which shows where a replay stops agreeing.

use super::Vec2;
use serde::{Deserialize, Serialize};

/// Folds the figures that decide play into 64 bits. It finds accidents, and is not cryptographic.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Checksum(u64);

impl Checksum {
    /// Adds a count, a tick or a flag.
    pub fn whole(&mut self, value: impl Into<u64>) -> &mut Self {
        // SplitMix64's finaliser: every bit of the input reaches every bit of the sum.
        let mut mixed = (self.0 ^ value.into()).wrapping_add(0x9e37_79b9_7f4a_7c15);
        mixed = (mixed ^ (mixed >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        self.0 = mixed ^ (mixed >> 31);
        self
    }

    /// Adds a real number, bit for bit.
    pub fn real(&mut self, value: f32) -> &mut Self {
        self.whole(value.to_bits())
    }

    /// Adds a position or a velocity, bit for bit.
    pub fn point(&mut self, point: Vec2) -> &mut Self {
        self.whole(u64::from(point.x.to_bits()) << 32 | u64::from(point.y.to_bits()))
    }

    pub(crate) fn bytes(&mut self, bytes: &[u8]) -> &mut Self {
        for chunk in bytes.chunks(8) {
            self.whole(chunk.iter().fold(0_u64, |word, &byte| word << 8 | u64::from(byte)));
        }
        self.whole(bytes.len() as u64)
    }

    pub(crate) fn value(self) -> u64 {
        self.0
    }
}

impl std::fmt::Display for Checksum {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}
