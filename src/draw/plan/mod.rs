//! Turns a list into the quads that the GPU draws, with as few pixels as give the same picture.
//!
//! It goes from front to back, and keeps a coarse map of what is covered so far. A hidden sprite is skipped, and a
//! large one is cut into pieces that leave out its clear and hidden parts. Clipping is the same cut, so no pixel
//! has to test it.

mod outline;
mod parts;
mod polygon;
mod shape;
mod silhouette;
mod slot;
mod stills;
mod tiles;

pub use outline::Outline;
pub use slot::Slot;
pub use stills::Merged;

use super::camera::Transform;
use super::layers::Run;
use super::material::Coats;
use super::{Atlas, DrawList, Quad};
use crate::sim::{Rect, Vec2};
use rustc_hash::FxHashMap;
use shape::Shape;
use silhouette::Silhouette;
use std::sync::Arc;
use stills::Stills;
use tiles::Tiles;

/// A longer run that nothing moves or clips goes to the GPU as it is: looking at each sprite would cost more
/// than it saves.
const CROWD: usize = 4096;
/// In tiles. A smaller sprite is drawn whole.
const LEAST_TO_CUT: f32 = 40.0;
/// Keeps a frame of very many large sprites from costing more to plan than to draw.
const MOST_PIECES: usize = 4096;

/// What the renderer knows of a material, which has its place in a list for a number.
#[derive(Clone, Debug, PartialEq)]
pub struct KnownMaterial {
    pub name: String,
    /// How many texels it may paint beyond a sprite's edge.
    pub margin: f32,
}

/// Some of the known materials, a bit for each.
pub type MaterialSet = u64;

#[derive(Default)]
pub struct Plan {
    /// Whether it may skip, cut and merge. Without that, it only clips.
    pub saves_pixels: bool,
    /// The materials that the frame's pipeline has. A sprite goes without any other.
    pub materials: MaterialSet,
    quads: Vec<Quad>,
    /// Each with the number of quads that come after it, from front to back.
    crowds: Vec<(usize, Run)>,
    /// The slots that follow the atlas's own.
    pub slots: Vec<Slot>,
    /// Whatever makes the picture other than the list asks.
    pub faults: Vec<String>,
    pub stills: Stills,
    /// The page of the still that lies under everything else just as it was merged, and how many quads it took.
    bottom: Option<(usize, usize)>,
    /// By cell and magnification. Each is made when it is first needed, and most cells never need one.
    silhouettes: FxHashMap<(usize, usize), Arc<Silhouette>>,
    /// The one that the stills and silhouettes come from.
    atlas: Option<Arc<Atlas>>,
    tiles: Tiles,
    cuts: Vec<Rect>,
    first_slot: usize,
    /// Pixels to a unit.
    scale: f32,
}

impl Plan {
    pub fn materials_of(list: &DrawList, known: &[KnownMaterial]) -> MaterialSet {
        let place_of = |name: &str| known.iter().position(|material| material.name == name);
        let places = list.coats.all.iter().filter_map(|coat| place_of(&list.coats.names[coat.material]));
        places.fold(0, |set, place| set | 1 << place)
    }

    /// Plans `list` for a canvas with `scale` pixels to a unit.
    pub fn make(&mut self, list: &DrawList, scale: f32, known: &[KnownMaterial]) {
        if !self.atlas.as_ref().is_some_and(|atlas| Arc::ptr_eq(atlas, &list.atlas)) {
            self.atlas = Some(list.atlas.clone());
            self.stills.forget();
            self.silhouettes.clear();
        }
        self.quads.clear();
        self.crowds.clear();
        self.bottom = None;
        self.faults.clear();
        self.first_slot = list.atlas.cells.len();
        self.scale = scale;
        self.tiles = Tiles::over((list.canvas() * scale).round());
        self.slot_coats(list, known);
        let mut stills = std::mem::take(&mut self.stills);
        stills.start_frame();
        let mut behind = list.len();
        for run in list.layers.runs().rev() {
            let quads = list.layers.quads_of(&run);
            behind -= quads.len();
            let clip = run
                .clip
                .map(|clip| Rect { min: (clip.min * scale).round(), max: (clip.max * scale).round() });
            let is_in_place = run.transform == Transform::NONE && clip.is_none();
            let is_bottom = behind == 0 && is_in_place;
            // In a menu's small cards, merging would take longer than it ever saves.
            let is_large = clip.is_none_or(|clip| clip.size().cmpgt(self.tiles.canvas.max * 0.6).all());
            let still = run.still.filter(|_| self.saves_pixels && is_large && (quads.len() > 1 || is_bottom));
            if let Some(page) = still.and_then(|area| stills.page_of(&list.atlas, quads, area)) {
                let ((quad, cell, silhouette), before) = (stills.sprite(page), self.quads.len());
                self.add_pieces(run.transform.quad(quad), Slot::of(cell), Some(silhouette), clip);
                self.bottom = is_bottom.then_some((page, self.quads.len() - before));
            } else if quads.len() > CROWD && is_in_place {
                self.crowds.push((self.quads.len(), run));
            } else {
                quads.iter().rev().for_each(|quad| self.add(list, run.transform.quad(*quad), clip));
            }
        }
        self.stills = stills;
        self.quads.reverse();
    }

    /// The still that everything else lies on, if there is one, and how many of the first quads draw it.
    pub fn bottom(&self) -> Option<(Merged<'_>, usize)> {
        self.bottom.map(|(page, quads)| (self.stills.picture(page), quads))
    }

    /// What to draw, from back to front, without the first `skipped` quads of the bottom.
    pub fn slices<'a>(&'a self, list: &'a DrawList, skipped: usize) -> impl Iterator<Item = &'a [Quad]> {
        let count = self.quads.len();
        let crowds =
            self.crowds.iter().rev().map(move |(after, run)| (count - after, list.layers.quads_of(run)));
        let mut start = skipped;
        crowds
            .chain([(count, &[][..])])
            .flat_map(move |(end, crowd)| [&self.quads[std::mem::replace(&mut start, end)..end], crowd])
    }

    /// The corners of everything that is drawn, in units.
    pub fn outlines<'a>(&'a self, list: &'a DrawList) -> impl Iterator<Item = Outline> {
        self.slices(list, 0).flatten().filter_map(|quad| {
            let cell = list.atlas.cells.get(quad.slot());
            let slot =
                cell.map(Slot::of).or_else(|| self.slots.get(quad.slot() - self.first_slot).copied())?;
            Some(Outline::of(quad, &slot, self.scale))
        })
    }

    fn slot_coats(&mut self, list: &DrawList, known: &[KnownMaterial]) {
        self.slots.clear();
        for coat in &list.coats.all {
            let (cell, name) = (&list.atlas.cells[coat.cell], &*list.coats.names[coat.material]);
            let place = known.iter().position(|material| material.name == name);
            if place.is_none() {
                self.fault(format!("there is no material called {name}"));
            }
            let usable = place.filter(|place| self.materials & 1 << place != 0);
            self.slots.push(
                usable.map_or(Slot::of(cell), |place| Slot::coated(cell, coat, place, known[place].margin)),
            );
        }
        if list.coats.overflowed {
            self.fault(format!("a frame has room for {} different uses of materials", Coats::MOST));
        }
    }

    #[inline]
    fn add(&mut self, list: &DrawList, quad: Quad, clip: Option<Rect>) {
        let coated = quad.slot().checked_sub(self.first_slot).and_then(|coat| self.slots.get(coat));
        let mut reach = quad.size() * coated.map_or(Vec2::ONE, Slot::growth) * (self.scale / 2.0) + 1.0;
        if quad.angle != 0 {
            reach = Vec2::splat(reach.length());
        }
        let bounds = Rect::around(Vec2::from(quad.centre) * self.scale, reach * 2.0);
        let is_unseen = quad.tint[3] == 0 || !bounds.overlaps(self.tiles.canvas) || self.tiles.hide(bounds);
        if self.saves_pixels && is_unseen {
            return;
        }
        let is_large = bounds.size().element_product() > LEAST_TO_CUT * self.tiles.side * self.tiles.side;
        let is_worth_cutting = self.saves_pixels && is_large && self.slots.len() < MOST_PIECES;
        if !is_worth_cutting && clip.is_none_or(|clip| clip.encloses(bounds)) {
            return self.quads.push(quad);
        }
        if let Some(&slot) = coated {
            // A material may paint what is clear, and clear what is opaque.
            self.add_pieces(quad, slot, None, clip);
        } else if let Some(cell) = list.atlas.cells.get(quad.slot()) {
            let silhouette = is_worth_cutting.then(|| self.silhouette(&list.atlas, &quad));
            self.add_pieces(quad, Slot::of(cell), silhouette.as_deref(), clip);
        }
    }

    fn silhouette(&mut self, atlas: &Atlas, quad: &Quad) -> Arc<Silhouette> {
        let cell = &atlas.cells[quad.slot()];
        let magnified = match (quad.size() / cell.size()).element_product() {
            ..3.0 => 1,
            ..12.0 => 2,
            _ => 4,
        };
        let make = || Arc::new(Silhouette::of(cell.place[2].into(), || atlas.rows(cell.place), magnified));
        self.silhouettes.entry((quad.slot(), magnified)).or_insert_with(make).clone()
    }

    /// Adds what isn't hidden or clipped. With a silhouette, it leaves out what is clear too.
    fn add_pieces(&mut self, quad: Quad, slot: Slot, silhouette: Option<&Silhouette>, clip: Option<Rect>) {
        let window = clip.map_or(self.tiles.canvas, |clip| clip.intersection(self.tiles.canvas));
        let Some(shape) = Shape::new(quad, slot, self.scale) else { return };
        let Some(bounds) = shape.bounds(window) else { return };
        let mut cuts = std::mem::take(&mut self.cuts);
        if let Some(silhouette) = silhouette {
            shape.cut(silhouette, bounds, &self.tiles, &mut cuts);
            shape.cover(silhouette, window, &mut self.tiles);
        } else {
            self.tiles.cut(bounds, &mut cuts);
        }
        for slot in cuts.drain(..).flat_map(|cut| shape.pieces(cut)) {
            if self.first_slot + self.slots.len() == Quad::MOST_SLOTS {
                self.fault("too many sprites lie across the edges of groups, so some are left out".into());
                break;
            }
            // The piece's corners include any skirt.
            let mut piece = Quad { flags: quad.flags & !Quad::SMOOTH_EDGES, ..quad };
            piece.set_slot(self.first_slot + self.slots.len());
            self.slots.push(slot);
            self.quads.push(piece);
        }
        self.cuts = cuts;
    }

    fn fault(&mut self, fault: String) {
        if !self.faults.contains(&fault) {
            self.faults.push(fault);
        }
    }
}
