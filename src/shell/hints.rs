//! What the cabinet's own keys and buttons do on a screen, for the device in use.

use super::context::Context;
use crate::draw::{DrawList, Text, palette};
use crate::game::Trigger;
use crate::sim::{Vec2, vec2};

pub const SOUTH: &str = Trigger::FACE_LABELS[0];
pub const EAST: &str = Trigger::FACE_LABELS[1];
pub const WEST: &str = Trigger::FACE_LABELS[2];
pub const NORTH: &str = Trigger::FACE_LABELS[3];

const AFTER_CAP: f32 = 4.0;
const GAP: f32 = 12.0;

/// A shortcut, as it is pressed on this system.
pub fn shortcut(letter: char) -> String {
    format!("{}+{letter}", Trigger::COMMAND_LABEL)
}

#[derive(Clone, Copy)]
pub struct Hint<'a> {
    /// Empty for a device that has no such control, and then it isn't shown.
    keys: &'a str,
    pad: &'a str,
    meaning: &'a str,
}

impl<'a> Hint<'a> {
    pub const CHOOSE: Self = Self::new("Enter", SOUTH, "Choose");
    pub const BACK: Self = Self::new("Esc", EAST, "Back");
    pub const CHANGE: Self = Self::new("← →", "← →", "Change");

    pub const fn new(keys: &'a str, pad: &'a str, meaning: &'a str) -> Self {
        Self { keys, pad, meaning }
    }

    /// Words with no key, for every device.
    pub const fn note(words: &'a str) -> Self {
        Self::new("", "", words)
    }

    /// The same key and button, for something else.
    pub const fn to(self, meaning: &'a str) -> Self {
        Self { meaning, ..self }
    }
}

impl Context {
    /// Draws a row of hints, 13 units high, by the middle of its top edge.
    pub(super) fn draw_hints(&self, list: &mut DrawList, hints: &[Hint], middle: Vec2) {
        let shown = hints.iter().filter_map(|&Hint { keys, pad, meaning }| {
            let cap = if self.devices.on_pad { pad } else { keys };
            (!cap.is_empty() || (keys.is_empty() && pad.is_empty())).then_some((cap, meaning))
        });
        let width = |(cap, meaning): (&str, &str)| {
            let cap = if cap.is_empty() { 0.0 } else { list.key_cap_width(cap) + AFTER_CAP };
            cap + list.text_width(meaning) + GAP
        };
        let mut left = (middle.x - (shown.clone().map(width).sum::<f32>() - GAP) / 2.0).floor();
        for (cap, meaning) in shown {
            if !cap.is_empty() {
                left += list.key_cap(cap, vec2(left, middle.y)) + AFTER_CAP;
            }
            left += list.text(meaning, vec2(left, middle.y + 3.0), Text::new(palette::SILVER).shadow()) + GAP;
        }
    }
}
