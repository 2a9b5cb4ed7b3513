//! Turns presses and releases into one [`Input`] a tick, through a game's bindings.
//!
//! Changes wait in a queue with the pointer position that they had. A tick takes as many as it can show
//! faithfully, so no tap is lost or doubled at any frame rate.

use super::event::{Event, Press};
use crate::game::{Binding, Control, Info, Pointer, Trigger};
use crate::records::Bindings;
use crate::sim::{Action, Input, Vec2};
use std::collections::VecDeque;

#[derive(Clone, Copy, Debug)]
struct Change {
    action: Action,
    down: bool,
    pointer: Vec2,
}

#[derive(Debug)]
pub struct InputMapper {
    bound: Vec<(Binding, Control)>,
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
    pub fn new(info: &Info, bindings: &Bindings) -> Self {
        let bind = |control: &Control| {
            let control = *control;
            bindings.of(info.id, &control).into_iter().map(move |binding| (binding, control))
        };
        Self {
            bound: info.controls.iter().flat_map(bind).collect(),
            has_pointer: info.pointer != Pointer::None,
            down: Vec::new(),
            lone: None,
            waiting: VecDeque::with_capacity(128),
            last: Input::default(),
            interrupted: true,
        }
    }

    pub fn is_bound(&self, trigger: Trigger) -> bool {
        self.has_binding(trigger, false)
    }

    fn has_binding(&self, trigger: Trigger, with_ctrl: bool) -> bool {
        self.bound.iter().any(|(binding, _)| binding.trigger == trigger && binding.with_ctrl == with_ctrl)
    }

    /// Sees every event, shortcuts too, since any other press spoils a lone tap.
    pub fn observe(&mut self, event: &Event) {
        if event.fresh_press().is_some() {
            self.lone = None;
        }
    }

    pub fn press(&mut self, press: &Press, pointer: Vec2) {
        let is_chord = press.command && self.has_binding(press.trigger, true);
        let applies = |binding: &Binding| binding.trigger == press.trigger && binding.with_ctrl == is_chord;
        for (_, control) in self.bound.iter().filter(|(binding, _)| applies(binding)) {
            let held = (press.trigger, control.action);
            if control.lone_tap && press.is_any(&[Trigger::Shift, Trigger::Alt]) {
                let alone = !press.repeat && !press.command;
                self.lone = self.lone.take().or(alone.then_some(held));
            } else if !press.repeat {
                self.down.push(held);
                self.waiting.push_back(Change { action: control.action, down: true, pointer });
            } else if !self.down.contains(&held)
                && control.action != Action::CLICK
                && press.trigger != Trigger::Enter
            {
                // It was held down through a pause: it goes on steering, without counting as a new press.
                self.down.push(held);
                self.last = self.last.hold(control.action);
            }
        }
    }

    pub fn release(&mut self, trigger: Trigger, pointer: Vec2) {
        if let Some((_, action)) = self.lone.take_if(|(key, _)| *key == trigger) {
            self.tap(action, pointer);
        }
        while let Some(place) = self.down.iter().position(|(key, _)| *key == trigger) {
            let (_, action) = self.down.remove(place);
            if self.down.iter().all(|(_, other)| *other != action) {
                self.waiting.push_back(Change { action, down: false, pointer });
            }
        }
    }

    pub fn tap(&mut self, action: Action, pointer: Vec2) {
        self.waiting.extend([true, false].map(|down| Change { action, down, pointer }));
    }

    /// Forgets everything that is held or waiting, and tells the game so on the next tick.
    pub fn interrupt(&mut self) {
        self.down.clear();
        self.waiting.clear();
        self.lone = None;
        self.last = Input::default();
        self.interrupted = true;
    }

    /// Keeps what is held but drops the presses, for the moment before play goes on.
    pub fn drop_presses(&mut self) {
        self.waiting.clear();
        self.down.retain(|(_, action)| *action != Action::CLICK);
        self.last = self.down.iter().fold(Input::default(), |input, (_, action)| input.hold(*action));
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
            input = if change.down { input.press(change.action) } else { input.release(change.action) };
        }
        self.last = input;
        self.placed(input, pointer)
    }

    /// A game without a pointer records none, so a nudged mouse doesn't swell its replay.
    fn placed(&self, input: Input, pointer: Vec2) -> Input {
        if self.has_pointer { input.at(pointer) } else { input }
    }
}
