//! The campaign: composed flocks, scenes that change the shooting, and bosses. Start with `tick.rs`.

pub mod acts;
pub mod attacks;
mod checks;
pub mod components;
pub mod context;
pub mod director;
pub mod fight;
pub mod habits;
mod hits;
pub mod launch;
pub mod ledger;
pub mod props;
pub mod script;
pub mod sights;
pub mod sky;
#[cfg(test)]
mod tests;
mod tick;
