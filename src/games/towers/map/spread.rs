//! Nudges roads apart that shrinking a map has brought together. Theirs are measured in widths of a road.

use super::legs::{SAME_ROAD, nearest};
use super::rails::Rails;
use coinop::{Vec2, vec2};

/// Roads so far apart in the file are kept so many tiles apart. In case room runs out, the most needed
/// come first. Roads that touch don't merge, and then wide gaps and narrow ones each get a free tile.
const GAPS: [(f32, f32); 3] = [(0.9, 0.7), (1.75, 1.7), (1.25, 1.7)];
/// Two places on one lane are the same stretch, unless walking between them is so many times as far.
const DETOUR: f32 = 2.5;
const MOST_PUSHES: u32 = 2000;
const MOST_SWEEPS: u32 = 4;

/// A corner, and a leg that it may be too near.
#[derive(Clone, Copy)]
struct Pair {
    corner: Vec2,
    leg: [Vec2; 2],
    /// To the corner from the nearest point of the leg.
    away: Vec2,
}

/// Says whether there was room for every gap that a tile would fit in.
pub fn apart(lanes: &[Vec<Vec2>], rails: &mut [Rails; 2]) -> bool {
    let mut pushes = 0;
    for (theirs, ours) in GAPS {
        for _ in 0..MOST_SWEEPS {
            let mut pushed = false;
            for (pair, lanes) in pairs(lanes, theirs) {
                while pushes < MOST_PUSHES
                    && pair.too_near(rails, ours, lanes)
                    && pair.widen(rails, &mut pushes)
                {
                    pushed = true;
                }
            }
            if !pushed {
                break;
            }
        }
    }
    !GAPS[..2]
        .iter()
        .any(|&(theirs, ours)| pairs(lanes, theirs).any(|(pair, lanes)| pair.too_near(rails, ours, lanes)))
}

/// Those that are at least `gap` apart in the file, with the lanes that they are on.
fn pairs(lanes: &[Vec<Vec2>], gap: f32) -> impl Iterator<Item = (Pair, [&[Vec2]; 2])> {
    let lanes = lanes.iter().flat_map(move |own| lanes.iter().map(move |other| [&own[..], other]));
    lanes.flat_map(move |lanes @ [own, other]| {
        let pair =
            |corner, from, to| Pair { corner, leg: [from, to], away: corner - nearest(corner, from, to) };
        let all =
            own.iter().flat_map(move |&corner| other.windows(2).map(move |leg| pair(corner, leg[0], leg[1])));
        all.filter(move |pair| pair.away.length() >= gap).map(move |pair| (pair, lanes))
    })
}

impl Pair {
    fn too_near(&self, rails: &[Rails; 2], gap: f32, lanes: [&[Vec2]; 2]) -> bool {
        self.gap(rails) < gap && !lanes.iter().any(|lane| self.along(lane))
    }

    /// On our grid. It is negative if the corner has ended up on the wrong side.
    fn gap(&self, rails: &[Rails; 2]) -> f32 {
        let ours = |point: Vec2| vec2(rails[0].tile(point.x) as f32, rails[1].tile(point.y) as f32);
        let corner = ours(self.corner);
        let away = corner - nearest(corner, ours(self.leg[0]), ours(self.leg[1]));
        if away.dot(self.away) < 0.0 { -away.length() } else { away.length() }
    }

    /// Whether `lane` goes more or less straight from the one to the other.
    fn along(&self, lane: &[Vec2]) -> bool {
        let (ends, mut walked) = ([self.corner, self.corner - self.away], 0.0);
        let mut passed = [f32::NEG_INFINITY; 2];
        lane.windows(2).any(|leg| {
            for (end, passed) in ends.into_iter().zip(&mut passed) {
                let foot = nearest(end, leg[0], leg[1]);
                if foot.distance(end) < SAME_ROAD {
                    *passed = walked + foot.distance(leg[0]);
                }
            }
            walked += leg[0].distance(leg[1]);
            (passed[0] - passed[1]).abs() <= DETOUR * self.away.length()
        })
    }

    /// Tries the likeliest pushes first, and keeps the first that helps.
    fn widen(&self, rails: &mut [Rails; 2], pushes: &mut u32) -> bool {
        let (before, mut ends) = (self.gap(rails), self.leg);
        ends.sort_by(|a, b| a.distance(self.corner).total_cmp(&b.distance(self.corner)));
        let axes = if self.away.x.abs() >= self.away.y.abs() { [0, 1] } else { [1, 0] };
        let axes = axes.into_iter().filter(|&axis| self.away[axis].abs() > 0.3 * self.away.length());
        axes.flat_map(|axis| ends.map(|end| (axis, end[axis], self.corner[axis]))).any(
            |(axis, end, corner)| {
                let (from, to) = if self.away[axis] > 0.0 { (end, corner) } else { (corner, end) };
                *pushes += 1;
                if from == to || !rails[axis].push(from, to) {
                    return false;
                }
                let helped = self.gap(rails) > before;
                if !helped {
                    rails[axis].undo();
                }
                helped
            },
        )
    }
}
