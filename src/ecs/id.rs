//! How one entity refers to another.

use crate::sim::Seat;
use serde::{Deserialize, Serialize};

/// An entity's number in spawn order. Unlike a `hecs::Entity`, it survives a save and a snapshot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Id(pub u32);

impl Id {
    /// The id of the entity that `seat` controls. It is outside the spawn order.
    pub const fn of_seat(seat: Seat) -> Self {
        Self(u32::MAX - seat.index() as u32)
    }

    /// An id outside the spawn order, for a part of the board that code finds by its `number`.
    pub const fn fixed(number: u16) -> Self {
        Self(u32::MAX - Seat::MOST - number as u32)
    }
}
