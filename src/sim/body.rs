//! Where an entity is, how it moves and what it can touch.

use super::{Real, Rect, TICK_SECONDS, Vec2};
use serde::{Deserialize, Serialize};

/// A moving box. A kind gives its size: `"body": [20, 12]`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Body {
    /// The centre, at the end of this tick.
    pub at: Vec2,
    /// The centre at the end of the tick before. Drawing and collision both look at the whole step.
    pub was: Vec2,
    /// Units a second.
    pub velocity: Vec2,
    /// Width and height of the hit box.
    pub size: Vec2,
}

impl Body {
    /// At rest.
    pub fn new(at: Vec2, size: Vec2) -> Self {
        Self { at, was: at, velocity: Vec2::ZERO, size }
    }

    /// This body with another velocity.
    #[must_use]
    pub fn moving(self, velocity: Vec2) -> Self {
        Self { velocity, ..self }
    }

    /// Takes one tick's step.
    #[inline]
    pub fn advance(&mut self) {
        self.was = self.at;
        self.at += self.velocity * TICK_SECONDS;
    }

    /// Jumps to `at` without being drawn, or hitting anything, on the way.
    pub fn teleport(&mut self, at: Vec2) {
        self.at = at;
        self.was = at;
    }

    /// Where to draw it, `blend` of the way through its last step.
    pub fn shown(&self, blend: f32) -> Vec2 {
        self.was.lerp(self.at, blend)
    }

    /// Its hit box.
    #[inline]
    pub fn bounds(&self) -> Rect {
        Rect::around(self.at, self.size)
    }

    /// How far through this tick, from 0 to 1, the two first touched. No speed can skip a target.
    #[inline]
    pub fn sweep(&self, other: &Self) -> Option<f32> {
        let start = self.was - other.was;
        let step = self.at - other.at - start;
        let reach = (self.size + other.size) / 2.0;
        // Nearly every pair is far apart, and gets no further than this.
        if start.x.abs() >= reach.x + step.x.abs() || start.y.abs() >= reach.y + step.y.abs() {
            return None;
        }
        Self::time_of_impact(start, step, reach)
    }

    /// When a point that takes `step` from `start` is first within `reach` of the origin on both axes.
    fn time_of_impact(start: Vec2, step: Vec2, reach: Vec2) -> Option<f32> {
        let (mut enter, mut leave) = (0.0_f32, 1.0_f32);
        for (start, step, reach) in [(start.x, step.x, reach.x), (start.y, step.y, reach.y)] {
            if step != 0.0 {
                let (near, far) = ((-reach - start) / step, (reach - start) / step);
                enter = enter.max(near.min(far));
                leave = leave.min(near.max(far));
            }
        }
        (enter <= leave).then_some(enter)
    }
}

impl<const MIN: i32, const MAX: i32> From<[Real<MIN, MAX>; 2]> for Body {
    fn from(size: [Real<MIN, MAX>; 2]) -> Self {
        Self::new(Vec2::ZERO, Real::point(size))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sim::{Random, vec2};

    #[test]
    fn a_bullet_of_any_speed_meets_a_thin_wall_in_its_way_and_misses_one_beside_it() {
        let mut random = Random::new(1);
        let wall = Body::new(vec2(300.0, 0.0), vec2(1.0, 20.0));
        for _ in 0..500 {
            let velocity = vec2(random.between(100.0, 200_000.0), 0.0);
            for (y, expected) in [(9.0, true), (12.0, false)] {
                let mut bullet = Body::new(vec2(random.between(0.0, 200.0), y), Vec2::ONE).moving(velocity);
                let mut met = false;
                while bullet.was.x < 400.0 {
                    bullet.advance();
                    met |= bullet.sweep(&wall).is_some();
                }
                assert_eq!(met, expected, "at {velocity}");
            }
        }
    }

    #[test]
    fn a_teleport_neither_smears_nor_hits_what_it_jumps_over() {
        let mut body = Body::new(Vec2::ZERO, Vec2::ONE);
        body.teleport(vec2(100.0, 0.0));
        assert_eq!(body.shown(0.3), vec2(100.0, 0.0));
        assert_eq!(body.sweep(&Body::new(vec2(50.0, 0.0), Vec2::ONE)), None);
    }
}
