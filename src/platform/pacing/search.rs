//! Looking for the display's beat, in the moments when a full swap chain lets us go on.

use super::blanks::Blanks;
use super::pacer::{Estimates, WINDOW};
use super::queue::Queue;
use std::collections::VecDeque;

/// A search ends once this many frames in a row have not had to wait.
const MOST_UNSEEN: u32 = 64;
/// How far the true rate may be from the nominal one, which some systems cut to a whole number.
const NOMINAL_TOLERANCE: f64 = 0.02;
/// In seconds, for a display with no nominal rate.
const LONGEST_PERIOD: f64 = 1.0 / 48.0;
const MOST_SCATTER: f64 = 0.000_3;

#[derive(Debug, Default)]
pub struct Search {
    seen: VecDeque<f64>,
    unseen: u32,
}

pub enum Found {
    NotYet,
    Nothing,
    Queue(Queue),
}

impl Search {
    /// A frame has its image, after waiting for a blank if there is a `sighting`.
    pub fn acquired(&mut self, sighting: Option<f64>, nominal_rate: Option<f64>) -> Found {
        self.seen.extend(sighting);
        self.unseen = if sighting.is_some() { 0 } else { self.unseen + 1 };
        if self.seen.len() <= WINDOW {
            return if self.unseen > MOST_UNSEEN { Found::Nothing } else { Found::NotYet };
        }
        Estimates::of(&self.seen, nominal_rate.map_or(0.0, f64::recip))
            .map(|estimates| Queue::new(&self.seen, estimates.counted))
            .filter(|queue| is_a_display(&queue.blanks, nominal_rate))
            .map_or(Found::Nothing, Found::Queue)
    }
}

/// Frames that the GPU holds up wait too, but not at the display's rate, and not like clockwork.
fn is_a_display(blanks: &Blanks, nominal_rate: Option<f64>) -> bool {
    match nominal_rate {
        Some(rate) => (blanks.period * rate - 1.0).abs() < NOMINAL_TOLERANCE,
        None => blanks.period < LONGEST_PERIOD && blanks.scatter < MOST_SCATTER,
    }
}
