//! What one seat is pointing at and holding, and how a seat is named and marked.

use super::super::board;
use super::super::chart::Planet;
use super::super::cursor::Cursor;
use super::super::state::Planets;
use coinop::palette::*;
use coinop::sim::Seat;
use coinop::{Colour, DrawList, Rect, Vec2};

/// The opacity of what an ally who isn't at this screen has in hand.
const FAINT: f32 = 0.45;
/// The scale of a mark where there are many.
pub const SMALL: f32 = 0.7;

#[derive(Clone, Copy)]
pub struct Hand<'a> {
    planets: &'a [Planet<'a>],
    pub seat: Seat,
    pub cursor: Cursor,
    pub pointer: Vec2,
    /// The place of the planet under the pointer.
    pub hovered: Option<usize>,
    pub is_here: bool,
}

impl<'a> Hand<'a> {
    pub fn new(game: &Planets, planets: &'a [Planet<'a>], seat: Seat, pointer: Vec2, is_here: bool) -> Self {
        let (cursor, hovered) = (Cursor::of(&game.world, seat), board::planet_at(&game.world, pointer));
        Self { planets, seat, cursor, pointer, hovered, is_here }
    }

    pub fn hovered_planet(&self) -> Option<&'a Planet<'a>> {
        self.planets.get(self.hovered?)
    }

    /// The selected planets, but for the one under the pointer: those that would send ships there.
    pub fn sources(&self) -> impl Iterator<Item = &'a Planet<'a>> {
        let places = self.cursor.selected.places().filter(|&place| Some(place) != self.hovered);
        places.filter_map(|place| self.planets.get(place))
    }

    pub fn owns(&self, planet: &Planet) -> bool {
        planet.owner == Some(self.cursor.side)
    }

    /// `colour`, as strong as this hand's things are shown.
    pub fn shade(&self, colour: Colour) -> Colour {
        if self.is_here { colour } else { colour.faded(FAINT) }
    }

    pub fn mark(&self, list: &mut DrawList, at: Vec2, scale: f32) {
        draw_mark(list, self.seat, at, scale, if self.is_here { WHITE } else { STEEL });
    }
}

pub fn name(seat: Seat) -> &'static str {
    ["Player 1", "Player 2", "Player 3", "Player 4"][seat.index()]
}

/// A percentage, as so many `notches` from `at` rightwards.
pub fn gauge(list: &mut DrawList, at: Vec2, percent: u32, notches: u32) {
    for notch in 0..notches {
        let is_lit = notch * 100 / notches < percent;
        let colour = if is_lit { RED.mix(YELLOW, notch as f32 / (notches - 1) as f32) } else { DUSK };
        list.rect(Rect::new(at.x + 3.0 * notch as f32, at.y, 2.0, 7.0), colour);
    }
}

/// A seat's emblem on white. Rivals have the same emblems, but never on white.
pub fn mark(list: &mut DrawList, seat: Seat, at: Vec2, scale: f32) {
    draw_mark(list, seat, at, scale, WHITE);
}

fn draw_mark(list: &mut DrawList, seat: Seat, at: Vec2, scale: f32, ground: Colour) {
    list.disc(at, 7.0 * scale + 1.0, INK);
    list.disc(at, 7.0 * scale, ground);
    list.emblem(seat, at).scale(scale);
}
