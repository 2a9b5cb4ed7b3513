//! What every simulation is made of: ticks, input, random numbers, entities, collision and checksums.
//!
//! Nothing here reads a clock or a disk, so the same input gives the same result on every machine.

mod body;
mod checksum;
mod figures;
mod geometry;
mod input;
mod random;
mod world;

pub use body::Body;
pub use checksum::Checksum;
pub use figures::{Chance, Real, Seconds, Whole};
pub use geometry::{Rect, angle_of, heading, move_towards};
pub use glam::{Vec2, vec2};
pub use input::{Action, Input};
pub use random::Random;
pub use world::{Cast, Id, Roll, World};

/// A moment or a duration, counted in simulation steps.
pub type Tick = u32;

/// How many times a second every game is stepped, whatever the display does.
pub const TICKS_PER_SECOND: Tick = 240;

/// The length of one tick in seconds.
pub const TICK_SECONDS: f32 = 1.0 / TICKS_PER_SECOND as f32;

/// The size of the playing field in units. The origin is at the top left, and y grows downwards.
pub const CANVAS: Vec2 = vec2(640.0, 360.0);

/// The whole number of ticks nearest to `seconds`.
pub const fn ticks(seconds: f32) -> Tick {
    (seconds * TICKS_PER_SECOND as f32 + 0.5) as Tick
}

/// How long `ticks` take, in seconds.
pub const fn seconds(ticks: Tick) -> f32 {
    ticks as f32 / TICKS_PER_SECOND as f32
}
