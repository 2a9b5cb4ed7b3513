//! The order of a frame's sprites. A sprite is written once and never moved: order, cameras and groups are
//! kept as runs that point at them.

use super::Quad;
use super::camera::Transform;
use crate::sim::{Rect, Vec2};
use std::ops::Range;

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
    /// Figures and panels. No camera or shake moves it, and a game shown behind its title screen goes without it.
    Hud,
}

const HUD: usize = Layer::Hud as usize;
const LAYERS: usize = HUD + 1;

/// Sprites that follow one another on one layer, and are seen in the same way.
#[derive(Clone, Debug)]
pub struct Run {
    layer: usize,
    range: Range<usize>,
    pub transform: Transform,
    /// On the canvas.
    pub clip: Option<Rect>,
    /// The area in which they may be merged into one picture, before the transform.
    pub still: Option<Rect>,
}

#[derive(Debug)]
pub struct Layers {
    quads: [Vec<Quad>; LAYERS],
    /// Runs whose order is final. The layers' own are drawn after these.
    settled: Vec<Run>,
    closed: [Vec<Run>; LAYERS],
    /// Where the run that each layer is adding to begins.
    open: [usize; LAYERS],
    /// The transform of the open runs.
    camera: Transform,
    pub current: Layer,
}

impl Layers {
    pub fn new() -> Self {
        Self {
            quads: std::array::from_fn(|_| Vec::with_capacity(4096)),
            settled: Vec::with_capacity(128),
            closed: std::array::from_fn(|_| Vec::with_capacity(16)),
            open: [0; LAYERS],
            camera: Transform::NONE,
            current: Layer::Actors,
        }
    }

    pub fn clear(&mut self) {
        self.quads.iter_mut().for_each(Vec::clear);
        self.settled.clear();
        self.closed.iter_mut().for_each(Vec::clear);
        self.open = [0; LAYERS];
        self.camera = Transform::NONE;
        self.current = Layer::Actors;
    }

    #[inline]
    pub fn adding_to(&mut self) -> &mut Vec<Quad> {
        &mut self.quads[self.current as usize]
    }

    pub fn len(&self) -> usize {
        self.quads.iter().map(Vec::len).sum()
    }

    /// The transform of whatever is added next.
    pub fn transform(&self) -> Transform {
        self.open_run(self.current as usize).transform
    }

    /// Returns the one that was in use.
    pub fn set_camera(&mut self, camera: Transform) -> Transform {
        self.close(None);
        std::mem::replace(&mut self.camera, camera)
    }

    /// Ends each layer's run.
    pub fn close(&mut self, still: Option<Rect>) {
        for layer in 0..LAYERS {
            let run = Run { still, ..self.open_run(layer) };
            self.open[layer] = run.range.end;
            self.closed[layer].extend((!run.range.is_empty()).then_some(run));
        }
    }

    /// Fixes the order of everything so far, and returns how many runs that is.
    pub fn settle(&mut self) -> usize {
        self.close(None);
        self.closed.iter_mut().for_each(|runs| self.settled.append(runs));
        self.settled.len()
    }

    /// Scales, shifts and clips the settled runs from `first` on.
    pub fn fit(&mut self, first: usize, scale: f32, offset: Vec2, area: Rect) {
        for run in self.settled.iter_mut().skip(first) {
            run.transform = run.transform.then(scale, offset);
            let fit = |clip: Rect| Rect { min: clip.min * scale + offset, max: clip.max * scale + offset };
            run.clip = Some(run.clip.map_or(area, |inner| fit(inner).intersection(area)));
        }
    }

    /// Drops what has been added to `layer` since everything last settled.
    pub fn discard(&mut self, layer: Layer) {
        let layer = layer as usize;
        self.open[layer] = self.closed[layer].first().map_or(self.open[layer], |run| run.range.start);
        self.closed[layer].clear();
        self.quads[layer].truncate(self.open[layer]);
    }

    /// Moves everything that is between the backdrop and the HUD.
    pub fn shake(&mut self, offset: Vec2) {
        self.close(None);
        for run in self.closed[Layer::Ground as usize..HUD].iter_mut().flatten() {
            run.transform = run.transform.then(1.0, offset);
        }
    }

    /// From back to front.
    pub fn runs(&self) -> impl DoubleEndedIterator<Item = Run> {
        let of_layer = |layer: usize| self.closed[layer].iter().cloned().chain([self.open_run(layer)]);
        self.settled.iter().cloned().chain((0..LAYERS).flat_map(of_layer))
    }

    pub fn quads_of(&self, run: &Run) -> &[Quad] {
        &self.quads[run.layer][run.range.clone()]
    }

    fn open_run(&self, layer: usize) -> Run {
        let transform = if layer == HUD { Transform::NONE } else { self.camera };
        Run { layer, range: self.open[layer]..self.quads[layer].len(), transform, clip: None, still: None }
    }
}
