//! Which sides are people's.

use super::side::Side;
use coinop::sim::Seat;
use serde::{Deserialize, Serialize};

/// How many people play, and whether they have a side each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Seating {
    /// In Classic, each seat commands the side of its number.
    Split(u32),
    /// In the campaign, they all command the red side.
    Shared(u32),
}

impl Default for Seating {
    fn default() -> Self {
        Self::Split(1)
    }
}

impl Seating {
    pub fn players(self) -> u32 {
        let (Self::Split(players) | Self::Shared(players)) = self;
        players
    }

    pub fn is_several(self) -> bool {
        self.players() > 1
    }

    /// Whether people have several sides between them.
    pub fn is_split(self) -> bool {
        matches!(self, Self::Split(2..))
    }

    /// Whether several people have one side between them.
    pub fn is_shared(self) -> bool {
        matches!(self, Self::Shared(2..))
    }

    pub fn seats(self) -> impl Iterator<Item = Seat> + Clone {
        Seat::first(self.players())
    }

    pub fn side_of(self, seat: Seat) -> Side {
        if self.is_split() { Side(seat.index() as u8) } else { Side::PLAYER }
    }

    /// Those that people command.
    pub fn sides(self) -> impl Iterator<Item = Side> {
        Side::all().take(if self.is_split() { self.players() as usize } else { 1 })
    }

    pub fn is_person(self, side: Side) -> bool {
        self.sides().any(|other| other == side)
    }

    /// The one who has `side` to themselves, in a run for several.
    pub fn seat_of(self, side: Side) -> Option<Seat> {
        self.seats().nth(side.index()).filter(|_| self.is_split())
    }

    /// Whoever commands the side of `owner`.
    pub fn crew(self, owner: impl Into<Option<Side>>) -> Crew {
        let owner = owner.into();
        self.seats().filter(|&seat| Some(self.side_of(seat)) == owner).collect()
    }
}

/// Some of the seats: a bit for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Crew(pub u8);

impl Crew {
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn contains(self, seat: Seat) -> bool {
        self.0 >> seat.index() & 1 == 1
    }

    pub fn seats(self) -> impl Iterator<Item = Seat> {
        Seat::first(Seat::MOST).filter(move |&seat| self.contains(seat))
    }
}

impl FromIterator<Seat> for Crew {
    fn from_iter<I: IntoIterator<Item = Seat>>(seats: I) -> Self {
        Self(seats.into_iter().fold(0, |bits, seat| bits | 1 << seat.index()))
    }
}
