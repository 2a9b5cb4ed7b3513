//! The campaign: a course through terrain, a power meter, foes with habits, and bosses. Start with `tick.rs`.
//!
//! It shares Classic's world, ships, strong bullets and nuke boxes, and adds a component and a system for each
//! new thing.

pub mod acts;
pub mod arms;
pub mod attacks;
pub mod beams;
mod checks;
pub mod components;
pub mod context;
pub mod course;
pub mod director;
pub mod fight;
pub mod flight;
pub mod ground;
pub mod guns;
pub mod harm;
pub mod hits;
pub mod ledger;
pub mod loadout;
mod power;
pub mod script;
pub mod terrain;
#[cfg(test)]
mod tests;
mod tick;
pub mod waves;
