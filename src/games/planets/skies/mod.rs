//! The backdrops: Classic's deep space, and one for each region of the campaign.
//!
//! Whatever is in them is far dimmer than a neutral planet, and nothing is round and of a planet's size.

mod classic;
mod eclipse;
mod glass;
pub mod region;
mod rust;
mod shallows;
mod space;

use coinop::{DrawList, Layer, Studio};
use region::Region;
use space::Outlook;

pub fn paint(studio: &mut Studio) {
    space::paint(studio);
    classic::paint(studio);
    for paint in [shallows::paint, rust::paint, glass::paint, eclipse::paint] {
        studio.later(paint);
    }
}

/// `None` is Classic. `galaxy` counts from 1, and picks one of the region's four outlooks.
pub fn draw(list: &mut DrawList, region: Option<Region>, galaxy: u32, time: f32) {
    list.layer(Layer::Backdrop);
    let outlook = Outlook { place: galaxy.saturating_sub(1) as usize % 4, time };
    match region {
        None => classic::draw(list, time),
        Some(Region::Shallows) => shallows::draw(list, outlook),
        Some(Region::Rust) => rust::draw(list, outlook),
        Some(Region::Glass) => glass::draw(list, outlook),
        Some(Region::Eclipse) => eclipse::draw(list, outlook),
    }
}
