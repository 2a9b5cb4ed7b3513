//! A boss's health, from phase to phase.

use crate::draw::{DrawList, Text, palette};
use crate::sim::{Rect, Tick, ticks, vec2};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// Nothing hurts it while it arrives or changes, so that no phase is skipped.
const CHANGE_TICKS: Tick = ticks(2.0);

/// A pool of health for each phase. No damage spills from one into the next.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct BossHealth {
    /// From 0.
    pub phase: usize,
    /// What is left of this phase's.
    pub left: u32,
    /// When this phase can first be hurt, and first attacks.
    pub ready: Tick,
    /// When it was last hurt.
    pub struck: Option<Tick>,
    full: Arc<[u32]>,
}

impl BossHealth {
    /// With each of its `phases` multiplied by `strength`, for the difficulty and the number of players.
    pub fn new(phases: impl IntoIterator<Item = u32>, strength: f32, now: Tick) -> Self {
        let full: Arc<[u32]> =
            phases.into_iter().map(|health| ((health as f32 * strength) as u32).max(1)).collect();
        Self {
            phase: 0,
            left: full.first().copied().unwrap_or(0),
            ready: now + CHANGE_TICKS,
            struck: None,
            full,
        }
    }

    /// Fills the next pool.
    pub fn begin_next_phase(&mut self, now: Tick) {
        self.phase += 1;
        self.left = self.full.get(self.phase).copied().unwrap_or(0);
        self.ready = now + CHANGE_TICKS;
    }

    /// Returns the damage that was dealt, which is none within `flinch` ticks of the last.
    pub fn hurt(&mut self, damage: u32, flinch: Tick, now: Tick) -> u32 {
        let is_exposed =
            now >= self.ready && self.struck.is_none_or(|then| now >= then.saturating_add(flinch));
        let dealt = if is_exposed { damage.min(self.left) } else { 0 };
        self.left -= dealt;
        self.struck = if dealt > 0 { Some(now) } else { self.struck };
        dealt
    }

    /// Of all its phases, from 1 down to 0.
    pub fn share_left(&self) -> f32 {
        (self.left as f32 + self.health_from(self.phase + 1)) / self.health_from(0).max(1.0)
    }

    fn health_from(&self, first: usize) -> f32 {
        self.full.iter().skip(first).map(|&health| health as f32).sum()
    }

    /// Its bar, with a notch between phases, and its name to the left.
    pub fn draw(&self, list: &mut DrawList, name: &str, bar: Rect) {
        list.text(name, bar.min - vec2(7.0, 0.0), Text::new(palette::WHITE).right().outline());
        list.bar(bar, self.share_left(), palette::RED);
        for phase in 1..self.full.len() {
            let x = bar.min.x + bar.size().x * self.health_from(phase) / self.health_from(0).max(1.0);
            list.rect(Rect::new(x.floor(), bar.min.y - 1.0, 1.0, bar.size().y + 1.0), palette::WHITE);
        }
    }
}
