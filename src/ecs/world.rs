//! A hecs world with ids that last, and an order of its own.
//!
//! Invariant: every entity has an [`Id`] component and a slot, and stands in exactly one group's list, at
//! the place that its slot gives.

use super::work::{self, Work};
use super::{Id, Kinds};
use crate::sim::{Body, Checksum};
use hecs::{Bundle, Component, DynamicBundle, Entity, EntityBuilder, Query, QueryBorrow, QueryMut};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use std::any::TypeId;
use std::marker::PhantomData;

/// How many entities there can be before the world's own lists have to grow.
const ROOM: usize = 256;

/// All of a game's entities. `C` names its [`Components`](super::Components).
///
/// It is part of the game's state: a clone is a snapshot, and it serialises.
///
/// **Order.** Queries go through hecs' tables, so an entity moves when it gains or loses a component. That
/// is the same on every machine, and after a save, but it changes when a kind does. Where random draws or
/// ties depend on order, use [`Self::members`] or [`Self::select`], which follow each group's list: an
/// entity joins at the end, and the last one takes the place of one that leaves.
pub struct World<C> {
    pub(super) entities: hecs::World,
    /// Only ever looked into, so its order can't affect play.
    pub(super) slots: FxHashMap<Id, Slot>,
    pub(super) groups: Vec<Vec<Id>>,
    pub(super) next_id: u32,
    pub(super) kinds: Kinds,
    /// Reused by every spawn.
    pub(super) builder: EntityBuilder,
    pub(super) work: Work,
    components: PhantomData<fn() -> C>,
}

#[derive(Clone, Copy)]
pub(super) struct Slot {
    pub entity: Entity,
    pub group: u32,
    pub place: u32,
}

impl<C> World<C> {
    pub(super) fn with_kinds(kinds: Kinds) -> Self {
        let groups = (0..kinds.registry().group_count()).map(|_| Vec::with_capacity(ROOM)).collect();
        Self::from_parts(kinds, FxHashMap::with_capacity_and_hasher(ROOM, Default::default()), groups, 0)
    }

    pub(super) fn from_parts(
        kinds: Kinds,
        slots: FxHashMap<Id, Slot>,
        groups: Vec<Vec<Id>>,
        next_id: u32,
    ) -> Self {
        let (entities, builder) = (hecs::World::new(), EntityBuilder::new());
        Self {
            entities,
            slots,
            groups,
            next_id,
            kinds,
            builder,
            work: Work::default(),
            components: PhantomData,
        }
    }

    /// The kinds that it can [`build`](Self::build).
    pub fn kinds(&self) -> &Kinds {
        &self.kinds
    }

    /// Adds an entity of no kind, with these components.
    ///
    /// # Panics
    /// If one of them isn't registered, or two mark groups. So does whatever else adds components.
    pub fn spawn(&mut self, components: impl DynamicBundle) -> Id {
        self.builder.clear();
        self.builder.add_bundle(components);
        self.spawn_built(None)
    }

    pub(super) fn spawn_built(&mut self, id: Option<Id>) -> Id {
        let id = id.unwrap_or_else(|| self.take_id());
        self.despawn(id);
        self.charge(work::RESHAPE);
        let tables = self.entities.archetypes_generation();
        let entity = self.entities.spawn(self.builder.add(id).build());
        self.check_tables_since(tables);
        self.join(id, entity, self.group_of(entity));
        id
    }

    /// Removes an entity, if it is still there.
    pub fn despawn(&mut self, id: Id) {
        if let Some(slot) = self.leave(id) {
            self.entities.despawn(slot.entity).ok();
        }
    }

    /// Gives an entity more components, in place of any that it has of the same types.
    pub fn insert(&mut self, id: Id, components: impl DynamicBundle) {
        self.reshape(id, |entities, entity| entities.insert(entity, components).ok());
    }

    /// Takes a component from an entity.
    pub fn remove<T: Component>(&mut self, id: Id) -> Option<T> {
        self.reshape(id, |entities, entity| entities.remove_one(entity).ok())
    }

    /// Changes an entity's state: it loses the tuple of components `Old`, and gains `new`.
    /// If it lacks any of `Old`, nothing happens.
    pub fn exchange<Old: Bundle + 'static>(&mut self, id: Id, new: impl DynamicBundle) -> Option<Old> {
        self.reshape(id, |entities, entity| entities.exchange(entity, new).ok())
    }

    /// Gives an entity the next id, as if it had just been spawned. Whatever refers to the old one loses it.
    pub fn renumber(&mut self, old: Id) -> Id {
        let id = self.take_id();
        self.despawn(id);
        let Some(slot) = self.slots.remove(&old) else { return id };
        self.slots.insert(id, slot);
        self.groups[slot.group as usize][slot.place as usize] = id;
        self.entities.insert_one(slot.entity, id).ok();
        id
    }

    /// The id that the next spawn will get.
    pub fn next_id(&self) -> Id {
        Id(self.next_id)
    }

    /// Sets that id, for a migration that has put entities back under their old ones.
    pub fn set_next_id(&mut self, Id(next): Id) {
        self.next_id = next;
    }

    /// How many entities there are.
    pub fn len(&self) -> usize {
        self.slots.len()
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.slots.is_empty()
    }

    /// Whether the entity is still there.
    pub fn contains(&self, id: Id) -> bool {
        self.slots.contains_key(&id)
    }

    /// Whether the entity is there and has a `T`.
    pub fn has<T: Component>(&self, id: Id) -> bool {
        self.slots.get(&id).is_some_and(|slot| self.entities.satisfies::<&T>(slot.entity))
    }

    /// A copy of one entity's `T`.
    pub fn get<T: Component + Clone>(&self, id: Id) -> Option<T> {
        self.entities.get::<&T>(self.slots.get(&id)?.entity).ok().map(|component| T::clone(&component))
    }

    /// One entity's components, such as `(&Body, &mut Health)`.
    pub fn get_mut<Q: Query>(&mut self, id: Id) -> Option<Q::Item<'_>> {
        self.entities.query_one_mut::<Q>(self.slots.get(&id)?.entity).ok()
    }

    /// What `read` makes of one entity's components.
    pub fn with<Q: Query, R>(&self, id: Id, read: impl FnOnce(Q::Item<'_>) -> R) -> Option<R> {
        self.entities.query_one::<Q>(self.slots.get(&id)?.entity).get().ok().map(read)
    }

    /// A hecs query. Never ask for `&mut Id`.
    pub fn query<Q: Query>(&self) -> QueryBorrow<'_, Q> {
        self.entities.query()
    }

    /// A hecs query, which is quicker because nothing else can be reading.
    pub fn query_mut<Q: Query>(&mut self) -> QueryMut<'_, Q> {
        self.entities.query_mut()
    }

    /// How many entities have a `T`.
    #[inline]
    pub fn count<T: Component>(&self) -> usize {
        self.group::<T>().map_or_else(|| self.query::<&T>().iter().len(), <[Id]>::len)
    }

    /// The entities of the group that `T` marks, in order.
    ///
    /// # Panics
    /// If `T` wasn't registered as a group.
    #[inline]
    pub fn members<T: Component>(&self) -> &[Id] {
        self.group::<T>().unwrap_or_else(|| panic!("{} doesn't mark a group", std::any::type_name::<T>()))
    }

    /// Where an entity stands among the [`members`](Self::members) of its group, for settling a tie.
    pub fn place_of(&self, id: Id) -> Option<usize> {
        self.slots.get(&id).map(|slot| slot.place as usize)
    }

    /// The entities that `wanted` picks, in order. The world is free to change while they are dealt with.
    /// `wanted` itself sees them in no useful order.
    #[inline]
    pub fn select<Q: Query>(&mut self, mut wanted: impl FnMut(Q::Item<'_>) -> bool) -> Selection {
        let (mut picked, mut seen) = (SmallVec::new(), 0);
        if self.is_overworked() {
            return Selection(picked.into_iter());
        }
        for (&id, components) in self.entities.query_mut::<(&Id, Q)>() {
            seen += 1;
            if wanted(components) {
                picked.push(id);
            }
        }
        self.charge(work::SEARCH + seen + picked.len() as u64 * work::PICKED);
        let order = |id: &Id| self.slots.get(id).map(|slot| (slot.group, slot.place));
        if picked.spilled() {
            // It has allocated already, and looking each one up once pays for doing so again.
            picked.sort_by_cached_key(order);
        } else if picked.len() > 1 {
            picked.sort_unstable_by_key(order);
        }
        Selection(picked.into_iter())
    }

    /// Removes, in order, the entities for which `keep` answers false.
    #[inline]
    pub fn retain<Q: Query>(&mut self, mut keep: impl FnMut(Q::Item<'_>) -> bool) {
        for id in self.select::<Q>(|components| !keep(components)) {
            self.despawn(id);
        }
    }

    /// Removes every entity that has a `T`.
    pub fn clear<T: Component>(&mut self) {
        self.retain::<&T>(|_| false);
    }

    /// Adds the id and position of every body that matches `Q` to `sum`, with whatever `figures` adds for it.
    /// Their order makes no difference.
    pub fn add_to<Q: Query>(&self, sum: &mut Checksum, figures: impl Fn(Q::Item<'_>, &mut Checksum)) {
        let mut total = 0_u64;
        for (&Id(id), body, components) in &mut self.query::<(&Id, &Body, Q)>() {
            let mut one = Checksum::default();
            figures(components, one.whole(id).point(body.at));
            total = total.wrapping_add(one.value());
        }
        sum.whole(total);
    }

    #[inline]
    pub(super) fn group<T: Component>(&self) -> Option<&[Id]> {
        self.kinds.registry().group_marked_by(TypeId::of::<T>()).map(|group| &*self.groups[group])
    }

    fn take_id(&mut self) -> Id {
        let id = Id(self.next_id);
        self.next_id = self.next_id.wrapping_add(1);
        id
    }

    /// Lets `change` add or remove components, and then moves the entity if its group has changed.
    fn reshape<R>(
        &mut self,
        id: Id,
        change: impl FnOnce(&mut hecs::World, Entity) -> Option<R>,
    ) -> Option<R> {
        let Slot { entity, group, .. } = *self.slots.get(&id)?;
        self.charge(work::RESHAPE);
        let tables = self.entities.archetypes_generation();
        let result = change(&mut self.entities, entity);
        self.check_tables_since(tables);
        let new_group = self.group_of(entity);
        if new_group != group as usize {
            self.leave(id);
            self.join(id, entity, new_group);
        }
        result
    }

    fn group_of(&self, entity: Entity) -> usize {
        self.entities
            .entity(entity)
            .map_or(0, |entity| self.kinds.registry().group_of(entity.component_types()))
    }

    pub(super) fn join(&mut self, id: Id, entity: Entity, group: usize) {
        let members = &mut self.groups[group];
        self.slots.insert(id, Slot { entity, group: group as u32, place: members.len() as u32 });
        members.push(id);
    }

    fn leave(&mut self, id: Id) -> Option<Slot> {
        let slot = self.slots.remove(&id)?;
        let members = &mut self.groups[slot.group as usize];
        members.swap_remove(slot.place as usize);
        if let Some(moved) = members.get(slot.place as usize).and_then(|moved| self.slots.get_mut(moved)) {
            moved.place = slot.place;
        }
        Some(slot)
    }

    /// A component that isn't registered would go missing from snapshots, long after the mistake.
    fn check_tables_since(&self, before: hecs::ArchetypesGeneration) {
        if before == self.entities.archetypes_generation() {
            return;
        }
        let registry = self.kinds.registry();
        for table in self.entities.archetypes() {
            let entries = || table.component_types().filter_map(|component| registry.of_type(component));
            let names = || entries().map(|entry| entry.name).collect::<Vec<_>>();
            let marks = table.component_types().filter_map(|component| registry.group_marked_by(component));
            assert!(
                entries().count() == table.component_types().len(),
                "an entity with {:?} has a component that isn't registered",
                names()
            );
            assert!(marks.count() <= 1, "an entity with {:?} is in two groups", names());
        }
    }
}

/// The ids that [`World::select`] picked.
#[derive(Clone)]
pub struct Selection(smallvec::IntoIter<[Id; 24]>);

impl Selection {
    /// The same ids, in spawn order.
    #[must_use]
    pub fn oldest_first(mut self) -> Self {
        self.0.as_mut_slice().sort_unstable();
        self
    }
}

impl Iterator for Selection {
    type Item = Id;

    #[inline]
    fn next(&mut self) -> Option<Id> {
        self.0.next()
    }
}

impl DoubleEndedIterator for Selection {
    #[inline]
    fn next_back(&mut self) -> Option<Id> {
        self.0.next_back()
    }
}
