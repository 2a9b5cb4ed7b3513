//! Reads back what a game has drawn.

use crate::draw::{Atlas, Colour, DrawList, Quad, Sprite, Studio};
use crate::game::Cartridge;
use crate::sim::{Rect, Vec2};
use std::sync::Arc;

/// One frame of a game.
pub struct Screen {
    pub(super) list: DrawList,
}

/// One sprite on a [`Screen`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Drawn {
    /// Which frame of its animation it shows.
    pub frame: u32,
    /// In canvas units.
    pub centre: Vec2,
    /// In canvas units.
    pub size: Vec2,
    /// In radians, from 0 up to a whole turn.
    pub angle: f32,
    /// What its colours are multiplied by.
    pub tint: Colour,
    /// From 0 for whole to 255 for crumbling.
    pub damage: u8,
    /// Its pattern of cracks.
    pub seed: u8,
    /// From 0 to 255 for white.
    pub flash: u8,
}

/// An empty list with the game's sprites and the cabinet's.
#[cfg(test)]
pub fn list_for(game: &Cartridge) -> DrawList {
    DrawList::new(atlas_for(game))
}

pub(super) fn atlas_for(game: &Cartridge) -> Arc<Atlas> {
    let studios = [(Atlas::SHARED, Studio::shared().unwrap()), (game.info.id, game.studio().unwrap())];
    Arc::new(Atlas::pack(&studios).unwrap())
}

#[track_caller]
pub fn assert_legible(list: &DrawList, context: &str) {
    assert_eq!(list.missing, None, "{context}");
    let captions = list.captions.as_deref().expect("captions are on");
    let canvas = Rect::CANVAS.grown(0.01);
    for (place, caption) in captions.iter().enumerate() {
        let is_on_canvas = canvas.contains(caption.bounds.min) && canvas.contains(caption.bounds.max);
        assert!(is_on_canvas, "{context}: {caption:?}");
        let under = captions[..place].iter().find(|other| other.bounds.overlaps(caption.bounds));
        assert!(under.is_none(), "{context}: {caption:?} lies on {under:?}");
    }
}

impl Screen {
    pub(super) fn blank(game: &Cartridge, atlas: Arc<Atlas>) -> Self {
        let mut list = DrawList::new(atlas);
        list.captions = Some(Vec::new());
        list.scope(game.info.id);
        Self { list }
    }

    /// Where the first text that contains `words` stands. Fails if there is none.
    #[track_caller]
    pub fn text(&self, words: &str) -> Rect {
        let found = self.texts().find(|(text, _)| text.contains(words));
        found.unwrap_or_else(|| panic!("{words:?} is not on screen")).1
    }

    /// Every text and where it stands, except tooltips and floating labels.
    pub fn texts(&self) -> impl Iterator<Item = (&str, Rect)> {
        self.list.captions.iter().flatten().map(|caption| (&*caption.words, caption.bounds))
    }

    /// Every copy of the sprite `name`, in any frame, from back to front.
    pub fn sprites(&self, name: &str) -> Vec<Drawn> {
        let (cells, coats) = (self.list.cells_of(Sprite::named(name)), &self.list.coats);
        let drawn = |(quad, _): (Quad, _)| {
            let cell = Some(coats.cell_of(&quad)).filter(|cell| cells.contains(cell))?;
            Some(Drawn {
                frame: (cell - cells.start) as u32,
                centre: quad.centre.into(),
                size: quad.size(),
                angle: quad.radians(),
                tint: Colour(quad.tint),
                damage: if coats.is_damaged(&quad) { quad.amount } else { 0 },
                seed: quad.seed,
                flash: quad.flash,
            })
        };
        self.list.placed().filter_map(drawn).collect()
    }

    /// The centre of every sprite that is painted with the material `name`, from back to front.
    pub fn painted_with(&self, name: &str) -> Vec<Vec2> {
        let painted = self.list.placed().filter(|(quad, _)| self.list.coats.material_on(quad) == Some(name));
        painted.map(|(quad, _)| quad.centre.into()).collect()
    }

    /// How many sprites there are in all, letters included.
    pub fn sprite_count(&self) -> usize {
        self.list.len()
    }

    /// Fails, naming `context`, if a sprite is missing, or any text is off the canvas or on top of other text.
    #[track_caller]
    pub fn assert_legible(&self, context: &str) {
        assert_legible(&self.list, context);
    }
}
