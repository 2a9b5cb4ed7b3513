//! Turns presses and releases into one [`Input`] a tick, through a game's bindings.
//!
//! Changes wait in a queue with the pointer position that they had. A tick takes as many as it can show
//! faithfully, so no tap is lost or doubled at any frame rate.

use super::event::{Event, Press};
use crate::game::{Binding, Control, Info, Mode, Pointer, REWIND, Trigger};
use crate::records::Bindings;
use crate::sim::{Action, Input, Vec2};
use std::collections::VecDeque;

#[derive(Clone, Copy, Debug)]
struct Change {
    action: Action,
    apply: fn(Input, Action) -> Input,
    pointer: Vec2,
}

#[derive(Debug)]
pub struct InputMapper {
    bound: Vec<(Binding, Control)>,
    rewind: Vec<Binding>,
    has_pointer: bool,
    /// Each key that is down, and the action that it holds.
    down: Vec<(Trigger, Action)>,
    /// A Shift or Alt that is down alone so far.
    lone: Option<(Trigger, Action)>,
    waiting: VecDeque<Change>,
    last: Input,
    interrupted: bool,
}

impl InputMapper {
    pub fn new(info: &Info, mode: Mode, bindings: &Bindings) -> Self {
        let bind = |control: &Control| {
            let control = *control;
            bindings.of(info, &control).into_iter().map(move |binding| (binding, control))
        };
        Self {
            bound: info.controls_in(mode).flat_map(bind).collect(),
            rewind: bindings.of(info, &REWIND),
            has_pointer: info.pointer != Pointer::None,
            down: Vec::new(),
            lone: None,
            waiting: VecDeque::with_capacity(128),
            last: Input::default(),
            interrupted: true,
        }
    }

    pub fn is_bound(&self, trigger: Trigger) -> bool {
        controls(&self.bound, trigger, false).next().is_some()
    }

    pub fn rewinds(&self, trigger: Trigger) -> bool {
        self.rewind.iter().any(|binding| binding.trigger == trigger) && !self.is_bound(trigger)
    }

    pub fn clicks(&self, trigger: Trigger) -> bool {
        controls(&self.bound, trigger, false).any(|control| control.action == Action::CLICK)
    }

    /// Sees every event, shortcuts too, since any other press spoils a lone tap.
    pub fn observe(&mut self, event: &Event) {
        if event.fresh_press().is_some() {
            self.lone = None;
        }
    }

    pub fn press(&mut self, press: &Press, pointer: Vec2) {
        let is_chord = press.command && controls(&self.bound, press.trigger, true).next().is_some();
        for control in controls(&self.bound, press.trigger, is_chord) {
            let held = (press.trigger, control.action);
            if is_lone_tap(control, press.trigger) {
                self.lone = self.lone.take().or((!press.command).then_some(held));
            } else {
                self.down.push(held);
                self.waiting.push_back(Change { action: control.action, apply: Input::press, pointer });
            }
        }
    }

    /// Takes up something that is down but whose press never came here, as when it is held through a pause.
    /// It steers and keeps firing, but counts as no new press.
    pub fn hold(&mut self, trigger: Trigger, pointer: Vec2) {
        if self.down.iter().any(|(key, _)| *key == trigger) {
            return;
        }
        let can_be_held =
            |control: &&Control| control.action != Action::CLICK && !is_lone_tap(control, trigger);
        for control in controls(&self.bound, trigger, false).filter(can_be_held) {
            self.down.push((trigger, control.action));
            self.waiting.push_back(Change { action: control.action, apply: Input::hold, pointer });
        }
    }

    pub fn release(&mut self, trigger: Trigger, pointer: Vec2) {
        if let Some((_, action)) = self.lone.take_if(|(key, _)| *key == trigger) {
            self.tap(action, pointer);
        }
        while let Some(place) = self.down.iter().position(|(key, _)| *key == trigger) {
            let (_, action) = self.down.remove(place);
            if self.down.iter().all(|(_, other)| *other != action) {
                self.waiting.push_back(Change { action, apply: Input::release, pointer });
            }
        }
    }

    pub fn tap(&mut self, action: Action, pointer: Vec2) {
        self.waiting.extend([Input::press, Input::release].map(|apply| Change { action, apply, pointer }));
    }

    /// Forgets everything that is held or waiting, and tells the game so on the next tick.
    pub fn interrupt(&mut self) {
        self.down.clear();
        self.waiting.clear();
        self.lone = None;
        self.last = Input::default();
        self.interrupted = true;
    }

    pub fn take(&mut self, pointer: Vec2) -> Input {
        if std::mem::take(&mut self.interrupted) {
            // A tick of its own, or it would cancel a drag that has only just begun.
            return self.placed(Input::default().press(Action::INTERRUPT), pointer);
        }
        let pointer = self.waiting.front().map_or(pointer, |first| first.pointer);
        let mut input = Input { pressed: 0, ..self.last };
        let mut changed = Input::default();
        let fits = |change: &Change, changed: Input| {
            !changed.held(change.action) && (change.pointer == pointer || !self.has_pointer)
        };
        while let Some(change) = self.waiting.pop_front_if(|change| fits(change, changed)) {
            changed = changed.hold(change.action);
            input = (change.apply)(input, change.action);
        }
        self.last = input;
        self.placed(input, pointer)
    }

    /// A game without a pointer records none, so a nudged mouse doesn't swell its replay.
    fn placed(&self, input: Input, pointer: Vec2) -> Input {
        if self.has_pointer { input.at(pointer) } else { input }
    }
}

/// Those that `trigger` works. A numpad key with none of its own has those of its twin in the top row.
fn controls(
    bound: &[(Binding, Control)],
    trigger: Trigger,
    with_ctrl: bool,
) -> impl Iterator<Item = &Control> {
    let has_its_own = bound.iter().any(|(binding, _)| binding.trigger == trigger);
    let trigger = if has_its_own { trigger } else { trigger.on_top_row() };
    let applies = move |binding: &Binding| binding.trigger == trigger && binding.with_ctrl == with_ctrl;
    bound.iter().filter(move |(binding, _)| applies(binding)).map(|(_, control)| control)
}

fn is_lone_tap(control: &Control, trigger: Trigger) -> bool {
    control.lone_tap && matches!(trigger, Trigger::Shift | Trigger::Alt)
}
