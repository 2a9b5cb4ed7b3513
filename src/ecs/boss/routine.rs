//! Whose turn it is among a boss's attacks.

use crate::sim::{Tick, seconds};
use serde::{Deserialize, Serialize};

/// Each attack is a warning, some bursts and a rest.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Routine {
    /// Counts the attacks so far.
    turn: usize,
    /// How many it has fired of this attack's, which is 0 during the warning. While it rests, `None`.
    pub bursts: Option<u32>,
    /// When its next step is due.
    pub until: Tick,
}

impl Routine {
    /// At rest before its first attack.
    pub fn starting(until: Tick) -> Self {
        Self { until, ..Self::default() }
    }

    /// The one whose turn it is.
    ///
    /// # Panics
    /// If there are none.
    pub fn attack<'a, A>(&self, attacks: &'a [A]) -> &'a A {
        &attacks[self.turn % attacks.len()]
    }

    /// The same, during its warning.
    pub fn winding_up<'a, A>(&self, attacks: &'a [A]) -> Option<&'a A> {
        (self.bursts == Some(0)).then(|| self.attack(attacks))
    }

    /// How far through a `warning` that ends with its next step it is, from 0 to 1, at `time` in seconds.
    pub fn wound_up(&self, warning: Tick, time: f32) -> f32 {
        (1.0 - (seconds(self.until) - time) / seconds(warning)).clamp(0.0, 1.0)
    }

    /// Goes on with this attack, which has fired so many `bursts`.
    pub fn strike(&mut self, bursts: u32, until: Tick) {
        (self.bursts, self.until) = (Some(bursts), until);
    }

    /// Ends this attack.
    pub fn rest(&mut self, until: Tick) {
        *self = Self { turn: self.turn.wrapping_add(1), bursts: None, until };
    }
}
