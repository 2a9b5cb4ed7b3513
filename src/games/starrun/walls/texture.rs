//! Seamless textures, kept as tones so that a crust can light them without greying them.

use coinop::draw::{Colour, scatter};

pub const SIDE: i32 = 64;

/// Colours from shadow to light, four tones apart.
#[derive(Clone, Copy)]
pub struct Ramp(pub &'static [Colour]);

impl Ramp {
    pub fn tone(self, tone: i32) -> Texel {
        Texel { ramp: self, tone }
    }

    pub fn colour(self, tone: i32) -> Colour {
        let last = self.0.len() - 1;
        let tone = (tone.max(0) as usize).min(last * 4);
        self.0[tone / 4].mix(self.0[(tone / 4 + 1).min(last)], (tone % 4) as f32 / 4.0)
    }
}

#[derive(Clone, Copy)]
pub struct Texel {
    pub ramp: Ramp,
    pub tone: i32,
}

impl Texel {
    pub fn colour(self) -> Colour {
        self.lit(0)
    }

    pub fn lit(self, tones: i32) -> Colour {
        self.ramp.colour(self.tone + tones)
    }
}

/// A square that wraps round on both axes.
pub struct Texture(Vec<Texel>);

impl Texture {
    pub fn from_fn(paint: impl Fn(i32, i32) -> Texel) -> Self {
        Self((0..SIDE * SIDE).map(|index| paint(index % SIDE, index / SIDE)).collect())
    }

    fn index(x: i32, y: i32) -> usize {
        (y.rem_euclid(SIDE) * SIDE + x.rem_euclid(SIDE)) as usize
    }

    pub fn at(&self, x: i32, y: i32) -> Texel {
        self.0[Self::index(x, y)]
    }

    pub fn set(&mut self, x: i32, y: i32, texel: Texel) {
        self.0[Self::index(x, y)] = texel;
    }

    pub fn lighten(&mut self, x: i32, y: i32, tones: i32) {
        self.0[Self::index(x, y)].tone += tones;
    }
}

/// The shortest offset that comes to the same place in a texture.
pub fn wrapped(offset: i32) -> i32 {
    (offset + SIDE / 2).rem_euclid(SIDE) - SIDE / 2
}

/// A fixed random number from 0 up to `limit`.
pub fn roll(which: i32, what: i32, limit: i32) -> i32 {
    (scatter(which, what, 11) * limit as f32) as i32
}

/// The digit of a repeating `profile` at `along`. Its length must divide [`SIDE`].
pub fn digit(profile: &str, along: i32) -> i32 {
    i32::from(profile.as_bytes()[along.rem_euclid(profile.len() as i32) as usize] - b'0')
}
