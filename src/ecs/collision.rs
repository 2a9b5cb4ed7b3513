//! Finding what a body has run into.

use super::{Id, World, work};
use crate::sim::Body;
use hecs::{Component, Entity, With};

/// What a body touched.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hit {
    /// How far through the tick they met, from 0 to 1.
    pub when: f32,
    /// The entity that it touched.
    pub id: Id,
}

impl<C> World<C> {
    /// The entity with a `T` that `mover` touched first during this tick. Of two at once, the older.
    /// No speed can skip one.
    pub fn first_hit<T: Component>(&self, mover: &Body) -> Option<Hit> {
        let count = self.count::<T>() as u64;
        self.charge(work::SEARCH + count);
        if count == 0 || self.is_overworked() {
            return None;
        }
        let mut targets = self.query::<With<(Entity, &Body), &T>>();
        let mut first: Option<Hit> = None;
        // Not an adapter: hecs calls its closure through a reference, which isn't always inlined.
        for (entity, body) in &mut targets {
            if let Some(when) = mover.sweep(body)
                && let Ok(id) = self.entities.get::<&Id>(entity).map(|id| *id)
                && first.is_none_or(|first| when.total_cmp(&first.when).then(id.cmp(&first.id)).is_lt())
            {
                first = Some(Hit { when, id });
            }
        }
        first
    }
}
