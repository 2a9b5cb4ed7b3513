//! What every lake has.

use coinop::{Colour, DrawList, Studio};

pub struct Scene {
    pub name: &'static str,
    /// The tint on the hunter and his dog. Ducks go without, to stand out.
    pub light: Colour,
    /// The light behind each duck, which keeps its dark feathers apart from a dark sky.
    pub halo: Colour,
    /// Draws everything behind the ducks, at a time in seconds.
    pub backdrop: fn(&mut DrawList, f32),
    /// Draws what is in front of them, which is too small or too low to hide one.
    pub weather: fn(&mut DrawList, f32),
    pub(super) paint: fn(&mut Studio),
}
