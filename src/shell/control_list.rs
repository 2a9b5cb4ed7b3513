//! A game's list of controls, as its title screen and How to play show it.

use super::context::Context;
use super::controller::{Controller, Half};
use super::prompts::Line;
use super::seating::Occupant;
use crate::draw::{DrawList, Text, palette};
use crate::game::{Info, Mode, REWIND};
use crate::sim::{Rect, Vec2, vec2};

/// A long list closes up to fit its `room`, until its key caps touch.
fn row_height(rows: usize, room: f32) -> f32 {
    (room / rows as f32).floor().clamp(13.0, 15.0)
}

impl Context {
    fn shows_halves(&self, info: &Info) -> bool {
        !self.devices.on_pad && self.occupants(info).contains(&Occupant::Person(Controller::Half(Half::Left)))
    }

    /// For a shared keyboard: each control's first key on the left, and then on the right.
    fn lines_of_halves(&self, info: &Info, mode: Mode) -> Vec<Line> {
        let [left, right] = Half::BOTH.map(|half| self.prompter(info, Controller::Half(half)).lines(mode));
        let both = left.into_iter().zip(right).map(|((name, left), (_, right))| {
            (name, left.into_iter().take(1).chain(right.into_iter().take(1)).collect())
        });
        std::iter::once(("Keyboard", vec!["Left".into(), "Right".into()])).chain(both).collect()
    }

    pub(super) fn control_lines(&self, info: &Info, mode: Mode) -> Vec<Line> {
        let mut lines = if self.shows_halves(info) {
            self.lines_of_halves(info, mode)
        } else {
            self.prompter(info, Controller::All).lines(mode)
        };
        let rewind = self.rewind_label(info).filter(|_| self.occupants(info).len() == 1);
        lines.extend(rewind.map(|label| (REWIND.name, vec![label])));
        let pause: &[&str] = match (self.devices.on_pad, self.devices.on_mouse) {
            (true, _) => &["Start"],
            (_, true) => &["P", "Esc", "Click top left"],
            _ => &["P", "Esc"],
        };
        lines.push(("Pause", pause.iter().copied().map(str::to_owned).collect()));
        lines
    }

    /// Draws the list of controls, from the top of `area`.
    pub(super) fn draw_controls(&self, list: &mut DrawList, info: &Info, mode: Mode, area: Rect) {
        let lines = self.control_lines(info, mode);
        let step = row_height(lines.len(), area.size().y);
        let indent = lines.iter().map(|(name, _)| list.text_width(name)).fold(0.0, f32::max) + 8.0;
        let has_columns = self.shows_halves(info);
        let firsts = lines.iter().filter_map(|(_, caps)| caps.first().filter(|_| has_columns));
        let column = firsts.map(|cap| list.text_width(cap) + 8.0).fold(0.0, f32::max);
        for (row, (name, caps)) in lines.iter().enumerate() {
            let at = area.min + Vec2::Y * step * row as f32;
            list.text(name, at + Vec2::Y * 3.0, Text::new(palette::SILVER));
            let mut used = indent;
            for cap in caps {
                if used + list.text_width(cap) + 8.0 <= area.size().x {
                    used += list.key_cap(cap, at + vec2(used, 0.0)).max(column) + 3.0;
                }
            }
        }
    }

    pub(super) fn controls_height(&self, info: &Info, mode: Mode, room: f32) -> f32 {
        let rows = self.control_lines(info, mode).len();
        rows as f32 * row_height(rows, room)
    }
}
