//! The broad phase of steering: which planets are near enough to be in a ship's way.

use super::board::{self, Circle};
use super::components::{MAX_PLANETS, Orbit, World};
use coinop::sim::{Tick, seconds};
use coinop::{CANVAS, Vec2};

/// The width of a column, and the height of a row.
const BAND: f32 = 8.0;
const COLUMNS: usize = (CANVAS.x / BAND) as usize;
const ROWS: usize = (CANVAS.y / BAND) as usize;

/// A bit for each planet's place.
type Places = u128;
const _: () = assert!(MAX_PLANETS <= Places::BITS as usize);

/// An index of where the planets are, or can ever be.
pub struct Obstacles {
    planets: Vec<(Circle, Option<Orbit>)>,
    pub any_move: bool,
    /// The planets that are within reach of each column, and of each row.
    columns: [Places; COLUMNS],
    rows: [Places; ROWS],
}

impl Obstacles {
    /// `reach` says from how far off a planet of some radius matters.
    pub fn gather(world: &World, reach: impl Fn(f32) -> f32) -> Self {
        let planet = |place| Some((board::circle_of(world, place)?, world.get::<Orbit>(board::id_of(place))));
        let planets: Vec<_> = (0..MAX_PLANETS).map_while(planet).collect();
        let mut columns = [0; COLUMNS];
        let mut rows = [0; ROWS];
        for (place, (circle, orbit)) in planets.iter().enumerate() {
            let (centre, sweep) = orbit.map_or((circle.at, 0.0), |orbit| (orbit.centre, orbit.radius));
            let [left, top] = bands_of(centre - sweep - reach(circle.radius));
            let [right, bottom] = bands_of(centre + sweep + reach(circle.radius));
            for band in columns[left..=right].iter_mut().chain(&mut rows[top..=bottom]) {
                *band |= 1 << place;
            }
        }
        Self { any_move: planets.iter().any(|(_, orbit)| orbit.is_some()), planets, columns, rows }
    }

    /// Where the planet at `place` is on the tick `when`.
    pub fn circle(&self, place: usize, when: Tick) -> Circle {
        let (circle, orbit) = &self.planets[place];
        orbit.as_ref().map_or(*circle, |orbit| Circle { at: orbit.at(seconds(when)), ..*circle })
    }

    /// Every planet whose centre is within reach of `point`, and perhaps a few more, in the order of places.
    pub fn near(&self, point: Vec2, now: Tick) -> impl Iterator<Item = Circle> {
        let [column, row] = bands_of(point);
        let mut places = self.columns[column] & self.rows[row];
        std::iter::from_fn(move || {
            let lowest = places.trailing_zeros() as usize;
            places &= places.checked_sub(1)?;
            Some(self.circle(lowest, now))
        })
    }
}

/// The column and row of `point`, or the nearest if it is off the canvas.
fn bands_of(point: Vec2) -> [usize; 2] {
    let bands = (point / BAND).as_uvec2();
    [(bands.x as usize).min(COLUMNS - 1), (bands.y as usize).min(ROWS - 1)]
}
