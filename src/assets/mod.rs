//! Gathers what a frame is made from: the shipped sprites, shaders and data, with the user's edits on top.
//!
//! An assets folder holds `shaders/NAME.wgsl`, and a folder for each game with `tuning.json`, `kinds.json`,
//! `stage.json` and `SPRITE.png` (`SPRITE.0.png` and so on for an animation).
//! A file that breaks or vanishes leaves the last good one in use.

mod edits;
mod export;
mod folder;
mod watcher;

pub use edits::read_edits;
pub use export::export;
pub use folder::{Folder, files_in, is_asset, wrong_level};
pub use watcher::Watcher;

use crate::draw::{Atlas, Picture, Studio};
use crate::game::Cartridge;
use crate::gpu::{BUILT_IN_POSTS, Renderer, SHIPPED_SHADERS, Shaders, Source, Strategy};
use crate::run::Edits;
use crate::store;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

const MAX_SPRITE_SIDE: u32 = 640;

#[derive(Clone)]
pub struct Assets {
    pub atlas: Arc<Atlas>,
    pub shaders: Shaders,
    pub post: Option<Source>,
    /// By game, what the folder has of its tuning, kinds and stage.
    pub edits: BTreeMap<String, Edits>,
    /// Each file that can't be used, with its line and cause.
    pub troubles: Vec<String>,
    /// The files that nothing uses. They may be there on purpose, so they fail nothing.
    pub notes: Vec<String>,
}

impl Assets {
    /// Gives `renderer` these shaders. Returns every trouble, with those of compiling.
    pub fn apply(&self, renderer: &mut Renderer, strategy: &'static Strategy) -> Vec<String> {
        let compiled = [
            renderer.set_batching(&self.shaders, strategy),
            renderer.set_post(&self.shaders, self.post.clone()),
        ];
        self.troubles.iter().cloned().chain(compiled.into_iter().filter_map(Result::err)).collect()
    }
}

pub struct AssetLoader {
    catalogue: Vec<Cartridge>,
    folder: Option<PathBuf>,
    /// `off`, the name of a built-in effect, or a file.
    pub post: String,
    /// Sprites that every scope can see, besides the cabinet's own.
    pub extra: Option<Studio>,
    pictures: BTreeMap<PathBuf, Picture>,
    last: Option<Assets>,
}

impl AssetLoader {
    pub fn new(catalogue: &[Cartridge], folder: Option<&Path>) -> Self {
        let (catalogue, folder) = (catalogue.to_vec(), folder.map(Path::to_owned));
        Self { catalogue, folder, post: "off".into(), extra: None, pictures: BTreeMap::new(), last: None }
    }

    /// Reads everything again. It fails only if the shipped sprites themselves are unusable.
    pub fn gather(&mut self) -> Result<Assets, String> {
        let (mut troubles, mut notes) = (Vec::new(), Vec::new());
        let mut folder = self.folder.as_deref().map(Folder::open);
        let atlas = self.atlas(folder.as_mut(), &mut troubles)?;
        let blank = || Assets {
            atlas: atlas.clone(),
            shaders: Shaders::default(),
            post: None,
            edits: BTreeMap::new(),
            troubles: Vec::new(),
            notes: Vec::new(),
        };
        let mut assets = self.last.take().unwrap_or_else(blank);
        if let Some(folder) = &mut folder {
            for (name, _) in SHIPPED_SHADERS {
                match read_source(&folder.path("shaders", name)) {
                    Ok(source) => _ = assets.shaders.replaced.insert(name.to_owned(), source),
                    Err(error) if error.is_missing() => {}
                    Err(error) => troubles.push(error.into()),
                }
            }
            for game in &self.catalogue {
                match read_edits(game, folder, &mut troubles) {
                    Ok(edits) => _ = assets.edits.insert(game.info.id.to_owned(), edits),
                    Err(cause) => troubles.push(cause),
                }
            }
            // A post effect of one's own may be kept among the shaders.
            folder.spare(self.post_file());
            notes =
                wrong_level(&folder.root, &self.catalogue).map_or_else(|| folder.strays(), |note| vec![note]);
        }
        match self.post_file().map(read_source) {
            Some(Ok(source)) => assets.post = Some(source),
            Some(Err(error)) => {
                troubles.push(format!("{error}. A post effect is off, crt, bloom or a WGSL file"))
            }
            None => {
                assets.post = (self.post != "off").then(|| assets.shaders.get(&format!("{}.wgsl", self.post)))
            }
        }
        Ok(self.last.insert(Assets { atlas, troubles, notes, ..assets }).clone())
    }

    fn post_file(&self) -> Option<&Path> {
        (self.post != "off" && !BUILT_IN_POSTS.contains(&&*self.post)).then(|| Path::new(&self.post))
    }

    fn atlas(
        &mut self,
        folder: Option<&mut Folder>,
        troubles: &mut Vec<String>,
    ) -> Result<Arc<Atlas>, String> {
        let last = self.last.as_ref().map(|last| last.atlas.clone());
        let Some(folder) = folder else {
            return last.map_or_else(|| Atlas::pack(&self.studios()?).map(Arc::new), Ok);
        };
        let mut studios = self.studios()?;
        for (owner, studio) in &mut studios {
            for (name, frame) in studio.sprites.iter_mut().flat_map(export::files_of) {
                let path = folder.path(owner, &name);
                let named = |cause| format!("{}: {cause}", path.display());
                match store::read_bytes(&path).map(|file| Picture::from_png(&file, MAX_SPRITE_SIDE)) {
                    Ok(Ok(picture)) => _ = self.pictures.insert(path.clone(), picture),
                    Ok(Err(cause)) => troubles.push(named(cause)),
                    Err(error) if error.is_missing() => _ = self.pictures.remove(&path),
                    Err(error) => troubles.push(error.into()),
                }
                self.pictures.get(&path).into_iter().for_each(|edited| frame.clone_from(edited));
            }
        }
        Atlas::pack(&studios).map(Arc::new).or_else(|cause| {
            troubles.push(format!("{}: {cause}", folder.root.display()));
            last.map_or_else(|| Atlas::pack(&self.studios()?).map(Arc::new), Ok)
        })
    }

    fn studios(&self) -> Result<Vec<(&'static str, Studio)>, String> {
        let mut shared = Studio::shared()?;
        shared.sprites.extend(self.extra.iter().flat_map(|extra| extra.sprites.iter().cloned()));
        // Painting is most of the time that a launch takes, and each game's is independent.
        std::thread::scope(|scope| {
            let painters: Vec<_> =
                self.catalogue.iter().map(|game| (game.info.id, scope.spawn(|| game.studio()))).collect();
            let painted = painters.into_iter().map(|(id, painter)| {
                Ok((id, painter.join().map_err(|_| format!("{id}'s sprites could not be painted"))??))
            });
            std::iter::once(Ok((Atlas::SHARED, shared))).chain(painted).collect()
        })
    }
}

fn read_source(path: &Path) -> Result<Source, store::FileError> {
    Ok(Source { origin: path.display().to_string(), text: store::read_text(path)? })
}
