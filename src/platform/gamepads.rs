//! Gamepads, through gilrs. Any number may come and go, and all of them play.

use crate::shell::{Direction, Event, PadChange, PadReport, Trigger};
use gilrs::{Axis, Button, EventType, Gilrs};

pub struct Gamepads {
    /// `None` where the system has no pads to offer.
    gilrs: Option<Gilrs>,
    /// Those that were there from the start, for which gilrs may have no event.
    unannounced: Vec<usize>,
}

impl Gamepads {
    pub fn open() -> Self {
        let gilrs = Gilrs::new().map_err(|error| log::debug!("no gamepads: {error}")).ok();
        Self { unannounced: gilrs.iter().flat_map(Gilrs::gamepads).map(|(id, _)| id.into()).collect(), gilrs }
    }

    pub fn names(&self) -> Option<Vec<String>> {
        Some(self.gilrs.as_ref()?.gamepads().map(|(_, pad)| pad.name().to_owned()).collect())
    }

    /// gilrs doesn't wake the event loop, and queues what happens between frames however long that is.
    pub fn poll(&mut self, is_stale: bool, mut handle: impl FnMut(Event)) {
        let mut report = |pad, change| handle(Event::Pad(PadReport { pad, change, is_stale }));
        self.unannounced.drain(..).for_each(|pad| report(pad, PadChange::Connected));
        while let Some(gilrs::Event { id, event, .. }) = self.gilrs.as_mut().and_then(Gilrs::next_event) {
            change(event).into_iter().for_each(|change| report(id.into(), change));
        }
    }
}

fn change(event: EventType) -> Option<PadChange> {
    Some(match event {
        EventType::Connected => PadChange::Connected,
        EventType::ButtonPressed(button, _) => PadChange::Pressed(trigger(button)?),
        EventType::ButtonReleased(button, _) => PadChange::Released(trigger(button)?),
        EventType::AxisChanged(Axis::LeftStickX, value, _) => PadChange::X(value),
        EventType::AxisChanged(Axis::LeftStickY, value, _) => PadChange::Y(-value),
        EventType::Disconnected => PadChange::Disconnected,
        _ => return None,
    })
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
