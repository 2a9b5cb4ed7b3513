//! The ragged outline of any set of tiles, for shores and cliffs.
//!
//! A piece sits on each corner of the grid, where four tiles meet, so fifteen shapes make every outline.

use super::super::grid::{FIELD, ROWS, TILE, Tile};
use super::super::map::Season;
use coinop::draw::scatter;
use coinop::{CANVAS, Colour, DrawList, Picture, Sprite, Vec2, vec2};
use std::f32::consts::TAU;

pub const SIDE: i32 = TILE as i32;
/// The raggedness repeats every two tiles, so each shape comes in four phases.
pub const PERIOD: i32 = 2 * SIDE;
const PHASES: u32 = 4;
const SHAPES: u32 = 15;
/// How far outside a piece its painter may look.
const MARGIN: i32 = 12;
const SPAN: i32 = SIDE + 2 * MARGIN;
const CORNER_RADIUS: f32 = 8.0;

pub struct Piece {
    depths: Vec<f32>,
    phase: u32,
}

impl Piece {
    /// How far a pixel is inside the outline. Outside, it is negative.
    pub fn depth(&self, x: i32, y: i32) -> f32 {
        self.depths[((y + MARGIN) * SPAN + x + MARGIN) as usize]
    }

    /// Where a pixel lies in a pattern that repeats every [`PERIOD`].
    pub fn in_pattern(&self, x: i32, y: i32) -> (i32, i32) {
        in_pattern(self.phase, x, y)
    }
}

fn in_pattern(phase: u32, x: i32, y: i32) -> (i32, i32) {
    ((x + (phase % 2) as i32 * SIDE).rem_euclid(PERIOD), (y + (phase / 2) as i32 * SIDE).rem_euclid(PERIOD))
}

/// A value for each pixel of a repeating pattern.
pub struct Pattern(Vec<f32>);

impl Pattern {
    pub fn new(value: impl Fn(i32, i32) -> f32) -> Self {
        Self((0..PERIOD * PERIOD).map(|index| value(index % PERIOD, index / PERIOD)).collect())
    }

    pub fn at(&self, (x, y): (i32, i32)) -> f32 {
        self.0[(y * PERIOD + x) as usize]
    }
}

pub fn pieces() -> Vec<Piece> {
    let wobble = Pattern::new(|x, y| {
        let wave =
            |across: i32, down: i32| libm::sinf((x * across + y * down + 5) as f32 * TAU / PERIOD as f32);
        wave(1, 2) * 0.7 + wave(3, -1) * 0.6 + wave(4, 5) * 0.4 + scatter(x / 2, y / 2, 2) * 0.8 - 0.4
    });
    let piece = |shape: u32, phase: u32| {
        let pixels = (0..SPAN * SPAN).map(|index| (index % SPAN - MARGIN, index / SPAN - MARGIN));
        let depths = pixels.map(|(x, y)| {
            depth(shape, vec2(x as f32, y as f32) + 0.5 - TILE / 2.0) + wobble.at(in_pattern(phase, x, y))
        });
        Piece { depths: depths.collect(), phase }
    };
    (0..SHAPES * PHASES).map(|index| piece(index / PHASES + 1, index % PHASES)).collect()
}

/// `shape` has a bit for each of the four tiles, in reading order. Tiles that touch at a corner are joined.
fn depth(shape: u32, at: Vec2) -> f32 {
    let inside = |quarter: u32| {
        let towards = vec2((quarter % 2) as f32, (quarter / 2) as f32) * 2.0 - 1.0;
        let short = CORNER_RADIUS - at * towards;
        CORNER_RADIUS - short.max(Vec2::ZERO).length() - short.max_element().min(0.0)
    };
    let depth = match shape {
        0b0011 => -at.y,
        0b1100 => at.y,
        0b0101 => -at.x,
        0b1010 => at.x,
        _ if shape.is_power_of_two() => inside(shape.trailing_zeros()),
        _ => (0..4)
            .filter(|quarter| shape >> quarter & 1 == 0)
            .map(|quarter| -inside(quarter))
            .fold(TILE, f32::min),
    };
    // Any further, and it would depend on tiles that the piece knows nothing of.
    depth.clamp(-TILE / 2.0, TILE / 2.0)
}

/// One season's frames, in the order that [`draw`] expects.
pub fn painted(pieces: &[Piece], ink: impl Fn(&Piece, i32, i32) -> Colour) -> Vec<Picture> {
    pieces.iter().map(|piece| Picture::from_fn(SIDE, SIDE, |x, y| ink(piece, x, y))).collect()
}

/// Which frame goes on the top left corner of the tile at `column` and `row`, if any does.
pub fn frame(season: Season, column: i32, row: i32, has: impl Fn(i32, i32) -> bool) -> Option<u32> {
    let shape: u32 = (0..4).map(|bit| u32::from(has(column - 1 + bit % 2, row - 1 + bit / 2)) << bit).sum();
    let phase = ((column & 1) + (row & 1) * 2) as u32;
    Some((season as u32 * SHAPES + shape.checked_sub(1)?) * PHASES + phase)
}

/// What touches the field's edge runs on to the canvas's.
pub fn draw(list: &mut DrawList, sprite: Sprite, season: Season, lift: f32, has: impl Fn(Tile) -> bool) {
    for row in -1..=ROWS as i32 {
        for column in 0..=(CANVAS.x / TILE).ceil() as i32 {
            if let Some(frame) = frame(season, column, row, |column, row| has(Tile::new(column, row))) {
                list.add(
                    sprite.frame(frame),
                    FIELD.min + vec2(column as f32, row as f32) * TILE - Vec2::Y * lift,
                );
            }
        }
    }
}
