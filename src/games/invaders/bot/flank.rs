//! How a bot or a model player shares the sky with a partner: each takes the targets on its own side.

use super::super::cannon;
use super::super::components::World;
use coinop::sim::Seat;

/// How many units further it will go for a target of its own than for one of its partner's.
const TRESPASS: f32 = 130.0;

#[derive(Clone, Copy)]
pub struct Flank {
    /// -1 for the left, 1 for the right, and 0 with no partner.
    pub side: f32,
    middle: f32,
    partner: Option<f32>,
}

impl Flank {
    /// For the cannon at `x`. The `targets` are split at their mean.
    pub fn of(world: &World, seat: Seat, x: f32, targets: impl Iterator<Item = f32>) -> Self {
        let Some(partner) = cannon::partner_of(world, seat) else {
            return Self { side: 0.0, middle: 0.0, partner: None };
        };
        let (sum, count) = targets.fold((0.0, 0.0), |(sum, count), x| (sum + x, count + 1.0));
        let is_left = x < partner || (x == partner && seat == Seat::FIRST);
        Self {
            side: if is_left { -1.0 } else { 1.0 },
            middle: sum / f32::max(count, 1.0),
            partner: Some(partner),
        }
    }

    /// What it adds to the cost of going for the target at `x`.
    pub fn trespass(&self, x: f32) -> f32 {
        TRESPASS * f32::from((x - self.middle) * self.side < 0.0)
    }

    /// Whether the partner is nearer to `x` than a cannon at `own` is.
    pub fn leaves(&self, x: f32, own: f32) -> bool {
        self.partner.is_some_and(|partner| (x - partner).abs() < (x - own).abs())
    }
}
