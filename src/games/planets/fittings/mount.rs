//! The planet that a fitting stands on, and how parts are cut to fit it.

use coinop::draw::SpriteMut;
use coinop::{Colour, DrawList, Picture, Sprite, Vec2, vec2};

/// A part that goes round a planet has a frame for each of these radii.
pub const SIZES: [f32; 5] = [11.0, 13.0, 15.0, 17.0, 19.0];
/// Towards the light.
pub const SUN: Vec2 = vec2(-0.707, -0.707);

/// A planet, and its owner's livery.
#[derive(Clone, Copy, Debug)]
pub struct Mount {
    pub at: Vec2,
    pub radius: f32,
    pub main: Colour,
    pub light: Colour,
    /// In seconds.
    pub time: f32,
}

impl Mount {
    /// The place of the nearest of [`SIZES`].
    pub(super) fn size(self) -> u32 {
        SIZES[1..].iter().filter(|&&size| self.radius > size - 1.0).count() as u32
    }

    /// Adds an upright part near `offset` from the centre, with its pixels in line with the globe's.
    pub(super) fn fix<'a>(self, list: &'a mut DrawList, part: Sprite, offset: Vec2) -> SpriteMut<'a> {
        let half = list.size(part) / 2.0;
        list.add(part, self.at + (offset - half).round() + half)
    }
}

/// The band from `inner` to `outer` units out. `ink` is told the way to each pixel from the centre, and how far.
pub fn band(inner: f32, outer: f32, ink: impl Fn(Vec2, f32) -> Colour) -> Picture {
    Picture::from_fn(2 * outer as i32, 2 * outer as i32, |x, y| {
        let at = vec2(x as f32, y as f32) + 0.5 - outer;
        let out = at.length();
        if (inner..outer).contains(&out) { ink(at / out, out) } else { Colour::CLEAR }
    })
}
