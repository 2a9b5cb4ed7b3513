//! The chain that multiplies the score, and the counts that feats are judged by.

use super::super::cues::Cue;
use super::super::tally::Tally;
use coinop::Vec2;
use coinop::sim::{Seat, Tick};
use serde::{Deserialize, Serialize};

const KILLS_A_STEP: u32 = 6;
const TOP_MULTIPLIER: u32 = 5;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Ledger {
    /// Kills in a row, each within `window` of the one before.
    pub chain: u32,
    /// The multiplier, less one. A chain raises it, and each `window` without a kill takes a step off.
    steps: u32,
    /// Of a plain cannon's shots, since the last bonus for them.
    shots: u32,
    hits: u32,
    pub ticks_left: Tick,
    pub window: Tick,
    pub counts: Counts,
    /// What took the last life that was lost.
    pub cause: Cause,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Count {
    DiversShot,
    FiresDoused,
    ShotsReflected,
    PiecesLost,
    LivesLost,
    LongestChain,
}

pub type Counts = coinop::game::Counts<Count, { Count::LongestChain as usize + 1 }>;

impl From<Count> for usize {
    fn from(count: Count) -> Self {
        count as Self
    }
}

impl Count {
    pub fn label(self) -> &'static str {
        ["Divers shot", "Fires put out", "Shots sent back", "Pieces lost", "Lives lost", "Longest chain"]
            [self as usize]
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Cause {
    #[default]
    Shot,
    Acid,
    Rammed,
    Flames,
    Beam,
}

impl Ledger {
    pub fn new(window: Tick) -> Self {
        Self { window, ..Self::default() }
    }

    pub fn multiplier(&self) -> u32 {
        1 + self.steps
    }

    pub fn note_shot(&mut self, has_hit: bool) {
        self.shots += 1;
        self.hits += u32::from(has_hit);
    }

    /// The share of shots that have hit since it was last asked.
    pub fn take_accuracy(&mut self) -> f32 {
        std::mem::take(&mut self.hits) as f32 / std::mem::take(&mut self.shots).max(1) as f32
    }

    /// Returns what it scores. A kill that is worth nothing keeps the chain alive, but adds no link.
    pub fn kill(&mut self, tally: &mut Tally, seat: Seat, points: u32, at: Vec2, cues: &mut Vec<Cue>) -> u32 {
        self.chain += u32::from(points > 0);
        self.counts.raise(Count::LongestChain, self.chain);
        self.sustain();
        if points > 0 && self.chain.is_multiple_of(KILLS_A_STEP) && self.multiplier() < TOP_MULTIPLIER {
            self.steps += 1;
            cues.push(Cue::ChainGrew { at, multiplier: self.multiplier() });
        }
        tally.count_kill(seat, points * self.multiplier());
        points * self.multiplier()
    }

    pub fn sustain(&mut self) {
        self.ticks_left = self.window;
    }

    /// Called only while there is something to shoot, so that a chain can last from wave to wave.
    pub fn run_down(&mut self, cues: &mut Vec<Cue>) {
        self.ticks_left = self.ticks_left.saturating_sub(1);
        if self.ticks_left == 0 {
            self.lose_steps(1, cues);
        }
    }

    pub fn break_chain(&mut self, cues: &mut Vec<Cue>) {
        self.lose_steps(self.steps, cues);
    }

    fn lose_steps(&mut self, steps: u32, cues: &mut Vec<Cue>) {
        cues.extend((self.steps > 0).then_some(Cue::ChainBroke));
        self.steps = self.steps.saturating_sub(steps);
        self.chain = 0;
        self.ticks_left = if self.steps > 0 { self.window } else { 0 };
    }
}
