//! The shipped shader sources, and those that a user has put in their place.

use super::{BUILT_IN_EFFECTS, Param, Source};
use crate::draw::Atlas;
use std::collections::BTreeMap;

const SHADERS: [(&str, &str); 6] = [
    ("sprite.wgsl", include_str!("../../shaders/sprite.wgsl")),
    ("material.wgsl", include_str!("../../shaders/material.wgsl")),
    ("instanced.wgsl", include_str!("../../shaders/instanced.wgsl")),
    ("pulled.wgsl", include_str!("../../shaders/pulled.wgsl")),
    ("expanded.wgsl", include_str!("../../shaders/expanded.wgsl")),
    ("post.wgsl", include_str!("../../shaders/post.wgsl")),
];

pub const SHIPPED_MATERIALS: [(&str, &str); 8] = [
    ("damage", include_str!("../../shaders/materials/damage.wgsl")),
    ("burning", include_str!("../../shaders/materials/burning.wgsl")),
    ("frost", include_str!("../../shaders/materials/frost.wgsl")),
    ("dissolve", include_str!("../../shaders/materials/dissolve.wgsl")),
    ("shield", include_str!("../../shaders/materials/shield.wgsl")),
    ("outline", include_str!("../../shaders/materials/outline.wgsl")),
    ("palette-swap", include_str!("../../shaders/materials/palette-swap.wgsl")),
    ("water", include_str!("../../shaders/materials/water.wgsl")),
];

/// The files that a user can replace in an assets folder's `shaders`, by name.
pub fn shipped_files() -> impl Iterator<Item = (&'static str, &'static str)> {
    SHADERS.into_iter().chain(BUILT_IN_EFFECTS.iter().map(|effect| (effect.file, effect.text)))
}

/// The shipped shaders, with any that the user has replaced or added.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Shaders {
    /// By file name.
    pub replaced: BTreeMap<String, Source>,
    /// From files, by name.
    pub materials: BTreeMap<String, Source>,
}

impl Shaders {
    pub fn get(&self, file: &str) -> Source {
        let shipped = shipped_files().find(|(name, _)| *name == file).map_or("", |(_, text)| text);
        self.replaced
            .get(file)
            .cloned()
            .unwrap_or_else(|| Source { origin: file.into(), text: shipped.into() })
    }

    /// Every material by name: the shipped ones, then those of `atlas`, then those in files. A later one
    /// replaces an earlier one of its name.
    pub fn materials_with(&self, atlas: Option<&Atlas>) -> Vec<(String, Source)> {
        let added = atlas.iter().flat_map(|atlas| &atlas.materials).map(|(name, text)| (&**name, &**text));
        let in_code = SHIPPED_MATERIALS.into_iter().chain(added).map(|(name, text)| {
            (name.to_owned(), Source { origin: format!("material {name}"), text: text.to_owned() })
        });
        let mut materials: Vec<(String, Source)> = Vec::new();
        for (name, source) in in_code.chain(self.materials.clone()) {
            match materials.iter_mut().find(|(earlier, _)| *earlier == name) {
                Some((_, earlier)) => *earlier = source,
                None => materials.push((name, source)),
            }
        }
        materials
    }

    /// Those of every material whose declarations can be read. Compiling tells of any that can't.
    pub fn params(&self, atlas: Option<&Atlas>) -> Vec<Param> {
        let materials = self.materials_with(atlas);
        materials.iter().flat_map(|(name, source)| Param::all_in(name, source).unwrap_or_default()).collect()
    }
}
