//! Brushes for scenery, which work in the canvas's own coordinates so that layers line up.

use coinop::draw::{Colour, Picture, noise, scatter};
use coinop::sim::{Rect, Vec2, vec2};

/// What the cannon stands on.
pub const GROUND: Rect = Rect::new(0.0, 338.0, 640.0, 22.0);

type Point = (i32, i32);

pub fn point(x: i32, y: i32) -> Vec2 {
    vec2(x as f32, y as f32)
}

/// A picture of one part of the canvas. Painting with a clear colour leaves it as it was.
pub struct Sheet {
    pub picture: Picture,
    corner: Point,
}

impl Sheet {
    pub fn over(area: Rect) -> Self {
        let picture = Picture::new(area.size().x as i32, area.size().y as i32);
        Self { picture, corner: (area.min.x as i32, area.min.y as i32) }
    }

    pub fn set(&mut self, x: i32, y: i32, colour: Colour) {
        if !colour.is_clear() {
            self.picture.set(x - self.corner.0, y - self.corner.1, colour);
        }
    }

    pub fn fill(&mut self, left: i32, top: i32, width: i32, height: i32, colour: Colour) {
        self.picture.fill(left - self.corner.0, top - self.corner.1, width, height, colour);
    }

    /// Paints the rectangle whose left, top, width and height are given.
    pub fn shade(&mut self, [left, top, width, height]: [i32; 4], ink: impl Fn(i32, i32) -> Colour) {
        for y in top..top + height {
            (left..left + width).for_each(|x| self.set(x, y, ink(x, y)));
        }
    }

    /// Paints everything below `crest`. `ink` is also told how far below it each pixel lies.
    pub fn land(&mut self, crest: impl Fn(i32) -> f32, ink: impl Fn(i32, i32, i32) -> Colour) {
        for x in self.corner.0..self.corner.0 + self.picture.width() {
            let top = crest(x) as i32;
            (top..self.corner.1 + self.picture.height()).for_each(|y| self.set(x, y, ink(x, y, y - top)));
        }
    }

    pub fn line(&mut self, from: Point, to: Point, colour: Colour) {
        let steps = (to.0 - from.0).abs().max((to.1 - from.1).abs()).max(1);
        for step in 0..=steps {
            let at = point(from.0, from.1).lerp(point(to.0, to.1), step as f32 / steps as f32) + 0.5;
            self.set(at.x as i32, at.y as i32, colour);
        }
    }

    /// `ink` is also told where each pixel lies, in radii from the centre.
    pub fn oval(&mut self, (x, y): Point, (wide, tall): Point, ink: impl Fn(Vec2, i32, i32) -> Colour) {
        self.shade([x - wide, y - tall, wide * 2, tall * 2], |column, row| {
            let at = (point(column - x, row - y) + 0.5) / point(wide, tall);
            if at.length_squared() < 1.0 { ink(at, column, row) } else { Colour::CLEAR }
        });
    }

    pub fn polygon(&mut self, corners: &[Point], ink: impl Fn(i32, i32) -> Colour) {
        for y in self.corner.1..self.corner.1 + self.picture.height() {
            let sides = corners.iter().zip(corners.iter().cycle().skip(1));
            let mut crossings: Vec<i32> = sides
                .filter(|(from, to)| (from.1 <= y) != (to.1 <= y))
                .map(|(from, to)| from.0 + (to.0 - from.0) * (y - from.1) / (to.1 - from.1))
                .collect();
            crossings.sort_unstable();
            for span in crossings.chunks(2) {
                self.shade([span[0], y, span[1] - span[0], 1], &ink);
            }
        }
    }
}

/// `STEPS` colours, evenly spaced from `dark` to `light`.
pub fn ramp<const STEPS: usize>(dark: Colour, light: Colour) -> [Colour; STEPS] {
    std::array::from_fn(|step| dark.mix(light, step as f32 / (STEPS - 1) as f32))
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
