//! How a bout stood before each of its last few frames, and the way back to any of them.

use super::packet::Check;
use super::table::Table;
use crate::run::{LateCues, Run, Snapshot};
use std::collections::VecDeque;

/// A snapshot costs more than playing two frames again, so the moments between are reached that way.
const SNAPSHOT_GAP: u32 = 3;

pub struct Moment {
    pub check: Check,
    pub is_final: bool,
    /// It still has the turns of the frame before.
    table: Table,
    snapshot: Option<Snapshot>,
}

/// One for each frame, from one that has a snapshot.
#[derive(Default)]
pub struct Moments(VecDeque<Moment>);

impl Moments {
    pub fn get(&self, frame: u32) -> Option<&Moment> {
        self.0.get(frame.checked_sub(self.0.front()?.check.frame)? as usize)
    }

    pub fn newest_frame(&self) -> Option<u32> {
        self.0.back().map(|moment| moment.check.frame)
    }

    /// Notes how things stand before `frame`, unless that is known.
    pub fn note(&mut self, frame: u32, run: &Run, table: Table) {
        if self.newest_frame() < Some(frame) {
            let is_final = table.is_final(&run.state);
            let sum = (run.state.checksum().whole(is_final).value() as u32).to_le_bytes();
            let snapshot = frame.is_multiple_of(SNAPSHOT_GAP).then(|| run.snapshot());
            self.0.push_back(Moment { check: Check { frame, sum }, is_final, table, snapshot });
        }
    }

    /// Puts `run` and `table` back to before `frame`, and forgets what came after.
    pub fn go_back(&mut self, frame: u32, run: &mut Run, table: &mut Table) {
        while self.0.pop_back_if(|newest| newest.check.frame > frame).is_some() {}
        let nearest = self.0.iter().rposition(|moment| moment.snapshot.is_some());
        // Their cues have all been dealt with.
        let mut cues = LateCues::default();
        for moment in self.0.range(nearest.unwrap_or(0)..) {
            *table = moment.table;
            if let Some(snapshot) = &moment.snapshot {
                run.restore(snapshot);
                continue;
            }
            for tick in 0..table.ticks() {
                table
                    .inputs(tick, &mut run.state)
                    .into_iter()
                    .for_each(|inputs| run.step_again(inputs, &mut cues));
            }
        }
    }

    /// Keeps only what is needed to go back to `frame`.
    pub fn forget_before(&mut self, frame: u32) {
        while self.0.pop_front_if(|oldest| oldest.check.frame < frame - frame % SNAPSHOT_GAP).is_some() {}
    }
}
