//! What earns a stage's third medal.

use crate::draw::{DrawList, Text, palette::*};
use crate::sim::{CANVAS, Rect, Vec2, Whole, vec2};
use serde::{Deserialize, Serialize};
use std::fmt;

/// Bounds on one of the things that a game counts: `{ "count": "lives_lost", "at_most": 0 }`.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Feat<Count> {
    /// Which.
    pub count: Count,
    #[serde(default)]
    at_least: Whole<0, 10_000>,
    at_most: Option<Whole<0, 10_000>>,
}

impl<Count> Feat<Count> {
    /// Whether a count of `so_far` is within its bounds.
    pub fn is_done(&self, so_far: u32) -> bool {
        (self.at_least.0..=self.at_most.map_or(u32::MAX, |most| most.0)).contains(&so_far)
    }

    /// Whether a count of `so_far` is too high for it.
    pub fn is_missed(&self, so_far: u32) -> bool {
        self.at_most.is_some_and(|most| so_far > most.0)
    }

    /// A line at the canvas's right edge, with its top at `y`. It is struck out once the feat is missed.
    pub fn draw(&self, list: &mut DrawList, label: &str, so_far: u32, y: f32) {
        self.draw_from(list, label, so_far, vec2(CANVAS.x, y));
    }

    /// The same, for a field whose right edge is elsewhere.
    pub fn draw_from(&self, list: &mut DrawList, label: &str, so_far: u32, Vec2 { x: right, y }: Vec2) {
        let is_done = self.is_done(so_far);
        let goal = fmt::from_fn(|words| match self.at_most {
            None => write!(words, "needs {}", self.at_least.0),
            Some(Whole(0)) => write!(words, "allows none"),
            Some(Whole(most)) => write!(words, "allows {most}"),
        });
        let words = format_args!("{label}: {so_far}  ·  medal {goal}");
        let left = right - 8.0 - list.text_width(words);
        list.rect(Rect::new(left - 6.0, y - 3.0, right - left + 6.0, 14.0), INK.faded(0.8));
        let width = list.text(words, vec2(left, y), Text::new(if is_done { LIME } else { SILVER }));
        if self.is_missed(so_far) {
            list.rect(Rect::new(left, y + 3.0, width, 1.0), RED);
        }
    }
}
