//! The turns of the loop that lead up to a frame.
//!
//! An image is acquired in one turn and drawn to in a later one. Acquiring is what blocks under vsync, and pacing
//! may ask for a sleep after it. The turns in between deliver input, so a frame shows the newest.

use super::App;
use crate::gpu::Acquired;
use crate::platform::pacing::Terms;
use crate::records::Present;
use crate::sim::Whole;
use std::time::{Duration, Instant};
use winit::event_loop::{ActiveEventLoop, ControlFlow};

/// How many seconds to leave a window that can't be drawn to.
const RETRY: f64 = 0.05;
const HIDDEN_RETRY: f64 = 0.25;
const UNSEEN_AFTER: f64 = 0.1;
const UNSEEN_STEP: f64 = 0.008;

#[derive(Clone, Copy, PartialEq)]
pub enum Phase {
    Idle,
    RedrawRequested,
    /// These two hold the moment for the frame to begin.
    Acquired(f64),
    TakingInput(f64),
}

impl App<'_> {
    /// Moves on to the next phase if it is time to, and says how long the loop may sleep.
    pub(super) fn schedule(&mut self) -> ControlFlow {
        match self.phase {
            Phase::Idle => self.ask_if_due(),
            Phase::RedrawRequested => ControlFlow::Wait,
            Phase::Acquired(start) | Phase::TakingInput(start) => {
                self.phase = Phase::TakingInput(start);
                if start > self.now() {
                    ControlFlow::WaitUntil(self.instant(start))
                } else {
                    ControlFlow::Poll
                }
            }
        }
    }

    pub(super) fn acquire(&mut self, event_loop: &ActiveEventLoop) -> Result<(), String> {
        let asked = self.now();
        let Some(window) = &mut self.window else { return Ok(()) };
        self.phase = Phase::Idle;
        match window.acquire(self.program.settings().present) {
            Acquired::Draw => self.phase = Phase::Acquired(self.pacing.acquired(asked, self.now())),
            Acquired::Wait => self.pacing.sleep_until(self.now() + RETRY),
            Acquired::Failed(cause) => self.recover(event_loop, &cause)?,
        }
        Ok(())
    }

    pub(super) fn is_frame_due(&self) -> bool {
        matches!(self.phase, Phase::TakingInput(start) if start <= self.now())
    }

    /// Lets time pass for a program that other machines are waiting on, while its window gets no frames.
    pub(super) fn run_unseen(&mut self, flow: ControlFlow) -> ControlFlow {
        let now = self.now();
        if !self.program.status().runs_unseen || flow == ControlFlow::Poll {
            return flow;
        }
        if now - self.last_frame > UNSEEN_AFTER {
            self.program.advance(self.pacing.pass_unseen(now) as f32);
        }
        let soon = self.instant(now + UNSEEN_STEP);
        ControlFlow::WaitUntil(if let ControlFlow::WaitUntil(due) = flow { due.min(soon) } else { soon })
    }

    fn ask_if_due(&mut self) -> ControlFlow {
        let Some(window) = &self.window else { return ControlFlow::Wait };
        let now = self.now();
        if self.pacing.ask_at() <= now && window.is_hidden() {
            self.pads_are_stale = true;
            self.pacing.sleep_until(now + HIDDEN_RETRY);
        }
        if self.pacing.ask_at() > now {
            return ControlFlow::WaitUntil(self.instant(self.pacing.ask_at()));
        }
        let settings = self.program.settings();
        let terms = Terms {
            nominal_rate: window.refresh_rate,
            cap: settings.fps_cap.map(|Whole(cap)| f64::from(cap)),
            vsync: window.display.present_mode() == Present::Vsync.name(),
            has_callbacks: window.is_on_wayland,
            variable_refresh: settings.variable_refresh,
            size: window.size,
        };
        self.pacing.asking(now, terms, self.program.status().is_in_motion);
        window.request_redraw();
        self.phase = Phase::RedrawRequested;
        ControlFlow::Wait
    }

    fn instant(&self, seconds: f64) -> Instant {
        self.stats.started + Duration::from_secs_f64(seconds)
    }
}
