//! One frame's sprites, in drawing order.

use super::{Atlas, Cell, Sprite, SpriteMut};
use crate::sim::{CANVAS, Rect, Vec2};
use std::sync::Arc;

/// How many clip rectangles a frame may have. The shader's array is as long.
pub const MAX_CLIPS: usize = 16;

/// Back to front. Within a layer, sprites are drawn in the order that they were added.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Layer {
    /// Sky and scenery. It never shakes, so its edges never show.
    Backdrop,
    /// Whatever actors stand on or pass over.
    Ground,
    /// The player and everything that it plays against.
    Actors,
    /// Particles and glows.
    Effects,
    /// Shots and foreground, which no explosion may hide.
    Front,
    /// Figures and panels. It never shakes, and a game shown behind its title screen goes without it.
    Hud,
}

const LAYERS: usize = Layer::Hud as usize + 1;

/// A piece of text that was drawn, for tests that read the screen.
#[derive(Clone, Debug)]
pub struct Caption {
    pub words: String,
    pub bounds: Rect,
}

/// Collects a frame. Clear it and fill it again each frame: once it has grown, it allocates nothing.
#[derive(Debug)]
pub struct DrawList {
    pub(super) atlas: Arc<Atlas>,
    pub(super) scope: usize,
    /// Sprites whose order is settled. The layers are drawn after these.
    settled: Vec<Sprite>,
    layers: [Vec<Sprite>; LAYERS],
    layer: Layer,
    clips: Vec<Rect>,
    /// Whether any sprite is damaged, flashing or clipped.
    pub(crate) has_effects: bool,
    /// Where text is formatted.
    pub(super) scratch: String,
    /// While this is `Some`, all text is noted here too.
    pub(crate) captions: Option<Vec<Caption>>,
    /// The first sprite that was asked for and doesn't exist.
    pub(crate) missing: Option<String>,
}

impl DrawList {
    /// An empty list that takes its sprites from `atlas`.
    pub fn new(atlas: Arc<Atlas>) -> Self {
        Self {
            atlas,
            scope: 0,
            settled: Vec::with_capacity(8192),
            layers: std::array::from_fn(|_| Vec::with_capacity(4096)),
            layer: Layer::Actors,
            clips: Vec::with_capacity(MAX_CLIPS),
            scratch: String::with_capacity(256),
            has_effects: false,
            captions: None,
            missing: None,
        }
    }

    /// Empties the list for the next frame.
    pub fn clear(&mut self) {
        self.settled.clear();
        self.layers.iter_mut().for_each(Vec::clear);
        self.captions.iter_mut().for_each(Vec::clear);
        self.clips.clear();
        self.layer = Layer::Actors;
        self.scope = 0;
        self.has_effects = false;
    }

    /// Chooses the layer that takes what is added from now on.
    pub fn layer(&mut self, layer: Layer) {
        self.layer = layer;
    }

    /// Adds the sprite called `name`, at its own size, centred on `at`.
    pub fn sprite(&mut self, name: &str, at: Vec2) -> SpriteMut<'_> {
        self.frame(name, 0, at)
    }

    /// Adds one frame of an animation. Numbers past the last frame wrap round.
    pub fn frame(&mut self, name: &str, frame: u32, at: Vec2) -> SpriteMut<'_> {
        let cell = self.cell(name, frame);
        self.place(cell, at)
    }

    /// The size of a sprite's first frame, in units.
    pub fn size_of(&self, name: &str) -> Vec2 {
        self.atlas.size_of(self.scope, name)
    }

    /// How many sprites it holds.
    pub fn len(&self) -> usize {
        self.runs().map(<[Sprite]>::len).sum()
    }

    /// Whether it holds none.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Draws a whole canvas, scaled by `scale` about the centre of `area` and clipped to it, over
    /// everything added so far. This is how a menu card holds a live game within the same draw.
    pub fn group(&mut self, area: Rect, scale: f32, draw: impl FnOnce(&mut Self)) {
        self.settle();
        let (first_sprite, first_clip) = (self.settled.len(), self.clips.len());
        let first_caption = self.captions.as_ref().map_or(0, Vec::len);
        let (layer, scope) = (self.layer, self.scope);
        draw(self);
        self.settle();
        self.layer = layer;
        self.scope = scope;
        self.has_effects = true;
        self.captions.iter_mut().for_each(|captions| captions.truncate(first_caption));

        let fit = |point: Vec2| (point - CANVAS / 2.0) * scale + area.centre();
        for inner in &mut self.clips[first_clip..] {
            *inner = Rect { min: fit(inner.min).max(area.min), max: fit(inner.max).min(area.max) };
        }
        // Clip 0 is the whole canvas, and is also what a group gets when there are no more.
        let mut clip = 0;
        if self.clips.len() + 1 < MAX_CLIPS {
            self.clips.push(area);
            clip = self.clips.len() as u8;
        }
        let fit_and_cull = |sprite: &mut Sprite| {
            let (centre, size) = (fit(sprite.centre.into()), sprite.size() * scale);
            sprite.centre = centre.into();
            sprite.set_size(size);
            sprite.clip = if sprite.clip == 0 { clip } else { sprite.clip };
            // Grown by enough for the sprite at any angle.
            !area.grown(size.element_sum() / 2.0 + 1.0).contains(centre)
        };
        self.settled.extract_if(first_sprite.., fit_and_cull).for_each(drop);
    }

    pub(crate) fn frames_of(&self, name: &str) -> &[Cell] {
        self.atlas.frames(self.scope, name)
    }

    /// Looks a frame up once, for a loop that places it many times.
    pub(crate) fn cell(&mut self, name: &str, frame: u32) -> Cell {
        let frames = self.atlas.frames(self.scope, name);
        if frames.is_empty() {
            if self.missing.is_none() {
                log::warn!("there is no sprite called {name}");
                self.missing = Some(name.to_owned());
            }
            return Cell::default();
        }
        frames[frame as usize % frames.len()]
    }

    #[inline]
    pub(crate) fn place(&mut self, cell: Cell, at: Vec2) -> SpriteMut<'_> {
        let sprite = self.layers[self.layer as usize].push_mut(Sprite::new(cell, at));
        SpriteMut { sprite, list_has_effects: &mut self.has_effects }
    }

    /// Adds finished records, which is the fastest way to fill a list.
    pub(crate) fn extend(&mut self, sprites: impl Iterator<Item = Sprite>) {
        self.layers[self.layer as usize].extend(sprites);
    }

    /// Looks names up among `owner`'s sprites first.
    pub(crate) fn scope(&mut self, owner: &str) {
        self.scope = self.atlas.scope(owner);
    }

    /// Fixes the order of everything so far, so that whatever follows is drawn over it on any layer.
    pub(crate) fn settle(&mut self) {
        for layer in &mut self.layers {
            self.settled.append(layer);
        }
    }

    /// Drops what has been added to `layer` since the list last settled.
    pub(crate) fn discard(&mut self, layer: Layer) {
        self.layers[layer as usize].clear();
    }

    /// Moves everything between the backdrop and the HUD.
    pub(super) fn shake(&mut self, offset: Vec2) {
        for sprite in self.layers[Layer::Ground as usize..Layer::Hud as usize].iter_mut().flatten() {
            sprite.centre = (Vec2::from(sprite.centre) + offset).into();
        }
    }

    pub(crate) fn atlas(&self) -> &Arc<Atlas> {
        &self.atlas
    }

    /// The sprites, as slices to be drawn one after another.
    pub(crate) fn runs(&self) -> impl Iterator<Item = &[Sprite]> {
        std::iter::once(&self.settled).chain(&self.layers).map(Vec::as_slice)
    }

    pub(crate) fn clips(&self) -> impl Iterator<Item = Rect> {
        std::iter::once(Rect::CANVAS).chain(self.clips.iter().copied())
    }
}
