//! Packs every sprite into the one texture that a frame is drawn from.

use super::cell::{Cell, Texel};
use super::sprite::{Frames, Names};
use super::{Art, Colour, Picture, Sprite, Studio, text};

/// The narrowest that will do is used, since smaller adapters take only smaller textures.
const WIDTHS: [usize; 4] = [2048, 4096, 8192, 16_384];
/// Half of the slots that a frame can name. The rest are for materials and pieces.
const MOST_FRAMES: usize = 65_536;
/// The shader reads at most one texel past a cell's edge.
pub const PADDING: usize = 1;

/// Every sprite, packed into one texture.
#[derive(Debug)]
pub struct Atlas {
    pub(crate) width: usize,
    pub(crate) texels: Vec<Texel>,
    pub(crate) cells: Vec<Cell>,
    /// Each owner's sprites, with the shared ones. Those alone come first.
    scopes: Vec<(String, Names)>,
    /// The name and WGSL of each material that came with the sprites.
    pub(crate) materials: Vec<(String, String)>,
    /// Whether it has the art that was left for [later](Studio::later) too.
    pub(crate) is_finished: bool,
}

impl Atlas {
    /// The owner of the sprites that every game may use.
    pub(crate) const SHARED: &str = "cabinet";
    /// The owner of the sprites of a program that isn't the cabinet.
    pub(crate) const OWN: &str = "sprites";
    /// The clear cell that stands in for a sprite that doesn't exist.
    pub(super) const NOTHING: usize = 0;
    /// Rows under the sprites, which the renderer keeps for merged scenery.
    pub(crate) const SPARE_ROWS: usize = 402;

    /// Packs the sprites of `studio` together with the font and the shapes.
    ///
    /// # Errors
    /// If they are more than 65,536 frames, or don't fit in 16,384 × 16,384 texels.
    pub fn new(mut studio: Studio) -> Result<Self, String> {
        studio.finish();
        Self::pack(&[(Self::SHARED, Studio::shared()?), (Self::OWN, studio)])
    }

    /// Packs several owners' sprites. The first owner's can be seen from every scope.
    pub(crate) fn pack(studios: &[(&str, Studio)]) -> Result<Self, String> {
        let nothing = Picture::new(1, 1);
        // Made here, so that they follow an edited font.
        let outlines = text::outlines_of(&studios[0].1.frames(text::FONT.name()));
        let arts_of = |place: usize| studios[place].1.sprites.iter().chain((place == 0).then_some(&outlines));
        let sprites = (0..studios.len()).flat_map(arts_of);
        let pictures = sprites.flat_map(|art| art.frames.iter().map(|frame| (frame, art.tile)));
        let pictures: Vec<_> = std::iter::once((&nothing, false)).chain(pictures).collect();
        if pictures.len() > MOST_FRAMES {
            return Err(format!("{} sprite frames is past the limit of {MOST_FRAMES}", pictures.len()));
        }
        let sizes: Vec<_> =
            pictures.iter().map(|(frame, _)| [frame.width() as usize, frame.height() as usize]).collect();
        let (width, (places, height)) = (WIDTHS.into_iter())
            .find_map(|width| Some((width, shelve(&sizes, width)?)))
            .ok_or(format!("the sprites don't fit in an atlas of {0} x {0}", WIDTHS[WIDTHS.len() - 1]))?;
        let mut atlas = Self {
            width,
            texels: vec![[0; 4]; width * height],
            cells: Vec::with_capacity(places.len()),
            scopes: Vec::new(),
            materials: studios.iter().flat_map(|(_, studio)| studio.materials.iter().cloned()).collect(),
            is_finished: studios.iter().all(|(_, studio)| studio.is_finished()),
        };
        for ((picture, is_tile), place) in pictures.into_iter().zip(places) {
            atlas.copy_in(picture, place, is_tile);
        }
        atlas.name_cells(studios.iter().enumerate().map(|(place, (owner, _))| (*owner, arts_of(place))));
        Ok(atlas)
    }

    /// The texture's size, with its spare rows.
    pub(crate) fn size(&self) -> [u32; 2] {
        [self.width as u32, (self.height() + Self::SPARE_ROWS).next_power_of_two() as u32]
    }

    /// The rows that the sprites take.
    pub(crate) fn height(&self) -> usize {
        self.texels.len() / self.width
    }

    pub(super) fn names_of(&self, owner: &str) -> Names {
        let (_, names) = self.scopes.iter().find(|(name, _)| name == owner).unwrap_or(&self.scopes[0]);
        names.clone()
    }

    pub(super) fn rows(&self, place: [u16; 4]) -> impl Iterator<Item = &[Texel]> {
        let [left, top, width, height] = place.map(usize::from);
        (top..top + height).map(move |y| &self.texels[y * self.width + left..][..width])
    }

    fn copy_in(&mut self, picture: &Picture, place: [u16; 4], is_tile: bool) {
        let [left, top, width, _] = place.map(usize::from);
        for (y, row) in (top..).zip(picture.rows()) {
            let texels = &mut self.texels[y * self.width + left..][..width];
            texels.iter_mut().zip(row).for_each(|(texel, colour)| *texel = premultiplied(*colour));
        }
        // Any other sprite fades into clear padding.
        if is_tile {
            repeat_edges(&mut self.texels, self.width, place);
        }
        self.cells.push(Cell::new(self.cells.len(), place, is_tile, self.rows(place)));
    }

    fn name_cells<'a>(&mut self, owners: impl Iterator<Item = (&'a str, impl Iterator<Item = &'a Art>)>) {
        let (mut visible, mut shared, mut first) = (Vec::new(), None, Self::NOTHING as u32 + 1);
        for (owner, arts) in owners {
            for art in arts.filter(|art| !art.frames.is_empty()) {
                let count = art.frames.len() as u32;
                let frames = Frames { first, count, quad: self.cells[first as usize].quad };
                visible.push((Sprite::named(&art.name), frames));
                visible.extend(shared.is_none().then(|| (Sprite::built_in(&art.name), frames)));
                first += count;
            }
            self.scopes.push((owner.to_owned(), Names::new(&visible)));
            let shared = *shared.get_or_insert(visible.len());
            visible.truncate(shared);
        }
    }
}

/// Fills the padding round `place` with copies of its edges, so that tiles meet without a seam.
pub fn repeat_edges(texels: &mut [Texel], stride: usize, place: [u16; 4]) {
    let [left, top, width, height] = place.map(usize::from);
    let start_of = |y: usize| y * stride + left;
    for start in (top..top + height).map(start_of) {
        texels[start - 1] = texels[start];
        texels[start + width] = texels[start + width - 1];
    }
    for (from, to) in [(top, top - 1), (top + height - 1, top + height)] {
        texels.copy_within(start_of(from) - 1..=start_of(from) + width, start_of(to) - 1);
    }
}

fn premultiplied(Colour([red, green, blue, alpha]): Colour) -> Texel {
    [scaled(red, alpha), scaled(green, alpha), scaled(blue, alpha), alpha]
}

/// `level` times `factor`, where 255 stands for 1.
pub fn scaled(level: u8, factor: u8) -> u8 {
    ((u16::from(level) * u16::from(factor) + 127) / 255) as u8
}

/// Places frames tallest first, each on the first shelf with room. Returns them and the rows that they take.
fn shelve(sizes: &[[usize; 2]], atlas_width: usize) -> Option<(Vec<[u16; 4]>, usize)> {
    let mut order: Vec<usize> = (0..sizes.len()).collect();
    order.sort_by_key(|&frame| std::cmp::Reverse(sizes[frame][1]));
    let mut places = vec![[0; 4]; sizes.len()];
    let mut shelves: Vec<[usize; 2]> = Vec::new();
    let mut bottom = 0;
    for frame in order {
        let [width, height] = sizes[frame];
        let room = width + 2 * PADDING;
        let shelf =
            shelves.iter().position(|[filled, _]| filled + room <= atlas_width).unwrap_or_else(|| {
                shelves.push([0, bottom]);
                bottom += height + 2 * PADDING;
                shelves.len() - 1
            });
        if bottom + Atlas::SPARE_ROWS > atlas_width.max(WIDTHS[1]) || room > atlas_width {
            return None;
        }
        let [filled, top] = &mut shelves[shelf];
        places[frame] = [*filled + PADDING, *top + PADDING, width, height].map(|texels| texels as u16);
        *filled += room;
    }
    Some((places, bottom))
}
