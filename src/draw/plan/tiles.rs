//! The canvas as a coarse grid: which tiles are covered so far, and how to cut an area down to the rest.

use crate::sim::{Rect, Vec2, vec2};

/// A row is one word.
const MOST_ACROSS: usize = u128::BITS as usize;
/// Drivers shade blocks of up to this many pixels a side, so a cut within one saves nothing.
const BLOCK: f32 = 4.0;
/// The needless tiles that cost as much as one more quad.
const WASTE_ALLOWED: u32 = 6;

/// A bit for each tile.
type Grid = [u128; MOST_ACROSS];

pub struct Tiles {
    /// In pixels, like everything here.
    pub canvas: Rect,
    pub side: f32,
    uncovered: Grid,
    is_any_covered: bool,
}

/// Some tiles, from the first column and row up to those after the last.
#[derive(Clone, Copy)]
struct Span {
    min: [usize; 2],
    max: [usize; 2],
}

impl Span {
    #[inline]
    fn columns(self) -> u128 {
        let from = |column: usize| u128::MAX.unbounded_shl(column as u32);
        from(self.min[0]) & !from(self.max[0])
    }

    fn rows(self) -> std::ops::Range<usize> {
        self.min[1]..self.max[1]
    }

    fn length(self, axis: usize) -> usize {
        self.max[axis].saturating_sub(self.min[axis])
    }

    fn area(self) -> u32 {
        (self.length(0) * self.length(1)) as u32
    }

    fn halves(self, axis: usize) -> [Self; 2] {
        let mut halves = [self; 2];
        halves[0].max[axis] = self.min[axis] + self.length(axis) / 2;
        halves[1].min[axis] = halves[0].max[axis];
        halves
    }

    /// The least span round its tiles that are `wanted`, and how many they are.
    fn tightened(self, wanted: &Grid) -> (Self, u32) {
        let (mask, mut columns, mut count) = (self.columns(), 0, 0);
        let (mut top, mut bottom) = (self.max[1], self.min[1]);
        for row in self.rows().filter(|&row| wanted[row] & mask != 0) {
            columns |= wanted[row] & mask;
            count += (wanted[row] & mask).count_ones();
            top = top.min(row);
            bottom = row + 1;
        }
        let (left, right) = (columns.trailing_zeros(), u128::BITS - columns.leading_zeros());
        (Self { min: [left as usize, top], max: [right as usize, bottom] }, count)
    }
}

/// Halves a span, in which `count` tiles are `wanted`, until each part is nearly all wanted.
fn divide((span, count): (Span, u32), wanted: &Grid, take: &mut impl FnMut(Span)) {
    if count == 0 {
        return;
    }
    if span.area() - count <= WASTE_ALLOWED {
        return take(span);
    }
    let longer = usize::from(span.length(1) > span.length(0));
    let ways = [longer, 1 - longer].into_iter().filter(|&axis| span.length(axis) > 1);
    let ways = ways.map(|axis| span.halves(axis).map(|half| half.tightened(wanted)));
    let best = ways.min_by_key(|[(first, _), (second, _)]| first.area() + second.area());
    best.into_iter().flatten().for_each(|half| divide(half, wanted, take));
}

impl Default for Tiles {
    fn default() -> Self {
        Self::over(Vec2::ONE)
    }
}

impl Tiles {
    pub fn over(canvas: Vec2) -> Self {
        Self {
            canvas: Rect { min: Vec2::ZERO, max: canvas },
            side: (canvas.max_element() / MOST_ACROSS as f32 / BLOCK).ceil().max(1.0) * BLOCK,
            uncovered: [u128::MAX; MOST_ACROSS],
            is_any_covered: false,
        }
    }

    #[inline]
    pub fn hide(&self, area: Rect) -> bool {
        self.is_any_covered && {
            let span = self.touched_by(area);
            let columns = span.columns();
            span.rows().all(|row| columns & self.uncovered[row] == 0)
        }
    }

    /// The strips of `area` that lie in each row of tiles.
    pub fn bands(&self, area: Rect) -> impl Iterator<Item = Rect> + use<> {
        let (side, area) = (self.side, area.intersection(self.canvas));
        self.touched_by(area)
            .rows()
            .map(move |row| area.intersection(Rect::new(0.0, row as f32 * side, f32::MAX, side)))
    }

    /// Notes the tiles that `area` covers wholly.
    pub fn cover(&mut self, area: Rect) {
        // The last tiles reach past the canvas.
        let max = Vec2::select(area.max.cmpge(self.canvas.max), area.max + self.side, area.max);
        let span = Span { min: self.tile_at(area.min + (self.side - 0.01)), max: self.tile_at(max) };
        let columns = span.columns();
        span.rows().for_each(|row| self.uncovered[row] &= !columns);
        self.is_any_covered |= span.area() > 0;
    }

    /// Adds to `cuts` what is uncovered of `area`, more or less, in parts that don't overlap.
    pub fn cut(&self, area: Rect, cuts: &mut Vec<Rect>) {
        self.cut_to(&self.uncovered, area, cuts);
    }

    /// The same, for only the tiles that one of `parts` touches.
    pub fn cut_round(&self, parts: impl Iterator<Item = Rect>, area: Rect, cuts: &mut Vec<Rect>) {
        let mut wanted = [0; MOST_ACROSS];
        for span in parts.map(|part| self.touched_by(part)) {
            span.rows().for_each(|row| wanted[row] |= span.columns() & self.uncovered[row]);
        }
        self.cut_to(&wanted, area, cuts);
    }

    fn cut_to(&self, wanted: &Grid, area: Rect, cuts: &mut Vec<Rect>) {
        let corner = |[column, row]: [usize; 2]| vec2(column as f32, row as f32) * self.side;
        let mut take =
            |span: Span| cuts.push(Rect { min: corner(span.min), max: corner(span.max) }.intersection(area));
        divide(self.touched_by(area).tightened(wanted), wanted, &mut take);
    }

    #[inline]
    fn touched_by(&self, area: Rect) -> Span {
        let Rect { min, max } = area.intersection(self.canvas);
        Span { min: self.tile_at(min), max: self.tile_at(max + (self.side - 0.01)) }
    }

    #[inline]
    fn tile_at(&self, pixel: Vec2) -> [usize; 2] {
        (pixel / self.side).to_array().map(|tiles| usize::from(tiles as u8).min(MOST_ACROSS))
    }
}
