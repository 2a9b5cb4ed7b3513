//! The screens, one file each, and the few parts that several of them show.

mod bindings;
mod capture;
mod choices;
mod chrome;
mod confirm;
mod connect;
mod demo;
mod effects;
mod ending;
mod field;
mod folder;
mod headline;
mod help;
mod hosting;
mod initials;
mod lobby;
mod main_menu;
mod medals;
mod modes;
mod options;
mod pause;
mod pause_button;
mod play;
mod players;
mod prelude;
mod results;
mod roster;
mod router;
mod scores;
mod seat_card;
mod sequels;
mod stage_map;
mod standstill;
mod summary;
mod table;
mod tabs;
mod tallies;
mod timeline;
mod title;
mod viewer;

pub use capture::CaptureScreen;
pub use main_menu::MainMenu;
pub use router::open;
#[cfg(test)]
pub use timeline::Timeline;
