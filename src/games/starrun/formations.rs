//! The shapes that plain targets arrive in.

use super::components::Sway;
use super::field::LANES;
use coinop::sim::Random;
use std::f32::consts::TAU;

const WAVE_HEIGHT: f32 = 46.0;
const WAVE_LENGTH: f32 = 300.0;
/// A pincer's arms cross after a quarter of this, which is about where the ship flies.
const PINCER_LENGTH: f32 = 1800.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Line,
    Wave,
    Wedge,
    Pincer,
}

impl Shape {
    pub const ALL: [Self; 4] = [Self::Line, Self::Wave, Self::Wedge, Self::Pincer];
}

/// A shape, placed on the field.
#[derive(Clone, Copy, Debug)]
pub struct Formation {
    shape: Shape,
    /// The height that it is built round.
    lane: f32,
    /// How much higher or lower each rank flies than the one before.
    step: f32,
}

/// One member's part in a formation.
#[derive(Clone, Copy, Debug)]
pub struct Place {
    /// How many ranks it flies behind the leader.
    pub rank: u32,
    /// The height that it enters at.
    pub y: f32,
    pub sway: Option<Sway>,
}

impl Formation {
    /// `count` members about `spacing` apart, at a random height where all of them fit.
    pub fn new(shape: Shape, count: u32, spacing: f32, random: &mut Random) -> Self {
        let [top, bottom] = LANES;
        let ranks_aside = (count / 2).max(1) as f32;
        let widest_step = spacing.min((bottom - top) / 2.0 / ranks_aside);
        let (step, reach) = match shape {
            Shape::Line => (widest_step * random.between(-1.0, 1.0), widest_step * ranks_aside),
            Shape::Wave => (random.pick(&[-WAVE_HEIGHT, WAVE_HEIGHT]), WAVE_HEIGHT),
            Shape::Wedge => (widest_step * 0.7, widest_step * 0.7 * ranks_aside),
            Shape::Pincer => (110.0, 110.0),
        };
        let middle = random.between(top + reach, bottom - reach);
        let lane = if shape == Shape::Line { middle - step * ranks_aside } else { middle };
        Self { shape, lane, step }
    }

    pub fn place(self, member: u32, speed: f32) -> Place {
        let Self { shape, lane, step } = self;
        let side = if member.is_multiple_of(2) { 1.0 } else { -1.0 };
        let swaying = |wavelength: f32| {
            let radians_a_second = TAU * speed / wavelength;
            Some(Sway { lane, stiffness: radians_a_second * radians_a_second })
        };
        let (rank, offset, sway) = match shape {
            Shape::Line => (member, step * member as f32, None),
            Shape::Wave => (member, step, swaying(WAVE_LENGTH)),
            Shape::Wedge => (member.div_ceil(2), side * step * member.div_ceil(2) as f32, None),
            Shape::Pincer => (member / 2, side * step, swaying(PINCER_LENGTH)),
        };
        Place { rank, y: lane + offset, sway }
    }
}
