//! A frame in the terms of version 1's `sprite.wgsl`, which people have exported and edited: whole sprites, a table
//! of 2,048 cells, 16 clip rectangles, and damage for the only material. The tables are filled anew for each frame.

use super::blueprint::View;
use crate::draw::{DrawList, Outline, Quad, Slot};
use crate::sim::{Rect, Vec2};

const CELLS: usize = Quad::SLOTS_A_PAGE;
const CLIPS: usize = 16;
const LONGEST_SIDE: f32 = 4095.9;
pub const CELLS_BYTES: usize = CELLS * size_of::<[u16; 4]>();
/// The clip rectangles follow the fields that today's view has.
pub const VIEW_BYTES: usize = size_of::<View>() + CLIPS * size_of::<[f32; 4]>();

#[derive(Default)]
pub struct Translation {
    pub quads: Vec<Quad>,
    /// Left, top, width and height.
    pub cells: Vec<[u16; 4]>,
    /// Left, top, right and bottom.
    pub clips: Vec<[f32; 4]>,
    pub faults: Vec<String>,
    /// For each of the atlas's cells, its place in `cells`.
    places: Vec<Option<u16>>,
}

impl Translation {
    pub fn make(&mut self, list: &DrawList) {
        self.quads.clear();
        self.cells.clear();
        self.clips.clear();
        self.faults.clear();
        self.places.clear();
        self.places.resize(list.atlas.cells.len(), None);
        let canvas = Rect { min: Vec2::ZERO, max: list.canvas() };
        self.clip(canvas);
        for (mut quad, clip) in list.placed() {
            let Some(cell) = self.cell(list, &quad) else { continue };
            if !list.coats.is_damaged(&quad) {
                quad.amount = 0;
            }
            if quad.size().max_element() > LONGEST_SIDE {
                self.fault("sprites of 4,096 units");
            }
            quad.set_size(quad.size().min(Vec2::splat(LONGEST_SIDE)));
            quad.set_slot(cell.into());
            quad.page = self.clip(clip.unwrap_or(canvas));
            self.quads.push(quad);
        }
    }

    pub fn outlines(list: &DrawList, scale: f32) -> impl Iterator<Item = Outline> {
        list.placed().filter_map(move |(quad, _)| {
            Some(Outline::of(
                &quad,
                &Slot::untrimmed(list.atlas.cells.get(list.coats.cell_of(&quad))?),
                scale,
            ))
        })
    }

    fn cell(&mut self, list: &DrawList, quad: &Quad) -> Option<u16> {
        let cell = list.coats.cell_of(quad);
        if self.places.get(cell)?.is_none() {
            if self.cells.len() == CELLS {
                self.fault("2,048 different pictures");
                return None;
            }
            self.places[cell] = Some(self.cells.len() as u16);
            self.cells.push(list.atlas.cells[cell].place);
        }
        self.places[cell]
    }

    fn clip(&mut self, Rect { min, max }: Rect) -> u8 {
        let sides = [min.x, min.y, max.x, max.y];
        let known = self.clips.iter().position(|known| *known == sides);
        if known.is_none() && self.clips.len() == CLIPS {
            self.fault("15 groups");
            return 0;
        }
        known.unwrap_or_else(|| {
            self.clips.push(sides);
            self.clips.len() - 1
        }) as u8
    }

    fn fault(&mut self, limit: &str) {
        if self.faults.is_empty() {
            self.faults.push(format!(
                "a sprite.wgsl from version 1 can draw at most {limit} in a frame. Export it again"
            ));
        }
    }
}
