//! Asteroids. Each frame is lit afresh, so a rock turns while its light stays put.

use coinop::draw::palette::*;
use coinop::draw::{Colour, Picture, ball_light, scatter};
use coinop::sim::{Vec2, heading, vec2};
use std::f32::consts::TAU;

const TURN_FRAMES: u8 = 12;

/// A convex outline: the direction of each side, and its distance from the centre in radii.
struct Outline([(Vec2, f32); 9]);

impl Outline {
    fn new(seed: u32, roughness: f32) -> Self {
        Self(std::array::from_fn(|side| {
            let roll = |what| scatter(side as i32, what, seed);
            (heading((side as f32 + roll(0) * 0.5) * TAU / 9.0), 0.93 - roughness * roll(1))
        }))
    }

    /// The side that `at` is nearest to, and how far out towards it: 1 is on the edge.
    fn locate(&self, at: Vec2) -> (Vec2, f32) {
        let sides = self.0.iter().map(|&(facing, distance)| (facing, at.dot(facing) / distance));
        sides.max_by(|a, b| a.1.total_cmp(&b.1)).unwrap_or_default()
    }
}

/// One whole turn of a plain asteroid. Each `seed` has its own shape.
pub fn tumbling(seed: u32) -> impl Iterator<Item = Picture> {
    let outline = Outline::new(seed + 20, 0.1 + 0.09 * seed as f32);
    let squash = vec2(1.0, if seed == 1 { 1.22 } else { 1.0 });
    let craters = [(0.3, 0.4, 0.3), (2.5, 0.45, 0.22), (4.3, 0.5, 0.17)];
    (0..TURN_FRAMES).map(move |frame| {
        let angle = TAU * f32::from(frame) / f32::from(TURN_FRAMES);
        let (turn, back) = (heading(-angle), heading(angle));
        let craters =
            craters.map(|(along, out, radius)| (heading(along + seed as f32 - angle) * out, radius));
        let rock = Picture::from_fn(24, 24, |x, y| {
            let at = (vec2(x as f32, y as f32) - 11.5) / 12.0;
            let (facing, out) = outline.locate(back.rotate(at) * squash);
            if out > 1.0 {
                return Colour::CLEAR;
            }
            let slope = if out > 0.62 { turn.rotate(facing) * 0.5 + at * 0.5 } else { at * 0.7 };
            let mut pits = craters.iter().map(|&(centre, radius)| (at - centre) / radius);
            let pit =
                pits.find(|pit| pit.length_squared() < 1.0).map_or(0.0, |pit| (pit.x + pit.y) * 0.22 - 0.24);
            Colour::stepped(
                &[BARK, BROWN, CLAY, CLAY.mix(SAND, 0.5), SAND],
                ball_light(slope).max(0.0) * 0.9 + pit + 0.05,
            )
        });
        rock.outlined(INK)
    })
}

/// The strong asteroid: faceted iron, with molten seams that throb.
pub fn ironclad() -> impl Iterator<Item = Picture> {
    let outline = Outline::new(3, 0.1);
    let facets: [Vec2; 9] =
        std::array::from_fn(|facet| heading(facet as f32 * 2.4) * (0.12 + 0.7 * (facet as f32 / 8.0).sqrt()));
    [ORANGE, AMBER, YELLOW, AMBER].into_iter().map(move |molten| {
        let rock = Picture::from_fn(38, 36, |x, y| {
            let at = (vec2(x as f32, y as f32) - vec2(18.5, 17.5)) / vec2(19.5, 18.5);
            let (facing, out) = outline.locate(at);
            let mut nearest = facets;
            nearest.sort_unstable_by(|a, b| a.distance_squared(at).total_cmp(&b.distance_squared(at)));
            let to_seam = nearest[1].distance(at) - nearest[0].distance(at);
            let slope = if out > 0.86 { facing * 0.9 } else { nearest[0] * 0.6 + (at - nearest[0]) * 1.1 };
            match out {
                1.0.. => Colour::CLEAR,
                ..0.62 if to_seam < 0.06 => molten,
                ..0.8 if to_seam < 0.07 => RED,
                _ if to_seam < 0.09 => NIGHT,
                _ => Colour::stepped(
                    &[DUSK, SLATE, SLATE.mix(STEEL, 0.5), STEEL, SILVER],
                    ball_light(slope).max(0.0),
                ),
            }
        });
        rock.outlined(INK)
    })
}
