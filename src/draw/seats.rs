//! How each seat is shown, so that a player is the same in every game and menu.

use super::palette::{AMBER, AZURE, LEAF, RED};
use super::{Colour, DrawList, Sprite, SpriteMut};
use crate::sim::{Seat, Vec2};

impl Colour {
    /// Red, blue, gold or green. Show the seat's [emblem](DrawList::emblem) too, since not everybody sees colour.
    pub const fn of_seat(seat: Seat) -> Self {
        [RED, AZURE, AMBER, LEAF][seat.index()]
    }
}

impl DrawList {
    /// The seat's star, triangle, square or cross, in its colour. It is 11 units across.
    pub fn emblem(&mut self, seat: Seat, at: Vec2) -> SpriteMut<'_> {
        self.add(Sprite::EMBLEM.frame(seat.index() as u32), at).tint(Colour::of_seat(seat))
    }
}
