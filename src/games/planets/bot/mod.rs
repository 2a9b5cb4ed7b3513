//! The bot and the model players. They think as rivals do, and give their orders through the pointer.

mod hands;
mod models;

pub use hands::{Memory, play};
