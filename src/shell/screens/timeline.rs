//! Seeking in a replay. Another thread plays it through once, leaving bookmarks to start from.

use crate::draw::Effects;
use crate::run::Playback;
use crate::sim::Tick;
use std::sync::mpsc::{Receiver, channel};

/// A seek plays at most this many ticks from a bookmark, in any replay of up to half an hour.
const BOOKMARK_TICKS: Tick = 600;
const MOST_BOOKMARKS: Tick = 720;

pub struct Timeline {
    pub now: Playback,
    /// Where a seek is heading. It gets there over several frames if the index doesn't reach yet.
    target: Option<Tick>,
    bookmarks: Vec<Playback>,
    indexer: Receiver<Playback>,
    /// Why playback can't go past some tick.
    pub fault: Option<String>,
}

impl Timeline {
    pub fn new(start: Playback) -> Self {
        let (sender, indexer) = channel();
        let mut scout = start.clone();
        let spacing = BOOKMARK_TICKS.max(start.replay.ending.ticks / MOST_BOOKMARKS);
        std::thread::spawn(move || {
            while scout.step(None) == Ok(true) {
                let is_due = scout.state.tick().is_multiple_of(spacing) || scout.is_finished();
                if is_due && sender.send(scout.clone()).is_err() {
                    return;
                }
            }
        });
        Self { bookmarks: vec![start.clone()], now: start, target: None, indexer, fault: None }
    }

    pub fn length(&self) -> Tick {
        self.now.replay.ending.ticks
    }

    /// The tick on show, or the one being sought.
    pub fn position(&self) -> Tick {
        self.target.unwrap_or(self.now.state.tick())
    }

    pub fn indexed(&self) -> Tick {
        self.bookmarks.last().map_or(0, |last| last.state.tick())
    }

    pub fn is_seeking(&self) -> bool {
        self.target.is_some()
    }

    pub fn seek(&mut self, tick: Tick) {
        self.target = Some(tick.min(self.length()));
    }

    /// Does one frame's worth of any seek.
    pub fn catch_up(&mut self) {
        self.bookmarks.extend(self.indexer.try_iter());
        let Some(target) = self.target else { return };
        let nearest = &self.bookmarks[self.bookmarks.partition_point(|mark| mark.state.tick() <= target) - 1];
        if !(nearest.state.tick()..=target).contains(&self.now.state.tick()) {
            (self.now, self.fault) = (nearest.clone(), None);
        }
        let ticks = target - self.now.state.tick();
        let went_on = (0..ticks.min(BOOKMARK_TICKS)).all(|_| self.step(None));
        self.target = (went_on && ticks > BOOKMARK_TICKS).then_some(target);
    }

    /// Plays one tick, unless the replay is over or has gone wrong.
    pub fn step(&mut self, effects: Option<&mut Effects>) -> bool {
        self.fault.is_none()
            && self.now.step(effects).map_err(|cause| self.fault = Some(cause)).unwrap_or(false)
    }

    pub fn finish_seeking(&mut self) {
        while self.is_seeking() {
            self.catch_up();
        }
    }

    /// Blocks until the index is whole.
    pub fn finish_indexing(&mut self) {
        self.bookmarks.extend(self.indexer.iter());
    }
}
