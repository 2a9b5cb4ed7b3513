//! The way through the terrain: what it costs to go on from each cell near a ship.

use super::super::campaign::terrain::{CELL, ROWS, Terrain};
use coinop::Vec2;

const COLUMNS: usize = 26;
/// It starts this many columns behind the ship.
const BEHIND: i32 = 3;
const ROCK: f32 = 3000.0;
const BESIDE_ROCK: f32 = 14.0;
const SOFT: f32 = 5.0;
const A_ROW: f32 = 70.0;
/// Whatever is a second further off counts for e to the minus this.
const DISCOUNT: f32 = 1.5;

pub struct Fairway<'a> {
    terrain: &'a Terrain,
    first: i32,
    costs: [[f32; ROWS as usize]; COLUMNS],
}

impl<'a> Fairway<'a> {
    /// Works back from the furthest column, so a far wall tugs gently, and a near one hard.
    pub fn from(terrain: &'a Terrain, ship: Vec2) -> Self {
        let first = terrain.cell(ship).0 - BEHIND;
        let discount = libm::expf(-DISCOUNT * CELL / terrain.speed.max(1.0));
        let (mut costs, mut next) = ([[0.0; ROWS as usize]; COLUMNS], [0.0; ROWS as usize]);
        for (place, costs) in costs.iter_mut().enumerate().rev() {
            let column = terrain.column(first + place as i32);
            let beside = column.rock << 1 | column.rock >> 1;
            let has = |bits: u32, row: usize| f32::from(bits >> row & 1 == 1);
            for (row, cost) in costs.iter_mut().enumerate() {
                let here = ROCK * has(column.rock, row)
                    + BESIDE_ROCK * has(beside, row)
                    + SOFT * has(column.soft, row);
                *cost = here + discount * next[row];
            }
            // Shots dig only forwards, so soft rock bars the way up and down.
            let climb = |row: usize| A_ROW + ROCK * has(column.rock | column.soft, row);
            let rows = ROWS as usize;
            for (row, to) in
                (1..rows).map(|row| (row, row - 1)).chain((1..rows).rev().map(|row| (row - 1, row)))
            {
                costs[row] = costs[row].min(costs[to] + climb(row));
            }
            next = *costs;
        }
        Self { terrain, first, costs }
    }

    /// Between rows, it is a blend of the two.
    pub fn cost(&self, at: Vec2) -> f32 {
        let (column, row) = self.terrain.cell(at);
        let costs = &self.costs[((column - self.first).max(0) as usize).min(COLUMNS - 1)];
        let lean = (at.y - self.terrain.centre(column, row).y) / CELL;
        let [own, other] =
            [row, row + lean.signum() as i32].map(|row| costs[row.clamp(0, ROWS - 1) as usize]);
        own + (other - own).clamp(-A_ROW, A_ROW) * lean.abs()
    }
}
