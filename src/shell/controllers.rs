//! The machine's devices, both as one and as each controller that a seat could have.
//!
//! All are followed on every screen, seated or not, so a run starts knowing what each person holds.

use super::controller::{Controller, Half};
use super::devices::Devices;
use super::event::Event;
use super::pads::{PadChange, PadReport};
use crate::records::Settings;
use std::collections::BTreeMap;
use std::ops::{Deref, DerefMut};

/// It dereferences to all the devices as one, which is how menus see them.
#[derive(Debug)]
pub struct Controllers {
    all: Devices,
    /// A pad is here while it is plugged in.
    each: BTreeMap<Controller, Devices>,
}

impl Default for Controllers {
    fn default() -> Self {
        let whole = [Controller::KeyboardAndMouse, Controller::Keyboard, Controller::Mouse];
        let each = whole.into_iter().chain(Half::BOTH.map(Controller::Half));
        Self { all: Devices::default(), each: each.map(|one| (one, Devices::default())).collect() }
    }
}

impl Controllers {
    /// `None` for a pad that is unplugged.
    pub fn of(&self, controller: Controller) -> Option<&Devices> {
        if controller == Controller::All { Some(&self.all) } else { self.each.get(&controller) }
    }

    pub fn of_mut(&mut self, controller: Controller) -> Option<&mut Devices> {
        if controller == Controller::All { Some(&mut self.all) } else { self.each.get_mut(&controller) }
    }

    /// What `event` comes to for each controller that has a share of it.
    pub fn share_out(&mut self, event: &Event, settings: &Settings) -> Vec<(Controller, Event)> {
        if let Event::Pad(report) = event {
            self.each.entry(Controller::Pad(report.pad)).or_insert_with(|| self.all.with_same_focus());
        }
        let mut shares = Vec::new();
        for (&controller, devices) in &mut self.each {
            let events = controller.share_of(event).map(|share| devices.interpret(share, settings));
            shares.extend(events.into_iter().flatten().map(|event| (controller, event)));
            // Unlike a real pad's, its releases will go to another window.
            if matches!((controller, event), (Controller::Half(_), Event::Focus(false))) {
                devices.let_go();
            }
        }
        if let Event::Pad(PadReport { pad, change: PadChange::Disconnected, .. }) = event {
            self.each.remove(&Controller::Pad(*pad));
        }
        shares
    }

    /// The events that the passing of time brings each controller.
    pub fn advance_each(&mut self, seconds: f32, settings: &Settings) -> Vec<(Controller, Event)> {
        let events = self.each.iter_mut().flat_map(|(&controller, devices)| {
            devices.advance(seconds, settings).into_iter().map(move |event| (controller, event))
        });
        events.collect()
    }

    /// Notes that `event` has changed the screen.
    pub fn note_opener(&mut self, event: &Event) {
        self.all.note_opener(event);
        for (controller, devices) in &mut self.each {
            devices.note_opener(controller.share_of(event).as_ref().unwrap_or(event));
        }
    }
}

impl Deref for Controllers {
    type Target = Devices;

    fn deref(&self) -> &Devices {
        &self.all
    }
}

impl DerefMut for Controllers {
    fn deref_mut(&mut self) -> &mut Devices {
        &mut self.all
    }
}
