//! Gamepads, through gilrs. Any number may come and go, and all of them play.

use crate::shell::{Direction, Event, PadChange, PadReport, Trigger};
use gilrs::ff::{BaseEffect, BaseEffectType, Effect, EffectBuilder, Repeat, Replay, Ticks};
use gilrs::{Axis, Button, EventType, Gilrs};
use std::collections::BTreeMap;
use std::time::{Duration, Instant};

/// How long the faintest rumble lasts, and the strongest.
const RUMBLE_SECONDS: [f32; 2] = [0.1, 0.35];

/// Dropping it stops the motors.
struct Rumble {
    _effect: Effect,
    strength: f32,
    ends: Instant,
}

pub struct Gamepads {
    /// `None` where the system has no pads to offer.
    gilrs: Option<Gilrs>,
    /// Those that were there from the start, for which gilrs may have no event.
    unannounced: Vec<usize>,
    rumbles: BTreeMap<usize, Rumble>,
}

impl Gamepads {
    pub fn open() -> Self {
        let gilrs = Gilrs::new().map_err(|error| log::debug!("no gamepads: {error}")).ok();
        let unannounced = gilrs.iter().flat_map(Gilrs::gamepads).map(|(id, _)| id.into()).collect();
        Self { gilrs, unannounced, rumbles: BTreeMap::new() }
    }

    pub fn names(&self) -> Option<Vec<String>> {
        Some(self.gilrs.as_ref()?.gamepads().map(|(_, pad)| pad.name().to_owned()).collect())
    }

    /// A pad without motors is left alone, and so is one that is already rumbling harder.
    pub fn rumble(&mut self, pad: usize, strength: f32) {
        let now = Instant::now();
        let is_outdone =
            self.rumbles.get(&pad).is_some_and(|going| going.ends > now && going.strength > strength);
        let Some(gilrs) = self.gilrs.as_mut().filter(|_| !is_outdone) else { return };
        let found = gilrs.gamepads().find(|(id, found)| usize::from(*id) == pad && found.is_ff_supported());
        let Some((id, _)) = found else { return };
        let [shortest, longest] = RUMBLE_SECONDS;
        let length = Duration::from_secs_f32(shortest + (longest - shortest) * strength);
        let (magnitude, play_for) = ((strength * f32::from(u16::MAX)) as u16, Ticks::from(length));
        let mut builder = EffectBuilder::new();
        for kind in [BaseEffectType::Strong { magnitude }, BaseEffectType::Weak { magnitude }] {
            builder.add_effect(BaseEffect {
                kind,
                scheduling: Replay { play_for, ..Replay::default() },
                ..BaseEffect::default()
            });
        }
        let effect = builder.repeat(Repeat::For(play_for)).gamepads(&[id]).finish(gilrs);
        match effect.and_then(|effect| effect.play().map(|()| effect)) {
            Ok(effect) => {
                _ = self.rumbles.insert(pad, Rumble { _effect: effect, strength, ends: now + length })
            }
            Err(error) => log::debug!("no rumble: {error}"),
        }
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
