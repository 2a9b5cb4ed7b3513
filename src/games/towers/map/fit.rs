//! Moves a route from a map of any size onto the centres of our own tiles.

use super::super::grid::{COLUMNS, ROWS, Tile};
use super::document::{Document, NOT_A_MAP};
use coinop::sim::Whole;
use coinop::{Rect, Vec2, vec2};

const GRID: Vec2 = vec2(COLUMNS as f32, ROWS as f32);
/// A leg that strays less than this share of one of our tiles was meant to be straight.
const WOBBLE: f32 = 0.3;
/// A map with fewer tiles than this along a side is a backdrop to draw on, and its grid means nothing.
const FEWEST_TILES: f32 = 5.0;

pub struct TheirGrid {
    /// In tiles.
    size: Vec2,
    pitch: Vec2,
    infinite: bool,
}

impl TheirGrid {
    pub fn of(document: &Document) -> Result<Self, String> {
        Ok(Self { size: size(document)?, pitch: pitch(document)?, infinite: document.infinite })
    }
}

pub fn to_ours(grid: &TheirGrid, pixels: Vec<Vec2>) -> Result<Vec<Tile>, String> {
    let mut points: Vec<Vec2> = pixels.into_iter().map(|point| point / grid.pitch).collect();
    let mut bounds = Rect { min: Vec2::ZERO, max: grid.size };
    if grid.infinite {
        // Its stated size is only where the author began.
        for point in &points {
            bounds = Rect { min: bounds.min.min(point.floor()), max: bounds.max.max(point.ceil()) };
        }
    }
    straighten(&mut points, bounds.size() / GRID * WOBBLE);
    let tile = |point: Vec2| {
        let (point, size) = (point - bounds.min, bounds.size());
        Tile::new(place(point.x, size.x, GRID.x), place(point.y, size.y, GRID.y))
    };
    Ok(trimmed(&points, bounds)?.into_iter().map(tile).collect())
}

fn positive<const MAX: u32>(value: Option<Whole<0, MAX>>, name: &str) -> Result<f32, String> {
    match value {
        None => Err(format!("it has no \"{name}\", so {NOT_A_MAP}")),
        Some(Whole(0)) => Err(format!("the map's \"{name}\" is 0")),
        Some(Whole(value)) => Ok(value as f32),
    }
}

fn size(document: &Document) -> Result<Vec2, String> {
    let side = |value, name| match value {
        None | Some(Whole(0)) if document.infinite => Ok(1.0),
        _ => positive(value, name),
    };
    Ok(vec2(side(document.width, "width")?, side(document.height, "height")?))
}

/// How many of an object's pixels lie between one column or row and the next.
fn pitch(document: &Document) -> Result<Vec2, String> {
    let tile = vec2(positive(document.tilewidth, "tilewidth")?, positive(document.tileheight, "tileheight")?);
    let interlocked = (tile + document.hexsidelength.map_or(0.0, |side| side.0 as f32)) / 2.0;
    Ok(match (document.orientation.as_str(), document.staggeraxis.as_str()) {
        ("isometric", _) => Vec2::splat(tile.y),
        ("staggered" | "hexagonal", "x") => vec2(interlocked.x, tile.y),
        ("staggered" | "hexagonal", _) => vec2(tile.x, interlocked.y),
        _ => tile,
    })
}

/// Without this, the two ends of a leg drawn by hand could fall in different rows.
fn straighten(points: &mut [Vec2], tolerance: Vec2) {
    for place in 1..points.len() {
        let (before, point) = (points[place - 1], points[place]);
        points[place] = Vec2::select((point - before).abs().cmplt(tolerance), before, point);
    }
}

/// The route from where it first enters `bounds` to where it last leaves.
fn trimmed(points: &[Vec2], bounds: Rect) -> Result<Vec<Vec2>, String> {
    if points.len() < 2 {
        return Ok(points.to_vec());
    }
    // A route along the map's own edge may be a little way outside it.
    let bounds = bounds.grown(0.2);
    let inside = |(place, leg): (usize, &[Vec2])| Some((place, clipped(leg[0], leg[1], bounds)?));
    let mut legs = points.windows(2).enumerate().filter_map(inside);
    let first = legs.next().ok_or("the route lies outside the map: draw it across the map's tiles")?;
    let ((first, [entry, _]), (last, [_, exit])) = (first, legs.next_back().unwrap_or(first));
    Ok([&[entry], &points[first + 1..=last], &[exit]].concat())
}

/// The part of a leg that is within `bounds`, if any is.
fn clipped(from: Vec2, to: Vec2, bounds: Rect) -> Option<[Vec2; 2]> {
    let (step, mut enter, mut leave) = (to - from, 0.0_f32, 1.0_f32);
    for axis in 0..2 {
        let (low, high) = (bounds.min[axis] - from[axis], bounds.max[axis] - from[axis]);
        if step[axis] != 0.0 {
            let (near, far) = (low / step[axis], high / step[axis]);
            enter = enter.max(near.min(far));
            leave = leave.min(near.max(far));
        } else if low > 0.0 || high < 0.0 {
            return None;
        }
    }
    (enter <= leave).then(|| [from + step * enter, from + step * leave])
}

/// Which of `ours` columns or rows stands for `position` among `theirs`. Edge tiles stay edge tiles.
fn place(position: f32, theirs: f32, ours: f32) -> i32 {
    if theirs < FEWEST_TILES {
        return (position / theirs * ours).floor() as i32;
    }
    // Authors aim for a tile's centre or its border. Every border then goes to the tile after it.
    let meant = (position * 2.0).round() / 2.0;
    ((meant - 0.5) * (ours - 1.0) / (theirs - 1.0) + 0.5).floor() as i32
}
