//! The galaxy as one seat sees it, gathered once a frame for the view and the HUD.

use super::board;
use super::chart::{self, Planet};
use super::cursor::Cursor;
use super::state::Planets;
use coinop::Vec2;
use coinop::sim::Seat;

pub struct Scene<'a> {
    pub game: &'a Planets,
    pub planets: &'a [Planet<'a>],
    pub cursor: Cursor,
    pub pointer: Vec2,
    /// The place of the planet under the pointer.
    pub hovered: Option<usize>,
}

impl Scene<'_> {
    /// What `reader` makes of the scene.
    pub fn read<R>(game: &Planets, seat: Seat, pointer: Vec2, reader: impl FnOnce(&Scene) -> R) -> R {
        let cursor = Cursor::of(&game.world, seat);
        let hovered = board::planet_at(&game.world, pointer);
        chart::read(&game.world, |planets| reader(&Scene { game, planets, cursor, pointer, hovered }))
    }

    pub fn hovered_planet(&self) -> Option<&Planet<'_>> {
        self.planets.get(self.hovered?)
    }

    /// The selected planets, but for the one under the pointer: those that would send ships there.
    pub fn sources(&self) -> impl Iterator<Item = &Planet<'_>> {
        let places = self.cursor.selected.places().filter(|&place| Some(place) != self.hovered);
        places.filter_map(|place| self.planets.get(place))
    }

    pub fn is_own(&self, planet: &Planet) -> bool {
        planet.owner == Some(self.cursor.side)
    }
}
