//! What the campaign adds to the rules that it shares with Classic: each stage's script, and who follows it.

mod director;
mod script;

pub use director::Director;
pub use script::{Count, Task};
