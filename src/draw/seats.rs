//! How each seat is shown, so that a player is the same in every game and menu.

use super::palette::{AMBER, AZURE, INK, LEAF, RED, WHITE};
use super::{Colour, DrawList, Sprite, SpriteMut, Text};
use crate::sim::{Rect, Seat, Vec2, vec2};
use std::fmt::Display;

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

    /// A line about one player, such as that they are down, with their emblem. Its middle is at `centre`.
    pub fn seat_notice(&mut self, seat: Seat, words: impl Display, centre: Vec2) {
        let area = Rect::around(centre, vec2(self.text_width(&words) + 26.0, 14.0));
        self.panel(area, INK.faded(0.85), Colour::of_seat(seat));
        self.emblem(seat, area.min + vec2(9.5, 7.5));
        self.text(words, (area.min + vec2(19.0, 3.0)).floor(), Text::new(WHITE));
    }
}
