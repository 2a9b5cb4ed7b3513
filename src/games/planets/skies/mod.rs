//! The backdrops: Classic's deep space, and one for each region of the campaign, with each galaxy's landmark.
//!
//! Whatever is in them is dimmer than a neutral planet, and nothing is round and of a planet's size.

mod classic;
mod eclipse;
mod glass;
pub mod landmarks;
pub mod region;
mod rust;
mod shallows;
mod space;

use coinop::{DrawList, Layer, Studio};
use landmarks::Landmark;
use region::Region;
use space::Outlook;

pub fn paint(studio: &mut Studio) {
    space::paint(studio);
    classic::paint(studio);
    for paint in [shallows::paint, rust::paint, glass::paint, eclipse::paint, landmarks::paint] {
        studio.later(paint);
    }
}

pub fn draw_classic(list: &mut DrawList, time: f32) {
    list.layer(Layer::Backdrop);
    classic::draw(list, time);
}

/// `galaxy` counts from 1, and picks one of the region's four outlooks. `lit` is the share of it that has been won.
pub fn draw(
    list: &mut DrawList,
    region: Region,
    galaxy: u32,
    landmark: Option<Landmark>,
    lit: f32,
    time: f32,
) {
    list.layer(Layer::Backdrop);
    let outlook = Outlook { place: galaxy.saturating_sub(1) as usize % 4, landmark, time };
    match region {
        Region::Shallows => shallows::draw(list, outlook),
        Region::Rust => rust::draw(list, outlook),
        Region::Glass => glass::draw(list, outlook),
        Region::Eclipse => eclipse::draw(list, outlook),
    }
    landmark.into_iter().for_each(|landmark| landmark.draw_lamps(list, lit, time));
}
