//! What ships in flight are made of.

use coinop::sim::{Real, Seat, Tick};
use serde::{Deserialize, Serialize};

/// One of a fleet. The order of this group is the order of landings, and of drawing.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Ship {
    pub fleet: u32,
    /// How many ships it stands for: one, except in a huge fleet.
    pub count: u32,
}

/// Where a ship is bound.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Course {
    pub target: usize,
    /// The wormhole that it has yet to fly into.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub via: Option<u8>,
    /// Who gave the order, in a run for several. A supply route's ships are nobody's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub sender: Option<Sender>,
    /// Its place across the swarm, from -1 to 1.
    pub lane: f32,
    /// When it next looks where it is going. Until the first time, it waits unseen for its turn to lift off.
    pub next_look: Tick,
    /// When it stops giving way to planets, so that no layout can keep it from arriving.
    pub deadline: Tick,
}

/// The seat that sent a ship.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Sender {
    pub seat: Seat,
    /// One ship of each fleet shows the seat's mark.
    pub has_flag: bool,
}

/// Units a second. Any faster, and a ship could cross a planet between two looks.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Speed(pub Real<10, 200>);
