//! What each pad holds. Pads that are followed together play as one, and none can undo what another is doing.

use super::event::{Event, Press};
use crate::game::Trigger;
use crate::sim::Vec2;
use std::collections::BTreeMap;

/// An axis beyond this is at one end.
const END: f32 = 0.6;
/// Some keyboards and pedals pose as pads, with an axis stuck at one end. Such an axis is at its end as soon as
/// it is plugged in, or stays there on a device that has never done anything else.
const PLUGGING_SECONDS: f32 = 0.5;
const STUCK_SECONDS: f32 = 5.0;
/// A pad that goes away this soon after it was touched hasn't just fallen asleep.
const IN_USE_SECONDS: f32 = 30.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PadReport {
    pub pad: usize,
    pub change: PadChange,
    /// It happened while the window wasn't listening.
    pub is_stale: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PadChange {
    Connected,
    Pressed(Trigger),
    Released(Trigger),
    /// The left stick, from -1 to 1, with y downwards.
    X(f32),
    Y(f32),
    Disconnected,
}

#[derive(Debug, Default)]
pub struct Pads {
    pads: BTreeMap<usize, Pad>,
    pub last_used: Option<usize>,
    stick: Vec2,
}

#[derive(Debug, Default)]
struct Pad {
    buttons: Vec<Trigger>,
    axes: [Axis; 2],
    /// Seconds left of each of these states.
    plugging: f32,
    in_use: f32,
    is_real: bool,
}

#[derive(Clone, Copy, Debug, Default)]
struct Axis {
    value: f32,
    unmoved_for: f32,
    is_stuck: bool,
}

impl Pads {
    /// What `change` means for all the pads together. `on_pad` is whether a pad was the last thing touched.
    pub fn report(&mut self, id: usize, change: PadChange, on_pad: bool) -> Vec<Event> {
        let pad = self.pads.entry(id).or_default();
        let (mut events, mut let_go, mut is_missed) = (Vec::new(), Vec::new(), false);
        let mut is_used = false;
        match change {
            PadChange::Connected => pad.plugging = PLUGGING_SECONDS,
            PadChange::Pressed(trigger) => {
                pad.buttons.extend((!pad.buttons.contains(&trigger)).then_some(trigger));
                (pad.is_real, is_used) = (true, true);
                events.push(Event::Press(Press::of(trigger)));
            }
            PadChange::Released(trigger) => {
                let_go.extend(pad.buttons.extract_if(.., |held| *held == trigger))
            }
            PadChange::X(value) => is_used = pad.tilt(0, value),
            PadChange::Y(value) => is_used = pad.tilt(1, value),
            PadChange::Disconnected => {
                let is_holding = !pad.buttons.is_empty() || pad.stick().length() > END;
                is_missed = is_holding || pad.in_use > 0.0 || (on_pad && self.last_used == Some(id));
                let_go = std::mem::take(pad).buttons;
            }
        }
        if is_used {
            (pad.in_use, self.last_used) = (IN_USE_SECONDS, Some(id));
        }
        let_go.retain(|trigger| self.pads.values().all(|pad| !pad.buttons.contains(trigger)));
        events.extend(let_go.into_iter().map(Event::Release));
        events.extend(self.moved_stick());
        events.extend(is_missed.then_some(Event::PadUnplugged));
        events
    }

    pub fn advance(&mut self, seconds: f32) -> Option<Event> {
        for pad in self.pads.values_mut() {
            pad.plugging -= seconds;
            pad.in_use -= seconds;
            for axis in pad.axes.iter_mut().filter(|axis| !pad.is_real && axis.value.abs() > END) {
                axis.unmoved_for += seconds;
                axis.is_stuck |= axis.unmoved_for > STUCK_SECONDS;
            }
        }
        self.moved_stick()
    }

    /// The stick that is pushed furthest speaks for all.
    fn moved_stick(&mut self) -> Option<Event> {
        let sticks = self.pads.values().map(Pad::stick);
        let stick = sticks.max_by(|one, other| one.length().total_cmp(&other.length())).unwrap_or_default();
        (std::mem::replace(&mut self.stick, stick) != stick).then_some(Event::Stick(stick))
    }
}

impl Pad {
    /// Returns whether somebody is pushing it.
    fn tilt(&mut self, axis: usize, value: f32) -> bool {
        let (axis, value) = (&mut self.axes[axis], if value.is_finite() { value } else { 0.0 });
        let is_at_end = value.abs() > END;
        axis.value = value;
        axis.is_stuck = is_at_end && (axis.is_stuck || self.plugging > 0.0);
        self.is_real |= !is_at_end && self.plugging <= 0.0;
        is_at_end && !axis.is_stuck
    }

    fn stick(&self) -> Vec2 {
        self.axes.map(|axis| if axis.is_stuck { 0.0 } else { axis.value }).into()
    }
}
