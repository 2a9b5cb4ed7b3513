//! Which cues have been shown, so that playing their ticks again doesn't repeat them.

use crate::game::{CueSort, KeptCue};
use crate::sim::{Tick, ticks};
use std::collections::VecDeque;

/// Far longer than any rollback. Ticks from before then are played again in silence.
const MEMORY: Tick = ticks(2.0);
/// How far a correction may move a cue, for it still to count as the one that was shown.
const DRIFT: Tick = ticks(0.1);

/// The cues that ticks didn't have before they were played again.
#[derive(Default)]
pub struct LateCues(pub(super) Vec<(Tick, CueSort, KeptCue)>);

#[derive(Clone, Debug)]
pub struct ShownCues {
    stamps: VecDeque<Stamp>,
    newest: Tick,
    /// No later cue can be an undone one's twin, which spares most cues the search.
    twins_until: Option<Tick>,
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
        Self { stamps: VecDeque::with_capacity(1024), newest: 0, twins_until: None }
    }

    /// Whether a cue of this sort was shown within `drift` of `tick`, and undone. It is then accounted for.
    pub fn claim_twin(&mut self, tick: Tick, sort: CueSort, drift: Tick) -> bool {
        if tick > self.newest.saturating_add(drift) {
            return false;
        }
        let twins = self.stamps.iter_mut().filter(|stamp| stamp.undone && stamp.sort == sort);
        let nearest = twins.min_by_key(|stamp| stamp.tick.abs_diff(tick));
        nearest.filter(|twin| twin.tick.abs_diff(tick) <= drift).map(|twin| twin.undone = false).is_some()
    }

    /// Stamps a cue with its tick, and says whether to show it. When ticks are played again with other
    /// input, only the cues that they didn't have before are new.
    pub fn is_new(&mut self, tick: Tick, sort: CueSort) -> bool {
        if Some(tick) <= self.twins_until && self.claim_twin(tick, sort, DRIFT) {
            return false;
        }
        self.newest = self.newest.max(tick);
        let oldest = self.newest.saturating_sub(MEMORY);
        while self.stamps.pop_front_if(|stamp| stamp.tick < oldest).is_some() {}
        self.stamps.push_back(Stamp { tick, sort, undone: false });
        tick >= oldest
    }

    /// The run has gone back to the end of `tick`.
    pub fn undo_after(&mut self, tick: Tick) {
        self.twins_until = Some(self.newest.saturating_add(DRIFT));
        self.stamps.iter_mut().for_each(|stamp| stamp.undone |= stamp.tick > tick);
    }
}
