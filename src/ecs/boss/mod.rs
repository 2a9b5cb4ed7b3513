//! What bosses are made of: health in phases, a rig of limbs, and attacks that take turns.
//!
//! A game brings its own moves, and registers [`Limb`] as a group.

mod attack;
mod health;
mod looks;
mod rig;
mod routine;

pub use attack::{Attack, check_phase};
pub use health::BossHealth;
pub use looks::{Looks, rumble};
pub use rig::{Facing, Limb, LimbPlan, Rig};
pub use routine::Routine;
