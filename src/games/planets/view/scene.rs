//! The galaxy as one seat sees it, gathered once a frame for the view and the HUD.

use super::super::board::{self, Circle};
use super::super::chart::Planet;
use super::super::cursor::Cursor;
use super::super::state::Planets;
use coinop::sim::{Seat, Tick, seconds};
use coinop::{CANVAS, Rect, Vec2, vec2};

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
        game.chart(|planets| reader(&Scene { game, planets, cursor, pointer, hovered }))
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

    /// Whether it is the viewer's or an ally's.
    pub fn is_friendly(&self, planet: &Planet) -> bool {
        self.game.standings.teams.is_with(self.cursor.side, planet.owner)
    }

    /// From 1 at `moment` down to 0 after `lasts` seconds.
    pub fn afterglow(&self, moment: Option<Tick>, lasts: f32) -> f32 {
        moment.map_or(0.0, |moment| (1.0 - seconds(self.game.now.saturating_sub(moment)) / lasts).max(0.0))
    }

    /// Where a panel of `size` can stand beside `anchor`, as near as it can without covering a number.
    pub fn clear_spot(&self, anchor: Circle, size: Vec2) -> Option<Rect> {
        const ROOM: Rect = Rect::new(1.0, 43.0, CANVAS.x - 2.0, 295.0);
        const WAYS: [[f32; 2]; 8] = [
            [1.0, 0.6],
            [-1.0, 0.6],
            [1.0, -0.6],
            [-1.0, -0.6],
            [0.0, 1.0],
            [0.0, -1.0],
            [1.0, 0.0],
            [-1.0, 0.0],
        ];
        let spots = (0..5).flat_map(|ring| {
            let reach = size / 2.0 + anchor.radius + 6.0 + 14.0 * ring as f32;
            WAYS.map(|way| (anchor.at + Vec2::from(way) * reach - size / 2.0).round())
                .map(|min| Rect { min, max: min + size })
        });
        let is_clear = |spot: &Rect, cover: fn(&Planet) -> Vec2| {
            ROOM.encloses(*spot)
                && !self.planets.iter().any(|planet| spot.overlaps(Rect::around(planet.at, cover(planet))))
        };
        // Close by, it would rather cover no part of a planet.
        let whole = spots
            .clone()
            .take(WAYS.len())
            .find(|spot| is_clear(spot, |planet| Vec2::splat(2.0 * planet.radius)));
        whole.or_else(|| spots.clone().find(|spot| is_clear(spot, |_| vec2(32.0, 16.0))))
    }
}
