//! Gamepads, through gilrs. Any number may come and go, and all of them play.

use crate::shell::{Event, Press};
use crate::sim::{Vec2, vec2};
use gilrs::{Axis, Button, EventType, GamepadId, Gilrs};
use std::collections::HashMap;

pub struct Gamepads {
    /// `None` where the system has no pads to offer.
    gilrs: Option<Gilrs>,
    sticks: HashMap<GamepadId, Stick>,
}

impl Gamepads {
    pub fn open() -> Self {
        Self {
            gilrs: Gilrs::new().map_err(|error| log::debug!("no gamepads: {error}")).ok(),
            sticks: HashMap::new(),
        }
    }

    pub fn names(&self) -> Option<Vec<String>> {
        Some(self.gilrs.as_ref()?.gamepads().map(|(_, pad)| pad.name().to_owned()).collect())
    }

    /// gilrs doesn't wake the event loop, so this is called before every frame.
    pub fn poll(&mut self, mut handle: impl FnMut(Event)) {
        while let Some(gilrs::Event { id, event, .. }) = self.gilrs.as_mut().and_then(Gilrs::next_event) {
            let stick = self.sticks.entry(id).or_default();
            let event = match event {
                EventType::ButtonPressed(button, _) => name(button).map(|name| Event::Press(Press::of(name))),
                EventType::ButtonReleased(button, _) => name(button).map(|name| Event::Release(name.into())),
                EventType::AxisChanged(Axis::LeftStickX, value, _) => {
                    stick.report(0, value).map(Event::Stick)
                }
                EventType::AxisChanged(Axis::LeftStickY, value, _) => {
                    stick.report(1, -value).map(Event::Stick)
                }
                EventType::Disconnected => self.sticks.remove(&id).map(|_| Event::PadUnplugged),
                _ => None,
            };
            event.into_iter().for_each(&mut handle);
        }
    }
}

/// One pad's left stick. Some keyboards and pedals pose as pads with an axis stuck at one end, so an axis
/// counts only once it has been seen near its middle.
#[derive(Default)]
struct Stick([Option<f32>; 2]);

impl Stick {
    fn report(&mut self, axis: usize, value: f32) -> Option<Vec2> {
        (self.0[axis].is_some() || value.abs() < 0.6).then(|| {
            self.0[axis] = Some(value);
            vec2(self.0[0].unwrap_or(0.0), self.0[1].unwrap_or(0.0))
        })
    }
}

fn name(button: Button) -> Option<&'static str> {
    Some(match button {
        Button::South => "PadSouth",
        Button::East => "PadEast",
        Button::West => "PadWest",
        Button::North => "PadNorth",
        Button::LeftTrigger => "PadL1",
        Button::RightTrigger => "PadR1",
        Button::LeftTrigger2 => "PadL2",
        Button::RightTrigger2 => "PadR2",
        Button::LeftThumb => "PadL3",
        Button::RightThumb => "PadR3",
        Button::Select => "PadSelect",
        Button::Start => "PadStart",
        Button::DPadLeft => "PadLeft",
        Button::DPadRight => "PadRight",
        Button::DPadUp => "PadUp",
        Button::DPadDown => "PadDown",
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_axis_pinned_since_connection_is_ignored_until_it_has_come_to_rest() {
        let mut stick = Stick::default();
        assert_eq!([stick.report(0, -1.0), stick.report(0, -0.98)], [None, None]);
        assert_eq!(stick.report(1, 0.3), Some(vec2(0.0, 0.3)));
        stick.report(0, 0.0);
        assert_eq!(stick.report(0, -1.0), Some(vec2(-1.0, 0.3)));
    }
}
