//! The snowy range, which parts for the pass.

use super::brushes::{conifer, rough};
use super::road;
use coinop::draw::{Colour, Easel, Point, scatter};
use coinop::sim::{Vec2, vec2};

/// From back to front.
const SUMMITS: [Point; 15] = [
    (4, 140),
    (110, 146),
    (470, 132),
    (590, 138),
    (168, 146),
    (420, 140),
    (205, 134),
    (530, 146),
    (636, 150),
    (372, 146),
    (50, 156),
    (238, 155),
    (346, 164),
    (180, 168),
    (258, 174),
];
const SNOW: [Colour; 4] =
    [Colour::hex(0x6668a4), Colour::hex(0x8483bc), Colour::hex(0xcdaccc), Colour::hex(0xf4d2d8)];
const ROCK: [Colour; 4] =
    [Colour::hex(0x3e3c70), Colour::hex(0x4a477e), Colour::hex(0x6a5a90), Colour::hex(0x806a9c)];

pub fn paint(easel: &mut Easel) {
    snowfield(easel, 178.0);
    (0..).zip(SUMMITS).for_each(|(seed, summit)| peak(easel, summit, seed));
    snowfield(easel, 193.0);
    for fir in 0..260 {
        let foot = ((scatter(fir, 0, 12) * 640.0) as i32, 193 + fir / 20);
        if road::is_clear_of(foot, 4.0) {
            conifer(easel, foot, 5 + fir / 70, [Colour::hex(0x2c3560), Colour::hex(0x4a5a84)]);
        }
    }
}

fn snowfield(easel: &mut Easel, top: f32) {
    let crest = |x| top + rough(x, top as i32, Vec2::splat(18.0), 1) * 14.0;
    easel.land(crest, |x, y, _| Colour::stepped(&SNOW[..3], 0.55 + rough(x, y, vec2(22.0, 4.0), 3) * 0.9));
}

fn peak(easel: &mut Easel, (middle, top): Point, seed: u32) {
    for y in top..200 {
        let down = y - top;
        let wobble = |edge| rough(edge * 50, y, Vec2::splat(9.0), seed) * down.min(12) as f32;
        let reach = |edge| (down as f32 * 1.05 + wobble(edge)) as i32 + 1;
        let ridge = middle + (down as f32 * 0.15 + wobble(2) * 1.3) as i32;
        easel.shade([middle - reach(0), y, reach(0) + reach(1), 1], |x, y| {
            let crag = rough((x - middle) * 30 / (down + 8), y, vec2(8.0, 14.0), seed + 20);
            let is_bare = down as f32 + crag * 70.0 > 24.0;
            let tone = usize::from(x < ridge) * 2 + usize::from(rough(x + y, y, vec2(6.0, 12.0), 5) > -0.04);
            if is_bare { ROCK[tone] } else { SNOW[tone] }
        });
    }
}
