//! Entities that go away by themselves.

use super::World;
use crate::sim::{Seconds, Tick};
use serde::{Deserialize, Serialize};

/// How long an entity has left. A kind gives it in seconds: `"lifetime": 1.5`.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Lifetime {
    /// Ticks to go.
    pub left: Tick,
    /// Ticks in all.
    pub full: Tick,
}

impl Lifetime {
    /// It ends with the `ticks`th call of [`expire`].
    pub fn new(ticks: Tick) -> Self {
        Self { left: ticks, full: ticks }
    }

    /// How much is left, from 1 down to 0.
    pub fn share_left(self) -> f32 {
        self.left as f32 / self.full.max(1) as f32
    }
}

impl From<Seconds> for Lifetime {
    fn from(seconds: Seconds) -> Self {
        Self::new(seconds.ticks())
    }
}

/// Counts every lifetime down, and removes the entities whose time is up.
pub fn expire<C>(world: &mut World<C>) {
    world.retain::<&mut Lifetime>(|lifetime| {
        lifetime.left = lifetime.left.saturating_sub(1);
        lifetime.left > 0
    });
}
