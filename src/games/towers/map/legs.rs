//! Tidies lines that were drawn by hand.

use coinop::{Rect, Vec2};

/// Keeping lanes apart compares every corner with every leg, so it is tried only up to this many a lane.
const MOST_CORNERS: usize = 128;
/// Lanes nearer than this many widths of a road are one road.
pub const SAME_ROAD: f32 = 0.45;

pub fn length(points: &[Vec2]) -> f32 {
    points.windows(2).map(|leg| leg[0].distance(leg[1])).sum()
}

/// The point of a leg that is nearest to `point`.
pub fn nearest(point: Vec2, from: Vec2, to: Vec2) -> Vec2 {
    let step = to - from;
    from + step * ((point - from).dot(step) / step.length_squared().max(f32::MIN_POSITIVE)).clamp(0.0, 1.0)
}

/// Without this, the two ends of a leg drawn by hand could fall in different rows.
pub fn straightened(points: &[Vec2], tolerance: Vec2) -> Vec<Vec2> {
    let mut points = points.to_vec();
    for place in 1..points.len() {
        let (before, point) = (points[place - 1], points[place]);
        points[place] = Vec2::select((point - before).abs().cmplt(tolerance), before, point);
    }
    points
}

/// The route from where it first enters `bounds` to where it last leaves.
pub fn trimmed(points: &[Vec2], bounds: Rect) -> Result<Vec<Vec2>, String> {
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

/// The points that give a line its shape, if they are few enough. It is measured in widths of a road.
pub fn thinned(points: &[Vec2]) -> Option<Vec<Vec2>> {
    [0.05, 0.8, 2.0].into_iter().find_map(|tolerance| {
        // Douglas and Peucker's method.
        let last = points.len().checked_sub(1)?;
        let (mut kept, mut spans) = (vec![0, last], vec![(0, last)]);
        while let Some((from, to)) = spans.pop() {
            let stray = |at: usize| (nearest(points[at], points[from], points[to]).distance(points[at]), at);
            let furthest = (from + 1..to).map(stray).max_by(|a, b| a.0.total_cmp(&b.0));
            if let Some((_, at)) = furthest.filter(|&(distance, _)| distance > tolerance) {
                kept.push(at);
                spans.extend([(from, at), (at, to)]);
            }
            if kept.len() > MOST_CORNERS {
                return None;
            }
        }
        kept.sort_unstable();
        Some(kept.into_iter().map(|at| points[at]).collect())
    })
}

/// Gives lanes the same points where they share a stretch, so that no rounding can part them.
pub fn weld(lanes: &mut [Vec<Vec2>]) {
    for later in 1..lanes.len() {
        let (earlier, rest) = lanes.split_at_mut(later);
        for (point, axis) in (0..rest[0].len()).flat_map(|point| [(point, 0), (point, 1)]) {
            let own = &mut rest[0][point][axis];
            let others = earlier.iter().flatten().map(|other| other[axis]);
            let closest = others.min_by(|a, b| (a - *own).abs().total_cmp(&(b - *own).abs()));
            *own = closest.filter(|other| (other - *own).abs() < SAME_ROAD).unwrap_or(*own);
        }
    }
    // A lane that joins a slanting leg needs a corner in that leg.
    let drawn = lanes.to_vec();
    for (own, lane) in lanes.iter_mut().enumerate() {
        lane.truncate(1);
        for leg in drawn[own].windows(2) {
            let others =
                drawn.iter().enumerate().filter(|&(other, _)| other != own && leg[0].cmpne(leg[1]).all());
            let on_it = |&point: &Vec2| {
                let foot = nearest(point, leg[0], leg[1]);
                foot.distance(point) < 0.3 && leg.iter().all(|end| end.distance(foot) > SAME_ROAD)
            };
            let mut joins: Vec<_> = others.flat_map(|(_, other)| other).copied().filter(on_it).collect();
            joins.sort_by(|a, b| a.distance(leg[0]).total_cmp(&b.distance(leg[0])));
            joins.dedup();
            joins.truncate((2 * MOST_CORNERS).saturating_sub(lane.len()));
            lane.extend(joins.into_iter().chain([leg[1]]));
        }
    }
}
