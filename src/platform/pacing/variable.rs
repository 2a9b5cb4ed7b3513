//! Pacing for a display that shows each frame when it comes, but no faster than its top rate.

/// The most seconds that one frame moves the usual cost by. So that is a median, and takes no notice of a hitch.
const COST_STEP: f64 = 0.000_005;
/// The most refreshes that a frame may wait for the display. Less would turn every late wake-up into a lower rate.
const LONGEST_WAIT: f64 = 0.5;

#[derive(Debug)]
pub struct Variable {
    /// At the display's top rate.
    period: f64,
    cost: f64,
    began: f64,
    /// When the last frame was meant to reach the screen, and when it did as far as we can tell.
    meant: Option<f64>,
    shown: f64,
}

impl Variable {
    pub fn new(top_rate: f64) -> Self {
        Self { period: top_rate.recip(), cost: 0.0, began: 0.0, meant: None, shown: 0.0 }
    }

    /// After a late frame, catching up would only leave the next ones waiting.
    pub fn not_before(&self) -> f64 {
        self.shown + self.period * (1.0 - LONGEST_WAIT) - self.cost
    }

    /// The real time from the last frame's showing to this one's, if it costs the usual.
    pub fn step(&mut self, now: f64) -> Option<f64> {
        let meant = (now + self.cost).max(self.shown + self.period);
        self.began = now;
        self.meant.replace(meant).map(|last| meant - last)
    }

    /// The swap chain made us wait, so the last frame was shown no sooner than that.
    pub fn was_busy_until(&mut self, time: f64) {
        self.shown = self.shown.max(time);
    }

    pub fn presented(&mut self, now: f64) {
        self.cost += (now - self.began - self.cost).clamp(-COST_STEP, COST_STEP);
        // Limited, or a display that is faster than it says would get ever further ahead of this.
        self.shown = (self.shown + self.period).clamp(now, now + self.period);
    }
}
