//! What a link has to tell its player. The words are all our own: a peer supplies nothing but numbers.

use super::packet::Release;
use crate::run::Run;
use crate::sim::Seat;
use std::fmt::{self, Display};
use std::net::SocketAddr;

pub enum News {
    /// Everybody plays this run now.
    Began(Box<Run>),
    Joined(Seat),
    /// From the lobby.
    Left(Seat),
    /// From a game, which goes on with the bot in that seat.
    Dropped(Seat),
    /// Somebody couldn't join this host, who goes on waiting.
    TurnedAway(Mismatch),
    /// The game has stopped, and the lobby goes on.
    OutOfStep,
    /// The link is over for this guest.
    Parted(Trouble),
}

/// What the host has, and what the guest has.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mismatch {
    Releases([Release; 2]),
    Rules([u64; 2]),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Trouble {
    NoAnswer(SocketAddr),
    Full,
    Playing,
    Mismatch(Mismatch),
    UnknownGame,
    Unreadable,
    Dropped,
    HostLeft,
    HostSilent,
}

impl Display for News {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Began(_) => write!(out, "The game has begun"),
            Self::Joined(seat) => write!(out, "Player {} has joined", seat.number()),
            Self::Left(seat) => write!(out, "Player {} has left", seat.number()),
            Self::Dropped(seat) => {
                write!(out, "Player {} has gone, so the bot plays for them", seat.number())
            }
            Self::TurnedAway(mismatch) => write!(out, "A guest was turned away: {mismatch}"),
            Self::OutOfStep => {
                write!(out, "The machines are out of step, so the game has stopped")
            }
            Self::Parted(trouble) => trouble.fmt(out),
        }
    }
}

impl Display for Mismatch {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let [host, guest] = match self {
            Self::Releases(releases) => releases.map(|release| format!("Coinop {release}")),
            Self::Rules(digests) => digests.map(|digest| format!("rules {digest:016x}")),
        };
        write!(out, "the host has {host}, and the guest has {guest}")
    }
}

impl Display for Trouble {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(match self {
            Self::NoAnswer(address) => {
                return write!(
                    out,
                    "Nobody answered at {address}. Check the address and the code: a host ignores a wrong code"
                );
            }
            Self::Mismatch(mismatch) => return write!(out, "The rules differ: {mismatch}"),
            Self::Full => "The lobby is full",
            Self::Playing => "The lobby is full: its players are in the middle of a game",
            Self::UnknownGame => "The host has chosen a game that this Coinop doesn't have",
            Self::Unreadable => "The host's setup is damaged, past a limit, or edited without saying so",
            Self::Dropped => "The host heard nothing from you for 5 seconds, and has gone on without you",
            Self::HostLeft => "The host has left",
            Self::HostSilent => "The host has stopped answering",
        })
    }
}
