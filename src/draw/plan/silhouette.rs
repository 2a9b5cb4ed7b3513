//! What the plan knows of a large picture: the parts that show, and the parts that hide what is behind.

use super::parts;
use crate::draw::cell::Texel;
use crate::sim::Rect;
use std::ops::Range;

#[derive(Debug)]
pub struct Silhouette {
    /// In texels. See [`parts::split`].
    pub parts: Vec<Rect>,
    /// For each row, a bit for each block of texels that is all opaque. Empty if none is.
    opaque: Vec<u128>,
    block: usize,
    width: usize,
}

impl Silhouette {
    /// The square units that cost a driver as much to fill as one more quad costs it to set up.
    const QUAD_COST: usize = 64;

    /// For a picture that is drawn with about `magnified` units to a texel.
    pub fn of<'a, Rows: Iterator<Item = &'a [Texel]>>(
        width: usize,
        rows: impl Fn() -> Rows,
        magnified: usize,
    ) -> Self {
        let block = width.div_ceil(u128::BITS as usize);
        let mask = |row: &[Texel]| {
            let blocks = row.chunks(block).map(|texels| texels.iter().all(|texel| texel[3] == 255));
            blocks.rev().fold(0, |mask, is_opaque| mask << 1 | u128::from(is_opaque))
        };
        let mut opaque: Vec<u128> = rows().map(mask).collect();
        if opaque.iter().all(|mask| *mask == 0) {
            opaque.clear();
        }
        let parts = parts::split(width, rows(), Self::QUAD_COST / (magnified * magnified));
        Self { parts, opaque, block, width }
    }

    pub fn has_opaque(&self) -> bool {
        !self.opaque.is_empty()
    }

    /// Stretches of columns that are opaque in all of `rows`.
    pub fn opaque_in(&self, rows: Range<usize>) -> impl Iterator<Item = [f32; 2]> {
        let masks = self.opaque.get(rows).unwrap_or_default();
        let mut left = masks.iter().copied().reduce(|all, row| all & row).unwrap_or(0);
        std::iter::from_fn(move || {
            let start = (left != 0).then(|| left.trailing_zeros())?;
            let end = start + (left >> start).trailing_ones();
            left &= u128::MAX.unbounded_shl(end);
            Some([start, end].map(|blocks| (blocks as usize * self.block).min(self.width) as f32))
        })
    }
}
