//! The tiles of the campaign's terrain. Light comes from the top left.
//!
//! A wall is drawn on the dual grid: a tile's corners are the centres of four cells. Its frame is
//! `mask + 16 * (column % 4 + 4 * (row % 4))`, where the mask adds 1, 2, 4 and 8 for a solid cell at the top
//! left, top right, bottom left and bottom right.

mod ember;
mod flume;
mod husk;
mod keep;
mod props;
mod quartz;
mod rings;
mod sandstone;
mod surface;
mod texture;
mod wall;

use coinop::draw::Studio;

pub fn paint(studio: &mut Studio) {
    for wall in [rings::WALL, ember::WALL, quartz::WALL, keep::WALL, flume::WALL, husk::WALL] {
        let body = (wall.body)();
        studio.add_tile(wall.name, (0..256).map(|frame| wall.tile(&body, frame)));
    }
    studio.add_tile("soft-rock", (0..sandstone::VARIANTS).map(sandstone::cell));
    props::paint(studio);
}
