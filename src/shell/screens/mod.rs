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
mod prelude;
mod results;
mod router;
mod scores;
mod table;
mod timeline;
mod title;
mod viewer;

pub use lobby::Lobby;
pub use pose::Pose;
pub use router::open;
#[cfg(test)]
pub use timeline::Timeline;
