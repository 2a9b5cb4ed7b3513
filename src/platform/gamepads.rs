//! Gamepads, through gilrs. Any number may come and go, and all of them play.

use crate::shell::{Direction, Event, Press, Trigger};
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
                EventType::ButtonPressed(button, _) => trigger(button).map(Press::of).map(Event::Press),
                EventType::ButtonReleased(button, _) => trigger(button).map(Event::Release),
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
struct Stick {
    axes: [Option<f32>; 2],
}

impl Stick {
    fn report(&mut self, axis: usize, value: f32) -> Option<Vec2> {
        (self.axes[axis].is_some() || value.abs() < 0.6).then(|| {
            self.axes[axis] = Some(value);
            vec2(self.axes[0].unwrap_or(0.0), self.axes[1].unwrap_or(0.0))
        })
    }
}

fn trigger(button: Button) -> Option<Trigger> {
    Some(match button {
        Button::South => Trigger::PadSouth,
        Button::East => Trigger::PadEast,
        Button::West => Trigger::PadWest,
        Button::North => Trigger::PadNorth,
        Button::LeftTrigger => Trigger::PadL1,
        Button::RightTrigger => Trigger::PadR1,
        Button::LeftTrigger2 => Trigger::PadL2,
        Button::RightTrigger2 => Trigger::PadR2,
        Button::LeftThumb => Trigger::PadL3,
        Button::RightThumb => Trigger::PadR3,
        Button::Select => Trigger::PadSelect,
        Button::Start => Trigger::PadStart,
        Button::DPadLeft => Trigger::DPad(Direction::Left),
        Button::DPadRight => Trigger::DPad(Direction::Right),
        Button::DPadUp => Trigger::DPad(Direction::Up),
        Button::DPadDown => Trigger::DPad(Direction::Down),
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
