//! Colours and textures for scenery.

use coinop::draw::{Colour, noise, scatter};
use coinop::sim::{Rect, Vec2, vec2};

/// What the cannon stands on.
pub const GROUND: Rect = Rect::new(0.0, 338.0, 640.0, 22.0);

pub fn point(x: i32, y: i32) -> Vec2 {
    vec2(x as f32, y as f32)
}

/// The step of `ramp` at `level`. It dithers only where two steps meet, so that surfaces stay calm.
pub fn tone(ramp: &[Colour], level: f32, x: i32, y: i32) -> Colour {
    let along = level.clamp(0.0, 0.999) * (ramp.len() - 1) as f32;
    let step = along as usize;
    Colour::dithered(&ramp[step..step + 2], (along - step as f32 - 0.5) * 3.5 + 0.5, x, y)
}

/// Noise from -0.5 to 0.5, whose features are about `wide` by `tall` pixels.
pub fn grain(x: i32, y: i32, wide: f32, tall: f32, seed: u32) -> f32 {
    noise(point(x, y) / vec2(wide, tall), 4096, seed) - 0.5
}

/// The same along one line, for an outline.
pub fn wobble(along: i32, length: f32, seed: u32) -> f32 {
    grain(along, 0, length, 1.0, seed)
}

/// A whole number below `limit`, fixed for each `thing` and each `question` about it.
pub fn pick(thing: i32, question: i32, limit: i32) -> i32 {
    (scatter(thing, question, 7) * limit as f32) as i32
}

/// Where a pixel lies in a surface that has cracked into pieces.
pub struct Facet {
    /// From 0 to 1, and the same across the piece.
    pub roll: f32,
    /// From the piece's middle, in pieces.
    pub offset: Vec2,
    /// About how far off the nearest crack is, in pieces.
    pub margin: f32,
}

/// The piece at `at`, where pieces are about one unit across.
pub fn facet(at: Vec2, seed: u32) -> Facet {
    let (left, top) = ((at.x - 0.5) as i32, (at.y - 0.5) as i32);
    let (mut nearest, mut least, mut next) = ((0.0, Vec2::ZERO), 9.0, 9.0);
    for (x, y) in [(left, top), (left + 1, top), (left, top + 1), (left + 1, top + 1)] {
        let roll = scatter(x, y, seed);
        let offset = at - point(x, y) - 0.15 - 0.7 * vec2(scatter(x, y, seed + 2), scatter(y, x, seed + 1));
        let distance = offset.length();
        next = distance.max(least).min(next);
        if distance < least {
            (nearest, least) = ((roll, offset), distance);
        }
    }
    Facet { roll: nearest.0, offset: nearest.1, margin: next - least }
}
