//! The last few seconds of a run, which it can be wound back through.

use super::shown::ShownCues;
use super::{Inputs, Practice, Run, Snapshot};
use crate::draw::Effects;
use crate::sim::{Tick, ticks};
use std::collections::VecDeque;

/// Any moment in between is reached by playing on from the snapshot before it.
const SNAPSHOT_GAP: Tick = ticks(0.25);

pub struct History {
    snapshots: VecDeque<Snapshot>,
    /// For each tick since the first snapshot.
    inputs: VecDeque<Inputs>,
    furthest: Tick,
}

impl History {
    /// How far back a run can go from the furthest that it has been.
    pub const REACH: Tick = ticks(10.0);

    pub fn new() -> Self {
        let inputs = VecDeque::with_capacity((Self::REACH + 2 * SNAPSHOT_GAP) as usize);
        Self { snapshots: VecDeque::new(), inputs, furthest: 0 }
    }

    /// [`Run::step`], remembered.
    pub fn step(&mut self, run: &mut Run, inputs: Inputs, effects: Option<&mut Effects>) {
        let before = run.state.tick();
        if self.snapshots.back().is_none_or(|last| before - last.state.tick() >= SNAPSHOT_GAP) {
            self.snapshots.push_back(run.snapshot());
        }
        run.step(inputs, effects);
        self.inputs.extend((run.state.tick() > before).then_some(inputs));
        self.furthest = self.furthest.max(run.state.tick());
        if self.snapshots.get(1).is_some_and(|second| self.furthest - second.state.tick() >= Self::REACH) {
            self.snapshots.pop_front();
            self.inputs.drain(..SNAPSHOT_GAP as usize);
        }
    }

    /// How much further back `run` can go.
    pub fn left(&self, run: &Run) -> Tick {
        let now = run.state.tick();
        let first = self.snapshots.front().map_or(now, |first| first.state.tick());
        now.saturating_sub(first.max(self.furthest.saturating_sub(Self::REACH)))
    }

    /// Undoes up to `ticks`, which makes the run practice.
    pub fn go_back(&mut self, run: &mut Run, ticks: Tick) {
        let undone = ticks.min(self.left(run));
        let target = run.state.tick() - undone;
        while self.snapshots.pop_back_if(|last| last.state.tick() > target).is_some() {}
        let Some(nearest) = self.snapshots.back().filter(|_| undone > 0) else { return };
        self.inputs.truncate(self.inputs.len() - undone as usize);
        run.restore(nearest);
        for &inputs in self.inputs.range(self.inputs.len() - (target - nearest.state.tick()) as usize..) {
            run.step(inputs, None);
        }
        // Unlike a rollback, this is seen, so whatever happens again is shown again.
        run.shown = ShownCues::new();
        run.header.practice.insert(Practice::Rewound);
    }
}
