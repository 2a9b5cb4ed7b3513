//! A hecs world that can be cloned and saved without changing how it plays.
//!
//! Every entity is an [`Id`], a [`Body`] and one component that gives its kind. Each kind's archetype is
//! made up front in the order of the [`Cast`], and copies keep each archetype's rows in order. So queries
//! visit entities in the same order after a load as before it. `hecs::Entity` values do change: keep an
//! [`Id`] to refer to an entity on a later tick.

use super::{Body, Checksum};
use hecs::{Component, Entity, Query, QueryBorrow, QueryMut};
use serde::de::{DeserializeOwned, Error as _};
use serde::ser::SerializeMap;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use std::marker::PhantomData;

/// An entity's place in spawn order. It is never reused, and survives a save.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Id(pub u32);

/// The kinds of entity in one game.
pub trait Cast {
    /// Calls [`Roll::kind`] once for each.
    fn call(roll: &mut impl Roll);
}

pub trait Roll {
    /// `name` is the kind's key in a save. `room` is how many fit before the world has to allocate.
    fn kind<T: Component + Clone + Serialize + DeserializeOwned>(&mut self, name: &'static str, room: u32);
}

pub struct World<C> {
    entities: hecs::World,
    spawned: u32,
    /// Reused by [`World::retain`].
    doomed: Vec<Entity>,
    cast: PhantomData<fn() -> C>,
}

impl<C> World<C> {
    /// `T` must be one of the [`Cast`].
    pub fn spawn<T: Component>(&mut self, body: Body, kind: T) -> Id {
        let id = Id(self.spawned);
        self.spawned = self.spawned.wrapping_add(1);
        let archetypes = self.entities.archetypes_generation();
        self.entities.spawn((id, body, kind));
        debug_assert!(archetypes == self.entities.archetypes_generation(), "a kind is missing from the cast");
        id
    }

    /// Removes `entity`, if it is still there.
    pub fn despawn(&mut self, entity: Entity) {
        self.entities.despawn(entity).ok();
    }

    /// Visits every `T`, and removes those for which `keep` answers false.
    pub fn retain<T: Component>(&mut self, mut keep: impl FnMut(&mut Body, &mut T) -> bool) {
        for (entity, body, kind) in self.entities.query_mut::<(Entity, &mut Body, &mut T)>() {
            if !keep(body, kind) {
                self.doomed.push(entity);
            }
        }
        for entity in self.doomed.drain(..) {
            self.entities.despawn(entity).ok();
        }
    }

    pub fn query<Q: Query>(&self) -> QueryBorrow<'_, Q> {
        self.entities.query()
    }

    pub fn query_mut<Q: Query>(&mut self) -> QueryMut<'_, Q> {
        self.entities.query_mut()
    }

    /// One entity's components, if it still exists and is a `T`.
    pub fn get_mut<T: Component>(&mut self, entity: Entity) -> Option<(&mut Body, &mut T)> {
        self.entities.query_one_mut::<(&mut Body, &mut T)>(entity).ok()
    }

    pub fn count<T: Component>(&self) -> usize {
        self.query::<&T>().iter().len()
    }

    /// The motion system: every body takes its step.
    pub fn advance(&mut self) {
        self.query_mut::<&mut Body>().into_iter().for_each(Body::advance);
    }

    /// The `T` that `mover` touched first during this tick, and how far through the tick that was.
    pub fn first_hit<T: Component>(&self, mover: &Body) -> Option<(f32, Entity)> {
        let mut targets = self.query::<(Entity, &Id, &Body, &T)>();
        let hits = targets.iter().filter_map(|(entity, id, body, _)| Some((mover.sweep(body)?, *id, entity)));
        hits.min_by(|a, b| a.0.total_cmp(&b.0).then(a.1.cmp(&b.1))).map(|(when, _, entity)| (when, entity))
    }

    /// Adds every `T`'s identity and position to `sum`, and whatever `figures` adds for it.
    pub fn add_to<T: Component>(&self, sum: &mut Checksum, figures: impl Fn(&T, &mut Checksum)) {
        let mut total = 0_u64;
        for (id, body, kind) in &mut self.query::<(&Id, &Body, &T)>() {
            let mut one = Checksum::default();
            figures(kind, one.whole(id.0).point(body.at));
            total = total.wrapping_add(one.value());
        }
        sum.whole(total);
    }
}

impl<C: Cast> Default for World<C> {
    fn default() -> Self {
        struct Reserve(hecs::World, usize);
        impl Roll for Reserve {
            fn kind<T: Component>(&mut self, _: &'static str, room: u32) {
                self.0.reserve::<(Id, Body, T)>(room);
                self.1 += room as usize;
            }
        }
        let mut reserve = Reserve(hecs::World::new(), 0);
        C::call(&mut reserve);
        let Reserve(mut entities, room) = reserve;
        // hecs can't reserve its entity table or free list, so fill both once.
        let mut doomed: Vec<Entity> = (0..room).map(|_| entities.spawn(())).collect();
        for entity in doomed.drain(..) {
            entities.despawn(entity).ok();
        }
        Self { entities, spawned: 0, doomed, cast: PhantomData }
    }
}

impl<C: Cast> Clone for World<C> {
    fn clone(&self) -> Self {
        struct Copy<'a>(&'a hecs::World, hecs::World);
        impl Roll for Copy<'_> {
            fn kind<T: Component + Clone>(&mut self, _: &'static str, _: u32) {
                // No spare room: a replay's index keeps hundreds of copies.
                self.1.reserve::<(Id, Body, T)>(0);
                for (id, body, kind) in &mut self.0.query::<(&Id, &Body, &T)>() {
                    self.1.spawn((*id, *body, kind.clone()));
                }
            }
        }
        let mut copy = Copy(&self.entities, hecs::World::new());
        C::call(&mut copy);
        Self { entities: copy.1, spawned: self.spawned, doomed: Vec::new(), cast: PhantomData }
    }
}

const SPAWNED_KEY: &str = "spawned";

impl<C: Cast> Serialize for World<C> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        struct Write<'a, M: SerializeMap>(&'a hecs::World, M, Result<(), M::Error>);
        impl<M: SerializeMap> Roll for Write<'_, M> {
            fn kind<T: Component + Serialize>(&mut self, name: &'static str, _: u32) {
                if self.2.is_ok() {
                    let mut rows = self.0.query::<(&Id, &Body, &T)>();
                    self.2 = self.1.serialize_entry(name, &rows.iter().collect::<Vec<_>>());
                }
            }
        }
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry(SPAWNED_KEY, &self.spawned)?;
        let mut write = Write(&self.entities, map, Ok(()));
        C::call(&mut write);
        write.2?;
        write.1.end()
    }
}

impl<'de, C: Cast> Deserialize<'de> for World<C> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Read<'a>(&'a mut hecs::World, &'a serde_json::Value, serde_json::Result<()>);
        impl Roll for Read<'_> {
            fn kind<T: Component + DeserializeOwned>(&mut self, name: &'static str, _: u32) {
                // A save from before a kind existed simply has none of it.
                match self.1.get(name).map_or(Ok(Vec::new()), Vec::<(Id, Body, T)>::deserialize) {
                    Ok(rows) => rows.into_iter().for_each(|row| _ = self.0.spawn(row)),
                    Err(error) => self.2 = Err(error),
                }
            }
        }
        let saved = serde_json::Value::deserialize(deserializer)?;
        let spawned = u32::deserialize(&saved[SPAWNED_KEY]).map_err(D::Error::custom)?;
        let mut world = Self { spawned, ..Self::default() };
        let mut read = Read(&mut world.entities, &saved, Ok(()));
        C::call(&mut read);
        read.2.map_err(D::Error::custom)?;
        Ok(world)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sim::{Random, Vec2};

    struct Numbers;
    impl Cast for Numbers {
        fn call(roll: &mut impl Roll) {
            roll.kind::<u8>("bytes", 4);
            roll.kind::<u16>("words", 4);
        }
    }

    fn churn(world: &mut World<Numbers>, seed: u64) -> Vec<Id> {
        let mut random = Random::new(seed);
        let body = Body::new(Vec2::ZERO, Vec2::ONE);
        for _ in 0..200 {
            world.spawn(body, 0_u16);
            world.spawn(body, 0_u8);
            world.retain::<u8>(|_, _| random.chance(0.95));
            world.retain::<u16>(|_, _| random.chance(0.95));
        }
        world.query::<&Id>().iter().copied().collect()
    }

    #[test]
    fn query_order_survives_a_save_and_a_clone() {
        let mut world = World::<Numbers>::default();
        churn(&mut world, 1);
        let mut cloned = world.clone();
        let mut loaded = serde_json::from_str(&serde_json::to_string(&world).unwrap()).unwrap();
        let order = churn(&mut world, 2);
        assert!(!order.is_sorted());
        assert_eq!(churn(&mut cloned, 2), order);
        assert_eq!(churn(&mut loaded, 2), order);
    }
}
