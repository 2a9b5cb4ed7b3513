//! How a hunter's hand moves, and how it shakes.

use coinop::{CANVAS, Random, TICK_SECONDS, Vec2, vec2};

pub struct Hand {
    /// How quickly it closes a gap, per second.
    pub gain: f32,
    pub top_speed: f32,
}

impl Hand {
    /// Where it is a tick after `at`, as it follows a `goal` that moves at `velocity`.
    pub fn swing(&self, at: Vec2, goal: Vec2, velocity: Vec2) -> Vec2 {
        let swing = (velocity + (goal - at) * self.gain).clamp_length_max(self.top_speed);
        (at + swing * TICK_SECONDS).clamp(Vec2::ZERO, CANVAS)
    }
}

/// Three even draws add up to nearly a bell curve, with a standard deviation of 1.
pub fn tremor(nerves: &mut Random) -> Vec2 {
    let mut wobble = || (0..3).map(|_| nerves.between(-1.0, 1.0)).sum::<f32>();
    vec2(wobble(), wobble())
}
