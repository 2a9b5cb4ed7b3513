//! Putting an entity together from its kind.

use super::{Id, Kind, World};
use crate::sim::{Body, Seat, Vec2};
use hecs::Component;

/// An entity that [`World::build`] has begun.
#[must_use = "nothing is added until `spawn` is called"]
pub struct Spawn<'a, C> {
    world: &'a mut World<C>,
    id: Option<Id>,
}

impl<C> World<C> {
    /// Begins an entity with the components of `kind`. It has a [`Body`] even if the kind lists none.
    pub fn build(&mut self, kind: Kind) -> Spawn<'_, C> {
        self.builder.clear();
        if let Some(components) = self.kinds.bundle(kind) {
            self.builder.add_bundle(components);
        }
        if !self.builder.has::<Body>() {
            self.builder.add(Body::new(Vec2::ZERO, Vec2::ZERO));
        }
        Spawn { world: self, id: None }
    }
}

impl<C> Spawn<'_, C> {
    /// Puts its centre at `at`.
    pub fn at(self, at: Vec2) -> Self {
        self.edit(|body: &mut Body| body.teleport(at))
    }

    /// Sets its velocity.
    pub fn moving(self, velocity: Vec2) -> Self {
        self.edit(|body: &mut Body| body.velocity = velocity)
    }

    /// Adds a component, in place of any of that type from the kind.
    pub fn with(self, component: impl Component) -> Self {
        self.world.builder.add(component);
        self
    }

    /// Adds a component, if there is one to add.
    pub fn with_some(self, component: Option<impl Component>) -> Self {
        component.into_iter().fold(self, Self::with)
    }

    /// Changes its `T`, if it has one.
    pub fn edit<T: Component>(self, change: impl FnOnce(&mut T)) -> Self {
        if let Some(component) = self.world.builder.get_mut::<&mut T>() {
            change(component);
        }
        self
    }

    /// Gives it `id` instead of the next in spawn order, and removes any entity that has that one.
    pub fn id(self, id: Id) -> Self {
        Self { id: Some(id), ..self }
    }

    /// Makes it the entity that `seat` controls, with that component and [`Id::of_seat`].
    pub fn seat(self, seat: Seat) -> Self {
        self.with(seat).id(Id::of_seat(seat))
    }

    /// Adds it to the world.
    pub fn spawn(self) -> Id {
        self.world.spawn_built(self.id)
    }
}
