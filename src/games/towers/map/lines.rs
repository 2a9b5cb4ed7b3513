//! Routes that are drawn as polylines or polygons.

use super::super::route::MAX_POINTS;
use super::legs::length;
use super::names::Claim;
use super::scene::{Placed, Scene};
use coinop::Vec2;

/// Joining lines compares each with every other.
const MOST_PIECES: usize = 64;

pub fn claim(line: &Placed) -> Claim {
    line.meaning.claim.max(line.setting.meaning.claim)
}

/// Those that rank highest, in the file's order.
pub fn best<'a>(scene: &'a Scene) -> Vec<&'a Placed<'a>> {
    let open = |line: &Placed| !line.object.polyline.is_empty();
    let polygon = |line: &Placed| {
        // On a layer called path, one with a name like "goal" or "tower" is an area.
        let area = line.meaning.claim == Claim::None && (line.meaning.end.is_some() || line.meaning.prop);
        !line.object.polygon.is_empty() && claim(line) > Claim::None && !area
    };
    // A polygon called road is more likely its outline, so it yields to any polyline.
    let rank = |line: &Placed| {
        let named = [line.meaning, line.setting.meaning].map(|meaning| meaning.claim > Claim::None);
        (open(line) || claim(line) == Claim::Route, claim(line), !line.setting.hidden, open(line), named)
    };
    let lines = scene.markers().filter(|line| open(line) || polygon(line));
    let best = lines.clone().map(rank).max();
    lines.filter(|line| Some(rank(line)) == best).collect()
}

pub fn lanes(scene: &Scene, mut lines: Vec<&Placed>, warnings: &mut Vec<String>) -> Vec<Vec<Vec2>> {
    let near = scene.grid.tile() / 2.0;
    let named = lines.iter().all(|line| claim(line) > Claim::None);
    if named {
        lines.sort_by_cached_key(|line| line.lane_number());
    }
    let mut drawn: Vec<_> = lines.iter().map(|line| line.points()).collect();
    // A stray click leaves a line with no length.
    let real = |points: &Vec<Vec2>| length(points) > near.min_element();
    if named && drawn.iter().any(real) {
        drawn.retain(real);
        drawn = joined(drawn, near);
    } else if drawn.len() > 1 {
        warnings.push(format!(
            "{} polylines could be the route, so the longest is used: name one \"path\" to choose it",
            drawn.len()
        ));
        let measured = drawn.into_iter().map(|points| (length(&points), points));
        let longest = measured.reduce(|best, next| if next.0 > best.0 { next } else { best });
        drawn = longest.into_iter().map(|(_, points)| points).collect();
    }
    if let Some(first) = drawn.iter().map(|points| points[0]).find(|first| first.abs().cmplt(near).all()) {
        warnings.push(format!(
            "the route's first point, ({}, {}), is in the map's top left corner: if it is left over from \
            placing the object, delete it",
            first.x, first.y
        ));
    }
    drawn
}

/// A line that starts where another ends carries it on. So a trunk and its two branches are two lanes.
fn joined(pieces: Vec<Vec<Vec2>>, near: Vec2) -> Vec<Vec<Vec2>> {
    let count = pieces.len();
    if count > MOST_PIECES {
        return pieces;
    }
    let follows = |first: usize, next: usize| {
        first != next
            && pieces[first].last().is_some_and(|&end| (end - pieces[next][0]).abs().cmplt(near).all())
    };
    let starts = (0..count).rev().filter(|&piece| !(0..count).any(|before| follows(before, piece)));
    let mut growing: Vec<_> = starts.map(|piece| vec![piece]).collect();
    let mut chains = Vec::new();
    while let Some(chain) = growing.pop().filter(|_| chains.len() < 16) {
        let onward =
            (0..count).rev().filter(|next| follows(chain[chain.len() - 1], *next) && !chain.contains(next));
        let before = growing.len();
        growing.extend(onward.map(|next| [&chain[..], &[next]].concat()));
        if growing.len() == before {
            chains.push(chain);
        }
    }
    // Lines in a ring, such as two that run opposite ways, have no start among them.
    let unused = (0..count).filter(|piece| !chains.iter().any(|chain| chain.contains(piece)));
    let unused: Vec<_> = unused.map(|piece| vec![piece]).collect();
    chains.extend(unused);
    chains.sort();
    let points = |chain: &Vec<usize>| {
        chain.iter().flat_map(|&piece| &pieces[piece]).copied().take(MAX_POINTS + 1).collect()
    };
    chains.iter().map(points).collect()
}
