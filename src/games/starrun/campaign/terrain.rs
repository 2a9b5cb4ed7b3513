//! The rock that is on screen: a window of columns that slides along the course.
//!
//! Rock is not a square to each cell. Its outline is that of marching squares, so steps become slopes, and the
//! tiles in `walls/` are painted to the same outline. Soft rock is square.

use super::super::field::FIELD;
use coinop::sim::Body;
use coinop::{Checksum, TICK_SECONDS, Vec2, heading, vec2};
use serde::{Deserialize, Serialize};
use std::collections::VecDeque;
use std::f32::consts::TAU;

pub const CELL: f32 = 16.0;
pub const ROWS: i32 = 20;
pub const FLOOR: f32 = FIELD.min.y + CELL * ROWS as f32;
/// One to the left of the canvas, and enough to its right for whatever stands on them to come in unseen.
pub const COLUMNS: i32 = 45;

/// A bit for each row, from the top.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Column {
    pub rock: u32,
    pub soft: u32,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Terrain {
    columns: VecDeque<Column>,
    /// How many columns have left, and how far the rest have slid since.
    pub passed: u32,
    slid: f32,
    /// Units a second.
    pub speed: f32,
}

impl Terrain {
    pub fn open(speed: f32) -> Self {
        Self { columns: vec![Column::default(); COLUMNS as usize].into(), passed: 0, slid: 0.0, speed }
    }

    /// Returns whether it is time to [`Self::feed`] it.
    pub fn slide(&mut self) -> bool {
        self.slid += self.speed * TICK_SECONDS;
        self.slid >= CELL
    }

    pub fn feed(&mut self, column: Column) {
        self.columns.pop_front();
        self.columns.push_back(column);
        self.passed = self.passed.wrapping_add(1);
        self.slid %= CELL;
    }

    pub fn distance(&self) -> f32 {
        self.passed as f32 * CELL + self.slid
    }

    pub fn column(&self, column: i32) -> Column {
        self.columns.get(column as usize).copied().unwrap_or_default()
    }

    pub fn centre(&self, column: i32, row: i32) -> Vec2 {
        vec2(-CELL - self.slid, FIELD.min.y) + (vec2(column as f32, row as f32) + 0.5) * CELL
    }

    /// In cells, from the window's top left corner.
    fn on_grid(&self, at: Vec2) -> Vec2 {
        ((at + vec2(CELL + self.slid, -FIELD.min.y)) / CELL)
            .clamp(Vec2::splat(0.5), vec2(99.0, ROWS as f32 - 0.5))
    }

    pub fn cell(&self, at: Vec2) -> (i32, i32) {
        self.on_grid(at).as_ivec2().into()
    }

    /// Which of four cells are rock: 1 for this one, 2 to its right, 4 below it and 8 across.
    pub fn corners(&self, column: i32, row: i32) -> u32 {
        let [left, right] = [column, column + 1].map(|column| self.column(column).rock);
        let pair = |row: i32| {
            let row = row.clamp(0, ROWS - 1);
            (left >> row & 1) | (right >> row & 1) << 1
        };
        pair(row) | pair(row + 1) << 2
    }

    pub fn is_rock(&self, at: Vec2) -> bool {
        let grid = self.on_grid(at) - 0.5;
        let corners = self.corners(grid.x as i32, grid.y as i32);
        if corners == 0 {
            return false;
        }
        let within = grid - grid.as_ivec2().as_vec2();
        let nearest = u32::from(within.x >= 0.5) + 2 * u32::from(within.y >= 0.5);
        let is_straight = matches!(corners, 3 | 5 | 10 | 12);
        if is_straight || within.min(1.0 - within).element_sum() < 0.5 {
            corners >> nearest & 1 == 1
        } else {
            corners.count_ones() >= 2
        }
    }

    pub fn is_soft(&self, at: Vec2) -> bool {
        let (column, row) = self.cell(at);
        self.column(column).soft >> row & 1 == 1
    }

    pub fn is_solid(&self, at: Vec2) -> bool {
        self.is_rock(at) || self.is_soft(at)
    }

    /// For a body no larger than a cell.
    pub fn touches(&self, at: Vec2, size: Vec2) -> bool {
        let corners = [vec2(-0.5, -0.5), vec2(0.5, -0.5), vec2(-0.5, 0.5), vec2(0.5, 0.5)];
        corners.into_iter().any(|corner| self.is_solid(at + corner * size))
    }

    /// Clears the soft cell at `at`, and returns its centre if there was one.
    pub fn dig(&mut self, at: Vec2) -> Option<Vec2> {
        let ((column, row), was_soft) = (self.cell(at), self.is_soft(at));
        self.columns.get_mut(column as usize)?.soft &= !(1 << row);
        was_soft.then(|| self.centre(column, row))
    }

    /// Clears all the soft rock on screen.
    pub fn crumble(&mut self) {
        self.columns.iter_mut().take(COLUMNS as usize - 3).for_each(|column| column.soft = 0);
    }

    /// The nearest place where `body` touches nothing, of those that are `allowed`.
    pub fn way_out(&self, body: &Body, allowed: impl Fn(Vec2) -> bool) -> Option<Vec2> {
        let radii = std::iter::successors(Some(1.0_f32), |radius| Some(radius + radius.min(8.0)));
        // Straight down and up come first.
        let ways = [2.0, 6.0, 4.0, 3.0, 5.0, 1.0, 7.0, 0.0].map(|eighths| heading(eighths * TAU / 8.0));
        let mut places = radii.take(44).flat_map(|radius| ways.map(|way| body.at + way * radius));
        places.find(|&at| allowed(at) && !self.touches(at, body.size))
    }

    /// The height nearest to `at` with `room` clear of rock above it and below.
    pub fn open_height(&self, at: Vec2, room: f32) -> f32 {
        let heights = (0..2 * ROWS).flat_map(|step| [at.y + step as f32 * 8.0, at.y - step as f32 * 8.0]);
        let is_open = |y: &f32| [-room, 0.0, room].iter().all(|aside| !self.is_rock(at.with_y(y + aside)));
        heights.filter(|y| (FIELD.min.y + 10.0..FLOOR - 10.0).contains(y)).find(is_open).unwrap_or(at.y)
    }

    pub fn add_to(&self, sum: &mut Checksum) {
        sum.whole(self.passed).real(self.slid);
        self.columns.iter().for_each(|column| _ = sum.whole(column.soft));
    }
}
