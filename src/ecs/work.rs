//! Counts a world's work, so that a replay can be given a budget that is the same on every machine.

use super::World;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// What each thing costs, in steps. A step is about one test of two bodies.
const ENTITY_A_TICK: u64 = 2;
const TABLE_A_TICK: u64 = 4;
pub(super) const SEARCH: u64 = 8;
/// Sorting it, and dealing with it.
pub(super) const PICKED: u64 = 30;
/// Spawning an entity, or changing its components.
pub(super) const RESHAPE: u64 = 100;

/// No part of the state: a snapshot or a save starts afresh.
pub(super) struct Work {
    /// Atomic only so that a world stays `Sync`. No count is shared between threads.
    done: AtomicU64,
    allowance: u64,
}

impl Default for Work {
    fn default() -> Self {
        Self { done: 0.into(), allowance: u64::MAX }
    }
}

impl<C> World<C> {
    /// Counts work that the world can't see, such as one query run inside another.
    #[inline]
    pub fn charge(&self, steps: u64) {
        self.work.done.store(self.work.done.load(Relaxed).saturating_add(steps), Relaxed);
    }

    /// The answer to [`Game::take_work`](crate::Game::take_work): what has been counted, and a tick's passes
    /// over every entity.
    ///
    /// Once `allowance` more steps are counted, searches find nothing. The run is being refused by then, and
    /// this brings its last tick to an end.
    pub fn take_work(&mut self, allowance: u64) -> u64 {
        self.charge(
            self.len() as u64 * ENTITY_A_TICK + self.entities.archetypes().len() as u64 * TABLE_A_TICK,
        );
        self.work.allowance = allowance;
        std::mem::take(self.work.done.get_mut())
    }

    #[inline]
    pub(super) fn is_overworked(&self) -> bool {
        self.work.done.load(Relaxed) > self.work.allowance
    }
}
