//! Sound: synthesised from small data files, and mixed by kira, all on a thread of its own.

mod bank;
mod limiter;
mod mixer;
#[cfg(test)]
mod recorder;
mod synth;
#[cfg(test)]
mod tests;
mod tune;
mod worker;

pub use mixer::Levels;
pub use worker::probe;
#[cfg(test)]
pub use {
    bank::Bank,
    limiter::CEILING,
    mixer::{Clip, Clips, clips, sound_data},
    recorder::Recorder,
    synth::SAMPLE_RATE,
};

use crate::draw::{Music, Sound};
use std::sync::mpsc::{Receiver, SyncSender, channel, sync_channel};
use worker::{Request, Worker};

/// The frame thread's end of the sound thread. Nothing here ever waits.
pub struct Audio {
    requests: SyncSender<Request>,
    notices: Receiver<String>,
    told: Option<(Option<Music>, Levels)>,
}

impl Audio {
    /// `banks` has each owner's name and the text of its `sounds.json`.
    pub fn start(banks: Vec<(&'static str, &'static str)>) -> Self {
        let (requests, inbox) = sync_channel(256);
        let (outbox, notices) = channel();
        std::thread::spawn(move || Worker::new(&banks, outbox).run(&inbox));
        Self { requests, notices, told: None }
    }

    /// If the sound thread is behind, the sound is dropped: late, it would be worse than none.
    pub fn play(&self, owner: &'static str, sound: Sound) {
        self.requests.try_send(Request::Play(owner, sound)).ok();
    }

    /// Says which tune should be playing, and how loud everything is. Call it every frame.
    pub fn set(&mut self, music: Option<Music>, levels: Levels) {
        if self.told != Some((music, levels)) && self.requests.try_send(Request::Set(music, levels)).is_ok() {
            self.told = Some((music, levels));
        }
    }

    pub fn notice(&self) -> Option<String> {
        self.notices.try_recv().ok()
    }
}
