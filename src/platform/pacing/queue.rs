//! Starting each frame late, so that it doesn't wait in the swap chain's queue.
//!
//! When the queue is full, a blank frees one image, and the frame that is drawn into it is shown `depth` blanks
//! later. That first blank is the frame's *turn*. We keep the turns, but begin each frame only [`LEAD`]
//! refreshes before it is due on screen. A deep queue then never fills, and so never shows us a blank. So now and
//! then frames begin early, until it does.

use super::blanks::Blanks;
use std::collections::VecDeque;

/// A whole refresh for the GPU, and the rest for waking and for the CPU. If that needs more, it gets this many
/// times what it usually takes.
const LEAD: f64 = 1.4;
const CPU_MARGIN: f64 = 1.5;
/// In seconds: what a very fast GPU takes over one of our frames.
const LEAST_GPU_TIME: f64 = 0.000_2;
/// A frame is long if it takes this many refreshes more than usual.
const LONG: f64 = 0.5;
/// In seconds: how shortly before a blank a frame may or may not make it, on a slow GPU.
const CLOSE_CALL: f64 = 0.001_5;
/// An interval of less than this many periods began with a late wake-up.
const PROMPT: f64 = 0.95;
const DEEPEST: i64 = 4;
/// A blank that the system drops spoils a sounding, so it takes this many to prove that there is no more depth.
const SOUNDINGS: u32 = 3;
/// How far past a blank a sounding begins, in refreshes, to be sure that it is past.
const SOUNDING_MARGIN: f64 = 0.15;
/// The share of recent frames that may go otherwise than planned, and about how many frames are recent.
const MOST_STRAIN: f64 = 0.18;
const RECENT_FRAMES: f64 = 64.0;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Mode {
    /// The next frame begins so late that it is on time only if the queue is deeper than we knew.
    Sounding,
    /// Frames begin at once, until the queue is full and shows whether that frame was on time.
    Refilling,
    /// The same, because a sighting that mattered was a stray.
    Checking,
    Steady,
}

#[derive(Debug)]
pub struct Queue {
    pub blanks: Blanks,
    /// How many frames it is known to hold. No graphics API tells us.
    depth: i64,
    mode: Mode,
    soundings_left: u32,
    /// Of the frame in hand.
    turn: i64,
    /// The turn that game time has been brought up to.
    stepped: i64,
    strain: f64,
    began: f64,
    /// How many refreshes a frame usually takes from beginning to being presented.
    cpu: f64,
}

impl Queue {
    /// For a frame whose turn was the last of the blanks that were `seen`.
    pub fn new(seen: &VecDeque<f64>, period: f64) -> Self {
        // The line mustn't start from a late wake-up.
        let is_prompt = |at: &usize| seen[at + 1] - seen[*at] > PROMPT * period;
        let first = (0..seen.len() - 1).find(is_prompt).unwrap_or(0);
        let mut blanks = Blanks::new(seen[first], period);
        let turn = seen.range(first + 1..).fold(0, |_, time| blanks.see(*time));
        Self {
            blanks,
            depth: 1,
            mode: Mode::Sounding,
            soundings_left: SOUNDINGS,
            turn,
            stepped: turn - 1,
            strain: 0.0,
            began: 0.0,
            cpu: 0.0,
        }
    }

    /// How many frames it holds, once that is known.
    pub fn depth(&self) -> Option<u32> {
        matches!(self.mode, Mode::Steady | Mode::Checking).then_some(self.depth as u32)
    }

    /// Whether the display, or the frames' cost, isn't what the plan needs.
    pub fn is_strained(&self) -> bool {
        // Turns keep coming early, and leave game time ahead, only if the display has got faster.
        self.strain > MOST_STRAIN || self.stepped > self.turn + 1
    }

    /// Takes the next turn, for an image that came at `now`, after waiting for a blank if one was `seen`.
    pub fn acquired(&mut self, now: f64, seen: Option<f64>) {
        self.turn += 1;
        self.strain -= self.strain / RECENT_FRAMES;
        // No image comes before its turn.
        let latest = self.blanks.before(now + self.blanks.period / 2.0);
        let was_in_doubt = self.mode == Mode::Checking || self.blanks.is_in_doubt(self.turn);
        let turn = seen.map_or(self.turn.min(latest), |seen| self.blanks.see(seen));
        if self.mode == Mode::Refilling && seen.is_some() {
            let is_deeper = turn <= self.turn;
            self.depth += i64::from(is_deeper);
            self.soundings_left = if is_deeper { SOUNDINGS } else { self.soundings_left - 1 };
            let is_done = self.soundings_left == 0 || self.depth == DEEPEST;
            self.mode = if is_done { Mode::Steady } else { Mode::Sounding };
        }
        if matches!(self.mode, Mode::Steady | Mode::Checking) && seen.is_some() {
            self.mode = if self.blanks.was_stray && (was_in_doubt || turn != self.turn) {
                Mode::Checking
            } else {
                Mode::Steady
            };
        }
        self.move_to(turn);
    }

    /// When the frame in hand should begin, unless that is at once.
    pub fn start(&self) -> Option<f64> {
        let refreshes = match self.mode {
            Mode::Sounding => self.depth as f64 + SOUNDING_MARGIN,
            Mode::Steady if !self.blanks.is_in_doubt(self.turn) => {
                self.depth as f64 - LEAD.max(1.0 + self.cpu * CPU_MARGIN)
            }
            _ => return None,
        };
        (refreshes > 0.0).then(|| self.blanks.time_of(self.turn) + refreshes * self.blanks.period)
    }

    /// How many refreshes the frame that begins at `now` should move the game on by.
    pub fn begin(&mut self, now: f64) -> i64 {
        if self.mode == Mode::Sounding {
            self.mode = Mode::Refilling;
        }
        self.began = now;
        self.still_in_hand(now);
        // Time never goes back. If it has got ahead, the next missed frame evens that out.
        let refreshes = (self.turn - self.stepped).max(1);
        self.stepped += refreshes;
        refreshes
    }

    /// When to present a frame that is ready at `now`, unless that is at once.
    ///
    /// If a long frame ends just before a blank, a deep queue won't show us whether it made it, and a wrong guess
    /// would leave the next frame stale. So it is held until that blank has passed.
    pub fn hand_over_at(&self, now: f64) -> Option<f64> {
        let Blanks { period, scatter, .. } = self.blanks;
        let is_long = (now - self.began) / period > self.cpu + LONG;
        let is_sure = self.mode == Mode::Steady && self.depth > 1;
        let margin = (2.0 * scatter).min(period / 4.0);
        let blank = self.blanks.time_of(self.blanks.before(now - margin) + 1);
        (is_long && is_sure && blank - now < CLOSE_CALL.min(period * 0.75)).then_some(now.max(blank + margin))
    }

    pub fn presented(&mut self, now: f64) {
        self.cpu += (((now - self.began) / self.blanks.period).min(1.0) - self.cpu) / RECENT_FRAMES;
        self.still_in_hand(now);
    }

    /// A frame that hadn't been presented by `now` can't be shown before the next blank.
    fn still_in_hand(&mut self, now: f64) {
        let hoped_for = self.depth + i64::from(self.mode == Mode::Refilling);
        let turn = self.blanks.before(now + LEAST_GPU_TIME) + 1 - hoped_for;
        if turn > self.turn {
            self.move_to(turn);
            if self.mode == Mode::Refilling {
                self.mode = Mode::Sounding;
            }
        }
    }

    fn move_to(&mut self, turn: i64) {
        self.strain += f64::from(turn != self.turn) / RECENT_FRAMES;
        self.turn = turn;
    }
}
