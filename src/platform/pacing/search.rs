//! Looking for the display's beat, in the moments when a full swap chain lets us go on.

use super::pacer::{WINDOW, period_of};
use super::queue::Queue;
use std::collections::VecDeque;

/// A search ends once this many frames have not had to wait.
const MOST_UNSEEN: u32 = 64;
/// How far the true rate may be from the nominal one, which some systems cut to a whole number.
const NOMINAL_TOLERANCE: f64 = 0.02;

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
        self.unseen += u32::from(sighting.is_none());
        if self.seen.len() <= WINDOW {
            return if self.unseen > MOST_UNSEEN { Found::Nothing } else { Found::NotYet };
        }
        // Frames that the GPU holds up wait too, but not at the display's rate.
        period_of(&self.seen, nominal_rate.map_or(0.0, f64::recip))
            .filter(|period| nominal_rate.is_none_or(|rate| (period * rate - 1.0).abs() < NOMINAL_TOLERANCE))
            .map_or(Found::Nothing, |period| Found::Queue(Queue::new(&self.seen, period)))
    }
}
