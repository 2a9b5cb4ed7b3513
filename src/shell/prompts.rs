//! Controls in words, as currently bound and for the device in use.

use super::context::Context;
use super::controller::Controller;
use super::controllers::Controllers;
use crate::game::{Binding, Control, Direction, Info, Mode, Pointer, REWIND, Trigger};
use crate::records::Settings;
use crate::sim::Action;

/// A line of the list of controls: a name, and the key caps beside it.
pub type Line = (&'static str, Vec<String>);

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

    pub(super) fn prompter<'a>(&'a self, info: &'a Info, controller: Controller) -> Prompter<'a> {
        Prompter::new(info, controller, &self.devices, &self.records.settings)
    }

    pub(super) fn rewind_label(&self, info: &Info) -> Option<String> {
        self.prompter(info, Controller::All).labels(&REWIND).into_iter().next()
    }
}
