//! Colours and textures for scenery: ramps, grain, cells, skies and haze.

use coinop::draw::{Colour, Picture, noise, scatter};
use coinop::sim::{Vec2, vec2};

/// The width of a strip. Grain repeats with it, if its features divide it.
pub const TILE: i32 = 360;

pub fn point(x: i32, y: i32) -> Vec2 {
    vec2(x as f32, y as f32)
}

/// Colours that pass through `keys`, in `steps` from each to the next.
pub fn ramp(keys: &[u32], steps: usize) -> Vec<Colour> {
    let key = |place: usize| Colour::hex(keys[place.min(keys.len() - 1)]);
    let step =
        |step: usize| key(step / steps).mix(key(step / steps + 1), (step % steps) as f32 / steps as f32);
    (0..=(keys.len() - 1) * steps).map(step).collect()
}

/// The step of `ramp` at `level`. It dithers only where two steps meet, since dither crawls as it scrolls.
pub fn tone(ramp: &[Colour], level: f32, x: i32, y: i32) -> Colour {
    let nudge = if (x + y) & 1 == 0 { 0.4 } else { 0.6 };
    ramp[((level * (ramp.len() - 1) as f32 + nudge) as usize).min(ramp.len() - 1)]
}

/// Noise from -0.5 to 0.5, whose features are about `wide` by `tall` pixels.
pub fn grain(x: i32, y: i32, wide: i32, tall: i32, seed: u32) -> f32 {
    noise(vec2(x as f32 / wide as f32, y as f32 / tall as f32), TILE / wide, seed) - 0.5
}

/// The same along one line, for an outline.
pub fn wobble(along: i32, length: i32, seed: u32) -> f32 {
    grain(along, 0, length, 1, seed)
}

/// A whole number below `limit`, fixed for each `thing` and each `question` about it.
pub fn pick(thing: i32, question: i32, limit: i32) -> i32 {
    (scatter(thing, question, 19) * limit as f32) as i32
}

/// The tint that leaves `opacity` of a picture.
pub fn veil(opacity: f32) -> Colour {
    Colour::PLAIN.faded(opacity)
}

/// Where a pixel lies in a surface that is divided into cells.
pub struct Cell {
    /// From 0 to 1, and the same across the cell.
    pub roll: f32,
    /// From the cell's middle, in cells.
    pub offset: Vec2,
    /// About how far off its wall is, in cells.
    pub margin: f32,
}

/// The cell at `at`, which mustn't be negative. Cells are about one unit wide, and repeat every `period`.
pub fn cell(at: Vec2, period: i32, seed: u32) -> Cell {
    let (left, top) = ((at.x + 0.5) as i32 - 1, (at.y + 0.5) as i32 - 1);
    let (mut nearest, mut least, mut next) = ((0.0, Vec2::ZERO), 9.0, 9.0);
    for corner in 0..4 {
        let (x, y) = (left + corner % 2, top + corner / 2);
        let roll = scatter((x + period) % period, y, seed);
        let jitter = |roll: f32| 0.2 + 0.6 * (roll - roll as i32 as f32);
        let (across, down) = (at.x - x as f32 - jitter(roll * 61.0), at.y - y as f32 - jitter(roll * 997.0));
        let distance = (across * across + down * down).sqrt();
        next = distance.max(least).min(next);
        if distance < least {
            (nearest, least) = ((roll, vec2(across, down)), distance);
        }
    }
    Cell { roll: nearest.0, offset: nearest.1, margin: next - least }
}

/// A narrow tile, as high as the canvas, that passes through `keys`.
pub fn sky(keys: &[u32]) -> Picture {
    let ramp = ramp(keys, 5);
    Picture::from_fn(20, 360, |x, y| Colour::dithered(&ramp, y as f32 / 360.0, x, y))
}

/// `picture` as seen through air of the colour `air`, which goes from one thickness at its top to another.
pub fn hazed(picture: &Picture, air: u32, [above, below]: [f32; 2]) -> Picture {
    let height = picture.height() as f32;
    picture.recoloured(|x, y, colour| {
        let down = (y + (x + y) % 2 * 2) as f32 / height;
        let thickness = ((above + (below - above) * down * down) * 16.0) as i32 as f32 / 16.0;
        colour.mix(Colour::hex(air), thickness).faded(colour.opacity())
    })
}
