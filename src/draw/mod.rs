//! The renderer's front end: it collects a frame as a list of sprites, and knows nothing of the GPU.
//!
//! A [`Studio`] gathers pictures, a [`DrawList`] places sprites, shapes, text and widgets, and [`Effects`]
//! throws particles.
//!
//! ```
//! use coinop::draw::{Atlas, Burst, DrawList, Effects, Look, Picture, Studio, palette};
//! use coinop::{Rect, Vec2, vec2};
//!
//! # let file = Picture::from_fn(8, 8, |_, _| palette::RED).to_png();
//! let mut studio = Studio::new("")?;
//! studio.add("apple", [Picture::from_png(&file, 64)?.outlined(palette::INK)]);
//!
//! let mut list = DrawList::new(Atlas::new(studio)?.into());
//! list.sprite("apple", vec2(320.0, 180.0)).scale(4.0);
//! list.bar(Rect::new(10.0, 10.0, 80.0, 6.0), 0.75, palette::LEAF);
//! list.button(Rect::new(270.0, 300.0, 100.0, 21.0), "Bite", Look::Focused);
//! assert_eq!(list.size_of("apple"), vec2(10.0, 10.0));
//!
//! fn bitten(effects: &mut Effects, at: Vec2) {
//!     const JUICE: Burst = Burst { count: 20, colours: &[palette::RED], ..Burst::SPARKS };
//!     effects.burst(&JUICE, at);
//! }
//! # Ok::<(), String>(())
//! ```

mod atlas;
mod colour;
mod effects;
mod list;
mod picture;
mod shapes;
mod sheet;
mod sprite;
mod studio;
mod text;
mod viewport;
mod widgets;

pub use atlas::Atlas;
pub(crate) use atlas::{Cell, MAX_CELLS};
pub use colour::{Colour, palette};
pub(crate) use effects::Sound;
pub use effects::{Burst, Effects};
pub(crate) use list::MAX_CLIPS;
pub use list::{DrawList, Layer};
pub use picture::{Picture, ball_light, noise, scatter};
pub(crate) use sprite::Sprite;
pub use sprite::SpriteMut;
pub(crate) use studio::Art;
pub use studio::Studio;
pub use text::{Clock, Count, Text};
pub(crate) use viewport::Viewport;
pub use widgets::Look;
