//! Bytes that only grow at their end, and are quick to copy however many there are.

use std::sync::Arc;

const CHUNK: usize = 1 << 16;

/// A clone shares every full chunk, so handing hours of input to another thread costs a frame nothing.
#[derive(Clone, Debug)]
pub struct Chunks {
    full: Vec<Arc<[u8]>>,
    last: Vec<u8>,
}

impl Default for Chunks {
    fn default() -> Self {
        Self { full: Vec::new(), last: Vec::with_capacity(CHUNK) }
    }
}

impl Chunks {
    pub fn len(&self) -> usize {
        self.full.len() * CHUNK + self.last.len()
    }

    #[inline]
    pub fn push(&mut self, byte: u8) {
        if self.last.len() == CHUNK {
            self.full.push(self.last.as_slice().into());
            self.last.clear();
        }
        self.last.push(byte);
    }

    pub fn truncate(&mut self, length: usize) {
        if let Some(reopened) = self.full.get(length / CHUNK) {
            self.last.clear();
            self.last.extend_from_slice(reopened);
            self.full.truncate(length / CHUNK);
        }
        self.last.truncate(length - self.full.len() * CHUNK);
    }

    pub fn to_vec(&self) -> Vec<u8> {
        let parts: Vec<&[u8]> = self.full.iter().map(|chunk| &**chunk).chain([&*self.last]).collect();
        parts.concat()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_holds_what_a_vec_would_wherever_it_is_cut_and_a_copy_is_left_as_it_was() {
        let (mut chunks, mut plain) = (Chunks::default(), Vec::new());
        for cut in [3 * CHUNK, 3 * CHUNK - 1, 2 * CHUNK + 1, 2 * CHUNK, 7, CHUNK, 0] {
            for place in plain.len()..3 * CHUNK {
                chunks.push((place % 251 + cut % 5) as u8);
                plain.push((place % 251 + cut % 5) as u8);
            }
            let (copy, copied) = (chunks.clone(), plain.clone());
            chunks.truncate(cut);
            plain.truncate(cut);
            assert!(chunks.len() == cut && chunks.to_vec() == plain && copy.to_vec() == copied, "{cut}");
        }
    }
}
