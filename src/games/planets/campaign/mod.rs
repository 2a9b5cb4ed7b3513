//! The campaign: a galaxy's file, setting it out, and the director who keeps its goal, its feat and its words.

mod director;
mod founding;
mod narrator;
pub mod script;

pub use director::Director;
pub use founding::found;
pub use narrator::{Caption, Line};
