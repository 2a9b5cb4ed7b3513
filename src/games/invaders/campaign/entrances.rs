//! The paths that aliens fly in on. Each is a curve that ends at a place which may itself be moving.

use super::super::components::Invader;
use super::components::{Entering, Entrance};
use coinop::sim::{Tick, ease, ticks};
use coinop::{CANVAS, Vec2, heading, vec2};
use std::f32::consts::{FRAC_PI_2, TAU};

const MIDDLE: f32 = CANVAS.x / 2.0;

impl Entrance {
    pub fn ticks(self) -> Tick {
        ticks(match self {
            Self::Warp => 0.6,
            Self::Rain | Self::Zip | Self::Burst => 1.2,
            Self::Swoop | Self::Cross => 2.2,
            Self::Loop | Self::Spiral | Self::Snake => 2.8,
        })
    }

    /// Sends off the alien that is `share` of the way down its formation's list. `aside` is its distance
    /// from the middle column.
    pub fn begin(self, now: Tick, place: Invader, aside: f32, share: f32) -> Entering {
        let by_half = if aside < 0.0 { -1.0 } else { 1.0 };
        let by_row = if place.row.is_multiple_of(2) { -1.0 } else { 1.0 };
        let (delay, side) = match self {
            Self::Swoop | Self::Cross | Self::Loop => (share * 2.6, by_half),
            Self::Spiral | Self::Snake => (share * 3.4, 1.0),
            Self::Rain => (place.column as f32 * 0.11 + (1.0 - share) * 0.4, by_half),
            Self::Zip => (place.row as f32 * 0.35 + (8.0 + by_row * aside) * 0.04, by_row),
            Self::Burst | Self::Warp => (aside.abs() * 0.16 + share * 0.6, by_half),
        };
        Entering { starts: now + ticks(delay), entrance: self, side }
    }
}

impl Entering {
    /// From 0 to 1.
    pub fn progress(&self, now: Tick) -> f32 {
        (now.saturating_sub(self.starts) as f32 / self.entrance.ticks() as f32).min(1.0)
    }

    pub fn position(&self, place: Vec2, now: Tick) -> Vec2 {
        let (along, side) = (self.progress(now), self.side);
        let settled = ease(along, 0.0, 1.0);
        let out = |aside: f32, y: f32| vec2(MIDDLE + side * aside, y);
        match self.entrance {
            Entrance::Swoop => curve([out(40.0, -20.0), out(60.0, 330.0), out(400.0, 260.0), place], along),
            Entrance::Cross => {
                curve([out(-345.0, 235.0), out(150.0, 290.0), out(330.0, 110.0), place], along)
            }
            Entrance::Loop => {
                let turn = FRAC_PI_2 + side * TAU * (along * 1.4 - 0.2).clamp(0.0, 1.0);
                let line = curve([out(345.0, 215.0), out(110.0, 235.0), out(90.0, 225.0), place], along);
                line + (heading(turn) - Vec2::Y) * 58.0
            }
            Entrance::Spiral => {
                let reach = (1.0 - along) * vec2(345.0, 135.0);
                vec2(MIDDLE, 130.0).lerp(place, settled * settled) + heading(along * TAU * 1.5) * reach
            }
            Entrance::Snake => {
                let weave = vec2(MIDDLE + 250.0 * libm::sinf(along * TAU * 1.25), -20.0 + along * 380.0);
                weave.lerp(place, along * along * along)
            }
            Entrance::Rain => {
                curve([place.with_y(-20.0), place.with_y(190.0), place + Vec2::Y * 70.0, place], along)
            }
            Entrance::Zip => (place + Vec2::X * side * CANVAS.x).lerp(place, along * (2.0 - along)),
            Entrance::Burst => {
                let source = vec2(MIDDLE, -20.0);
                curve([source, vec2(MIDDLE, 200.0), place + (place - source) * vec2(0.8, 0.4), place], along)
            }
            Entrance::Warp => place,
        }
    }
}

/// A cubic Bézier curve.
pub fn curve([from, pull, push, to]: [Vec2; 4], along: f32) -> Vec2 {
    let left = 1.0 - along;
    (from * left + pull * 3.0 * along) * left * left + (push * 3.0 * left + to * along) * along * along
}
