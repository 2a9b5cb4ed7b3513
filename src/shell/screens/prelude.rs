//! What nearly every screen needs.

pub(super) use super::chrome;
pub(crate) use crate::draw::Music;
pub use crate::draw::palette::*;
pub use crate::draw::{Clock, Colour, DrawList, Layer, Text};
pub(crate) use crate::game::{Cartridge, Trigger};
pub use crate::shell::context::Context;
pub use crate::shell::event::{Event, Press};
pub(super) use crate::shell::hints::{self, Hint};
pub use crate::shell::menu::{Item, Menu, cycled, lay_out, stepped};
pub use crate::shell::route::{Route, Transition};
pub use crate::shell::screen::Screen;
pub use crate::sim::{CANVAS, Rect, Vec2, vec2};
