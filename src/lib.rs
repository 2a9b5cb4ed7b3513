//! Coinop is a desktop arcade cabinet. As a library it offers two things.
//!
//! **A sprite batcher.** Fill a [`DrawList`], and the whole frame is one render pass with one draw: in a
//! window with a [`Sketch`], or into a [`Picture`] with a [`Renderer`].
//!
//! ```no_run
//! use coinop::{Sketch, Studio, Text, palette, vec2};
//!
//! let studio = Studio::new("@dot outline=0\nom\nml")?;
//! let dot = studio.sprite("dot")?;
//! Sketch::new("Hello", studio).run(|list, moment| {
//!     list.add(dot, moment.pointer).scale(16.0).angle(moment.seconds);
//!     list.text("Hello", vec2(320.0, 40.0), Text::new(palette::WHITE).centred());
//! })?;
//! # Ok::<(), String>(())
//! ```
//!
//! **A cabinet for your own game.** Implement [`Game`], and hand its [`Cartridge`] to [`run()`]. It gets
//! menus, key bindings, saves, scores, replays, network play and the command line. `examples/sixth_game.rs` is a whole one.
//!
//! The five built-in games are made of the public API alone. What nearly every game needs is at the root,
//! and the rest of the toolkit is here:
//!
//! | Module | Has |
//! |---|---|
//! | [`game`] | the contract: [`Game`], its [`Info`] and campaign, and a run's [`Setup`] |
//! | [`ecs`] | the world, kinds from JSON, collision, and shared components with their systems |
//! | [`sim`] | ticks, seats, bodies, and numbers that carry their range |
//! | [`draw`] | sprites, pictures and PNGs, materials, the camera, text, widgets and particles |
//! | [`json`] | reading a map with errors that name the line |
//! | [`testing`] | driving a game, reading its screen, and checking that it rolls back |

// The games name the crate as an outside game would.
extern crate self as coinop;

mod advice;
mod assets;
mod audio;
mod cli;
pub mod draw;
pub mod ecs;
pub mod game;
mod games;
mod gpu;
pub mod json;
mod lab;
mod net;
mod platform;
mod records;
mod run;
mod shader;
mod shell;
pub mod sim;
mod store;
#[cfg(test)]
mod suite;
pub mod testing;

pub use cli::{run, run_without_console};
pub use draw::{
    Atlas, Camera, Colour, DrawList, Effects, Layer, Material, Picture, Sprite, SpriteMut, Studio, Text,
    palette,
};
pub use game::{Cartridge, Control, Difficulty, Frame, Game, Info, Outcome, Pointer, Setup};
pub use games::CATALOGUE;
pub use gpu::Renderer;
pub use platform::{Moment, Sketch, sketch};
pub use records::Present;
pub use sim::{
    Action, CANVAS, Checksum, Input, Random, Rect, TICK_SECONDS, TICKS_PER_SECOND, Vec2, heading, vec2,
};
