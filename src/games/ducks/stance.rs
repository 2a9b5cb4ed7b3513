//! How the hunter stands to point his gun, which both his picture and its smoke follow.

use coinop::sim::angle_of;
use coinop::{Vec2, heading, vec2};

/// From his feet.
pub const SHOULDER: Vec2 = vec2(0.0, -35.0);
/// From the butt, for a hunter who faces right and aims level.
pub const MUZZLE: Vec2 = vec2(42.0, -3.0);

/// Which way the hunter points.
#[derive(Clone, Copy)]
pub struct Stance {
    /// The barrel's direction.
    pub along: Vec2,
    /// 1 to the right, -1 to the left.
    pub facing: f32,
    /// Radians below level, on whichever side he faces.
    pub dip: f32,
}

impl Stance {
    pub fn towards(aim: Vec2, feet: Vec2) -> Self {
        let reach = aim - (feet + SHOULDER);
        Self::new(reach.x.signum(), angle_of(vec2(reach.x.abs(), reach.y)).min(0.6))
    }

    pub fn new(facing: f32, dip: f32) -> Self {
        Self { along: heading(dip) * vec2(facing, 1.0), facing, dip }
    }

    pub fn muzzle(self, feet: Vec2) -> Vec2 {
        self.butt(feet) + self.turn(MUZZLE)
    }

    /// The gun turns about this point, which comes forward across his chest as the barrel rises.
    pub fn butt(self, feet: Vec2) -> Vec2 {
        feet + SHOULDER + vec2(self.facing * -4.5, -2.5) * self.dip.min(0.0)
    }

    pub fn turn(self, offset: Vec2) -> Vec2 {
        heading(self.dip).rotate(offset) * vec2(self.facing, 1.0)
    }
}
