//! Play between machines: the lobby, the socket, and rollback through ggrs. It knows no game and no screen.
//!
//! A [`Link`] is one machine's end. Its time is whatever its caller says has passed, so tests needn't wait.

mod bout;
mod code;
mod guest;
mod host;
mod ledger;
mod link;
mod moments;
mod news;
mod offer;
mod packet;
mod rollback;
mod smoothing;
mod socket;
mod stream;
mod table;
#[cfg(test)]
pub mod tests;
mod timing;
mod turn;
mod understudy;

pub use bout::Bout;
pub use code::Code;
pub use link::{Link, Local};
pub use news::{News, Trouble};
pub use packet::Place;
pub use smoothing::Smoothing;
pub use socket::{DEFAULT_PORT, resolve};
pub use table::Hold;
pub use turn::Stance;
pub use understudy::Understudy;
