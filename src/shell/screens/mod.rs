//! The screens, one file each, and the few parts that several of them show.

mod bindings;
mod chrome;
mod confirm;
mod demo;
mod folder;
mod help;
mod initials;
mod lobby;
mod options;
mod pause;
mod play;
mod pose;
mod results;
mod scores;
mod table;
mod timeline;
mod title;
mod viewer;

pub use lobby::Lobby;
pub use play::Play;
pub use pose::Pose;
#[cfg(test)]
pub use timeline::Timeline;
pub use viewer::Viewer;

/// What nearly every screen needs.
mod prelude {
    pub(super) use super::chrome;
    pub use crate::draw::palette::*;
    pub use crate::draw::{Colour, DrawList, Layer, Text};
    pub use crate::game::{Cartridge, Trigger};
    pub use crate::shell::menu::{Item, Menu, cycled, line_up, stepped};
    pub use crate::shell::screen::{Go, Screen};
    pub use crate::shell::{Context, Event, Press};
    pub use crate::sim::{CANVAS, Rect, Vec2, vec2};
}
