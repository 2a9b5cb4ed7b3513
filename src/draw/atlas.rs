//! Packs every sprite into the one texture that a frame is drawn from.

use super::{Art, Colour, Studio};
use crate::sim::{Vec2, vec2};
use rustc_hash::FxHashMap;

/// As many cells as fit in the smallest uniform buffer that wgpu allows.
pub const MAX_CELLS: usize = 2048;
const WIDTH: i32 = 2048;
const MAX_HEIGHT: i32 = 4096;
/// The shader reads at most one texel past a cell's edge.
const PADDING: i32 = 1;

/// One frame of one sprite: where the shader finds it, and how large it is.
#[derive(Clone, Copy, Debug, Default)]
pub struct Cell {
    pub index: u16,
    pub size: Vec2,
    pub tile: bool,
}

/// Every sprite, packed into one texture.
#[derive(Debug)]
pub struct Atlas {
    pub(crate) size: [u32; 2],
    /// Premultiplied RGBA.
    pub(crate) texels: Vec<[u8; 4]>,
    /// Left, top, width and height of each cell, in texels.
    pub(crate) places: Vec<[u16; 4]>,
    /// Kept apart to spare each letter a look-up by name.
    pub(super) font: Vec<Cell>,
    /// Each owner's sprites by name. The shared ones come first.
    scopes: Vec<(String, FxHashMap<String, Vec<Cell>>)>,
}

impl Atlas {
    /// The name of the sprites that every game may use.
    pub(crate) const SHARED: &str = "cabinet";

    /// Packs the sprites of `studio` together with the font and the shapes.
    ///
    /// # Errors
    /// If they don't fit in 2048 × 4096 texels or 2,048 frames.
    pub fn new(studio: Studio) -> Result<Self, String> {
        let mut shared = Studio::shared()?;
        shared.sprites.extend(studio.sprites);
        Self::pack(&[(Self::SHARED, shared)])
    }

    /// Packs several owners' sprites. The first owner's can be seen from every scope.
    pub(crate) fn pack(studios: &[(&str, Studio)]) -> Result<Self, String> {
        let mut frames = Vec::new();
        let cells_of = |art: &Art, frames_so_far: &mut Vec<[i32; 2]>| -> Vec<Cell> {
            let first = frames_so_far.len();
            frames_so_far.extend(art.frames.iter().map(|frame| [frame.width(), frame.height()]));
            let cell = |(index, frame): (usize, &super::Picture)| Cell {
                index: index as u16,
                size: frame.size(),
                tile: art.tile,
            };
            (first..).zip(&art.frames).map(cell).collect()
        };
        let mut scopes = Vec::new();
        for (owner, studio) in studios {
            let sprites = studio.sprites.iter().map(|art| (art.name.clone(), cells_of(art, &mut frames)));
            scopes.push(((*owner).to_owned(), sprites.collect()));
        }
        let (places, height) = shelve(&frames)?;
        let mut texels = vec![[0; 4]; (WIDTH * height) as usize];
        let sprites = studios.iter().flat_map(|(_, studio)| &studio.sprites);
        let pictures = sprites.flat_map(|art| art.frames.iter().map(|frame| (frame, art.tile)));
        for ((picture, tile), place) in pictures.zip(&places) {
            let [left, top, width, height] = place.map(i32::from);
            // A tile's padding repeats its edge, and any other sprite fades into clear padding.
            let reach = if tile { PADDING } else { 0 };
            for y in -reach..height + reach {
                for x in -reach..width + reach {
                    let colour = picture.get(x.clamp(0, width - 1), y.clamp(0, height - 1));
                    texels[((top + y) * WIDTH + left + x) as usize] = premultiplied(colour);
                }
            }
        }
        let mut atlas =
            Self { size: [WIDTH as u32, height as u32], texels, places, font: Vec::new(), scopes };
        atlas.font = atlas.frames(0, "font").to_vec();
        Ok(atlas)
    }

    pub(crate) fn scope(&self, owner: &str) -> usize {
        self.scopes.iter().position(|(name, _)| name == owner).unwrap_or(0)
    }

    /// The frames of `name` as `scope` sees it: its own sprite, or else the shared one.
    pub(crate) fn frames(&self, scope: usize, name: &str) -> &[Cell] {
        let found = [scope, 0].into_iter().find_map(|scope| self.scopes.get(scope)?.1.get(name));
        found.map_or(&[], Vec::as_slice)
    }

    pub(crate) fn size_of(&self, scope: usize, name: &str) -> Vec2 {
        self.frames(scope, name).first().map_or(vec2(0.0, 0.0), |cell| cell.size)
    }
}

fn premultiplied(Colour([red, green, blue, alpha]): Colour) -> [u8; 4] {
    let scale = |channel: u8| ((u16::from(channel) * u16::from(alpha) + 127) / 255) as u8;
    [scale(red), scale(green), scale(blue), alpha]
}

/// Places frames tallest first, each on the first shelf with room. Returns them and the atlas's height.
fn shelve(sizes: &[[i32; 2]]) -> Result<(Vec<[u16; 4]>, i32), String> {
    if sizes.len() > MAX_CELLS {
        return Err(format!("{} sprite frames is past the limit of {MAX_CELLS}", sizes.len()));
    }
    let mut order: Vec<usize> = (0..sizes.len()).collect();
    order.sort_by_key(|&frame| -sizes[frame][1]);
    let mut places = vec![[0; 4]; sizes.len()];
    let mut shelves: Vec<[i32; 2]> = Vec::new();
    let mut bottom = 0;
    for frame in order {
        let [width, height] = sizes[frame];
        let room = width + 2 * PADDING;
        let shelf = shelves.iter().position(|[filled, _]| filled + room <= WIDTH).unwrap_or_else(|| {
            shelves.push([0, bottom]);
            bottom += height + 2 * PADDING;
            shelves.len() - 1
        });
        if bottom > MAX_HEIGHT || room > WIDTH {
            return Err(format!("the sprites don't fit in an atlas of {WIDTH} x {MAX_HEIGHT}"));
        }
        let [filled, top] = &mut shelves[shelf];
        places[frame] = [*filled + PADDING, *top + PADDING, width, height].map(|texels| texels as u16);
        *filled += room;
    }
    Ok((places, (bottom as u32).next_power_of_two() as i32))
}
