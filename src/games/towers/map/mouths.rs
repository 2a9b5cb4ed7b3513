//! Where a painted road enters and leaves, when no spawn or exit says. Points are in their tiles.

use super::road::Road;
use coinop::Vec2;

/// Any narrower has no middle, and is as likely a bend that touches the edge.
const WIDE: usize = 3;

/// Left, top, bottom or right, from 0.
pub fn edge(centre: Vec2, size: Vec2) -> Option<usize> {
    [centre.x, centre.y, size.y - centre.y, size.x - centre.x].iter().position(|gap| gap.abs() < 1.0)
}

/// Between the two places furthest apart where it meets an edge, or failing that its own two ends.
pub fn through(road: &Road, piece: &[usize], size: Vec2) -> Option<Vec<Vec2>> {
    let on_edge = |at: usize| edge(road.centre(at), size).is_some();
    let last_on_edge = |tiles: &[usize]| tiles.iter().copied().rfind(|&at| on_edge(at));
    let from = match last_on_edge(piece) {
        Some(mouth) => last_on_edge(&road.reach(mouth))?,
        None => *piece.last()?,
    };
    let (reached, mut same_mouth) = (road.reach(from), road.unvisited());
    road.flood(from, &mut same_mouth, on_edge);
    let (from, to) = match reached.iter().rfind(|&&at| on_edge(at) && !same_mouth[at]) {
        Some(&to) => (from, to),
        None if on_edge(from) => {
            let to = *reached.last()?;
            (last_on_edge(&road.reach(to)).filter(|&at| at != to).unwrap_or(from), to)
        }
        None => (from, *reached.last()?),
    };
    let [from, to] = squared(road, piece, [from, to], size).map(|end| middle(road, end, size));
    road.way(from, to, true).filter(|way| way.len() > 1)
}

/// The run of tiles along the map's edge that `at` is in, in order.
fn mouth(road: &Road, at: usize, seen: &mut [bool], size: Vec2) -> Vec<usize> {
    let mut tiles = road.flood(at, seen, |at| edge(road.centre(at), size).is_some());
    tiles.sort_unstable();
    tiles
}

/// A wide road that leaves the far side as wide as it came in goes there, and not down a side street.
fn squared(road: &Road, piece: &[usize], ends: [usize; 2], size: Vec2) -> [usize; 2] {
    let side = |at: usize| edge(road.centre(at), size);
    let widths = ends.map(|end| mouth(road, end, &mut road.unvisited(), size).len());
    let across = |a: usize, b: usize| side(a).zip(side(b)).is_some_and(|(a, b)| a + b == 3);
    if widths[0] == widths[1] || across(ends[0], ends[1]) || ends.iter().any(|&end| side(end).is_none()) {
        return ends;
    }
    for (end, width) in ends.into_iter().zip(widths).filter(|&(_, width)| width >= WIDE) {
        let mut seen = road.unvisited();
        let twin =
            |&at: &usize| across(end, at) && !seen[at] && mouth(road, at, &mut seen, size).len() == width;
        if let Some(twin) = piece.iter().copied().find(twin) {
            return [end, twin];
        }
    }
    ends
}

/// The middle of a wide mouth. A road that runs along the edge keeps its end.
fn middle(road: &Road, end: usize, size: Vec2) -> usize {
    let tiles = mouth(road, end, &mut road.unvisited(), size);
    let middle = tiles[tiles.len() / 2];
    let straight = tiles.iter().all(|&at| edge(road.centre(at), size) == edge(road.centre(end), size));
    let head_on = tiles.len() <= 2 * road.depth_inward(middle);
    if straight && head_on && tiles.len() >= WIDE { middle } else { end }
}
