//! Splits a picture into a few rectangles that leave out most of what is clear.

use crate::draw::cell::{Texel, shows};
use crate::sim::{Rect, vec2};

/// Left, top, right and bottom, in texels of the picture with a border of one.
type Area = [usize; 4];

/// Rectangles that don't overlap, and hold every texel that shows with one to spare on each side, for the filter.
///
/// One more rectangle must save `quad_cost` texels.
pub fn split<'a>(width: usize, rows: impl Iterator<Item = &'a [Texel]>, quad_cost: usize) -> Vec<Rect> {
    let (sums, mut parts) = (Sums::of(width, rows), Vec::new());
    if let Some(all) = sums.tightened([0, 0, width + 2, sums.height + 2]) {
        sums.split(all, quad_cost, &mut parts);
    }
    let corner = |x: usize, y: usize| vec2(x as f32, y as f32) - 1.0;
    parts
        .into_iter()
        .map(|[left, top, right, bottom]| Rect { min: corner(left, top), max: corner(right, bottom) })
        .collect()
}

fn size_of([left, top, right, bottom]: Area) -> usize {
    (right - left) * (bottom - top)
}

/// A summed-area table of the texels that show.
struct Sums {
    width: usize,
    height: usize,
    sums: Vec<u32>,
}

impl Sums {
    fn of<'a>(width: usize, rows: impl Iterator<Item = &'a [Texel]>) -> Self {
        let mut sums = vec![0; width + 1];
        for row in rows {
            let start = sums.len();
            sums.extend_from_within(start - width - 1..);
            let mut so_far = 0;
            for (sum, texel) in sums[start + 1..].iter_mut().zip(row) {
                so_far += u32::from(shows(texel));
                *sum += so_far;
            }
        }
        Self { width, height: sums.len() / (width + 1) - 1, sums }
    }

    /// How many texels show in `area` or next to it.
    fn near(&self, [left, top, right, bottom]: Area) -> usize {
        let (left, right) = (left.saturating_sub(2), right.min(self.width));
        let row = |y: usize| self.sums[y * (self.width + 1) + right] - self.sums[y * (self.width + 1) + left];
        (row(bottom.min(self.height)) - row(top.saturating_sub(2))) as usize
    }

    /// `area` without its needless sides, unless it is all needless.
    fn tightened(&self, mut area: Area) -> Option<Area> {
        if self.near(area) == 0 {
            return None;
        }
        for (side, opposite) in [(0, 2), (2, 0), (1, 3), (3, 1)] {
            let mut step = area[side].abs_diff(area[opposite]).next_power_of_two() / 2;
            while step > 0 {
                if step < area[side].abs_diff(area[opposite]) {
                    let mut strip = area;
                    strip[opposite] = if side < opposite { area[side] + step } else { area[side] - step };
                    area[side] = if self.near(strip) == 0 { strip[opposite] } else { area[side] };
                }
                step /= 2;
            }
        }
        Some(area)
    }

    /// Adds the cheapest parts that it finds for `area`, and returns what they cost.
    fn split(&self, area: Area, quad_cost: usize, parts: &mut Vec<Area>) -> usize {
        // Drivers shade whole blocks of pixels, so edges cost too.
        let edges = (area[2] - area[0] + area[3] - area[1]) * quad_cost.isqrt() / 6;
        let (whole, first) = (size_of(area) + edges + quad_cost, parts.len());
        if size_of(area).saturating_sub(self.near(area)) > quad_cost {
            let longer = usize::from(area[3] - area[1] > area[2] - area[0]);
            let cuts = [(longer, 2), (1 - longer, 2), (0, 1), (0, 3), (1, 1), (1, 3)];
            let ways = cuts.into_iter().filter_map(|(axis, quarters)| self.halves(area, axis, quarters));
            if let Some(halves) =
                ways.min_by_key(|halves| halves.iter().flatten().copied().map(size_of).sum::<usize>())
            {
                let cost: usize =
                    halves.into_iter().flatten().map(|half| self.split(half, quad_cost, parts)).sum();
                if cost < whole {
                    return cost;
                }
            }
        }
        parts.truncate(first);
        parts.push(area);
        whole
    }

    fn halves(&self, area: Area, axis: usize, quarters: usize) -> Option<[Option<Area>; 2]> {
        let cut = area[axis] + (area[axis + 2] - area[axis]) * quarters / 4;
        let [mut before, mut after] = [area; 2];
        before[axis + 2] = cut;
        after[axis] = cut;
        (cut > area[axis]).then(|| [self.tightened(before), self.tightened(after)])
    }
}
