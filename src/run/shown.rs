//! Which cues have been shown, so that playing their ticks again doesn't repeat them.

use crate::game::CueSort;
use crate::sim::{Tick, ticks};
use std::collections::VecDeque;

/// Far longer than any rollback. Ticks from before then are played again in silence.
const MEMORY: Tick = ticks(2.0);

#[derive(Clone, Debug)]
pub struct ShownCues {
    stamps: VecDeque<Stamp>,
    newest: Tick,
}

#[derive(Clone, Debug)]
struct Stamp {
    tick: Tick,
    sort: CueSort,
    /// Its tick was undone, and playing it again hasn't yet brought its twin.
    undone: bool,
}

impl ShownCues {
    pub fn new() -> Self {
        Self { stamps: VecDeque::with_capacity(1024), newest: 0 }
    }

    /// Stamps a cue with its tick, and says whether to show it. When a tick is played again with other
    /// input, only the cues that it didn't have before are new.
    pub fn is_new(&mut self, tick: Tick, sort: CueSort) -> bool {
        if tick <= self.newest {
            let mut recent = self.stamps.iter_mut().rev();
            if let Some(twin) = recent.find(|stamp| stamp.undone && (stamp.tick, stamp.sort) == (tick, sort))
            {
                twin.undone = false;
                return false;
            }
        }
        self.newest = self.newest.max(tick);
        let oldest = self.newest.saturating_sub(MEMORY);
        while self.stamps.pop_front_if(|stamp| stamp.tick < oldest).is_some() {}
        self.stamps.push_back(Stamp { tick, sort, undone: false });
        tick >= oldest
    }

    /// The run has gone back to the end of `tick`.
    pub fn undo_after(&mut self, tick: Tick) {
        self.stamps.iter_mut().for_each(|stamp| stamp.undone |= stamp.tick > tick);
    }
}
