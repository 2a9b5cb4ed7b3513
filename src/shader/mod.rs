//! Shader files as text: the shipped ones, a user's, and what they declare. It knows no GPU, so menus can use it.

mod built_in;
mod chain;
mod effect;
mod param;
mod shipped;
mod source;
#[cfg(test)]
mod tests;

pub use built_in::{BUILT_IN_EFFECTS, BuiltIn};
pub use chain::{Chain, Link};
pub use effect::{Effect, Language};
pub use param::{Param, Values};
pub use shipped::{SHIPPED_MATERIALS, Shaders, shipped_files};
pub use source::{Source, is_identifier};
