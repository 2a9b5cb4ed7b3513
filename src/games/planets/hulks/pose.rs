//! What a boss is doing at one moment.

use coinop::sim::through;
use coinop::{Vec2, vec2};

/// Ships land this far from a boss's centre.
pub const RIM: f32 = 28.0;
/// How far through its death a boss flies apart.
pub const BURST: f32 = 0.4;

#[derive(Clone, Copy, Debug, Default)]
pub struct Pose {
    pub at: Vec2,
    /// 0, 1 or 2, each more wrecked.
    pub phase: u32,
    /// The core, from 0 (shut) to 1 (open).
    pub open: f32,
    /// From 0 to 1 as an attack winds up.
    pub charge: f32,
    /// From 1 to 0 after a hit.
    pub struck: f32,
    /// 0 while it lives, then up to 1 over 3.5 s.
    pub dying: f32,
    pub time: f32,
}

impl Pose {
    /// With every figure in range. In death, `dying` overrules the rest.
    pub(super) fn tidied(self) -> Self {
        let [open, charge, struck, dying] = [self.open, self.charge, self.struck, self.dying].map(unit);
        if dying > 0.0 {
            Self { phase: 2, open: 1.0, charge: 0.0, struck: 0.0, dying, ..self }
        } else {
            Self { phase: self.phase.min(2), open, charge, struck, dying, ..self }
        }
    }

    /// Where it is drawn: it trembles under strain.
    pub(super) fn shaken(self) -> Vec2 {
        let strain =
            self.charge * self.charge * 0.8 + self.struck * 0.6 + through(self.dying, 0.0, BURST) * 2.0;
        self.at + vec2(libm::sinf(self.time * 53.0), libm::sinf(self.time * 41.0) * 0.6) * strain
    }

    /// Faint, because a swarm strikes many times a second.
    pub(super) fn flash(self) -> f32 {
        self.struck * (0.1 + 0.2 * self.open) + through(self.dying, BURST - 0.06, BURST) * 0.8
    }
}

/// Held to between 0 and 1. What isn't a number is 0.
pub fn unit(value: f32) -> f32 {
    if value > 0.0 { value.min(1.0) } else { 0.0 }
}

/// Fast at first, then settling at 1.
pub fn eased(value: f32) -> f32 {
    1.0 - (1.0 - value) * (1.0 - value)
}
