//! What host and guest say to each other, as postcard. Each packet says how things stand, so any may be lost,
//! doubled or late.

use super::stream::Slice;
use serde::{Deserialize, Serialize};
use std::fmt::{self, Display};

/// Every release must be able to tell any other why it can't join. So this, [`Release`] and the first variant
/// of each enum keep their shapes for good.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Packet<T> {
    /// The guest's, chosen at random when it joins.
    pub ticket: u32,
    /// It counts the sender's packets, so that a copy of an old one is no sign of life.
    pub serial: u32,
    pub body: T,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum ToHost {
    Hello(Release),
    /// The answer to each [`Lobby`].
    Report {
        stamp: u16,
        /// The offer that it has, and is ready to play.
        ready_for: Option<u16>,
        /// Which parts of which offer it lacks.
        wants: (u16, Vec<u16>),
    },
    Play(Play),
    /// With the digest of its own rules, if it leaves because the host's differ.
    Bye(Option<u64>),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum ToGuest {
    Refused(Refusal),
    Lobby(Lobby),
    Part { offer: u16, place: u16, bytes: Vec<u8> },
    Play(Play),
    Bye,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum Refusal {
    Release(Release),
    Full,
    Playing,
    Dropped,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Release(pub [u16; 3]);

impl Release {
    pub fn own() -> Self {
        let parts = [
            env!("CARGO_PKG_VERSION_MAJOR"),
            env!("CARGO_PKG_VERSION_MINOR"),
            env!("CARGO_PKG_VERSION_PATCH"),
        ];
        Self(parts.map(|part| part.parse().unwrap_or(0)))
    }
}

impl Display for Release {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let [major, minor, patch] = self.0;
        write!(out, "{major}.{minor}.{patch}")
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Lobby {
    /// The host's clock in milliseconds, which comes back to it.
    pub stamp: u16,
    /// Which offer stands, and how many parts it has.
    pub offer: u16,
    pub parts: u16,
    /// Each guest, in the order of their seats, and which of them this goes to.
    pub guests: Vec<Place>,
    pub own_place: u8,
}

/// A guest, as the lobby shows it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Place {
    /// The round trip to the host, in milliseconds.
    pub ping: u16,
    pub is_ready: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Play {
    /// The offer that is being played.
    pub offer: u16,
    /// The guest's.
    pub seat: u8,
    /// How many turns the sender has of each seat.
    pub lengths: Vec<u32>,
    /// From a guest, its own turns. From the host, those of every other seat.
    pub slices: Vec<Slice>,
    pub check: Option<Check>,
    pub is_out_of_step: bool,
}

/// The game's checksum at the start of a frame that no input can change any more.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Check {
    pub frame: u32,
    pub sum: [u8; 4],
}
