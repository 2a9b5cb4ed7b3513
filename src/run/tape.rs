//! One seat's input, stored as its changes.
//!
//! An entry is a varint of `quiet ticks before it << 3 | flags`, then a varint for each part that the
//! flags name: the held bits, the pressed bits, and the pointer's zigzagged step in x and y.

use super::chunks::Chunks;
use crate::sim::{Input, Tick};

const HELD: u64 = 1;
const PRESSED: u64 = 2;
const POINTER: u64 = 4;
const FLAG_BITS: u32 = 3;

#[derive(Clone, Debug, Default)]
pub struct Tape {
    bytes: Chunks,
    last: Input,
    quiet: u64,
}

/// A place to cut a tape at.
#[derive(Clone, Copy, Debug, Default)]
pub struct Mark {
    length: usize,
    last: Input,
    quiet: u64,
}

impl Tape {
    /// A tape with the first `ticks` of `bytes` on it, ready for more.
    pub fn copy_of(bytes: &[u8], ticks: Tick) -> Self {
        let (mut tape, mut head) = (Self::default(), Playhead::default());
        (0..ticks).for_each(|_| tape.push(head.next(bytes)));
        tape
    }

    pub fn push(&mut self, input: Input) {
        let flags = (HELD * u64::from(input.held != self.last.held))
            | (PRESSED * u64::from(input.pressed != 0))
            | (POINTER * u64::from(input.pointer != self.last.pointer));
        if flags == 0 {
            self.quiet += 1;
            return;
        }
        self.write(self.quiet << FLAG_BITS | flags);
        if flags & HELD != 0 {
            self.write(input.held.into());
        }
        if flags & PRESSED != 0 {
            self.write(input.pressed.into());
        }
        if flags & POINTER != 0 {
            for (now, before) in input.pointer.into_iter().zip(self.last.pointer) {
                let step = now.wrapping_sub(before);
                self.write((((step << 1) ^ (step >> 15)) as u16).into());
            }
        }
        self.last = input;
        self.quiet = 0;
    }

    /// In bytes.
    pub fn size(&self) -> usize {
        self.bytes.len()
    }

    pub fn mark(&self) -> Mark {
        Mark { length: self.bytes.len(), last: self.last, quiet: self.quiet }
    }

    /// Drops everything that was pushed after `mark`.
    pub fn cut(&mut self, mark: Mark) {
        self.bytes.truncate(mark.length);
        self.last = mark.last;
        self.quiet = mark.quiet;
    }

    pub fn bytes(&self) -> Vec<u8> {
        self.bytes.to_vec()
    }

    fn write(&mut self, mut number: u64) {
        while number >= 0x80 {
            self.bytes.push(number as u8 | 0x80);
            number >>= 7;
        }
        self.bytes.push(number as u8);
    }
}

/// A place on a tape. Any bytes read as some input, and it is the checksums that tell right from wrong.
#[derive(Clone, Copy, Debug, Default)]
pub struct Playhead {
    offset: usize,
    input: Input,
    /// The next entry's first number, less the quiet ticks already played.
    entry: Option<u64>,
}

impl Playhead {
    pub fn next(&mut self, bytes: &[u8]) -> Input {
        self.input.pressed = 0;
        let entry = self.entry.take().unwrap_or_else(|| self.read(bytes));
        if entry >> FLAG_BITS > 0 {
            self.entry = Some(entry - (1 << FLAG_BITS));
            return self.input;
        }
        if entry & HELD != 0 {
            self.input.held = self.read(bytes) as u32;
        }
        if entry & PRESSED != 0 {
            self.input.pressed = self.read(bytes) as u32;
        }
        if entry & POINTER != 0 {
            self.input.pointer = self.input.pointer.map(|before| {
                let zigzag = self.read(bytes) as u16;
                before.wrapping_add((zigzag >> 1) as i16 ^ -((zigzag & 1) as i16))
            });
        }
        self.input
    }

    fn read(&mut self, bytes: &[u8]) -> u64 {
        let mut number = 0;
        for (shift, byte) in (0..64).step_by(7).zip(bytes.get(self.offset..).unwrap_or_default()) {
            self.offset += 1;
            number |= u64::from(byte & 0x7f) << shift;
            if byte & 0x80 == 0 {
                break;
            }
        }
        number
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;

    proptest! {
        #![proptest_config(crate::suite::seeded(200))]

        #[test]
        fn what_is_pushed_is_read_back(changes in prop::collection::vec(any::<(u32, u32, [i16; 2], u8)>(), 0..30)) {
            let inputs: Vec<Input> = changes.into_iter().flat_map(|(held, pressed, pointer, quiet)| {
                let first = Input { held, pressed: pressed & held, pointer };
                std::iter::once(first).chain(vec![Input { pressed: 0, ..first }; quiet.into()])
            }).collect();
            let (mut tape, mut head) = (Tape::default(), Playhead::default());
            inputs.iter().for_each(|&input| tape.push(input));
            let bytes = tape.bytes();
            let read: Vec<Input> = inputs.iter().map(|_| head.next(&bytes)).collect();
            prop_assert_eq!(read, inputs);
        }

        #[test]
        fn a_tape_that_is_cut_goes_on_as_if_the_rest_had_never_been(bytes in any::<[Vec<u8>; 2]>(), kept in 0..200_u32) {
            let [wanted, dropped] = &bytes;
            let (mut tape, mut head, mut other) = (Tape::default(), Playhead::default(), Playhead::default());
            (0..kept).for_each(|_| tape.push(head.next(wanted)));
            let mark = tape.mark();
            (0..50).for_each(|_| tape.push(other.next(dropped)));
            tape.cut(mark);
            (kept..300).for_each(|_| tape.push(head.next(wanted)));
            prop_assert_eq!(tape.bytes(), Tape::copy_of(wanted, 300).bytes());
        }

        #[test]
        fn any_bytes_read_as_input_that_can_be_recorded_again(bytes in any::<Vec<u8>>()) {
            let copy = Tape::copy_of(&bytes, 300).bytes();
            let (mut first, mut second) = (Playhead::default(), Playhead::default());
            for _ in 0..300 {
                prop_assert_eq!(first.next(&bytes), second.next(&copy));
            }
        }
    }
}
