//! Merges scenery that doesn't change into one picture, in the atlas's spare rows.

use super::shape::placement;
use super::silhouette::Silhouette;
use super::{Outline, Slot};
use crate::draw::atlas::{PADDING, repeat_edges, scaled};
use crate::draw::cell::{Cell, Texel};
use crate::draw::{Atlas, Quad};
use crate::sim::{Rect, Vec2, vec2};

const PAGES: usize = 3;
const PAGE: [usize; 2] = [682, Atlas::SPARE_ROWS];

#[derive(Default)]
pub struct Stills {
    pages: Vec<Page>,
    frame: u64,
    merges: u64,
}

struct Page {
    quads: Vec<Quad>,
    area: Rect,
    cell: Cell,
    silhouette: Silhouette,
    /// With their padding.
    texels: Vec<Texel>,
    serial: u64,
    is_uploaded: bool,
    last_used: u64,
}

/// The picture of a still.
#[derive(Clone, Copy)]
pub struct Merged<'a> {
    /// No other has the same.
    pub serial: u64,
    /// In units, and so in texels.
    pub area: Rect,
    texels: &'a [Texel],
}

impl Merged<'_> {
    /// The padding counts, above and to the left.
    pub fn row(&self, y: usize) -> &[Texel] {
        let stride = self.area.size().x as usize + 2 * PADDING;
        &self.texels[y * stride..][..stride]
    }
}

impl Stills {
    pub(super) fn forget(&mut self) {
        self.pages.clear();
    }

    pub(super) fn start_frame(&mut self) {
        self.frame += 1;
    }

    /// The page that has `quads` within `area`, unless they can't be merged or none is free.
    pub(super) fn page_of(&mut self, atlas: &Atlas, quads: &[Quad], area: Rect) -> Option<usize> {
        let area = Rect { min: area.min.floor(), max: area.max.ceil() };
        let found = self.pages.iter().position(|page| page.area == area && page.quads == quads);
        let place = found.or_else(|| self.merge(atlas, quads, area))?;
        self.pages[place].last_used = self.frame;
        Some(place)
    }

    /// The one sprite that stands for a page's own.
    pub(super) fn sprite(&self, page: usize) -> (Quad, &Cell, &Silhouette) {
        let Page { area, cell, silhouette, .. } = &self.pages[page];
        (Quad { centre: area.centre().into(), ..cell.quad }, cell, silhouette)
    }

    pub(super) fn picture(&self, page: usize) -> Merged<'_> {
        let Page { serial, area, ref texels, .. } = self.pages[page];
        Merged { serial, area, texels }
    }

    /// The pictures that have been merged since it was last asked: each one's left, top, width and height, and texels.
    pub fn take_fresh(&mut self) -> impl Iterator<Item = ([usize; 4], &[Texel])> {
        self.pages.iter_mut().filter(|page| !page.is_uploaded).map(|page| {
            page.is_uploaded = true;
            let [left, top, width, height] = page.cell.place.map(usize::from);
            ([left - PADDING, top - PADDING, width + 2 * PADDING, height + 2 * PADDING], &page.texels[..])
        })
    }

    fn merge(&mut self, atlas: &Atlas, quads: &[Quad], area: Rect) -> Option<usize> {
        let [width, height] = area.size().to_array().map(|side| side as usize);
        let room = PAGE.map(|side| 1..=side - 2 * PADDING);
        let has_material = quads.iter().any(|quad| quad.slot() >= atlas.cells.len());
        let last_used = |place: &usize| self.pages.get(*place).map_or(0, |page| page.last_used);
        let place = (0..PAGES).min_by_key(last_used).filter(|place| last_used(place) < self.frame)?;
        if quads.is_empty() || has_material || !room[0].contains(&width) || !room[1].contains(&height) {
            return None;
        }
        let stride = width + 2 * PADDING;
        let mut texels = vec![[0; 4]; stride * (height + 2 * PADDING)];
        for quad in quads {
            paint(&mut texels[stride * PADDING + PADDING..], stride, area, quad, atlas);
        }
        let within =
            |left: usize, top: usize| [left + PADDING, top + PADDING, width, height].map(|side| side as u16);
        repeat_edges(&mut texels, stride, within(0, 0));
        let rows = || texels.chunks(stride).skip(PADDING).take(height).map(|row| &row[PADDING..][..width]);
        self.merges += 1;
        let page = Page {
            quads: quads.to_vec(),
            area,
            cell: Cell::new(0, within(place * PAGE[0], atlas.height()), true, rows()),
            silhouette: Silhouette::of(width, rows, 1),
            texels,
            serial: self.merges,
            is_uploaded: false,
            last_used: self.frame,
        };
        self.pages.splice(place..self.pages.len().min(place + 1), [page]);
        Some(place)
    }
}

/// Draws `quad` as the shader would, onto a picture of `area` with one texel to a unit.
fn paint(picture: &mut [Texel], stride: usize, area: Rect, quad: &Quad, atlas: &Atlas) {
    let cell = &atlas.cells[quad.slot()];
    let [left, top, ..] = cell.place.map(usize::from);
    let (to_cell, texels) =
        (placement(quad, cell.size(), 1.0).inverse(), Rect { min: Vec2::ZERO, max: cell.size() });
    let bounds = Outline::of(quad, &Slot::of(cell), 1.0).bounds().intersection(area).moved(-area.min);
    let [red, green, blue, alpha] = quad.tint;
    let coverage = if quad.has(Quad::ADDITIVE) { 0 } else { alpha };
    let tint = [scaled(red, alpha), scaled(green, alpha), scaled(blue, alpha), coverage];
    for y in bounds.min.y as usize..bounds.max.y.ceil() as usize {
        let row_start = to_cell.transform_point2(area.min + vec2(0.5, y as f32 + 0.5));
        for x in bounds.min.x as usize..bounds.max.x.ceil() as usize {
            let at = row_start + to_cell.matrix2.x_axis * x as f32;
            if texels.contains(at) {
                let texel =
                    atlas.texels[(top + at.y as u32 as usize) * atlas.width + left + at.x as u32 as usize];
                blend(&mut picture[y * stride + x], texel, quad.flash, tint);
            }
        }
    }
}

#[inline]
fn blend(under: &mut Texel, texel: Texel, flash: u8, tint: Texel) {
    if texel[3] == 255 && flash == 0 && tint == [255; 4] {
        *under = texel;
    } else if texel[3] != 0 {
        let flashed = texel.map(|level| level + scaled(texel[3] - level, flash));
        let over: Texel = std::array::from_fn(|channel| scaled(flashed[channel], tint[channel]));
        *under = std::array::from_fn(|channel| {
            over[channel].saturating_add(scaled(under[channel], 255 - over[3]))
        });
    }
}
