//! Handles on sprites, and the table that turns one into its frames.

use super::Quad;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// A handle on one frame of a sprite. Its name is read once, when it is made, and for a constant that is
/// when the program is compiled. It stays good when the art is reloaded.
///
/// To have a wrong name fail at the start, get it from [`Studio::sprite`](super::Studio::sprite), or list
/// it in a game's [`Info::handles`](crate::Info::handles).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sprite<'a> {
    name: &'a str,
    pub(super) key: u64,
    pub(super) frame: u32,
}

impl<'a> Sprite<'a> {
    /// The first frame of the game's own sprite called `name`, or else of the cabinet's.
    pub const fn named(name: &'a str) -> Self {
        Self { name, key: key_of(name, 0xcbf2_9ce4_8422_2325), frame: 0 }
    }

    /// The cabinet's sprite called `name`, even for a game that has one of the same name.
    pub(crate) const fn built_in(name: &'a str) -> Self {
        Self { name, key: key_of(name, 0x6c62_272e_07bb_0142), frame: 0 }
    }

    /// Another of its frames. Numbers past the last wrap round.
    #[must_use]
    pub const fn frame(self, frame: u32) -> Self {
        Self { frame, ..self }
    }

    /// The sprite's name.
    pub const fn name(self) -> &'a str {
        self.name
    }
}

/// The cabinet's own sprites. A game's sprite of the same name doesn't replace them.
impl Sprite<'static> {
    /// One white texel with hard edges, for rectangles.
    pub const BLOCK: Self = Self::built_in("block");
    /// One white texel with smooth edges, for lines and specks.
    pub const STROKE: Self = Self::built_in("stroke");
    /// A white circle.
    pub const DISC: Self = Self::built_in("disc");
    /// A soft white light.
    pub const GLOW: Self = Self::built_in("glow");
    /// A white ring, 96 units across.
    pub const SHOCKWAVE: Self = Self::built_in("shockwave");
    /// A rolling flame.
    pub const BLAST: Self = Self::built_in("blast");
    /// A white star, triangle, square and cross: a frame for each seat.
    pub const EMBLEM: Self = Self::built_in("emblem");
    /// A puff of smoke that thins out.
    pub const PUFF: Self = Self::built_in("puff");
    /// A splinter.
    pub const SHARD: Self = Self::built_in("shard");
    /// A star that sparkles.
    pub const TWINKLE: Self = Self::built_in("twinkle");
}

/// FNV-1a, which a `const fn` can run. Never 0, which marks a free place in [`Names`].
const fn key_of(name: &str, mut hash: u64) -> u64 {
    let mut rest = name.as_bytes();
    while let [byte, after @ ..] = rest {
        hash = (hash ^ *byte as u64).wrapping_mul(0x100_0000_01b3);
        rest = after;
    }
    hash | 1 << 63
}

/// A [`Sprite`] that owns its name, for components. In JSON it is the name.
///
/// Keep it under a key that ends in `sprite`, and a wrong name in a kinds file fails at the start.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Arc<str>", into = "Arc<str>")]
pub struct SpriteName {
    name: Arc<str>,
    key: u64,
}

impl SpriteName {
    /// The handle on its first frame.
    pub fn handle(&self) -> Sprite<'_> {
        Sprite { name: &self.name, key: self.key, frame: 0 }
    }

    /// The handle on one of its frames.
    pub fn frame(&self, frame: u32) -> Sprite<'_> {
        self.handle().frame(frame)
    }
}

impl From<Arc<str>> for SpriteName {
    fn from(name: Arc<str>) -> Self {
        Self { key: Sprite::named(&name).key, name }
    }
}

impl From<SpriteName> for Arc<str> {
    fn from(sprite: SpriteName) -> Self {
        sprite.name
    }
}

/// Where a sprite's frames are among the atlas's cells.
#[derive(Clone, Copy, Debug, Default)]
pub struct Frames {
    pub first: u32,
    pub count: u32,
    /// The first frame, ready to be placed. It spares most sprites a second look-up.
    pub quad: Quad,
}

/// The sprites that one owner can see. Keys are hashes already, so a look-up is a mask and a comparison.
#[derive(Clone, Debug)]
pub struct Names(Arc<[(u64, Frames)]>);

impl Names {
    /// Of two with the same key, the later is kept.
    pub fn new(sprites: &[(Sprite, Frames)]) -> Self {
        let mut table = vec![(0, Frames::default()); (sprites.len() * 4 + 1).next_power_of_two()];
        for &(Sprite { key, .. }, frames) in sprites {
            let place = place_of(&table, key);
            table[place] = (key, frames);
        }
        Self(table.into())
    }

    #[inline(always)]
    pub fn get(&self, Sprite { key, .. }: Sprite) -> Option<&Frames> {
        let (found, frames) = match self.0.get(first_place(&self.0, key)) {
            Some(entry) if entry.0 == key => entry,
            _ => &self.0[place_of(&self.0, key)],
        };
        (*found == key).then_some(frames)
    }
}

#[inline(always)]
fn first_place(table: &[(u64, Frames)], key: u64) -> usize {
    (key ^ key >> 32) as usize & table.len().wrapping_sub(1)
}

/// Where `key` is, or the free place where it would go.
#[cold]
fn place_of(table: &[(u64, Frames)], key: u64) -> usize {
    let mut place = first_place(table, key);
    while table[place].0 != key && table[place].0 != 0 {
        place = (place + 1) & (table.len() - 1);
    }
    place
}
