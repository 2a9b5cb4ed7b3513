//! The renderer's front end: it collects a frame as a list of sprites, and knows nothing of the GPU.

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

pub use atlas::{Atlas, Cell, MAX_CELLS};
pub use colour::{Colour, palette};
pub use effects::{Burst, Effects, Sound};
pub use list::{DrawList, Layer, MAX_CLIPS};
pub use picture::{Picture, ball_light, noise, scatter};
pub use sprite::{Sprite, SpriteMut};
pub use studio::{Art, Studio};
pub(crate) use text::Clock;
pub use text::{Count, Text};
pub use viewport::Viewport;
pub use widgets::Look;
