//! The atlas: everybody's sprites, painted once, with the PNGs of an assets folder in place of theirs.

use super::{Folder, export};
use crate::draw::{Atlas, Picture, Studio};
use crate::game::Cartridge;
use crate::store;
use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;

const MAX_SPRITE_SIDE: u32 = 768;

/// Each owner's sprites: the cabinet's, any of the program's own, and then each game's.
pub type Studios = Vec<(&'static str, Studio)>;

/// Paints all that the first frame may need.
pub fn paint_first(catalogue: &[Cartridge], own: Option<Studio>) -> Result<Studios, String> {
    let mut studios = vec![(Atlas::SHARED, Studio::shared()?)];
    studios.extend(own.map(|own| (Atlas::OWN, own)));
    // Painting is most of the time that a launch takes, and each game's is independent.
    std::thread::scope(|scope| {
        let painters: Vec<_> =
            catalogue.iter().map(|game| (game.info.id, scope.spawn(|| game.first_studio()))).collect();
        for (id, painter) in painters {
            studios.push((id, painter.join().map_err(|_| format!("{id}'s sprites could not be painted"))??));
        }
        Ok(studios)
    })
}

/// Paints what was left for later, and checks the names that games use.
pub fn paint_the_rest(catalogue: &[Cartridge], studios: &mut Studios) -> Result<(), String> {
    let first_game = studios.len() - catalogue.len();
    let (others, games) = studios.split_at_mut(first_game);
    others.iter_mut().for_each(|(_, studio)| studio.finish());
    catalogue.iter().zip(games).try_for_each(|(game, (_, studio))| game.finish_studio(studio))
}

/// The last good picture in each of a folder's PNGs.
#[derive(Default)]
pub struct Pictures(BTreeMap<PathBuf, Picture>);

impl Pictures {
    /// Reads them all again, and packs them in place of the frames of `studios`.
    pub fn atlas(
        &mut self,
        mut studios: Studios,
        folder: &mut Folder,
        troubles: &mut Vec<String>,
    ) -> Result<Arc<Atlas>, String> {
        for (owner, studio) in &mut studios {
            for (name, frame) in studio.sprites.iter_mut().flat_map(export::files_of) {
                let path = folder.path(owner, &name);
                let named = |cause| format!("{}: {cause}", path.display());
                match store::read_bytes(&path).map(|file| Picture::from_png(&file, MAX_SPRITE_SIDE)) {
                    Ok(Ok(picture)) => _ = self.0.insert(path.clone(), picture),
                    Ok(Err(cause)) => troubles.push(named(cause)),
                    Err(error) if error.is_missing() => _ = self.0.remove(&path),
                    Err(error) => troubles.push(error.into()),
                }
                self.0.get(&path).into_iter().for_each(|edited| frame.clone_from(edited));
            }
        }
        Atlas::pack(&studios).map(Arc::new).map_err(|cause| format!("{}: {cause}", folder.root.display()))
    }
}
