//! Coinop.
#![allow(dead_code, unused_imports)]

mod audio;
mod cli;
mod draw;
mod game;
mod games;
mod gpu;
mod json;
mod run;
mod sim;
mod store;
#[cfg(test)]
mod suite;

pub use cli::main;
pub use sim::Random;
