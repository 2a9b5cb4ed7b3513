//! Coinop is a desktop arcade cabinet. As a library it offers two things.
//!
//! **A sprite batcher.** Fill a [`DrawList`], and the whole frame is one render pass with one draw: in a
//! window with [`sketch`], or into a [`Picture`] with a [`Renderer`].
//!
//! ```no_run
//! use coinop::{Studio, Text, palette, vec2};
//!
//! let studio = Studio::new("@dot outline=0\nom\nml")?;
//! coinop::sketch("Hello", studio, |list, seconds| {
//!     list.sprite("dot", vec2(320.0, 180.0)).scale(16.0).angle(seconds);
//!     list.text("Hello", vec2(320.0, 40.0), Text::new(palette::WHITE).centred());
//! })?;
//! # Ok::<(), String>(())
//! ```
//!
//! **A cabinet for your own game.** Implement [`Game`], and hand its [`Cartridge`] to [`run()`]. It gets
//! menus, key bindings, saves, scores, replays and the command line. `examples/sixth_game.rs` is a whole one.

mod assets;
mod audio;
mod cli;
mod draw;
mod game;
mod games;
mod gpu;
mod json;
mod lab;
mod platform;
mod records;
mod run;
mod shell;
mod sim;
mod store;
#[cfg(test)]
mod suite;

pub use cli::run;
pub use draw::{Atlas, Colour, DrawList, Effects, Layer, Picture, SpriteMut, Studio, Text, palette};
pub use game::{Cartridge, Control, Difficulty, Frame, Game, Info, Outcome, Pointer, Setup};
pub use games::CATALOGUE;
pub use gpu::Renderer;
pub use platform::sketch;
pub use sim::{
    Action, CANVAS, Checksum, Input, Random, Rect, TICK_SECONDS, TICKS_PER_SECOND, Vec2, heading, vec2,
};
