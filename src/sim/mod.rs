//! What every simulation is made of: ticks, seats, bodies and numbers that carry their range.
//!
//! Nothing here reads a clock or a disk, so the same input gives the same result on every machine.
//!
//! ```
//! use coinop::sim::{Body, Real, ticks};
//! use coinop::{Vec2, vec2};
//!
//! let speed: Real<1, 2000> = serde_json::from_str("1200").unwrap();
//! assert!(serde_json::from_str::<Real<1, 2000>>("9000").is_err());
//!
//! let wall = Body::new(vec2(100.0, 0.0), vec2(1.0, 20.0));
//! let mut bullet = Body::new(Vec2::ZERO, Vec2::ONE).moving(Vec2::X * speed.0);
//! let hits = (0..ticks(0.5)).any(|_| {
//!     bullet.advance();
//!     bullet.sweep(&wall).is_some()
//! });
//! assert!(hits);
//! ```

mod body;
mod checksum;
mod easing;
mod figures;
mod geometry;
mod input;
mod random;
mod seat;

pub use body::Body;
pub use checksum::Checksum;
pub use easing::{ease, through};
pub use figures::{Chance, List, Real, Seconds, Whole, Words};
pub use geometry::{Rect, angle_of, heading, move_towards};
pub use glam::{Vec2, vec2};
pub use input::{Action, Input};
pub use random::Random;
pub use seat::Seat;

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
