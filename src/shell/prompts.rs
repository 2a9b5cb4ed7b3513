//! Controls in words, as currently bound and for the device in use.

use super::context::Context;
use crate::draw::{DrawList, Text, palette};
use crate::game::{Binding, Control, Info, Mode, Pointer, REWIND};
use crate::sim::{Action, Rect, Vec2, vec2};

/// A long list closes up to fit its `room`, until its key caps touch.
fn row_height(rows: usize, room: f32) -> f32 {
    (room / rows as f32).floor().clamp(13.0, 15.0)
}

impl Context {
    /// What is printed on the key or button.
    pub(super) fn label(&self, binding: &Binding) -> String {
        let learnt =
            self.devices.letters.get(&binding.trigger).filter(|_| !binding.with_ctrl).map(char::to_string);
        learnt.or_else(|| binding.label()).unwrap_or_else(|| "?".into())
    }

    /// One of two hints, by the device in use.
    pub(super) fn hint(&self, keyboard: &'static str, pad: &'static str) -> &'static str {
        if self.devices.on_pad { pad } else { keyboard }
    }

    fn labels(&self, info: &Info, control: &Control) -> Vec<String> {
        let bindings = self.records.settings.bindings.of(info, control);
        let usable = bindings.iter().filter(|binding| binding.on_pad == self.devices.on_pad);
        usable.map(|binding| self.label(binding)).collect()
    }

    pub(super) fn rewind_label(&self, info: &Info) -> Option<String> {
        self.labels(info, &REWIND).into_iter().next()
    }

    pub(super) fn prompts(&self, info: &Info) -> Vec<(Action, String)> {
        let first =
            |control: &Control| Some((control.action, self.labels(info, control).into_iter().next()?));
        info.controls_in(Mode::Campaign).filter_map(first).collect()
    }

    /// Each line of the list of controls: a name, and the key caps beside it.
    pub(super) fn control_lines(&self, info: &Info, mode: Mode) -> Vec<(&'static str, Vec<String>)> {
        let mut lines = Vec::new();
        if info.pointer == Pointer::Steered {
            let movers = if self.devices.on_pad { &["Stick"][..] } else { &["Mouse", "← ↑ ↓ →"] };
            lines.push(("Point", movers.iter().map(|&mover| mover.to_owned()).collect()));
        }
        // A campaign's controls may join one of Classic's groups.
        let line = |control: &&Control| {
            info.controls_in(mode)
                .position(|other| other.group.unwrap_or(other.name) == control.group.unwrap_or(control.name))
        };
        let mut controls: Vec<_> = info.controls_in(mode).collect();
        controls.sort_by_key(line);
        for group in controls.chunk_by(|one, next| one.group.is_some() && one.group == next.group) {
            let labels: Vec<_> = group.iter().map(|control| self.labels(info, control)).collect();
            // A group reads best as its first keys together, then its second keys together.
            let cap = |choice: usize| {
                let keys: Vec<&str> =
                    labels.iter().filter_map(|labels| Some(&**labels.get(choice)?)).collect();
                match keys[..] {
                    [] => None,
                    [first, _, _, _, _, .., last] => Some(format!("{first} … {last}")),
                    [first, ..] => {
                        let device =
                            first.rsplit_once(' ').map_or(String::new(), |(device, _)| format!("{device} "));
                        let rest = keys[1..].iter().map(|key| key.strip_prefix(&device).unwrap_or(key));
                        Some(std::iter::once(first).chain(rest).collect::<Vec<_>>().join(" "))
                    }
                }
            };
            let caps: Vec<String> = (0..3).filter_map(cap).collect();
            if !caps.is_empty() {
                lines.push((group[0].group.unwrap_or(group[0].name), caps));
            }
        }
        lines.extend(self.rewind_label(info).map(|label| (REWIND.name, vec![label])));
        lines.push(("Pause", self.hint("P Esc", "Start").split(' ').map(str::to_owned).collect()));
        lines
    }

    /// Draws the list of controls, from the top of `area`.
    pub(super) fn draw_controls(&self, list: &mut DrawList, info: &Info, mode: Mode, area: Rect) {
        let lines = self.control_lines(info, mode);
        let step = row_height(lines.len(), area.size().y);
        let indent = lines.iter().map(|(name, _)| list.text_width(name)).fold(0.0, f32::max) + 8.0;
        for (row, (name, caps)) in lines.iter().enumerate() {
            let at = area.min + Vec2::Y * step * row as f32;
            list.text(name, at + Vec2::Y * 3.0, Text::new(palette::SILVER));
            let mut used = indent;
            for cap in caps {
                if used + list.text_width(cap) + 8.0 <= area.size().x {
                    used += list.key_cap(cap, at + vec2(used, 0.0)) + 3.0;
                }
            }
        }
    }

    pub(super) fn controls_height(&self, info: &Info, mode: Mode, room: f32) -> f32 {
        let rows = self.control_lines(info, mode).len();
        rows as f32 * row_height(rows, room)
    }
}
