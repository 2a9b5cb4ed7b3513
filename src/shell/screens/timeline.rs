//! Seeking in a replay. Another thread plays it through once, leaving keyframes to start from.

use crate::draw::Effects;
use crate::game::Headway;
use crate::run::{Budget, Playback};
use crate::sim::Tick;
use std::sync::mpsc::{Receiver, channel};

/// A seek plays at most this many ticks from a keyframe, in any replay of up to half an hour.
const KEYFRAME_TICKS: Tick = 600;
const MOST_KEYFRAMES: Tick = 720;
/// The steps of work that a seek may take in one frame, so that a heavy replay can still be closed.
const FRAME_WORK: u64 = 10_000_000;

/// Something in a run that is worth seeking to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Landmark {
    Wave,
    Boss,
    Death,
}

impl Landmark {
    fn between(before: Headway, after: Headway) -> impl Iterator<Item = Self> {
        let is_new_wave = (after.stages_cleared, after.number) > (before.stages_cleared, before.number);
        let meets_boss = after.is_at_boss && !before.is_at_boss;
        [
            (Self::Wave, is_new_wave && !after.is_at_boss),
            (Self::Boss, meets_boss),
            (Self::Death, after.deaths > before.deaths),
        ]
        .into_iter()
        .filter_map(|(landmark, is_here)| is_here.then_some(landmark))
    }
}

/// A keyframe, and the landmarks since the one before.
type Stretch = (Playback, Vec<(Tick, Landmark)>);

pub struct Timeline {
    pub now: Playback,
    /// Where a seek is heading. It gets there over several frames if the index doesn't reach yet.
    target: Option<Tick>,
    keyframes: Vec<Playback>,
    pub landmarks: Vec<(Tick, Landmark)>,
    indexer: Receiver<Stretch>,
    /// Why playback can't go past some tick.
    pub error: Option<String>,
}

impl Timeline {
    pub fn new(start: Playback) -> Self {
        let (sender, indexer) = channel();
        let mut ahead = start.clone();
        let spacing = KEYFRAME_TICKS.max(start.replay.ending.ticks / MOST_KEYFRAMES);
        std::thread::spawn(move || {
            // A replay that is too heavy can be watched, but gets no core to itself meanwhile.
            let mut budget = Budget::of(&mut ahead);
            let (mut headway, mut landmarks) = (ahead.state.game().headway(), Vec::new());
            while budget.step(&mut ahead) == Ok(true) {
                let before = std::mem::replace(&mut headway, ahead.state.game().headway());
                landmarks.extend(Landmark::between(before, headway).map(|found| (ahead.state.tick(), found)));
                let is_due = ahead.state.tick().is_multiple_of(spacing) || ahead.is_finished();
                if is_due && sender.send((ahead.clone(), std::mem::take(&mut landmarks))).is_err() {
                    return;
                }
            }
        });
        Self {
            keyframes: vec![start.clone()],
            landmarks: Vec::new(),
            now: start,
            target: None,
            indexer,
            error: None,
        }
    }

    pub fn length(&self) -> Tick {
        self.now.replay.ending.ticks
    }

    /// The tick on show, or the one being sought.
    pub fn position(&self) -> Tick {
        self.target.unwrap_or(self.now.state.tick())
    }

    pub fn indexed(&self) -> Tick {
        self.keyframes.last().map_or(0, |last| last.state.tick())
    }

    pub fn is_seeking(&self) -> bool {
        self.target.is_some()
    }

    pub fn seek(&mut self, tick: Tick) {
        self.target = Some(tick.min(self.length()));
    }

    /// Does one frame's worth of any seek.
    pub fn catch_up(&mut self) {
        while let Ok(stretch) = self.indexer.try_recv() {
            self.take_in(stretch);
        }
        let Some(target) = self.target else { return };
        let nearest =
            &self.keyframes[self.keyframes.partition_point(|keyframe| keyframe.state.tick() <= target) - 1];
        if !(nearest.state.tick()..=target).contains(&self.now.state.tick()) {
            self.now = nearest.clone();
            self.error = None;
        }
        let (until, most_work) =
            (target.min(self.now.state.tick() + KEYFRAME_TICKS), self.now.work + FRAME_WORK);
        let mut went_on = true;
        while went_on && self.now.state.tick() < until && self.now.work < most_work {
            went_on = self.step(None);
        }
        self.target = (went_on && self.now.state.tick() < target).then_some(target);
    }

    /// Plays one tick, unless the replay is over or has gone wrong.
    pub fn step(&mut self, effects: Option<&mut Effects>) -> bool {
        self.error.is_none()
            && self.now.step(effects).map_err(|cause| self.error = Some(cause)).unwrap_or(false)
    }

    pub fn finish_seeking(&mut self) {
        while self.is_seeking() {
            self.catch_up();
        }
    }

    /// Blocks until the index is whole.
    pub fn finish_indexing(&mut self) {
        while let Ok(stretch) = self.indexer.recv() {
            self.take_in(stretch);
        }
    }

    fn take_in(&mut self, (keyframe, landmarks): Stretch) {
        self.keyframes.push(keyframe);
        self.landmarks.extend(landmarks);
    }
}
