//! The ringed planet, which the first stage skims and the ending comes home to.

use super::brushes::{ramp, tone};
use coinop::draw::{Colour, noise};
use coinop::sim::{Vec2, ease, heading, vec2};

/// How its rings lean on the canvas, in radians.
pub const TILT: f32 = -0.17;
/// The sine and cosine of the angle at which its rings are seen.
pub const OPEN: Vec2 = vec2(0.21, 0.978);
const SUN: [f32; 3] = [-0.76, -0.46, 0.46];
const INNER: f32 = 1.3;
const RINGLETS: usize = 600;

pub struct Planet {
    air: Vec<Colour>,
    ice: Vec<Colour>,
    /// How thick the rings are, from the inner edge out.
    ringlets: Vec<f32>,
    outer: f32,
    level: Vec2,
}

impl Planet {
    /// `air` and `ice` run from shadow to light, and the rings reach `outer` radii.
    pub fn new(air: &[u32], ice: &[u32], outer: f32) -> Self {
        let ringlet = |ringlet: usize| {
            let out = ringlet as f32 / RINGLETS as f32;
            let gaps = [(0.2, 0.008), (0.43, 0.018), (0.68, 0.007), (0.86, 0.012)];
            let is_gap = gaps.iter().any(|(at, width)| (out - at).abs() < *width);
            let thickness = 0.15 + noise(vec2(out * outer * 5.0, 0.0), 99, 3);
            if is_gap { 0.04 } else { thickness * (0.3 + 0.7 * ease(out, 0.0, 0.2) * ease(out, 1.05, 0.7)) }
        };
        let ringlets = (0..RINGLETS).map(ringlet).collect();
        Self { air: ramp(air, 3), ice: ramp(ice, 3), ringlets, outer, level: heading(-TILT) }
    }

    fn thickness(&self, out: f32) -> f32 {
        let place = (out - INNER) / (self.outer - INNER) * RINGLETS as f32;
        if place < 0.0 { 0.0 } else { self.ringlets.get(place as usize).copied().unwrap_or(0.0) }
    }

    /// The pixel `x`, `y`, which lies `at` so many radii from the centre. `behind` paints the sky.
    pub fn ink(&self, at: Vec2, x: i32, y: i32, behind: impl Fn() -> Colour) -> Colour {
        let at = self.level.rotate(at);
        let (out, depth) = (at.length(), at.y / OPEN.x);
        let reach = (at.x * at.x + depth * depth).sqrt();
        let thickness = if out < 1.0 && at.y < 0.0 { 0.0 } else { self.thickness(reach) };
        let beyond = || match out {
            ..1.0 => self.globe(at, x, y),
            ..1.07 => {
                let day = ease((at.x * SUN[0] + at.y * SUN[1]) / out, -0.5, 0.8);
                let glow = (ease(out, 1.07, 0.97) * day * 6.0) as i32 as f32 / 7.0;
                over(self.air[self.air.len() * 3 / 4], glow, behind())
            }
            _ => behind(),
        };
        if thickness == 0.0 {
            return beyond();
        }
        let sunward = at.x * SUN[0] + at.y * SUN[1] * 0.3 + depth * SUN[2];
        let shadow = if sunward < 0.0 { ease(reach * reach - sunward * sunward, 1.1, 0.7) } else { 0.0 };
        let ice =
            tone(&self.ice, thickness * (0.78 - at.x * 0.06 + depth * 0.09) * (1.0 - shadow * 0.85), x, y);
        if thickness > 0.45 { ice } else { over(ice, 0.4 + thickness, beyond()) }
    }

    fn globe(&self, at: Vec2, x: i32, y: i32) -> Colour {
        let z = (1.0 - at.length_squared()).sqrt();
        let (north, east) = (z * OPEN.x - at.y * OPEN.y, at.x / (1.0 + z));
        let storm = vec2(east + 0.2, north - 0.52) / vec2(0.13, 0.085);
        let swirl = ease(storm.length(), 1.9, 0.6);
        let eddies = noise(vec2(east * 9.0, north * 15.0), 99, 5) - 0.5;
        let belt = noise(vec2(east * 0.5, (north + eddies * 0.07 - storm.y * swirl * 0.07) * 8.0), 99, 12);
        let eye =
            if swirl > 0.5 { heading(storm.length() * 8.0 + eddies * 5.0).x * 0.14 - 0.08 } else { 0.0 };
        let day = ease(at.x * SUN[0] + at.y * SUN[1] + z * SUN[2], -0.3, 1.0);
        let limb = ease(z, 0.45, 0.0) * (0.06 + day * 0.3);
        tone(&self.air, 0.04 + belt * 0.1 + day * (0.12 + belt * 0.85 + eye) + limb, x, y)
    }
}

fn over(colour: Colour, opacity: f32, below: Colour) -> Colour {
    if below.is_clear() { colour.faded(opacity) } else { below.mix(colour, opacity) }
}
