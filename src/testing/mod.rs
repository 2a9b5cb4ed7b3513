//! What a game's own tests need: a way to drive it, a way to read its screen, and checks that any game
//! should pass. Nothing here needs a window or a GPU, and whatever goes wrong is a panic.
//!
//! ```
//! use coinop::testing::Harness;
//! use coinop::{Game, Input, Outcome, sim::ticks};
//!
//! fn an_idle_player_loses_and_sees_the_score<G: Game>() {
//!     let mut play = Harness::<G>::new(1);
//!     play.until(ticks(300.0), Input::default(), |play| play.outcome() == Outcome::Lost);
//!     play.screen(false).text("Score");
//! }
//!
//! coinop::testing::assert_rolls_back(&coinop::CATALOGUE[0], 2, ticks(3.0));
//! ```

mod harness;
mod rollback;
mod sampling;
mod screen;

pub use crate::store::decode;
pub use harness::{Harness, built_in_map, studio};
#[cfg(test)]
pub(crate) use rollback::roll_back;
pub use rollback::{assert_rolls_back, assert_stage_rolls_back};
#[cfg(test)]
pub(crate) use sampling::seeds_asked_for;
pub use sampling::{is_thorough, seeds};
pub use screen::{Drawn, Screen};
#[cfg(test)]
pub(crate) use screen::{assert_legible, list_for};
