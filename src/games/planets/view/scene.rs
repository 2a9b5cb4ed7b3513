//! The galaxy as one screen shows it, gathered once a frame for the view and the HUD.

use super::super::board::Circle;
use super::super::chart::Planet;
use super::super::side::Side;
use super::super::state::Planets;
use super::hand::Hand;
use coinop::sim::{Seat, Tick, seconds};
use coinop::{CANVAS, Frame, Rect, Vec2, vec2};

const SEATS: usize = Seat::MOST as usize;

/// Where each seat's panel stands, and last a rival's greeting, so that the next can keep off them.
pub type Panels = [Option<Rect>; SEATS + 1];

pub struct Scene<'a> {
    pub game: &'a Planets,
    pub planets: &'a [Planet<'a>],
    hands: [Option<Hand<'a>>; SEATS],
}

impl<'a> Scene<'a> {
    /// What `reader` makes of the scene.
    pub fn read<R>(game: &Planets, frame: &Frame, reader: impl FnOnce(&Scene) -> R) -> R {
        let (standings, seating) = (&game.standings, game.standings.seating);
        let is_shown = |&seat: &Seat| {
            standings.people_with(seating.side_of(seat)).seats().any(|ally| frame.is_here(ally))
        };
        game.chart(|planets| {
            let mut hands = [None; SEATS];
            for seat in seating.seats().filter(is_shown) {
                hands[seat.index()] =
                    Some(Hand::new(game, planets, seat, frame.of(seat).pointer, frame.is_here(seat)));
            }
            reader(&Scene { game, planets, hands })
        })
    }

    /// Those of the people at this screen, and of their allies.
    pub fn hands(&self) -> impl Iterator<Item = &Hand<'a>> + Clone {
        self.hands.iter().flatten()
    }

    /// Those of the people at this screen.
    pub fn here(&self) -> impl Iterator<Item = &Hand<'a>> + Clone {
        self.hands().filter(|hand| hand.is_here)
    }

    /// Whether things need a mark to say whose they are.
    pub fn is_several(&self) -> bool {
        self.game.standings.seating.is_several()
    }

    /// Whether `seat` has this screen to itself.
    pub fn is_you(&self, seat: Seat) -> bool {
        self.here().all(|hand| hand.seat == seat)
    }

    /// Whether it belongs to somebody at this screen.
    pub fn is_own(&self, planet: &Planet) -> bool {
        self.here().any(|hand| hand.owns(planet))
    }

    /// Whether `side` is that of somebody at this screen, or its ally.
    pub fn is_friend(&self, side: Side) -> bool {
        self.here().any(|hand| self.game.standings.teams.is_with(hand.cursor.side, side))
    }

    /// From 1 at `moment` down to 0 after `lasts` seconds.
    pub fn afterglow(&self, moment: Option<Tick>, lasts: f32) -> f32 {
        moment.map_or(0.0, |moment| (1.0 - seconds(self.game.now.saturating_sub(moment)) / lasts).max(0.0))
    }

    /// Where a panel of `size` can stand beside `anchor`, as near as it can without covering a number or a panel.
    pub fn clear_spot(&self, anchor: Circle, size: Vec2, panels: &Panels) -> Option<Rect> {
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
                && !panels.iter().flatten().any(|panel| spot.overlaps(*panel))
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
