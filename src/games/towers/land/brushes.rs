//! What the painters share.

use super::super::map::Season;
use super::colours::{Land, land};
use super::seed::VARIANTS;
use coinop::draw::{Easel, Point, scatter};
use coinop::{Colour, Picture, Vec2, vec2};

/// The frames of a seasonal sprite, in the order that `seed::variant` expects.
pub fn seasonal(paint: fn(&Land, u32) -> Picture) -> impl Iterator<Item = Picture> {
    Season::ALL.into_iter().flat_map(move |season| (0..VARIANTS).map(move |seed| paint(&land(season), seed)))
}

/// From the middle of a picture of this size to the middle of a pixel.
pub fn offset(x: i32, y: i32, width: i32, height: i32) -> Vec2 {
    vec2(x as f32 + 0.5, y as f32 + 0.5) - vec2(width as f32, height as f32) / 2.0
}

/// A lump with a mottled surface, and a dark edge to part it from those behind.
pub fn boulder(easel: &mut Easel, (x, y): Point, radii: Point, ramp: &[Colour]) {
    easel.oval((x, y + 1), radii, |_, _, _| ramp[0]);
    easel.lump((x, y), radii, |light, x, y| Colour::stepped(ramp, light + scatter(x / 2, y, 3) * 0.2));
}
