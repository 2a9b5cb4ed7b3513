//! Registers the components that every game has, and so makes a game's world.

use super::{Animation, Damage, Health, Invulnerable, Lifetime, OnPath, Parent, Shield, Weapon};
use super::{Components, Id, Kind, Kinds, Registry, World};
use crate::json::Mistake;
use crate::sim::{Body, Real, Seat, Seconds, Whole};
use serde::{Deserialize, Deserializer, de::Error};
use serde_json::Value;

fn registry<C: Components>() -> Registry {
    let mut registry = Registry::new();
    registry.state::<Id>("id");
    registry.state::<Kind>("kind");
    registry.state::<Seat>("seat");
    registry.state::<Parent>("parent");
    registry.state::<OnPath>("on_path");
    registry.state::<Invulnerable>("invulnerable");
    registry.part_from::<[Real<0, 1000>; 2], Body>("body");
    registry.part_from::<Whole<1, 1_000_000>, Health>("health");
    registry.part_from::<Seconds, Lifetime>("lifetime");
    registry.part::<Shield>("shield");
    registry.part::<Damage>("damage");
    registry.part::<Weapon>("weapon");
    registry.part::<Animation>("animation");
    C::register(&mut registry);
    registry
}

impl<C: Components> World<C> {
    /// An empty world that can spawn these kinds: a JSON list of objects, each with a `name` and components.
    ///
    /// A game gets its world from [`Setup::world`](crate::Setup::world), so that a run carries its kinds.
    ///
    /// # Errors
    /// The first thing that is wrong with a kind.
    pub fn new(kinds: Value) -> Result<Self, Mistake> {
        Ok(Self::with_kinds(Kinds::read(kinds, registry::<C>())?))
    }
}

/// A world with no kinds.
impl<C: Components> Default for World<C> {
    fn default() -> Self {
        Self::with_kinds(Kinds::none(registry::<C>()))
    }
}

impl<'de, C: Components> Deserialize<'de> for World<C> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let saved = super::copy::SavedWorld::deserialize(deserializer)?;
        let mut world = Self::new(saved.kinds.clone()).map_err(D::Error::custom)?;
        world.load(&saved).map_err(D::Error::custom)?;
        Ok(world)
    }
}
