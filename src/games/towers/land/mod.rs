//! The landscapes: turf, roads, water, high ground, what grows on them, and the weather.
//!
//! All of it follows from the map and a stage's scenery, and none of it affects play.

mod air;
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
mod sights;
mod trees;
mod turf;
mod water;
mod waterside;
mod weather;
mod wonders;

pub use air::Air;
pub use brushes::offset;
pub use growth::growth;
pub use plateaus::HIGH_LIFT;
pub use weather::weather;

use super::map::Map;
use coinop::sim::List;
use coinop::{DrawList, Rect, Studio};
use serde::{Deserialize, Serialize};

const SHEET: &str = include_str!("../../../../assets/towers/campaign/land.txt");
const PROPS: [&str; 6] =
    ["land-reeds", "land-lily", "land-wavelet", "land-bubble", "land-bones", "land-sheep"];

/// What a stage adds to its map's landscape.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Scenery {
    pub air: Air,
    sights: List<sights::Sight, 0, 12>,
}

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
    studio.later(air::paint);
    studio.later(sights::paint);
}

/// All that is under the towers and never changes, then what floats, and what creeps.
pub fn ground(map: &Map, scenery: Option<&Scenery>, list: &mut DrawList, time: f32) {
    let (air, sights) = scenery.map_or((Air::Clear, &[][..]), |scenery| (scenery.air, &scenery.sights));
    list.still(Rect::CANVAS, |list| {
        turf::draw(map, list);
        air.shade_turf(map, list);
        sights::fields(sights, map, list);
        roads::draw(map, list);
        water::draw(map, list);
        plateaus::draw(map, list);
        bridges::draw(map, list);
        growth::outer_woods(map, list);
        air.light(map, list);
    });
    water::ripples(map, air, list, time);
    air.creep(list, time);
    sights::draw(sights, map, air, list, time);
}
