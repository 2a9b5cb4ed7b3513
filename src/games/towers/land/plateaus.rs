//! High ground: a lit top, over a cliff that faces south.

use super::super::grid::Tile;
use super::super::map::{Ground, Map, Season};
use super::colours::{Land, land};
use super::outline::{self, PERIOD, Piece, SIDE};
use coinop::draw::scatter;
use coinop::palette::*;
use coinop::{Colour, DrawList, Sprite, Studio};

/// How much higher than its tile the top of high ground is drawn, and so whatever stands on it.
pub const HIGH_LIFT: f32 = 6.0;
/// More than the lift, so that the foot spills a little on the next tile.
const CLIFF: i32 = 9;
/// The top stops this far short of the outline, to leave a ledge of rock all round.
const LEDGE: f32 = 0.3;
/// Where that ledge ends, just outside the outline.
const ROCK: f32 = -0.9;

pub const PLATEAU: Sprite = Sprite::named("land-plateau");

pub fn paint(studio: &mut Studio, pieces: &[Piece]) {
    let lands = Season::ALL.map(land);
    let frames = lands.iter().flat_map(|land| outline::painted(pieces, |piece, x, y| ink(land, piece, x, y)));
    studio.add_tile(PLATEAU.name(), frames);
}

pub fn draw(map: &Map, list: &mut DrawList) {
    if !map.high.is_empty() {
        let is_high = |tile: Tile| map.high.contains(tile) && map.ground(tile) == Ground::High;
        outline::draw(list, PLATEAU, map.season, HIGH_LIFT, is_high);
    }
}

fn ink(land: &Land, piece: &Piece, x: i32, y: i32) -> Colour {
    if piece.depth(x, y) > LEDGE {
        return top(land, piece, x, y);
    }
    // No edge is near, which saves searching for one.
    if piece.depth(x, y).max(piece.depth(x, y - CLIFF)) < -9.0 {
        return Colour::CLEAR;
    }
    let under = |level: f32, x: i32, most: i32| (0..=most).find(|drop| piece.depth(x, y - drop) > level);
    if let Some(drop) = under(LEDGE, x, CLIFF) {
        face(land, piece, x, y, drop)
    } else if piece.depth(x, y + 1) > LEDGE {
        land.cliff[0]
    } else if under(ROCK, x, CLIFF - 1).is_some() {
        let is_lit = piece.depth(x + 2, y) > piece.depth(x - 2, y);
        land.cliff[if is_lit { 3 } else { 1 } + usize::from(scatter(x, y / 3, 4) < 0.3)]
    } else if under(ROCK - 1.0, x, CLIFF - 2).is_some() {
        land.cliff[0]
    } else if piece.depth(x - 4, y - 4).max(piece.depth(x - 4, y - CLIFF - 3)) > ROCK {
        INK.faded(0.32)
    } else {
        Colour::CLEAR
    }
}

fn top(land: &Land, piece: &Piece, x: i32, y: i32) -> Colour {
    let (across, down) = piece.in_pattern(x, y);
    let is_near_edge = |dx: i32, dy: i32| piece.depth(x + dx, y + dy) <= LEDGE;
    // Chequered like the turf, so that its tiles can be counted.
    let base = land.upland[1 + (((across + SIDE / 2) / SIDE + (down + SIDE / 2) / SIDE) % 2) as usize];
    if is_near_edge(0, -1) || is_near_edge(-1, 0) || is_near_edge(0, 1) {
        land.upland[3]
    } else if is_near_edge(1, 0) {
        land.upland[0]
    } else if piece.depth(x, y) < 3.0 && (x + y) % 2 == 0 {
        base.mix(land.upland[3], 0.4)
    } else {
        let is_grassy = matches!(land.season, Season::Summer | Season::Autumn);
        match if is_grassy { scatter(across, down / 2, 6) } else { scatter(across / 2, down, 6) } {
            ..0.025 => base.mix(land.upland[0], 0.7),
            0.98.. => base.mix(land.upland[3], 0.6),
            _ => base,
        }
    }
}

/// Upright slabs, each lit on its left, `drop` pixels under the brink.
fn face(land: &Land, piece: &Piece, x: i32, y: i32, drop: i32) -> Colour {
    let (across, _) = piece.in_pattern(x, y);
    let overhang = 1 + i32::from(scatter(across, 0, 8) < 0.4);
    if drop <= overhang {
        return if land.season == Season::Winter { land.upland[1] } else { land.upland[0] };
    }
    let slid = (across + i32::from(drop > 4 + across / 6 % 3) * 2) % PERIOD;
    let is_joint = |x: i32| x.rem_euclid(6) == (scatter(x.rem_euclid(PERIOD) / 6, 1, 8) * 3.0) as i32;
    if drop == CLIFF {
        land.cliff[0]
    } else if is_joint(slid) || drop == overhang + 1 && land.season != Season::Ash {
        land.cliff[usize::from(land.season != Season::Ash)]
    } else {
        let facing = (piece.depth(x + 2, y - drop) - piece.depth(x - 2, y - drop)) * 0.07;
        let edge = if is_joint(slid - 1) { 0.3 } else { 0.0 };
        Colour::stepped(
            &land.cliff[1..],
            0.72 + facing + edge - drop as f32 * 0.05 + scatter(slid / 3, 2, 8) * 0.15,
        )
    }
}
