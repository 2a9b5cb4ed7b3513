//! When each frame starts, and how much game time it shows. `docs/pacing.md` has the reasoning.
//!
//! All of it is arithmetic on seconds since launch, so the tests run it against a model of a swap chain. For each
//! frame the loop calls, in order: `ask_at`, `asking`, `acquired`, `begin`, `hand_over_at` and `presented`.

mod blanks;
mod limiter;
mod pacer;
mod queue;
mod search;
#[cfg(test)]
mod tests;
mod variable;

use limiter::Limiter;
use pacer::{LONGEST_STEP, Pacer};
use queue::Queue;
use search::{Found, Search};
use variable::Variable;

/// Caps, as multiples of the display's rate. Vsync sets the pace where it blocks, and the backstop where it doesn't.
const BACKSTOP: f64 = 1.03;
const WHILE_SEARCHING: f64 = 1.25;
const FOR_VARIABLE_REFRESH: f64 = 0.97;
/// Caps for a display whose rate is unknown.
const UNKNOWN_IN_MOTION: f64 = 500.0;
const UNKNOWN_IN_MENUS: f64 = 60.0;
/// A call has waited for a blank if it took this many seconds, and this many refreshes.
const SHORTEST_WAIT: f64 = 0.000_2;
const LONG_ACQUIRE: f64 = 0.1;
const LONG_PRESENT: f64 = 0.25;
/// The seconds between searches, which double with each one that comes to nothing.
const FIRST_REST: f64 = 2.0;
const LONGEST_REST: f64 = 300.0;

/// What the player and the window ask of the frames.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Terms {
    /// What the system says that the display's rate is.
    pub nominal_rate: Option<f64>,
    pub cap: Option<f64>,
    pub vsync: bool,
    /// The compositor asks for each frame when it has taken the last, so no queue builds up.
    pub has_callbacks: bool,
    pub variable_refresh: bool,
    /// Another size is another swap chain, perhaps of another depth.
    pub size: [u32; 2],
}

impl Terms {
    /// Under a cap that is below the display's rate, frames never pile up.
    fn may_queue(&self) -> bool {
        let is_held_back = self.cap.is_some_and(|cap| self.nominal_rate.is_none_or(|rate| cap < rate));
        self.vsync && !self.has_callbacks && !is_held_back
    }
}

#[derive(Debug)]
enum State {
    /// Frames begin as soon as the cap and the swap chain let them, until then.
    Resting(f64),
    /// A little too fast, so that the queue fills and shows when blanks fall.
    Searching(Search),
    /// Each frame begins late, by the blanks.
    Following {
        queue: Queue,
        since: f64,
    },
    Variable(Variable),
}

/// What is known of the display.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Beat {
    #[default]
    Unseen,
    /// Its measured rate, and how many frames its queue can hold.
    Fixed {
        rate: f64,
        depth: u32,
    },
    Variable,
}

/// Paces a window's frames.
#[derive(Debug)]
pub struct Pacing {
    terms: Terms,
    state: State,
    rest: f64,
    pacer: Pacer,
    limiter: Limiter,
    /// When the last present returned, if it waited for a blank.
    seen_in_present: Option<f64>,
    waits_in_present: bool,
}

impl Default for Pacing {
    fn default() -> Self {
        Self {
            terms: Terms::default(),
            state: State::Resting(f64::INFINITY),
            rest: FIRST_REST,
            pacer: Pacer::default(),
            limiter: Limiter::default(),
            seen_in_present: None,
            waits_in_present: false,
        }
    }
}

impl Pacing {
    /// When to ask for the next image.
    pub fn ask_at(&self) -> f64 {
        match &self.state {
            State::Variable(display) => self.limiter.next.max(display.not_before()),
            _ => self.limiter.next,
        }
    }

    pub fn sleep_until(&mut self, then: f64) {
        self.limiter.next = then;
    }

    /// An image is being asked for. What isn't in motion gets no more frames than the display can show.
    pub fn asking(&mut self, now: f64, terms: Terms, is_in_motion: bool) {
        if std::mem::replace(&mut self.terms, terms) != terms {
            self.rest = FIRST_REST;
            self.state = match terms.nominal_rate.filter(|_| terms.variable_refresh) {
                Some(rate) => State::Variable(Variable::new(rate)),
                None if terms.may_queue() => State::Searching(Search::default()),
                None => State::Resting(f64::INFINITY),
            };
        }
        self.limiter.start_frame(now, self.cap(is_in_motion));
    }

    /// The swap chain was asked for an image at `asked`, and gave it at `now`. Says when to begin the frame.
    pub fn acquired(&mut self, asked: f64, now: f64) -> f64 {
        let sighting = self.sighting(asked, now);
        match &mut self.state {
            State::Searching(search) => match search.acquired(sighting, self.terms.nominal_rate) {
                Found::Queue(queue) => self.state = State::Following { queue, since: now },
                Found::Nothing => self.give_up(now),
                Found::NotYet => {}
            },
            State::Following { queue, since } => {
                queue.acquired(now, sighting);
                if now - *since > LONGEST_REST {
                    self.rest = FIRST_REST;
                }
                if queue.is_strained() {
                    self.give_up(now);
                }
            }
            State::Variable(display) => sighting.into_iter().for_each(|time| display.was_busy_until(time)),
            // Where nothing ever waits, there is nothing to search for.
            State::Resting(until) if now >= *until && sighting.is_some() => {
                self.state = State::Searching(Search::default())
            }
            State::Resting(_) => {}
        }
        match &self.state {
            State::Following { queue, .. } => queue.start().unwrap_or(now),
            _ => now,
        }
    }

    /// The seconds to advance by, for a frame that begins at `now`.
    pub fn begin(&mut self, now: f64) -> f64 {
        // It sees every frame, to be ready to take over.
        let smoothed = self.pacer.step(now);
        let step = match &mut self.state {
            State::Following { queue, .. } => queue.begin(now) as f64 * queue.blanks.period,
            State::Variable(display) => display.step(now).unwrap_or(smoothed),
            State::Resting(_) | State::Searching(_) => smoothed,
        };
        step.clamp(0.0, LONGEST_STEP)
    }

    /// The seconds to advance by at `now`, while the window gets no frames.
    pub fn pass_unseen(&mut self, now: f64) -> f64 {
        // The next frame starts afresh.
        (self.terms, self.state) = (Terms::default(), State::Resting(f64::INFINITY));
        self.pacer.step(now)
    }

    /// When to present the frame that is ready at `now`.
    pub fn hand_over_at(&self, now: f64) -> f64 {
        match &self.state {
            State::Following { queue, .. } => queue.hand_over_at(now).unwrap_or(now),
            _ => now,
        }
    }

    /// The swap chain was handed the frame at `handed`, and returned at `now`.
    pub fn presented(&mut self, handed: f64, now: f64) {
        // A software driver draws the frame then, so with no rate to check it by, a long present tells nothing.
        let has_waited = self.terms.nominal_rate.is_some() && self.is_a_wait(now - handed, LONG_PRESENT);
        self.seen_in_present = has_waited.then_some(now);
        match &mut self.state {
            State::Following { queue, .. } => queue.presented(handed),
            State::Variable(display) => display.presented(handed),
            State::Resting(_) | State::Searching(_) => {}
        }
    }

    pub fn beat(&self) -> Beat {
        match &self.state {
            State::Following { queue, .. } => queue
                .depth()
                .map_or(Beat::Unseen, |depth| Beat::Fixed { rate: queue.blanks.period.recip(), depth }),
            State::Variable(_) => Beat::Variable,
            State::Resting(_) | State::Searching(_) => Beat::Unseen,
        }
    }

    /// When a blank ended a wait, if one did since the last frame was handed over.
    fn sighting(&mut self, asked: f64, now: f64) -> Option<f64> {
        let in_acquire = self.is_a_wait(now - asked, LONG_ACQUIRE).then_some(now);
        let in_present = self.seen_in_present.take();
        // A driver waits in one call or the other. If it is in acquiring, a long present is only work.
        if matches!(self.state, State::Searching(_)) {
            self.waits_in_present = in_acquire.is_none() && (self.waits_in_present || in_present.is_some());
        }
        in_acquire.or(in_present.filter(|_| self.waits_in_present))
    }

    fn is_a_wait(&self, seconds: f64, refreshes: f64) -> bool {
        seconds > SHORTEST_WAIT && self.terms.nominal_rate.is_none_or(|rate| seconds * rate > refreshes)
    }

    fn give_up(&mut self, now: f64) {
        self.state = State::Resting(now + self.rest);
        self.rest = (self.rest * 2.0).min(LONGEST_REST);
    }

    /// The most frames a second that are worth drawing now, if there is a most.
    fn cap(&self, is_in_motion: bool) -> Option<f64> {
        let Terms { nominal_rate, cap, vsync, .. } = self.terms;
        let within = |most: f64| Some(cap.map_or(most, |cap| cap.min(most)));
        let share = match self.state {
            State::Following { .. } => return None,
            State::Variable(_) => return within(nominal_rate? * FOR_VARIABLE_REFRESH),
            State::Searching(_) => WHILE_SEARCHING,
            State::Resting(_) => BACKSTOP,
        };
        match (is_in_motion, vsync) {
            (false, _) => within(nominal_rate.map_or(UNKNOWN_IN_MENUS, |rate| rate * share)),
            (true, true) => cap.or(Some(nominal_rate.unwrap_or(UNKNOWN_IN_MOTION) * share)),
            (true, false) => cap,
        }
    }
}
