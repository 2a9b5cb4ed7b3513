//! Reads the assets, and then again as much of them as has changed.

use super::art::{self, Pictures, Studios};
use super::folder::{MATERIALS, SHADERS, is_of_a_stage};
use super::{Assets, Folder, read_edits, wrong_level};
use crate::draw::{Atlas, Studio};
use crate::game::Cartridge;
use crate::run::Edits;
use crate::shader::{Chain, Effect, Param, Shaders, Source, shipped_files};
use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

/// What to read besides the shaders, which are few and small.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Stale {
    pub art: bool,
    pub data: bool,
}

impl Stale {
    pub const ALL: Self = Self { art: true, data: true };

    pub fn after_change_to(path: &Path) -> Self {
        let ending = path.extension().unwrap_or_default().to_ascii_lowercase();
        // Editors save by way of files with all sorts of names.
        let is_among_shaders =
            path.ancestors().take(2).any(|path| path.ends_with(SHADERS) || path.ends_with(MATERIALS));
        match ending.to_str() {
            Some("png") => Self { art: true, data: false },
            Some("json") => Self { art: false, data: true },
            Some("wgsl" | "glsl") => Self::default(),
            _ if is_of_a_stage(path) => Self { art: false, data: true },
            _ if is_among_shaders => Self::default(),
            _ => Self::ALL,
        }
    }

    pub fn or(self, other: Self) -> Self {
        Self { art: self.art || other.art, data: self.data || other.data }
    }
}

pub struct AssetLoader {
    catalogue: Vec<Cartridge>,
    pub(super) folder: Option<Folder>,
    /// The chain of effects, as `--post` has it.
    pub post: String,
    /// The sprites of a program that isn't a game.
    pub own: Option<Studio>,
    studios: Option<Studios>,
    pictures: Pictures,
    /// The last good of each, and the troubles that the last reading met.
    atlas: (Option<Arc<Atlas>>, Vec<String>),
    edits: (BTreeMap<String, Edits>, Vec<String>),
    shaders: Shaders,
    effects: Vec<Effect>,
}

impl AssetLoader {
    pub fn new(catalogue: &[Cartridge], folder: Option<&Path>) -> Self {
        Self {
            catalogue: catalogue.to_vec(),
            folder: folder.map(Folder::open),
            post: "off".into(),
            own: None,
            studios: None,
            pictures: Pictures::default(),
            atlas: Default::default(),
            edits: Default::default(),
            shaders: Shaders::default(),
            effects: Vec::new(),
        }
    }

    /// Reads everything. It fails only if the shipped sprites themselves are unusable.
    pub fn gather(&mut self) -> Result<Assets, String> {
        self.refresh(Stale::ALL)
    }

    /// The same, except that the atlas may lack the art that games leave for later.
    pub(super) fn gather_first(&mut self) -> Result<Assets, String> {
        if self.folder.is_some() {
            return self.gather();
        }
        let studios = self.studios()?;
        // With nothing to wait for, a wrong name can fail before the first frame.
        if studios.iter().all(|(_, studio)| studio.is_finished()) {
            return self.gather();
        }
        self.atlas.0 = Some(Arc::new(Atlas::pack(studios)?));
        self.refresh(Stale::default())
    }

    pub(super) fn refresh(&mut self, stale: Stale) -> Result<Assets, String> {
        self.folder.iter_mut().for_each(Folder::list_again);
        let atlas = match self.atlas.0.clone().filter(|_| !stale.art) {
            Some(atlas) => atlas,
            None => self.read_art()?,
        };
        if stale.data {
            self.read_data();
        }
        let mut troubles = [&self.atlas.1[..], &self.edits.1].concat();
        self.read_shaders(&mut troubles);
        let notes = self.folder.as_ref().map_or(Vec::new(), |folder| {
            wrong_level(&folder.root, &self.catalogue).map_or_else(|| folder.strays(), |note| vec![note])
        });
        let (shaders, effects, edits) = (self.shaders.clone(), self.effects.clone(), self.edits.0.clone());
        Ok(Assets { atlas, shaders, effects, edits, troubles, notes })
    }

    /// The parameters that the shaders declare. Nothing else is read.
    pub fn params(mut self) -> Result<Vec<Param>, String> {
        let mut troubles = Vec::new();
        self.read_shaders(&mut troubles);
        troubles.into_iter().next().map_or(Ok(()), Err)?;
        Ok(Param::of_all(&self.effects, self.shaders.params(None)))
    }

    fn studios(&mut self) -> Result<&mut Studios, String> {
        let painted =
            self.studios.take().map_or_else(|| art::paint_first(&self.catalogue, self.own.take()), Ok)?;
        Ok(self.studios.insert(painted))
    }

    fn read_art(&mut self) -> Result<Arc<Atlas>, String> {
        let mut studios = std::mem::take(self.studios()?);
        art::paint_the_rest(&self.catalogue, &mut studios)?;
        let (last, troubles) = &mut self.atlas;
        troubles.clear();
        let edited =
            self.folder.as_mut().map(|folder| self.pictures.atlas(studios.clone(), folder, troubles));
        let edited = edited.and_then(|atlas| atlas.map_err(|cause| troubles.push(cause)).ok());
        let atlas = edited.or(last.take().filter(|last| last.is_finished));
        let atlas = atlas.map_or_else(|| Atlas::pack(&studios).map(Arc::new), Ok)?;
        // Only a folder can ever need them again.
        self.studios = self.folder.as_ref().map(|_| studios);
        Ok(last.insert(atlas).clone())
    }

    fn read_data(&mut self) {
        let (Some(folder), (edits, troubles)) = (&mut self.folder, &mut self.edits) else { return };
        troubles.clear();
        for game in &self.catalogue {
            match read_edits(game, folder, troubles) {
                Ok(read) => _ = edits.insert(game.info.id.to_owned(), read),
                Err(cause) => troubles.push(cause),
            }
        }
    }

    fn read_shaders(&mut self, troubles: &mut Vec<String>) {
        let chain = Chain::parse(&self.post);
        if let Some(folder) = &mut self.folder {
            // An effect of one's own may be kept among the shaders.
            chain.files().for_each(|file| folder.spare(file));
            read_folder(folder, &mut self.shaders, troubles);
        }
        self.effects = chain.read(&self.shaders, &self.effects, troubles);
    }
}

fn read_folder(folder: &mut Folder, shaders: &mut Shaders, troubles: &mut Vec<String>) {
    let mut read = |sources: &mut BTreeMap<String, Source>, name: &str, path: &Path| match Source::read(path)
    {
        Ok(source) => _ = sources.insert(name.to_owned(), source),
        Err(error) if error.is_missing() => {}
        Err(error) => troubles.push(error.into()),
    };
    for (name, _) in shipped_files() {
        read(&mut shaders.replaced, name, &folder.path(SHADERS, name));
    }
    let materials = folder.materials();
    shaders.materials.retain(|name, _| materials.contains_key(name));
    for (name, path) in materials {
        read(&mut shaders.materials, &name, &path);
    }
}
