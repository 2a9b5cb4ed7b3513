//! Brass pipework over green glass. Most lines are level, to stay readable at speed.

use super::surface::Spot;
use super::texture::{Ramp, SIDE, Texel, Texture, digit};
use super::wall::Wall;
use coinop::draw::Colour;
use coinop::draw::palette::*;

pub const WALL: Wall = Wall { name: "wall-flume", body, crust, wear: |_| 0 };

const BRASS: Ramp = Ramp(&[
    INK,
    Colour::hex(0x33261f),
    Colour::hex(0x64492a),
    Colour::hex(0xa17a3a),
    Colour::hex(0xd9b566),
    Colour::hex(0xf8ebb8),
]);
/// Bluer than a pick-up's green.
const GLASS: Ramp = Ramp(&[INK, PINE, Colour::hex(0x165c4c), Colour::hex(0x2a8f74), Colour::hex(0x7fd6b4)]);

fn body() -> Texture {
    let mut works = Texture::from_fn(pane);
    pipe(&mut works, false, 44, "36542", &[20, 58]);
    pipe(&mut works, true, 0, "4798654323", &[12]);
    pipe(&mut works, true, 36, "47532", &[26, 58]);
    pipe(&mut works, true, 42, "3642", &[26, 58]);
    works
}

/// Arched windows above, and a low run of glass below.
fn pane(x: i32, y: i32) -> Texel {
    let (across, down) = ((x + 2) % 16 * 2 - 15, (y - 21).min(0) * 2);
    let out = (across * across + down * down).isqrt();
    let gleam = i32::from(matches!((x + y) % 32, 4..=7 | 10));
    match y {
        ..36 if out > 16 => BRASS.tone(2),
        ..36 if out > 13 || y > 33 => BRASS.tone(if across < 0 { 4 } else { 6 }),
        ..36 if out > 11 && across > -12 && down < 0 => GLASS.tone(2),
        ..36 => GLASS.tone(3 + (y - 12) / 8 + gleam),
        _ if x % 32 == 9 => BRASS.tone(5),
        _ if x % 32 == 10 => BRASS.tone(2),
        _ => {
            let water = y - 52 - digit("00011111111000000000011111000000", x);
            GLASS.tone(
                match water {
                    ..0 => 3,
                    0 => 7,
                    _ => 5 - water / 5,
                } + gleam,
            )
        }
    }
}

/// A pipe right across the texture, with the tones of its `section`, a shadow, and flanges at `joints`.
fn pipe(works: &mut Texture, level: bool, edge: i32, section: &str, joints: &[i32]) {
    let width = section.len() as i32;
    let place = |along: i32, across: i32| if level { (along, edge + across) } else { (edge + across, along) };
    let mut plot = |along: i32, across: i32, tone: i32| {
        let (x, y) = place(along, across);
        works.set(x, y, BRASS.tone(tone));
    };
    for along in 0..SIDE {
        (0..width).for_each(|across| plot(along, across, digit(section, across)));
        [-1, width].into_iter().for_each(|across| plot(along, across, 1));
    }
    for joint in joints {
        for across in -1..=width {
            let tone = digit(section, across.clamp(0, width - 1));
            for (along, relief) in (*joint..).zip([-2, 2, 1, -1, -3]) {
                plot(along, across, tone + relief);
            }
        }
    }
}

fn crust(spot: Spot, _: Texel) -> Colour {
    let along = spot.square_along() % 32;
    let section = if spot.light() > 0 { [20, 17, 14, 11, 7] } else { [18, 12, 14, 16, 10] };
    let pipe = section[spot.depth.min(4) as usize];
    match (spot.depth, along) {
        (0, _) => BRASS.colour(pipe),
        (_, 5 | 10) => BRASS.colour(pipe - 6),
        (3, 7 | 8) => BRASS.colour(8),
        (_, 6..=9) => BRASS.colour(pipe + 10 - along),
        (..=4, _) => BRASS.colour(pipe),
        (5, _) => GLASS.colour(5),
        (depth, 14..=19 | 22 | 23) => GLASS.colour(20 - depth),
        (depth, _) => GLASS.colour(17 - depth),
    }
}
