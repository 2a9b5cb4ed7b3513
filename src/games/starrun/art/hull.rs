//! The carrier, built up from bevelled plates. Only its lower half is described, and then mirrored.

use super::super::field::HULL_SIZE;
use coinop::draw::palette::*;
use coinop::draw::{Colour, Picture, scatter};
use coinop::sim::{Vec2, vec2};

const WIDTH: i32 = HULL_SIZE.x as i32;
const HEIGHT: i32 = HULL_SIZE.y as i32;

/// From shadow to highlight.
type Paint = [Colour; 4];
const FRAME: Paint = [INK, NIGHT, DUSK, SLATE];
const METAL: Paint = [NIGHT, DUSK, SLATE, STEEL];
const BRIGHT: Paint = [DUSK, SLATE, STEEL, SILVER];
const WAR_PAINT: Paint = [WINE, WINE, CRIMSON, RED];
const BONE: Paint = [SLATE, STEEL, SILVER, WHITE];

/// Corners are measured from the carrier's centre. Later plates lie on top.
#[rustfmt::skip]
const PLATES: &[(Paint, &[(i32, i32)])] = &[
    // Engines.
    (METAL, &[(60, 52), (92, 52), (98, 55), (98, 69), (92, 72), (60, 72)]),
    (METAL, &[(60, 16), (94, 16), (100, 19), (100, 33), (94, 36), (60, 36)]),
    (METAL, &[(60, 0), (102, 0), (102, 7), (96, 11), (60, 11)]),
    // The frame that shows between the plates.
    (FRAME, &[(-8, 0), (86, 0), (86, 40), (74, 46), (84, 76), (74, 104), (22, 106), (-8, 82), (-20, 64), (-40, 30), (-30, 12)]),
    // Fangs.
    (BONE, &[(-104, 22), (-88, 31), (-70, 31), (-70, 40), (-96, 36)]),
    (BONE, &[(-76, 32), (-72, 20), (-62, 32)]),
    (BONE, &[(-60, 32), (-56, 23), (-48, 32)]),
    // Wings.
    (METAL, &[(-12, 71), (70, 71), (82, 80), (76, 92), (4, 92), (-12, 88)]),
    (WAR_PAINT, &[(16, 90), (62, 90), (80, 96), (103, 111), (30, 111), (16, 106)]),
    (WAR_PAINT, &[(10, 75), (52, 75), (62, 86), (18, 86)]),
    (BONE, &[(46, 96), (54, 96), (70, 107), (62, 107)]),
    (BONE, &[(58, 96), (63, 96), (79, 107), (74, 107)]),
    // Jaws.
    (METAL, &[(-92, 31), (-20, 31), (0, 38), (66, 42), (76, 54), (66, 69), (-56, 70), (-70, 60), (-92, 48)]),
    (WAR_PAINT, &[(-72, 35), (-24, 35), (-4, 43), (20, 45), (34, 64), (-40, 65), (-46, 52), (-68, 48)]),
    (BRIGHT, &[(28, 46), (62, 46), (70, 55), (62, 65), (42, 65)]),
    (FRAME, &[(-34, 49), (8, 49), (15, 58), (-30, 58)]),
    // The spine, and the bridge on top of it.
    (METAL, &[(-4, 0), (84, 0), (84, 26), (70, 37), (4, 33), (-16, 28), (-34, 28), (-34, 13), (-12, 13)]),
    (BRIGHT, &[(10, 0), (78, 0), (78, 16), (62, 28), (22, 28), (8, 18)]),
    (WAR_PAINT, &[(18, 0), (72, 0), (72, 9), (58, 19), (30, 19)]),
    (FRAME, &[(30, 0), (62, 0), (62, 6), (56, 11), (37, 11)]),
];

/// Rows of lamps: the first one's place, and how many there are.
const LAMPS: [(f32, f32, u32); 5] =
    [(-25.5, 54.0, 8), (39.5, 4.0, 5), (-10.5, 23.0, 4), (23.5, 81.0, 6), (45.5, 56.0, 4)];

pub fn carrier() -> Picture {
    let mut hull = Picture::new(WIDTH, HEIGHT);
    for (seed, (paint, corners)) in (0..).zip(PLATES) {
        lay_plate(&mut hull, *paint, corners, seed);
    }
    for (_, centre) in lamps() {
        let corner = (centre + HULL_SIZE / 2.0 - vec2(1.5, 1.0)).as_ivec2();
        hull.fill(corner.x - 1, corner.y - 1, 5, 4, INK);
        hull.fill(corner.x, corner.y, 3, 2, ORANGE);
    }
    hull
}

/// Each lamp's place in its row, and its offset from the carrier's centre.
pub fn lamps() -> impl Iterator<Item = (u32, Vec2)> {
    LAMPS.into_iter().flat_map(|(x, y, count)| {
        (0..count).flat_map(move |lamp| [y, -y].map(|y| (lamp, vec2(x + lamp as f32 * 5.0, y))))
    })
}

fn lay_plate(hull: &mut Picture, [shadow, dark, base, light]: Paint, corners: &[(i32, i32)], seed: u32) {
    let rows: Vec<_> =
        (0..HEIGHT).map(|y| span(corners, (y as f32 + 0.5 - HULL_SIZE.y / 2.0).abs())).collect();
    let inside = |x: i32, y: i32| {
        let row = usize::try_from(y).ok().and_then(|y| rows.get(y));
        row.is_some_and(|crossings| crossings.iter().filter(|&&edge| edge <= x).count() % 2 == 1)
    };
    // Two pixels of margin hold the outline and the shadow.
    let (left, right) = corners.iter().fold((WIDTH, 0), |(left, right), (x, _)| {
        (left.min(WIDTH / 2 + x - 2), right.max(WIDTH / 2 + x + 2))
    });
    let near = |y: &i32| (y - 3..=y + 1).any(|y| rows.get(y as usize).is_some_and(|row| !row.is_empty()));
    for (x, y) in (0..HEIGHT).filter(near).flat_map(|y| (left..right).map(move |x| (x, y))) {
        let colour = if inside(x, y) {
            // Panels are laid like bricks, the same on both halves.
            let from_keel = (2 * y + 1 - HEIGHT).abs() / 2;
            let along = x + from_keel / 11 * 9 + seed as i32 * 5;
            match (along % 22, from_keel % 11) {
                _ if !inside(x, y - 1) || !inside(x - 1, y) => light,
                _ if !inside(x, y + 1) || !inside(x + 1, y) => shadow,
                _ if !inside(x, y + 3) => dark.mix(base, 0.35),
                (0, _) | (_, 10) => dark.mix(base, 0.3),
                (3 | 19, 2) => light,
                _ => base
                    .mix(if y < HEIGHT / 2 { light } else { dark }, scatter(along / 22, y / 11, seed) * 0.22),
            }
        } else if inside(x - 1, y) || inside(x + 1, y) || inside(x, y - 1) || inside(x, y + 1) {
            INK
        } else if inside(x - 2, y - 3) && !hull.get(x, y).is_clear() {
            hull.get(x, y).mix(INK, 0.45)
        } else {
            continue;
        };
        hull.set(x, y, colour);
    }
}

/// The columns at which a polygon's edges cross the height `y`.
fn span(corners: &[(i32, i32)], y: f32) -> Vec<i32> {
    let edges = corners.iter().zip(corners.iter().cycle().skip(1));
    edges
        .filter(|(from, to)| (from.1 as f32 > y) != (to.1 as f32 > y))
        .map(|(from, to)| {
            let share = (y - from.1 as f32) / (to.1 - from.1) as f32;
            WIDTH / 2 + from.0 + (share * (to.0 - from.0) as f32).round() as i32
        })
        .collect()
}
