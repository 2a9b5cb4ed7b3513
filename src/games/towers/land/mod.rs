//! The landscapes: turf, roads, water, high ground, what grows on them, and the weather.
//!
//! All of it follows from the map, and none of it affects play.

mod bridges;
mod brushes;
mod colours;
mod growth;
mod homesteads;
mod landmarks;
mod legend;
mod outline;
mod plateaus;
mod relics;
mod roads;
mod seed;
mod trees;
mod turf;
mod water;
mod weather;

pub use brushes::offset;
pub use growth::growth;
pub use plateaus::HIGH_LIFT;
pub use water::ripples;
pub use weather::weather;

use super::map::Map;
use coinop::{DrawList, Rect, Studio};

const SHEET: &str = include_str!("../../../../assets/towers/campaign/land.txt");
const PROPS: [&str; 6] =
    ["land-reeds", "land-lily", "land-wavelet", "land-bubble", "land-bones", "land-sheep"];

pub fn paint(studio: &mut Studio) {
    let sheet = Studio::new(SHEET).expect("the sheet is built in, and well formed");
    PROPS.into_iter().for_each(|name| studio.add(name, sheet.frames(name)));
    let pieces = outline::pieces();
    turf::paint(studio);
    roads::paint(studio);
    water::paint(studio, &pieces);
    plateaus::paint(studio, &pieces);
    bridges::paint(studio);
    trees::paint(studio);
    landmarks::paint(studio);
    legend::paint(studio);
}

/// Everything that lies flat and never changes.
pub fn ground(map: &Map, list: &mut DrawList) {
    list.still(Rect::CANVAS, |list| {
        turf::draw(map, list);
        roads::draw(map, list);
        water::draw(map, list);
        plateaus::draw(map, list);
        bridges::draw(map, list);
        growth::outer_woods(map, list);
    });
}
