//! The list of a game's components: what each is called in JSON, and how to copy, save and load it.

use crate::json::{self, Mistake};
use hecs::{Archetype, ColumnBatchBuilder, Component, EntityBuilderClone, TypeInfo};
use serde::{Serialize, de::DeserializeOwned};
use serde_json::Value;
use std::any::TypeId;

/// Names a game's own components. Those of this module are always there.
pub trait Components {
    /// Adds each of them to `registry`.
    fn register(registry: &mut Registry);
}

/// For a game that needs none of its own.
impl Components for () {
    fn register(_: &mut Registry) {}
}

/// Every component that a [`World`](super::World) may hold. Saves use the names, so keep them.
pub struct Registry {
    entries: Vec<Entry>,
    /// The component that marks each group but the first, which is for entities with no such mark.
    groups: Vec<TypeId>,
}

type Reader = fn(&Value, &mut EntityBuilderClone) -> Result<(), Mistake>;

/// One component, with its type erased. hecs keeps a table for each set of components, with a column for each.
pub(super) struct Entry {
    pub name: &'static str,
    pub info: TypeInfo,
    pub copy_column: fn(&Archetype, &ColumnBatchBuilder),
    pub save_column: fn(&Archetype) -> serde_json::Result<Value>,
    pub load_column: fn(&Value, &ColumnBatchBuilder) -> serde_json::Result<()>,
    /// `None` if a kind may not list it.
    pub read: Option<Reader>,
}

impl Registry {
    pub(super) fn new() -> Self {
        Self { entries: Vec::new(), groups: Vec::new() }
    }

    /// Adds a component that only code gives to an entity.
    ///
    /// # Panics
    /// If its name or its type is already taken.
    pub fn state<T: Component + Clone + Serialize + DeserializeOwned>(&mut self, name: &'static str) {
        self.add::<T>(name, None);
    }

    /// Adds a component that kinds may list too. Anyone can write a kind, so give every number a range.
    ///
    /// # Panics
    /// If its name or its type is already taken.
    pub fn part<T: Component + Clone + Serialize + DeserializeOwned>(&mut self, name: &'static str) {
        self.part_from::<T, T>(name);
    }

    /// Adds a component that kinds list in a shorter form, `Spec`.
    ///
    /// # Panics
    /// If its name or its type is already taken.
    pub fn part_from<Spec, T>(&mut self, name: &'static str)
    where
        Spec: DeserializeOwned,
        T: Component + Clone + Serialize + DeserializeOwned + From<Spec>,
    {
        self.add::<T>(
            name,
            Some(|json, kind| json::from_value::<Spec>(json).map(|spec| _ = kind.add(T::from(spec)))),
        );
    }

    /// Adds a component that says what part an entity plays. The world keeps those that have it in a list,
    /// whose order no other component disturbs. An entity is in one group at most.
    ///
    /// # Panics
    /// If its name or its type is already taken.
    pub fn group<T: Component + Clone + Serialize + DeserializeOwned>(&mut self, name: &'static str) {
        self.state::<T>(name);
        self.groups.push(TypeId::of::<T>());
    }

    fn add<T: Component + Clone + Serialize + DeserializeOwned>(
        &mut self,
        name: &'static str,
        read: Option<Reader>,
    ) {
        let is_new = self.named(name).is_none() && self.of_type(TypeId::of::<T>()).is_none();
        assert!(is_new, "the component {name} is registered twice");
        self.entries.push(Entry {
            name,
            info: TypeInfo::of::<T>(),
            copy_column: |table, batch| {
                fill(batch, table.get::<&T>().iter().flat_map(|column| column.iter().cloned()))
            },
            save_column: |table| serde_json::to_value(table.get::<&T>().as_deref()),
            load_column: |json, batch| {
                serde::Deserialize::deserialize(json).map(|column: Vec<T>| fill(batch, column))
            },
            read,
        });
    }

    pub(super) fn named(&self, name: &str) -> Option<&Entry> {
        self.entries.iter().find(|entry| entry.name == name)
    }

    pub(super) fn of_type(&self, wanted: TypeId) -> Option<&Entry> {
        self.entries.iter().find(|entry| entry.info.id() == wanted)
    }

    /// The names that kinds may list.
    pub(super) fn parts(&self) -> impl Iterator<Item = &'static str> {
        self.entries.iter().filter(|entry| entry.read.is_some()).map(|entry| entry.name)
    }

    pub(super) fn group_count(&self) -> usize {
        self.groups.len() + 1
    }

    /// The group that `component` marks.
    #[inline]
    pub(super) fn group_marked_by(&self, component: TypeId) -> Option<usize> {
        self.groups.iter().position(|&mark| mark == component).map(|place| place + 1)
    }

    /// The group of an entity with these components.
    pub(super) fn group_of(&self, mut components: impl Iterator<Item = TypeId>) -> usize {
        components.find_map(|component| self.group_marked_by(component)).unwrap_or(0)
    }
}

/// A column that is too short is found when the batch is built.
fn fill<T: Component>(batch: &ColumnBatchBuilder, column: impl IntoIterator<Item = T>) {
    if let Some(mut writer) = batch.writer::<T>() {
        column.into_iter().for_each(|component| _ = writer.push(component));
    }
}
