//! How fierce the enemy is, and the limits that keep any stage playable.

use super::super::components::{Bomb, World};
use coinop::Vec2;
use coinop::ecs::Kind;
use coinop::sim::{Tick, ticks};
use serde::{Deserialize, Serialize};

/// Past these, no more are made, so that no file can flood the field.
pub const MOST_BOMBS: usize = 200;
pub const MOST_SHOTS: usize = 48;
pub const MOST_OF_THE_REST: usize = 48;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Pace {
    /// A factor on how often things happen, from the stage and the difficulty.
    pub rate: f32,
    /// A factor on how fast shots and divers fly, from the difficulty.
    pub speed: f32,
    /// The part of `rate` that is for there being two players.
    pub for_two: f32,
}

impl Pace {
    pub fn wait(self, seconds: f32) -> Tick {
        ticks((seconds / self.rate).max(0.05))
    }

    /// Fires one of the enemy's shots.
    pub fn bomb(self, world: &mut World, kind: Kind, from: Vec2, velocity: Vec2) {
        if world.count::<Bomb>() < MOST_BOMBS {
            world.build(kind).at(from).moving(velocity * self.speed).with(Bomb).spawn();
        }
    }
}
