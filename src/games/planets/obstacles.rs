//! The broad phase of steering: which planets are near enough to be in a ship's way.

use super::board::Circle;
use super::chart::{self, Planet};
use super::components::{MAX_PLANETS, World};
use coinop::{CANVAS, Vec2};

/// The width of a column, and the height of a row.
const BAND: f32 = 8.0;
const COLUMNS: usize = (CANVAS.x / BAND) as usize;
const ROWS: usize = (CANVAS.y / BAND) as usize;

/// A bit for each planet's place.
type Places = u128;
const _: () = assert!(MAX_PLANETS <= Places::BITS as usize);

/// An index of where the planets are. It holds for as long as none of them moves.
pub struct Obstacles {
    circles: Vec<Circle>,
    /// The planets that are within reach of each column, and of each row.
    columns: [Places; COLUMNS],
    rows: [Places; ROWS],
}

impl Obstacles {
    pub fn gather(world: &World, reach: f32) -> Self {
        let circles: Vec<Circle> = chart::read(world, |planets| planets.iter().map(Planet::circle).collect());
        let mut columns = [0; COLUMNS];
        let mut rows = [0; ROWS];
        for (place, circle) in circles.iter().enumerate() {
            let [left, top] = bands_of(circle.at - reach);
            let [right, bottom] = bands_of(circle.at + reach);
            for band in columns[left..=right].iter_mut().chain(&mut rows[top..=bottom]) {
                *band |= 1 << place;
            }
        }
        Self { circles, columns, rows }
    }

    /// In the order of places.
    pub fn circles(&self) -> &[Circle] {
        &self.circles
    }

    /// Every planet whose centre is within reach of `point`, and perhaps a few more, in the order of places.
    pub fn near(&self, point: Vec2) -> impl Iterator<Item = Circle> {
        let [column, row] = bands_of(point);
        let mut places = self.columns[column] & self.rows[row];
        std::iter::from_fn(move || {
            let lowest = places.trailing_zeros() as usize;
            places &= places.checked_sub(1)?;
            Some(self.circles[lowest])
        })
    }
}

/// The column and row of `point`, or the nearest if it is off the canvas.
fn bands_of(point: Vec2) -> [usize; 2] {
    let bands = (point / BAND).as_uvec2();
    [(bands.x as usize).min(COLUMNS - 1), (bands.y as usize).min(ROWS - 1)]
}
