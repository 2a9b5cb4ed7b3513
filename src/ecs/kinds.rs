//! Kinds: named lists of components, read from JSON.

use super::Registry;
use crate::json::{self, Mistake};
use hecs::{BuiltEntityClone, Component, EntityBuilderClone};
use serde::{Deserialize, Deserializer, Serialize, de::Error};
use serde_json::Value;
use std::any::TypeId;
use std::sync::Arc;

const MOST_KINDS: usize = 256;

/// A kind's place in its game's list, and the component that says what an entity was spawned as.
/// In JSON, `"@bolt"` stands for the kind called `bolt`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Kind(pub u16);

impl<'de> Deserialize<'de> for Kind {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        u16::deserialize(deserializer)
            .map(Self)
            .map_err(|_| D::Error::custom("expected a kind, such as \"@bolt\""))
    }
}

/// The kinds of one run. Copies share them.
#[derive(Clone)]
pub struct Kinds(Arc<Catalogue>);

struct Catalogue {
    registry: Registry,
    prefabs: Vec<Prefab>,
    /// What they were read from, for saves.
    json: Value,
}

struct Prefab {
    name: String,
    /// hecs can look into the first of these, and spawn the second.
    parts: EntityBuilderClone,
    bundle: BuiltEntityClone,
}

impl Kinds {
    pub(super) fn none(registry: Registry) -> Self {
        Self(Arc::new(Catalogue { registry, prefabs: Vec::new(), json: Value::Array(Vec::new()) }))
    }

    pub(super) fn read(json: Value, registry: Registry) -> Result<Self, Mistake> {
        let names = names_in(&json)?;
        let mut prefabs = Vec::new();
        for (place, name) in names.iter().enumerate() {
            let within = |mistake: Mistake| mistake.within(place);
            let linked = link(json[place].clone(), &names).map_err(within)?;
            let mut parts = read_parts(&linked, &registry).map_err(within)?;
            parts.add(Kind(place as u16));
            prefabs.push(Prefab { name: (*name).to_owned(), bundle: parts.clone().build(), parts });
        }
        Ok(Self(Arc::new(Catalogue { registry, prefabs, json })))
    }

    /// The kind called `name`.
    ///
    /// # Errors
    /// If there is none, in words for whoever edited the kinds.
    pub fn find(&self, name: &str) -> Result<Kind, String> {
        find(name, &self.names())
    }

    /// What `kind` is called.
    pub fn name(&self, kind: Kind) -> &str {
        self.prefab(kind).map_or("", |prefab| &prefab.name)
    }

    /// The `T` that an entity of this kind starts with.
    pub fn get<T: Component>(&self, kind: Kind) -> Option<&T> {
        self.prefab(kind)?.parts.get::<&T>()
    }

    /// The same, where the rules can't do without it.
    ///
    /// # Errors
    /// If the kind lacks it, in words for whoever edited the kinds.
    pub fn require<T: Component>(&self, kind: Kind) -> Result<&T, String> {
        self.get(kind).ok_or_else(|| {
            let part = self.registry().of_type(TypeId::of::<T>()).map_or("a component", |entry| entry.name);
            format!("the kind {:?} needs {part:?} for its part in the stage", self.name(kind))
        })
    }

    /// Every kind, in the order of their list.
    pub fn all(&self) -> impl Iterator<Item = Kind> + use<> {
        (0..self.0.prefabs.len() as u16).map(Kind)
    }

    /// `json`, with the kinds that it names looked up.
    pub(crate) fn link(&self, json: Value) -> Result<Value, Mistake> {
        link(json, &self.names())
    }

    pub(super) fn bundle(&self, kind: Kind) -> Option<&BuiltEntityClone> {
        self.prefab(kind).map(|prefab| &prefab.bundle)
    }

    #[inline]
    pub(super) fn registry(&self) -> &Registry {
        &self.0.registry
    }

    pub(super) fn json(&self) -> &Value {
        &self.0.json
    }

    fn prefab(&self, kind: Kind) -> Option<&Prefab> {
        self.0.prefabs.get(usize::from(kind.0))
    }

    fn names(&self) -> Vec<&str> {
        self.0.prefabs.iter().map(|prefab| &*prefab.name).collect()
    }
}

fn names_in(json: &Value) -> Result<Vec<&str>, Mistake> {
    let kinds = json.as_array().ok_or_else(|| Mistake::new("expected a list of kinds"))?;
    if kinds.len() > MOST_KINDS {
        return Err(Mistake::new(format!("{} kinds is past the limit of {MOST_KINDS}", kinds.len())));
    }
    let mut names = Vec::new();
    for (place, kind) in kinds.iter().enumerate() {
        let name =
            kind["name"].as_str().ok_or_else(|| Mistake::new("a kind needs a \"name\"").within(place))?;
        if names.contains(&name) {
            return Err(Mistake::new("an earlier kind has the same name").within(place));
        }
        names.push(name);
    }
    Ok(names)
}

fn find(name: &str, names: &[&str]) -> Result<Kind, String> {
    let place = names.iter().position(|known| *known == name);
    place.map(|place| Kind(place as u16)).ok_or_else(|| format!("there is no kind called {name:?}"))
}

fn link(json: Value, names: &[&str]) -> Result<Value, Mistake> {
    json::substitute(json, '@', &|name| find(name, names).map(|Kind(number)| number.into()))
}

fn read_parts(kind: &Value, registry: &Registry) -> Result<EntityBuilderClone, Mistake> {
    let mut parts = EntityBuilderClone::new();
    for (name, json) in kind.as_object().into_iter().flatten().filter(|(name, _)| *name != "name") {
        let Some(read) = registry.named(name).and_then(|entry| entry.read) else {
            let known = registry.parts().collect::<Vec<_>>().join(", ");
            return Err(Mistake::new(format!("there is no such component; there are {known}")).within(name));
        };
        read(json, &mut parts).map_err(|mistake| mistake.within(name))?;
    }
    Ok(parts)
}
