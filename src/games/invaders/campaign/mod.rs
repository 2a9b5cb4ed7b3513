//! The campaign: waves that fly in, aliens with habits, weapons, and bosses. Start with `tick.rs`.
//!
//! It shares Classic's world, cannons, bombing and saucer, and adds a component and a system for each new thing.

pub mod acts;
pub mod arms;
pub mod attacks;
mod checks;
pub mod components;
pub mod context;
pub mod director;
pub mod entrances;
pub mod fight;
pub mod formation;
pub mod habits;
pub mod harm;
pub mod hits;
pub mod ledger;
pub mod pace;
pub mod ramparts;
pub mod script;
#[cfg(test)]
mod tests;
mod tick;
pub mod warnings;
