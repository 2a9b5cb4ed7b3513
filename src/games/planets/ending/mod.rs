//! The campaign's ending: the first sunrise over Juniper's garden, under a galaxy that is lighting up again.

mod dawn;
mod garden;
mod homecoming;
mod spiral;

use coinop::draw::{DrawList, Studio};

pub fn paint(studio: &mut Studio) {
    studio.later(dawn::paint);
    studio.later(spiral::paint);
    studio.later(garden::paint);
}

/// The ending, `seconds` after it began. The right of the canvas is left for text.
pub fn draw(list: &mut DrawList, seconds: f32) {
    dawn::draw_sky(list, seconds);
    spiral::draw(list, seconds);
    dawn::draw_sun(list, seconds);
    homecoming::draw(list, seconds);
    garden::draw(list, seconds);
}
