//! What one person plays with, and which of the machine's events are theirs.

use super::event::{Event, Press};
use crate::game::Direction::{Down, Left, Right, Up};
use crate::game::Trigger::{self, *};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Controller {
    /// Every device, for somebody who is alone at the machine.
    All,
    Pad(usize),
    KeyboardAndMouse,
    Keyboard,
    Mouse,
    Half(Half),
}

/// One side of a shared keyboard. It acts as a pad, since a pad can play any game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Half {
    Left,
    Right,
}

/// Each part of a pad, with its key in either half. Both Shifts are one trigger, P pauses and M mutes.
const HALVES: [(Trigger, [Trigger; 2]); 18] = [
    (Stick(Up), [Letter('W'), Arrow(Up)]),
    (Stick(Left), [Letter('A'), Arrow(Left)]),
    (Stick(Down), [Letter('S'), Arrow(Down)]),
    (Stick(Right), [Letter('D'), Arrow(Right)]),
    (PadSouth, [Space, Enter]),
    (PadEast, [Letter('Q'), Slash]),
    (PadWest, [Letter('E'), Period]),
    (PadNorth, [Letter('R'), Comma]),
    (DPad(Up), [Digit(1), Digit(7)]),
    (DPad(Right), [Digit(2), Digit(8)]),
    (DPad(Down), [Digit(3), Digit(9)]),
    (DPad(Left), [Digit(4), Digit(0)]),
    (PadL2, [Letter('Z'), Letter('J')]),
    (PadL1, [Letter('X'), Letter('K')]),
    (PadR1, [Letter('C'), Letter('L')]),
    (PadR2, [Letter('V'), Semicolon]),
    (PadR3, [Letter('F'), Letter('O')]),
    (PadL3, [Letter('G'), Letter('I')]),
];

impl Half {
    pub const BOTH: [Self; 2] = [Self::Left, Self::Right];

    /// The key that stands for a part of a pad.
    pub fn key(self, button: Trigger) -> Option<Trigger> {
        HALVES.iter().find(|(part, _)| *part == button).map(|(_, keys)| keys[self as usize])
    }

    /// The part of a pad that `key` stands for.
    pub fn button(self, key: Trigger) -> Option<Trigger> {
        HALVES.iter().find(|(_, keys)| keys[self as usize] == key).map(|(part, _)| *part)
    }
}

impl Controller {
    /// Whether it has the whole keyboard, with its usual bindings.
    pub fn has_keyboard(self) -> bool {
        matches!(self, Self::All | Self::KeyboardAndMouse | Self::Keyboard)
    }

    pub fn has_mouse(self) -> bool {
        matches!(self, Self::All | Self::KeyboardAndMouse | Self::Mouse)
    }

    pub fn label(self) -> &'static str {
        match self {
            Self::All => "This machine",
            Self::Pad(_) => "Gamepad",
            Self::KeyboardAndMouse => "Keyboard and mouse",
            Self::Keyboard => "Keyboard",
            Self::Mouse => "Mouse",
            Self::Half(Half::Left) => "Keyboard, left",
            Self::Half(Half::Right) => "Keyboard, right",
        }
    }

    /// What a key or a mouse button is to this controller, if it is one of its own.
    pub fn own(self, trigger: Trigger) -> Option<Trigger> {
        match self {
            Self::Half(half) => half.button(trigger),
            _ if trigger.is_on_pad() => None,
            _ if trigger.is_on_mouse() => self.has_mouse().then_some(trigger),
            _ => self.has_keyboard().then_some(trigger),
        }
    }

    /// Its share of an event from the platform.
    pub fn share_of(self, event: &Event) -> Option<Event> {
        match event {
            Event::Pad(report) => (self == Self::Pad(report.pad)).then(|| event.clone()),
            Event::Press(press) if press.repeat => None,
            Event::Press(press) if self.has_keyboard() => self.own(press.trigger).map(|_| event.clone()),
            Event::Press(press) if press.is_shortcut() => None,
            // Any Ctrl that is down is somebody else's.
            Event::Press(press) => self.own(press.trigger).map(Press::of).map(Event::Press),
            Event::Held(trigger) => self.own(*trigger).map(Event::Held),
            Event::Release(trigger) => self.own(*trigger).map(Event::Release),
            Event::Pointer(_) => self.has_mouse().then(|| event.clone()),
            Event::Focus(_) => Some(event.clone()),
            _ => None,
        }
    }
}
