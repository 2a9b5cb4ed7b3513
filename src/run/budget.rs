//! How much work somebody else's replay may take to play.

use super::Playback;
use crate::sim::TICKS_PER_SECOND;

/// The most of its budget that a run may save up, for a busy moment.
const SAVED_SECONDS: u64 = 10;

pub struct Budget {
    a_second: u64,
    /// `None` once it is overspent.
    left: Option<u64>,
}

impl Budget {
    pub fn of(playback: &mut Playback) -> Self {
        let a_second = u64::from(playback.state.cartridge.info.work_limit);
        playback.state.game.take_work(a_second * SAVED_SECONDS);
        Self { a_second, left: Some(a_second * SAVED_SECONDS) }
    }

    /// Like [`Playback::step`], but it also fails at the tick that overspends. The playback is then spoilt.
    pub fn step(&mut self, playback: &mut Playback) -> Result<bool, String> {
        let (most, before) = (self.a_second * SAVED_SECONDS, playback.work);
        let stepped = playback.step_allowing(most, None);
        let refilled = |left: u64| most.min(left + self.a_second / u64::from(TICKS_PER_SECOND));
        self.left = self.left.and_then(|left| refilled(left).checked_sub(playback.work - before));
        if self.is_overspent() {
            return Err(format!(
                "by tick {} it is past the limit of {} steps of work for each second of play. \
                 `coinop verify` has no such limit",
                playback.state.tick(),
                self.a_second
            ));
        }
        stepped
    }

    pub fn is_overspent(&self) -> bool {
        self.left.is_none()
    }
}
