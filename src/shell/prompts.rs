//! Controls in words, as currently bound and for the device in use.

use super::context::Context;
use super::controller::{Controller, Half};
use super::controllers::Controllers;
use super::seating::Occupant;
use crate::draw::{DrawList, Text, palette};
use crate::game::{Binding, Control, Direction, Info, Mode, Pointer, REWIND, Trigger};
use crate::records::Settings;
use crate::sim::{Action, Rect, Vec2, vec2};

/// A line of the list of controls: a name, and the key caps beside it.
pub type Line = (&'static str, Vec<String>);

/// A long list closes up to fit its `room`, until its key caps touch.
fn row_height(rows: usize, room: f32) -> f32 {
    (room / rows as f32).floor().clamp(13.0, 15.0)
}

/// What is printed on the key or button.
fn label(binding: &Binding, devices: &Controllers) -> String {
    let learnt = devices.letters.get(&binding.trigger).filter(|_| !binding.with_ctrl).map(char::to_string);
    learnt.or_else(|| binding.label()).unwrap_or_else(|| "?".into())
}

/// Names a game's controls for whoever has one controller.
pub struct Prompter<'a> {
    info: &'a Info,
    controller: Controller,
    devices: &'a Controllers,
    settings: &'a Settings,
}

impl<'a> Prompter<'a> {
    pub fn new(
        info: &'a Info,
        controller: Controller,
        devices: &'a Controllers,
        settings: &'a Settings,
    ) -> Self {
        Self { info, controller, devices, settings }
    }

    fn is_on_pad(&self) -> bool {
        matches!(self.controller, Controller::Pad(_))
            || (self.controller == Controller::All && self.devices.on_pad)
    }

    /// `None` if the controller lacks it.
    fn label(&self, binding: &Binding) -> Option<String> {
        if let Controller::Half(half) = self.controller {
            return Some(match half.key(binding.trigger)? {
                // Alone on a key cap, these marks are too small to read.
                Trigger::Comma => "Comma".into(),
                Trigger::Period => "Dot".into(),
                key => label(&Binding::new(key, false)?, self.devices),
            });
        }
        let is_usable = match (self.is_on_pad(), binding.on_pad) {
            (false, false) => {
                self.controller.own(binding.trigger).is_some()
                    && (self.controller.has_keyboard() || !binding.with_ctrl)
            }
            (has_pad, needs_pad) => has_pad && needs_pad,
        };
        is_usable.then(|| label(binding, self.devices))
    }

    fn labels(&self, control: &Control) -> Vec<String> {
        self.settings
            .bindings
            .of(self.info, control)
            .iter()
            .filter_map(|binding| self.label(binding))
            .collect()
    }

    pub fn prompts(&self) -> Vec<(Action, String)> {
        let first = |control: &Control| Some((control.action, self.labels(control).into_iter().next()?));
        self.info.controls_in(Mode::Campaign).filter_map(first).collect()
    }

    /// What moves a steered pointer.
    fn movers(&self) -> Vec<String> {
        if self.is_on_pad() {
            return vec!["Stick".into()];
        }
        if let Controller::Half(_) = self.controller {
            let ways = [Direction::Up, Direction::Left, Direction::Down, Direction::Right];
            let keys =
                ways.into_iter().filter_map(|way| self.label(&Binding::new(Trigger::Stick(way), false)?));
            return vec![keys.collect::<Vec<_>>().join(" ")];
        }
        let movers = [("Mouse", self.controller.has_mouse()), ("← ↑ ↓ →", self.controller.has_keyboard())];
        movers.into_iter().filter(|(_, is_had)| *is_had).map(|(mover, _)| mover.into()).collect()
    }

    /// The game's own controls.
    pub fn lines(&self, mode: Mode) -> Vec<Line> {
        let info = self.info;
        let mut lines = Vec::from_iter((info.pointer == Pointer::Steered).then(|| ("Point", self.movers())));
        // A campaign's controls may join one of Classic's groups.
        let line = |control: &&Control| {
            info.controls_in(mode)
                .position(|other| other.group.unwrap_or(other.name) == control.group.unwrap_or(control.name))
        };
        let mut controls: Vec<_> = info.controls_in(mode).collect();
        controls.sort_by_key(line);
        for group in controls.chunk_by(|one, next| one.group.is_some() && one.group == next.group) {
            let labels: Vec<_> = group.iter().map(|control| self.labels(control)).collect();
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
        lines
    }
}

impl Context {
    pub(super) fn label(&self, binding: &Binding) -> String {
        label(binding, &self.devices)
    }

    /// One of two hints, by the device in use.
    pub(super) fn hint(&self, keyboard: &'static str, pad: &'static str) -> &'static str {
        if self.devices.on_pad { pad } else { keyboard }
    }

    pub(super) fn prompter<'a>(&'a self, info: &'a Info, controller: Controller) -> Prompter<'a> {
        Prompter::new(info, controller, &self.devices, &self.records.settings)
    }

    pub(super) fn rewind_label(&self, info: &Info) -> Option<String> {
        self.prompter(info, Controller::All).labels(&REWIND).into_iter().next()
    }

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
        lines.push(("Pause", self.hint("P Esc", "Start").split(' ').map(str::to_owned).collect()));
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
