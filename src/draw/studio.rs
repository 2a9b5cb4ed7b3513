//! Where one owner's sprites are gathered before packing: those from its sheet, and those that code paints.

use super::{Colour, Picture, Sprite, palette, sheet, text};
use crate::sim::vec2;
use std::collections::BTreeMap;

/// A named sprite and its animation frames.
#[derive(Clone, Debug)]
pub struct Art {
    pub name: String,
    pub frames: Vec<Picture>,
    /// Copies must meet without a seam, so its edges are not smoothed.
    pub tile: bool,
}

/// The sprites of one game.
#[derive(Clone, Debug)]
pub struct Studio {
    pub(crate) sprites: Vec<Art>,
    /// Where each is in `sprites`.
    places: BTreeMap<String, usize>,
    /// Each one's name and WGSL.
    pub(crate) materials: Vec<(String, String)>,
    unpainted: Vec<fn(&mut Studio)>,
    glyphs: Vec<Picture>,
}

const FONT: &str = include_str!("../../assets/cabinet/font.txt");
const SHARED_SPRITES: &str = include_str!("../../assets/cabinet/sprites.txt");

impl Studio {
    /// Starts from a sprite sheet, in the format that `docs/adding-a-game.md` describes.
    ///
    /// # Errors
    /// The line and cause of the sheet's first mistake.
    pub fn new(sheet: &str) -> Result<Self, String> {
        let glyphs = sheet::parse(FONT)?.into_iter().flat_map(|row| row.frames).collect();
        let mut studio = Self {
            sprites: Vec::new(),
            places: BTreeMap::new(),
            materials: Vec::new(),
            unpainted: Vec::new(),
            glyphs,
        };
        sheet::parse(sheet)?.into_iter().for_each(|art| studio.insert(art));
        Ok(studio)
    }

    /// The font, shapes and particles that every game may use.
    pub(crate) fn shared() -> Result<Self, String> {
        let mut studio = Self::new(SHARED_SPRITES)?;
        let round = |size: i32, opacity: fn(f32) -> f32| {
            let radius = size as f32 / 2.0;
            Picture::from_fn(size, size, |x, y| {
                Colour::PLAIN.faded(opacity((vec2(x as f32, y as f32) + 0.5 - radius).length() / radius))
            })
        };
        let dot = Picture::from_fn(1, 1, |_, _| Colour::PLAIN);
        studio.add("font", studio.glyphs.clone());
        studio.add("block", [dot.clone()]);
        studio.insert(Art { name: "stroke".into(), frames: vec![dot], tile: false });
        studio.add("disc", [round(192, |out| (1.0 - out) * 96.0)]);
        studio.add("glow", [round(64, |out| (1.0 - out).max(0.0) * (1.0 - out))]);
        studio.add("shockwave", [round(96, |out| ((out - 0.7) / 0.26).min((1.0 - out) / 0.04))]);
        let name =
            studio.lettering("COINOP", [palette::WINE, palette::ORANGE, palette::AMBER, palette::YELLOW]);
        studio.add("coinop", [name]);
        let dusk = [palette::INK, palette::INK.mix(palette::NIGHT, 0.5), palette::NIGHT, palette::PLUM];
        studio.add(
            "dusk",
            [Picture::from_fn(320, 180, |x, y| Colour::dithered(&dusk, y as f32 / 150.0, x, y))],
        );
        Ok(studio)
    }

    /// Adds a sprite, or replaces the one of that name. A wholly opaque sprite is taken to be a tile.
    pub fn add(&mut self, name: &str, frames: impl IntoIterator<Item = Picture>) {
        let frames: Vec<_> = frames.into_iter().collect();
        self.insert(Art { name: name.to_owned(), tile: frames.iter().all(Picture::is_opaque), frames });
    }

    /// Adds a sprite with clear parts whose copies must meet without a seam, such as a strip of hills.
    pub fn add_tile(&mut self, name: &str, frames: impl IntoIterator<Item = Picture>) {
        self.insert(Art { name: name.to_owned(), frames: frames.into_iter().collect(), tile: true });
    }

    /// The frames of a sprite added so far, to paint variations from. Empty if there is no such sprite.
    pub fn frames(&self, name: &str) -> Vec<Picture> {
        self.places.get(name).map_or(Vec::new(), |&place| self.sprites[place].frames.clone())
    }

    /// A handle on one of the sprites added so far.
    ///
    /// # Errors
    /// If there is none called `name`.
    pub fn sprite<'a>(&self, name: &'a str) -> Result<Sprite<'a>, String> {
        let found = self.places.get(name).filter(|&&place| !self.sprites[place].frames.is_empty());
        found.map(|_| Sprite::named(name)).ok_or_else(|| format!("there is no sprite called {name}"))
    }

    /// Adds a [material](super::Material), or replaces the one of that name. `wgsl` defines
    /// `fn NAME(texel: Texel) -> vec4f`, as `docs/materials.md` describes.
    pub fn add_material(&mut self, name: &str, wgsl: &str) {
        self.materials.push((name.to_owned(), wgsl.to_owned()));
    }

    /// Leaves art that the menu doesn't show, such as a later stage's, to be painted once the window is open.
    ///
    /// A frame that asks for any of it sooner waits for it.
    pub fn later(&mut self, paint: fn(&mut Studio)) {
        self.unpainted.push(paint);
    }

    pub(crate) fn is_finished(&self) -> bool {
        self.unpainted.is_empty()
    }

    /// Paints what was left for later.
    pub(crate) fn finish(&mut self) {
        while !self.is_finished() {
            std::mem::take(&mut self.unpainted).into_iter().for_each(|paint| paint(self));
        }
    }

    pub(crate) fn insert(&mut self, art: Art) {
        let place = *self.places.entry(art.name.clone()).or_insert(self.sprites.len());
        match self.sprites.get_mut(place) {
            Some(replaced) => *replaced = art,
            None => self.sprites.push(art),
        }
    }

    /// Every frame of every sprite added so far.
    pub fn pictures(&self) -> impl Iterator<Item = &Picture> {
        self.sprites.iter().flat_map(|art| &art.frames)
    }

    /// `words` in heavy, raised letters 28 pixels high, for a logo. `ramp` runs from shadow to light.
    pub fn lettering(&self, words: &str, ramp: [Colour; 4]) -> Picture {
        let mut plain = Picture::new(words.len() as i32 * 8, text::LINE_ROWS);
        let mut width = 0;
        for glyph in words.chars().filter_map(|letter| self.glyphs.get(text::glyph_index(letter))) {
            // Repeating the outer columns thickens the stems and keeps the holes open.
            let last = glyph.width() - 1;
            let heavy =
                Picture::from_fn(last + 3, glyph.height(), |x, y| glyph.get((x - 1).clamp(0, last), y));
            plain.stamp(&heavy, width, 0);
            width += heavy.width() + 1;
        }
        let descends = (0..width).any(|x| !plain.get(x, 8).is_clear());
        let shape = Picture::from_fn(width - 1, if descends { 9 } else { 7 }, |x, y| plain.get(x, y));
        Self::embossed(&shape.doubled().doubled(), ramp)
    }

    /// Any shape, given a lit face, a side and an outline. `ramp` runs from shadow to light.
    pub fn embossed(shape: &Picture, ramp: [Colour; 4]) -> Picture {
        const DEPTH: i32 = 3;
        let face = shape.recoloured(|x, y, _| {
            if shape.get(x, y - 1).is_clear() {
                palette::WHITE
            } else {
                Colour::dithered(&ramp[1..], 1.1 - 1.2 * y as f32 / shape.height() as f32, x, y)
            }
        });
        let side = shape.recoloured(|_, _, _| ramp[0]);
        let mut solid = Picture::new(shape.width() + 1, shape.height() + DEPTH);
        (1..=DEPTH).for_each(|depth| solid.stamp(&side, depth / 2, depth));
        solid.stamp(&face, 0, 0);
        solid.outlined(palette::INK)
    }
}
