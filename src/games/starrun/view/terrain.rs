//! The campaign's rock: a tile between each four cells, and a square for each soft one.

use super::super::campaign::terrain::{CELL, COLUMNS, ROWS, Terrain};
use super::super::places::Place;
use super::super::sprites;
use coinop::draw::scatter;
use coinop::palette::*;
use coinop::{DrawList, Rect, Vec2};

/// The tiles' texture repeats after this many, across and down.
const REPEAT: u32 = 4;
const ALL_CORNERS: u32 = 15;

/// It is drawn `lag` units to the right of where it is, to be between its last two steps as all else is.
pub fn draw(terrain: &Terrain, place: Place, lag: f32, list: &mut DrawList) {
    let (wall, prop) = (sprites::WALLS[place as usize], sprites::PROPS[place as usize]);
    let at = |column, row| terrain.centre(column, row) + Vec2::X * lag;
    let along = |column: i32| terrain.passed.wrapping_add(column as u32);
    let roll = |column, row, what| scatter(along(column) as i32, row, what);
    let (skin, edge) =
        if place == Place::Husk { (PINK.mix(WHITE, 0.35), BLUSH) } else { (WHITE, SAND.mix(WHITE, 0.6)) };
    let columns = 0..COLUMNS - 2;
    for column in columns.clone() {
        let soft = terrain.column(column).soft;
        for row in (0..ROWS).filter(|row| soft >> row & 1 == 1) {
            let variant = (roll(column, row, 0) * 64.0) as u32;
            let tint = skin.mix(STEEL, roll(column, row, 3) * 0.45);
            list.add(sprites::SOFT_ROCK.frame(variant), at(column, row)).flip_x(variant >= 32).tint(tint);
            // A bright edge, as on all that hurts.
            for side in [Vec2::NEG_X, Vec2::NEG_Y, Vec2::X, Vec2::Y] {
                if !terrain.is_solid(terrain.centre(column, row) + side * CELL) {
                    let size = Vec2::ONE + side.perp().abs() * (CELL - 3.0);
                    list.rect(Rect::around(at(column, row) + side * (CELL - 1.0) / 2.0, size), edge);
                }
            }
        }
    }
    for (column, row) in columns.flat_map(|column| (-1..ROWS).map(move |row| (column, row))) {
        let corners = terrain.corners(column, row);
        if corners == 0 {
            continue;
        }
        let (centre, down) = (at(column, row) + CELL / 2.0, (row + 1) as u32);
        list.add(wall.frame(corners + 16 * (along(column) % REPEAT + REPEAT * (down % REPEAT))), centre);
        if corners == ALL_CORNERS && (along(column) | down).is_multiple_of(2) && roll(column, row, 1) < 0.14 {
            list.add(prop.frame((roll(column, row, 2) * 64.0) as u32), centre);
        }
    }
}
