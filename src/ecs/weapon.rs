//! What an entity fires, and how often.

use super::{Kind, Spawn, World};
use crate::sim::{Real, Seconds, Tick, Vec2};
use serde::{Deserialize, Serialize};

/// A gun: `"weapon": { "shot": "@bolt", "speed": 140, "reload": 1.4 }`. A game's own system aims it.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Weapon {
    /// The kind of entity that it fires.
    pub shot: Kind,
    /// The shot's speed.
    pub speed: Real<1, 100_000>,
    /// The time between shots. It may be left out where something else keeps time.
    #[serde(default = "no_wait")]
    pub reload: Seconds,
    /// The first tick on which it can fire.
    #[serde(default)]
    pub ready: Tick,
}

fn no_wait() -> Seconds {
    Seconds(0.01)
}

impl Weapon {
    /// Whether it can fire.
    pub fn is_ready(&self, now: Tick) -> bool {
        now >= self.ready
    }

    /// Whether it can fire. If so, its next reload starts now.
    pub fn trigger(&mut self, now: Tick) -> bool {
        let is_ready = self.is_ready(now);
        if is_ready {
            self.ready = now.saturating_add(self.reload.ticks());
        }
        is_ready
    }

    /// A copy whose shots and reloads are `pace` times as fast.
    #[must_use]
    pub fn hastened(self, pace: f32) -> Self {
        Self { speed: Real(self.speed.0 * pace), reload: Seconds(self.reload.0 / pace), ..self }
    }

    /// Begins one shot, which leaves `muzzle` along the unit vector `direction`.
    pub fn shoot<C>(self, world: &mut World<C>, muzzle: Vec2, direction: Vec2) -> Spawn<'_, C> {
        world.build(self.shot).at(muzzle).moving(direction * self.speed.0)
    }
}
