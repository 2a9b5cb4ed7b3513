//! The campaign's ending: dusk after the last battle, from the keep back down the road to the volcano.

mod brushes;
mod country;
mod fireworks;
mod guests;
mod keep;
mod party;
mod peaks;
mod road;
mod sky;
mod volcano;

use coinop::draw::{DrawList, Easel, Sprite, Studio};
use coinop::sim::Rect;

/// Everything under the sky that keeps still.
const LAND: Sprite = Sprite::named("ending-land");
const LAND_AREA: Rect = Rect::new(0.0, 60.0, 640.0, 300.0);

pub fn paint(studio: &mut Studio) {
    studio.later(sky::paint);
    studio.later(guests::paint);
    studio.later(party::paint);
    studio.later(|studio| {
        let mut easel = Easel::over(LAND_AREA);
        volcano::paint(studio, &mut easel);
        peaks::paint(&mut easel);
        country::paint(&mut easel);
        keep::paint(studio, &mut easel);
        studio.add_tile(LAND.name(), [easel.picture]);
    });
}

/// The ending, `seconds` after it began. The right of the canvas is left for text.
pub fn draw(list: &mut DrawList, seconds: f32) {
    sky::draw(list, seconds);
    volcano::plume(list, seconds);
    list.add(LAND, LAND_AREA.centre());
    volcano::embers(list, seconds);
    keep::draw(list, seconds);
    guests::procession(list, seconds, false);
    fireworks::draw(list, seconds);
    guests::procession(list, seconds, true);
    party::draw(list, seconds);
}
