//! Snapshots and saves. Both keep hecs' tables in order, empty ones too, and each table's rows in order.
//! So a query visits entities in the same order afterwards as it would have.

use super::registry::Entry;
use super::{Id, World};
use hecs::{Archetype, ColumnBatchBuilder, ColumnBatchType};
use serde::{Deserialize, Serialize, Serializer, ser::Error};
use serde_json::Value;
use std::collections::BTreeMap;

#[derive(Serialize, Deserialize)]
pub(super) struct SavedWorld {
    pub kinds: Value,
    next_id: u32,
    tables: Vec<SavedTable>,
}

#[derive(Serialize, Deserialize)]
struct SavedTable {
    /// A list for each component.
    columns: BTreeMap<String, Value>,
    /// Each row's place in its group.
    places: Vec<u32>,
}

fn batch_of<'a>(entries: impl Iterator<Item = &'a Entry>, rows: u32) -> ColumnBatchBuilder {
    let mut columns = ColumnBatchType::new();
    for entry in entries {
        columns.add_dynamic(entry.info);
    }
    columns.into_batch(rows)
}

impl<C> World<C> {
    /// Leaves out the table of no components, which every hecs world starts with.
    fn tables(&self) -> impl Iterator<Item = &Archetype> {
        self.entities.archetypes().filter(|table| table.has::<Id>())
    }

    fn entries(&self, table: &Archetype) -> Vec<&Entry> {
        table.component_types().filter_map(|component| self.kinds.registry().of_type(component)).collect()
    }

    fn save_table(&self, table: &Archetype) -> serde_json::Result<SavedTable> {
        let column = |entry: &Entry| Ok((entry.name.to_owned(), (entry.save_column)(table)?));
        let columns = self.entries(table).into_iter().map(column).collect::<serde_json::Result<_>>()?;
        let ids = table.get::<&Id>();
        let places = ids.iter().flat_map(|ids| ids.iter()).map(|id| self.slots[id].place).collect();
        Ok(SavedTable { columns, places })
    }

    /// Fills a new world.
    pub(super) fn load(&mut self, saved: &SavedWorld) -> Result<(), String> {
        let kinds = self.kinds.clone();
        let registry = kinds.registry();
        let mut rows = Vec::new();
        for table in &saved.tables {
            let entry = |name: &String| {
                registry.named(name).ok_or_else(|| format!("there is no component called {name:?}"))
            };
            let entries = table.columns.keys().map(entry).collect::<Result<Vec<_>, _>>()?;
            let marks = entries.iter().filter_map(|entry| registry.group_marked_by(entry.info.id()));
            let group = match marks.collect::<Vec<_>>()[..] {
                [] => 0,
                [group] => group,
                _ => return Err("an entity is in two groups".into()),
            };
            let batch = batch_of(entries.iter().copied(), table.places.len() as u32);
            for (entry, column) in entries.iter().zip(table.columns.values()) {
                (entry.load_column)(column, &batch).map_err(|cause| format!("{}: {cause}", entry.name))?;
            }
            let batch = batch.build().map_err(|_| "a table's columns differ in length")?;
            let entities = self.entities.spawn_column_batch(batch);
            rows.extend(entities.zip(&table.places).map(|(entity, &place)| (place, group, entity)));
        }
        rows.sort_by_key(|&(place, ..)| place);
        for (_, group, entity) in rows {
            let id = *self.entities.get::<&Id>(entity).map_err(|_| "an entity has no id")?;
            if self.contains(id) {
                return Err(format!("two entities have the id {}", id.0));
            }
            self.join(id, entity, group);
        }
        self.next_id = saved.next_id;
        Ok(())
    }
}

impl<C> Clone for World<C> {
    fn clone(&self) -> Self {
        let mut copy =
            Self::from_parts(self.kinds.clone(), self.slots.clone(), self.groups.clone(), self.next_id);
        for table in self.tables() {
            let entries = self.entries(table);
            let batch = batch_of(entries.iter().copied(), table.len());
            entries.iter().for_each(|entry| (entry.copy_column)(table, &batch));
            let entities = copy.entities.spawn_column_batch(batch.build().expect("every column was copied"));
            for (entity, id) in entities.zip(table.get::<&Id>().iter().flat_map(|ids| ids.iter())) {
                copy.slots.entry(*id).and_modify(|slot| slot.entity = entity);
            }
        }
        copy
    }
}

impl<C> Serialize for World<C> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let tables = self.tables().map(|table| self.save_table(table)).collect::<Result<_, _>>();
        let tables = tables.map_err(S::Error::custom)?;
        SavedWorld { kinds: self.kinds.json().clone(), next_id: self.next_id, tables }.serialize(serializer)
    }
}
