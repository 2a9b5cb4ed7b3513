//! Gathers what a frame is made from: the shipped sprites, shaders and data, with the user's edits on top.
//!
//! An assets folder holds `shaders/NAME.wgsl`, `materials/NAME.wgsl`, and a folder for each game with
//! `tuning.json`, `kinds.json`, `stage.json` and `SPRITE.png` (`SPRITE.0.png` and so on for an animation).
//! A game's `campaign` folder has its own `tuning.json` and `kinds.json`, and `stage-1.json` and so on,
//! each perhaps with a map such as `stage-1.tmx`.
//! A file that breaks or vanishes leaves the last good one in use.

mod art;
mod edits;
mod export;
mod folder;
mod loader;
#[cfg(test)]
mod tests;
mod watcher;

pub use edits::read_edits;
pub use export::export;
pub use folder::{Folder, files_in, is_asset, wrong_level};
pub use loader::AssetLoader;
pub use watcher::Watcher;

use crate::draw::Atlas;
use crate::gpu::{Renderer, Strategy};
use crate::run::Edits;
use crate::shader::{Effect, Param, Shaders};
use std::collections::BTreeMap;
use std::sync::Arc;

#[derive(Clone)]
pub struct Assets {
    pub atlas: Arc<Atlas>,
    pub shaders: Shaders,
    pub effects: Vec<Effect>,
    /// By game, what the folder has of its tuning, kinds and stages.
    pub edits: BTreeMap<String, Edits>,
    /// Each file that can't be used, with its line and cause.
    pub troubles: Vec<String>,
    /// The files that nothing uses. They may be there on purpose, so they fail nothing.
    pub notes: Vec<String>,
}

impl Assets {
    /// Those of the effects, and then of the materials.
    pub fn params(&self) -> Vec<Param> {
        Param::of_all(&self.effects, self.shaders.params(Some(&self.atlas)))
    }

    /// For after a driver has given up, which a user's effect can make it do again and again.
    pub fn drop_own_effects(&mut self) {
        for Effect { source, .. } in self.effects.extract_if(.., |effect| !effect.source.is_shipped()) {
            self.troubles
                .push(format!("{}: it is off since graphics failed. Save it to try again", source.origin));
        }
    }

    /// Gives `renderer` these shaders. Returns every trouble, with those of compiling.
    pub fn apply(&self, renderer: &mut Renderer, strategy: &'static Strategy) -> Vec<String> {
        let compiled =
            [renderer.set_batching(&self.shaders, strategy), renderer.set_post(&self.shaders, &self.effects)];
        self.troubles.iter().cloned().chain(compiled.into_iter().filter_map(Result::err)).collect()
    }
}
