//! Who has joined at this machine. It lasts from run to run, and from game to game.

use super::context::Context;
use super::controller::{Controller, Half};
use super::event::Event;
use super::pads::{PadChange, PadReport};
use super::seating::Occupant::{self, Bot, Person};
use crate::game::{Info, Pointer, Trigger};
use crate::records::Bindings;
use crate::run::{Practice, Run};
use crate::sim::{Action, Seat};

/// In the order of their seats. Each person has a pad, the mouse or half of the keyboard.
#[derive(Clone, Debug, Default)]
pub struct Party(pub Vec<Occupant>);

pub fn mouse_is_enough(info: &Info, bindings: &Bindings) -> bool {
    let mut clicks = info.controls.iter().filter(|control| control.action == Action::CLICK);
    info.pointer == Pointer::Steered
        && clicks.any(|click| bindings.of(info, click).iter().any(|bound| bound.trigger.is_mouse_button()))
}

/// The first half of the keyboard that none of `members` has.
pub fn free_half(members: &[Occupant]) -> Option<Occupant> {
    let halves = [Half::Right, Half::Left].map(|half| Person(Controller::Half(half)));
    halves.into_iter().find(|half| !members.contains(half))
}

/// What `member` plays with. Somebody who is alone on the keyboard has all of it, and the mouse if that is free.
pub fn widened(member: Occupant, members: &[Occupant]) -> Occupant {
    match member {
        Person(Controller::Half(_)) if free_half(members).is_some() => {
            let mouse_is_taken = members.contains(&Person(Controller::Mouse));
            Person(if mouse_is_taken { Controller::Keyboard } else { Controller::KeyboardAndMouse })
        }
        other => other,
    }
}

impl Party {
    /// Those who would play a game in `seats` seats. Bots make way first, and then the last to join.
    pub fn trimmed(&self, info: &Info, seats: u32, bindings: &Bindings) -> Vec<Occupant> {
        let mut members = self.0.clone();
        let mouse = members.iter().position(|member| *member == Person(Controller::Mouse));
        if let Some(place) = mouse.filter(|_| !mouse_is_enough(info, bindings)) {
            let half = free_half(&members);
            members.splice(place..=place, half);
        }
        while members.len() > seats.clamp(1, Seat::MOST) as usize {
            members.remove(members.iter().rposition(|member| *member == Bot).unwrap_or(members.len() - 1));
        }
        if members.iter().all(|member| *member == Bot) { Vec::new() } else { members }
    }

    /// The same, with what each plays with. One person alone has every device.
    fn occupants(&self, info: &Info, seats: u32, bindings: &Bindings) -> Vec<Occupant> {
        match &self.trimmed(info, seats, bindings)[..] {
            [] | [_] => Occupant::alone_in(Seat::FIRST, 1),
            members => members.iter().map(|member| widened(*member, members)).collect(),
        }
    }

    /// The arrow that one of W, A, S and D is in a menu, while somebody has that half of the keyboard.
    pub fn arrow(&self, key: Trigger) -> Option<Trigger> {
        let is_seated = self.0.contains(&Person(Controller::Half(Half::Left)));
        match Half::Left.button(key) {
            Some(Trigger::Stick(direction)) if is_seated => Some(Trigger::Arrow(direction)),
            _ => None,
        }
    }
}

impl Context {
    /// Who is playing the game, or would if it began now.
    pub(super) fn occupants(&self, info: &Info) -> Vec<Occupant> {
        match self.session.as_ref().filter(|session| session.game().info.id == info.id) {
            Some(session) => session.seating.occupants().to_vec(),
            None => self.party.occupants(info, info.seats, &self.records.settings.bindings),
        }
    }

    /// How many seats a new run of the game fills.
    pub(super) fn players(&self, info: &Info) -> u32 {
        self.party.occupants(info, info.seats, &self.records.settings.bindings).len() as u32
    }

    /// Who takes each of the seats of `run`, or `None` if one would be empty.
    pub(super) fn occupants_for(&self, run: &Run) -> Option<Vec<Occupant>> {
        let (info, seats) = (run.state.cartridge().info, run.state.players());
        let occupants = self.party.occupants(info, seats, &self.records.settings.bindings);
        let is_full = occupants.len() == seats as usize && occupants.iter().all(|one| self.is_present(*one));
        is_full.then_some(occupants)
    }

    /// Everybody is, except somebody whose pad is unplugged.
    pub(super) fn is_present(&self, occupant: Occupant) -> bool {
        !matches!(occupant, Person(controller) if self.devices.of(controller).is_none())
    }

    /// Gives a spare pad that is plugged in or pressed the seat of one that is gone. Returns whether it did.
    pub(super) fn seat_spare_pad(&mut self, event: &Event) -> bool {
        let Event::Pad(PadReport { pad, change: PadChange::Connected | PadChange::Pressed(_), .. }) = *event
        else {
            return false;
        };
        let seated = self.session.as_ref().map_or(&self.party.0[..], |session| session.seating.occupants());
        let spare = Person(Controller::Pad(pad));
        let gone = Seat::first(Seat::MOST).zip(seated).find(|(_, occupant)| !self.is_present(**occupant));
        let Some((seat, &gone)) = gone.filter(|_| !seated.contains(&spare)) else { return false };
        // It may have been waiting for a game with more seats.
        self.party.0.retain(|member| *member != spare);
        self.replace(gone, spare);
        self.notices.say(&format!("Player {} has a gamepad again", seat.number()));
        true
    }

    /// Gives the seat of `old` to `new`, in the current run and those to come.
    pub(super) fn replace(&mut self, old: Occupant, new: Occupant) {
        self.party.0.iter_mut().filter(|member| **member == old).for_each(|member| *member = new);
        if let Some(session) = &mut self.session {
            session.seating.replace(old, new, &self.records.settings);
            session.run.header.practice.extend((new == Bot).then_some(Practice::Bot));
            if let Some((Person(controller), seat)) = Some(new).zip(session.seating.seat_of(new))
                && let Some(own) = self.devices.of_mut(controller)
            {
                own.pointer = seat.input(&session.run.state.inputs().0).pointer();
            }
        }
    }
}
