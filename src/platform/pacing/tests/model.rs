//! A display, a swap chain and an event loop, which tell [`Pacing`] only what the real ones do.

use crate::platform::pacing::{Pacing, State, Terms};
use crate::sim::Random;

/// What a call into the driver costs when it doesn't wait.
const CALL: f64 = 0.000_04;

/// Where a program is held up when the swap chain has no room.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Waits {
    /// Vulkan, Direct3D 12 and Metal.
    InAcquire,
    /// GL.
    InPresent,
    /// Wayland, where the redraw waits until the compositor has taken the last frame.
    ForCallback,
    /// Xvfb.
    Never,
}

#[derive(Clone, Copy, Debug)]
pub struct Machine {
    pub rate: f64,
    pub images: usize,
    pub waits: Waits,
    /// It shows a frame when that is ready, but no sooner than a period after the last.
    pub is_variable: bool,
    pub terms: Terms,
    /// Every sleep and every wait ends up to this many seconds late.
    pub lateness: f64,
    /// The share of them that end up to a refresh late, as on a busy machine.
    pub slow_wakes: f64,
    /// Sleeps end only on multiples of this.
    pub timer_grain: f64,
    /// A frame's usual work, in refreshes, and by what share that varies either way.
    pub cpu: f64,
    pub gpu: f64,
    pub variation: f64,
    /// The refreshes that presenting takes without waiting, as on a software driver.
    pub presenting: f64,
    /// The share of frames that take 1 to 3 refreshes longer, and of those that the system shows a blank late.
    pub long_frames: f64,
    pub dropped: f64,
    /// With the backstop alone, as before frames were started late.
    pub only_capped: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Frame {
    /// When its input was read.
    pub began: f64,
    pub step: f64,
    pub shown: f64,
    /// Whether it was long, or was in the queue when the system dropped a blank.
    pub is_missed: bool,
}

impl Machine {
    /// Its true rate is a thousandth under the nominal one, as 59.94 Hz is.
    pub fn new(nominal_rate: f64, images: usize) -> Self {
        Self {
            rate: nominal_rate / 1.001,
            images,
            waits: Waits::InAcquire,
            is_variable: false,
            terms: Terms { nominal_rate: Some(nominal_rate), vsync: true, ..Terms::default() },
            lateness: 0.000_5,
            slow_wakes: 0.0,
            timer_grain: 0.0,
            cpu: 0.000_15 * nominal_rate,
            gpu: 0.000_3 * nominal_rate,
            variation: 0.2,
            presenting: 0.0,
            long_frames: 0.0,
            dropped: 0.0,
            only_capped: false,
        }
    }

    pub fn said_to_be(self, nominal_rate: Option<f64>) -> Self {
        Self { terms: Terms { nominal_rate, ..self.terms }, ..self }
    }

    pub fn run(self, seconds: f64, seed: u64) -> Vec<Frame> {
        let mut run = Run::new(self, seed);
        run.until(seconds);
        run.frames
    }
}

pub struct Run {
    pub machine: Machine,
    pub pacing: Pacing,
    pub frames: Vec<Frame>,
    pub now: f64,
    random: Random,
    /// When the GPU will have done all that it has been given, and the last blank that the system dropped.
    gpu_free: f64,
    last_drop: f64,
}

impl Run {
    pub fn new(machine: Machine, seed: u64) -> Self {
        let (pacing, random) = (Pacing::default(), Random::new(seed));
        Self { machine, pacing, frames: Vec::new(), now: 0.3, random, gpu_free: 0.0, last_drop: 0.0 }
    }

    pub fn until(&mut self, seconds: f64) {
        while self.now < seconds {
            self.frame();
        }
    }

    /// One frame of `App`'s loop.
    fn frame(&mut self) {
        let Machine { images, waits, .. } = self.machine;
        let terms = Terms { has_callbacks: waits == Waits::ForCallback, ..self.machine.terms };
        self.sleep_until(self.pacing.ask_at());
        if self.machine.only_capped {
            (self.pacing.terms, self.pacing.state) = (terms, State::Resting(f64::INFINITY));
        }
        self.pacing.asking(self.now, terms, true);
        if waits == Waits::ForCallback {
            self.wait_until_shown(1);
        }
        let asked = self.now;
        self.now += CALL;
        // One image is on screen. Another is free once the frame after the one that it holds has been shown.
        if matches!(waits, Waits::InAcquire | Waits::ForCallback) {
            self.wait_until_shown(images - 1);
        }
        let start = self.pacing.acquired(asked, self.now);
        self.sleep_until(start);

        let (began, step) = (self.now, self.pacing.begin(self.now));
        let is_long = self.between(0.0, 1.0) < self.machine.long_frames;
        let hitch = if is_long { self.between(1.0, 3.0) / self.machine.rate } else { 0.0 };
        self.now += self.work(self.machine.cpu) + hitch;
        self.gpu_free = self.gpu_free.max(self.now) + self.work(self.machine.gpu);
        self.sleep_until(self.pacing.hand_over_at(self.now));
        let shown = self.show();
        self.frames.push(Frame { began, step, shown, is_missed: is_long || self.last_drop > began });
        let handed = self.now;
        self.now += CALL + self.work(self.machine.presenting);
        if waits == Waits::InPresent {
            self.wait_until_shown(images - 1);
        }
        self.pacing.presented(handed, self.now);
    }

    /// When a frame that is handed over now reaches the screen.
    fn show(&mut self) -> f64 {
        let period = self.machine.rate.recip();
        let ready = self.gpu_free.max(self.now);
        let last = self.frames.last().map_or(0.0, |frame| frame.shown);
        let due = match self.machine {
            Machine { waits: Waits::Never, .. } => return ready,
            Machine { is_variable: true, .. } => ready.max(last + period),
            _ => (ready.max(last + period / 2.0) / period).ceil() * period,
        };
        if self.between(0.0, 1.0) < self.machine.dropped {
            self.last_drop = due;
            return due + period;
        }
        due
    }

    /// Waits for the frame that was presented `ago` frames ago, where the last is 1.
    fn wait_until_shown(&mut self, ago: usize) {
        if let Some(at) = self.frames.len().checked_sub(ago) {
            self.wake_at(self.frames[at].shown);
        }
    }

    fn sleep_until(&mut self, time: f64) {
        let grain = self.machine.timer_grain;
        self.wake_at(if time > self.now && grain > 0.0 { (time / grain).ceil() * grain } else { time });
    }

    fn wake_at(&mut self, time: f64) {
        if time > self.now {
            let is_slow = self.between(0.0, 1.0) < self.machine.slow_wakes;
            self.now = time
                + self.between(0.0, if is_slow { self.machine.rate.recip() } else { self.machine.lateness });
        }
    }

    fn work(&mut self, refreshes: f64) -> f64 {
        refreshes / self.machine.rate * (1.0 + self.between(-1.0, 1.0) * self.machine.variation)
    }

    fn between(&mut self, low: f64, high: f64) -> f64 {
        low + (high - low) * f64::from(self.random.between(0.0, 1.0))
    }
}
