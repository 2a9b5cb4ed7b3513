//! How the two bosses and their attacks look. Nothing here keeps state: each picture follows from its figures.

mod art;
mod blows;
mod engine;
pub mod hulk;
mod pose;
mod signs;
mod snuffer;
mod warnings;

pub use art::paint;
pub use blows::{lance, pulse, siphon};
pub use hulk::Hulk;
pub use pose::Pose;
pub use warnings::{mark, pulse_warning};

/// Draws a boss, alive or dying.
pub fn body(list: &mut coinop::DrawList, hulk: Hulk, pose: Pose) {
    match hulk {
        Hulk::Engine => engine::draw(list, pose.tidied()),
        Hulk::Snuffer => snuffer::draw(list, pose.tidied()),
    }
}
