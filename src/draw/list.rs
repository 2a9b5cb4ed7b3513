//! One frame's sprites, in drawing order.

use super::camera::Transform;
use super::layers::Layers;
use super::material::Coats;
use super::sprite::Names;
use super::{Atlas, Camera, Layer, Material, Quad, Sprite, SpriteMut, Stamp};
use crate::sim::{CANVAS, Rect, Vec2};
use rayon::prelude::*;
use std::sync::Arc;

/// Waking a thread costs about as much as adding this many sprites.
const LEAST_FOR_A_THREAD: usize = 65_536;

/// A piece of text that was drawn, for tests that read the screen.
#[derive(Clone, Debug)]
pub struct Caption {
    pub words: String,
    pub bounds: Rect,
}

/// Collects a frame. Clear it and fill it again each frame: once it has grown, it allocates nothing.
#[derive(Debug)]
pub struct DrawList {
    pub(crate) atlas: Arc<Atlas>,
    /// The sprites of the owner who is drawing.
    names: Names,
    pub(crate) layers: Layers,
    pub(crate) coats: Coats,
    canvas: Vec2,
    /// What materials take for the time, if not the renderer's own clock.
    pub(crate) seconds: Option<f32>,
    /// Where text is formatted.
    pub(super) scratch: String,
    /// While this is `Some`, all text is noted here too.
    pub(crate) captions: Option<Vec<Caption>>,
    /// The first sprite that was asked for and doesn't exist.
    pub(crate) missing: Option<String>,
    /// Its names may be another machine's words, which must stay off the terminal.
    pub(crate) is_discreet: bool,
}

impl DrawList {
    /// An empty list that takes its sprites from `atlas`, for the cabinet's [`CANVAS`].
    pub fn new(atlas: Arc<Atlas>) -> Self {
        Self::with_canvas(atlas, CANVAS)
    }

    /// An empty list for a canvas of another size, in units.
    pub fn with_canvas(atlas: Arc<Atlas>, canvas: Vec2) -> Self {
        Self {
            names: atlas.names_of(Atlas::OWN),
            coats: Coats::after(atlas.cells.len()),
            atlas,
            layers: Layers::new(),
            canvas: canvas.max(Vec2::ONE),
            seconds: None,
            scratch: String::with_capacity(256),
            captions: None,
            missing: None,
            is_discreet: false,
        }
    }

    /// Empties the list for the next frame.
    pub fn clear(&mut self) {
        self.layers.clear();
        self.coats.clear();
        self.captions.iter_mut().for_each(Vec::clear);
        self.seconds = None;
        self.scope(Atlas::OWN);
    }

    /// The size of its canvas, in units.
    pub fn canvas(&self) -> Vec2 {
        self.canvas
    }

    /// Chooses the layer that takes what is added from now on.
    #[inline]
    pub fn layer(&mut self, layer: Layer) {
        self.layers.current = layer;
    }

    /// Shows what is added from now on through `camera`, or with `None` as it is. [`Layer::Hud`] never moves.
    ///
    /// A game's particles are seen through the camera that it leaves in place.
    pub fn camera(&mut self, camera: impl Into<Option<Camera>>) {
        self.layers.set_camera(camera.into().map_or(Transform::NONE, |camera| camera.transform(self.canvas)));
    }

    /// Sets the time that this frame's materials see. A game's is its own clock, and a sketch's runs from its start.
    pub fn time(&mut self, seconds: f32) {
        self.seconds = Some(seconds);
    }

    /// Adds `sprite` at its own size, centred on `at`.
    #[inline(always)]
    pub fn add(&mut self, sprite: Sprite, at: Vec2) -> SpriteMut<'_> {
        let found = look_up(&self.names, &self.atlas, sprite);
        let model =
            found.unwrap_or_else(|| miss(&mut self.missing, &self.atlas, sprite.name(), self.is_discreet));
        let quad = self.layers.adding_to().push_mut(*model);
        quad.centre = at.into();
        SpriteMut { quad, coats: &mut self.coats }
    }

    /// Adds the sprite called `name`. It is [`Self::add`] with a handle that is made on the spot.
    #[inline]
    pub fn sprite(&mut self, name: &str, at: Vec2) -> SpriteMut<'_> {
        self.add(Sprite::named(name), at)
    }

    /// Adds one frame of the animation called `name`. Numbers past the last frame wrap round.
    #[inline]
    pub fn frame(&mut self, name: &str, frame: u32, at: Vec2) -> SpriteMut<'_> {
        self.add(Sprite::named(name).frame(frame), at)
    }

    /// Looks `sprite` up, to add many copies of it.
    #[inline]
    pub fn stamp(&mut self, sprite: Sprite) -> Stamp {
        let found = look_up(&self.names, &self.atlas, sprite);
        Stamp(*found.unwrap_or_else(|| miss(&mut self.missing, &self.atlas, sprite.name(), self.is_discreet)))
    }

    /// The same, painted with `material`.
    pub fn stamp_of(&mut self, sprite: Sprite, material: Material) -> Stamp {
        let mut stamp = self.stamp(sprite);
        self.coats.apply(&mut stamp.0, &material);
        stamp
    }

    /// Adds many sprites at once, in order.
    #[inline]
    pub fn extend(&mut self, stamps: impl IntoIterator<Item = Stamp>) {
        self.layers.adding_to().extend(stamps.into_iter().map(|Stamp(quad)| quad));
    }

    /// Adds many sprites at once, in order, and on several threads when there are very many.
    pub fn par_extend(&mut self, stamps: impl IndexedParallelIterator<Item = Stamp>) {
        self.layers.adding_to().par_extend(stamps.with_min_len(LEAST_FOR_A_THREAD).map(|Stamp(quad)| quad));
    }

    /// The size of a sprite's frame, in units.
    pub fn size(&self, sprite: Sprite) -> Vec2 {
        look_up(&self.names, &self.atlas, sprite).map_or(Vec2::ZERO, Quad::size)
    }

    /// The size of the first frame of the sprite called `name`, in units.
    pub fn size_of(&self, name: &str) -> Vec2 {
        self.size(Sprite::named(name))
    }

    /// How many frames a sprite has.
    pub fn frame_count(&self, sprite: Sprite) -> u32 {
        self.cells_of(sprite).len() as u32
    }

    /// How many sprites it holds.
    pub fn len(&self) -> usize {
        self.layers.len()
    }

    /// Whether it holds none.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Draws a whole canvas, scaled by `scale` about the centre of `area` and clipped to it, over
    /// everything added so far. This is how a menu card holds a live game within the same draw.
    pub fn group(&mut self, area: Rect, scale: f32, draw: impl FnOnce(&mut Self)) {
        let first_run = self.layers.settle();
        let first_caption = self.captions.as_ref().map_or(0, Vec::len);
        let (layer, names) = (self.layers.current, self.names.clone());
        let camera = self.layers.set_camera(Transform::NONE);
        draw(self);
        self.layers.settle();
        self.layers.fit(first_run, scale, area.centre() - self.canvas / 2.0 * scale, area);
        self.layers.set_camera(camera);
        self.layers.current = layer;
        self.names = names;
        self.captions.iter_mut().for_each(|captions| captions.truncate(first_caption));
    }

    /// Draws scenery that is the same from frame to frame. The renderer merges it into one picture of
    /// `area`, at one texel to a unit, and merges it again whenever it changes.
    ///
    /// Whatever lies outside `area` may be left out. `docs/renderer.md` says what can be merged.
    pub fn still(&mut self, area: Rect, draw: impl FnOnce(&mut Self)) {
        self.layers.close(None);
        draw(self);
        self.layers.close(Some(area));
    }

    /// Draws something that is laid out for [`CANVAS`] over everything so far, whatever this list's canvas.
    pub(crate) fn on_top(&mut self, draw: impl FnOnce(&mut Self)) {
        let canvas = std::mem::replace(&mut self.canvas, CANVAS);
        self.group(Rect { min: Vec2::ZERO, max: canvas }, (canvas / CANVAS).min_element(), draw);
        self.canvas = canvas;
    }

    /// Looks names up among `owner`'s sprites first.
    pub(crate) fn scope(&mut self, owner: &str) {
        self.names = self.atlas.names_of(owner);
    }

    /// Fixes the order of everything so far, so that whatever follows is drawn over it on any layer, with no camera.
    pub(crate) fn settle(&mut self) {
        self.layers.settle();
        self.camera(None);
    }

    /// Drops what has been added to `layer` since the list last settled.
    pub(crate) fn discard(&mut self, layer: Layer) {
        self.layers.discard(layer);
    }

    /// Whether what is added next lands where it is put.
    pub(super) fn is_unmoved(&self) -> bool {
        self.layers.transform() == Transform::NONE
    }

    pub(crate) fn cells_of(&self, sprite: Sprite) -> std::ops::Range<usize> {
        self.names
            .get(sprite)
            .map_or(0..0, |frames| frames.first as usize..(frames.first + frames.count) as usize)
    }

    /// Every sprite as it lies on the canvas, from back to front, with its clip rectangle.
    pub(crate) fn placed(&self) -> impl Iterator<Item = (Quad, Option<Rect>)> {
        self.layers.runs().flat_map(|run| {
            self.layers.quads_of(&run).iter().map(move |quad| (run.transform.quad(*quad), run.clip))
        })
    }
}

#[inline(always)]
fn look_up<'a>(names: &'a Names, atlas: &'a Atlas, sprite: Sprite) -> Option<&'a Quad> {
    let frames = names.get(sprite)?;
    Some(match sprite.frame {
        0 => &frames.quad,
        later => &atlas.cells[(frames.first + later % frames.count) as usize].quad,
    })
}

#[cold]
fn miss<'a>(missing: &mut Option<String>, atlas: &'a Atlas, name: &str, is_discreet: bool) -> &'a Quad {
    if missing.is_none() {
        *missing = Some(name.to_owned());
        // An unfinished atlas's may be on its way.
        if atlas.is_finished && !is_discreet {
            log::warn!("there is no sprite called {name}");
        }
    }
    &atlas.cells[Atlas::NOTHING].quad
}
