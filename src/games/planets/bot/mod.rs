//! The bot and the model players. They think as rivals do, and give their orders through the pointer.

mod hands;
mod models;
mod partners;

pub use hands::{Memory, play};
