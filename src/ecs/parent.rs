//! Entities that move as one with another.

use super::{Id, World};
use crate::sim::{Body, Vec2};
use serde::{Deserialize, Serialize};

/// The entity that this one is a part of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Parent(pub Id);

/// Gives `parent` and its children one velocity, which keeps them together.
pub fn steer<C>(world: &mut World<C>, parent: Id, velocity: Vec2) {
    if let Some(body) = world.get_mut::<&mut Body>(parent) {
        body.velocity = velocity;
    }
    for (body, &Parent(of)) in world.query_mut::<(&mut Body, &Parent)>() {
        if of == parent {
            body.velocity = velocity;
        }
    }
}

/// Removes the children of `parent`.
pub fn despawn_children<C>(world: &mut World<C>, parent: Id) {
    world.retain::<&Parent>(|&Parent(of)| of != parent);
}
