//! Who is in each of a run's seats, and how the devices of those who are here become their input.

use super::controller::Controller;
use super::controllers::Controllers;
use super::input_mapper::InputMapper;
use super::prompts::Prompter;
use crate::game::{Frame, Info, Mode, Pointer, SeatView, Trigger};
use crate::records::Settings;
use crate::run::State;
use crate::sim::{Action, CANVAS, Input, Seat, Vec2};

/// Between the pointers of neighbouring seats, as a run begins.
const POINTER_GAP: f32 = 60.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Occupant {
    Person(Controller),
    Bot,
    /// Somebody on another machine.
    Remote,
}

impl Occupant {
    /// `players` seats, of which `own` has every device and the others are remote.
    pub fn alone_in(own: Seat, players: u32) -> Vec<Self> {
        let occupant = |seat| if seat == own { Self::Person(Controller::All) } else { Self::Remote };
        Seat::first(players).map(occupant).collect()
    }

    pub fn label(self) -> &'static str {
        match self {
            Self::Person(controller) => controller.label(),
            Self::Bot => "The bot",
            Self::Remote => "Online",
        }
    }
}

/// Somebody at this machine.
pub struct Person {
    pub seat: Seat,
    pub controller: Controller,
    pub mapper: InputMapper,
    prompts: Vec<(Action, String)>,
    /// Whether the prompts are a pad's, once there are any.
    on_pad: Option<bool>,
}

pub struct Seating {
    info: &'static Info,
    mode: Mode,
    occupants: Vec<Occupant>,
    people: Vec<Person>,
}

impl Seating {
    /// `occupants` has one for each of the seats in `state`.
    pub fn new(occupants: Vec<Occupant>, state: &State, settings: &Settings) -> Self {
        let mut seating =
            Self { info: state.cartridge().info, mode: state.mode(), occupants, people: Vec::new() };
        seating.rebind(settings);
        seating
    }

    /// Gives everybody a new mapper and new prompts, since Options may have changed the bindings.
    pub fn rebind(&mut self, settings: &Settings) {
        let person = |(seat, occupant): (Seat, &Occupant)| {
            let Occupant::Person(controller) = *occupant else { return None };
            let mapper = InputMapper::new(self.info, self.mode, &settings.bindings);
            Some(Person { seat, controller, mapper, prompts: Vec::new(), on_pad: None })
        };
        self.people = Seat::first(Seat::MOST).zip(&self.occupants).filter_map(person).collect();
    }

    pub fn occupants(&self) -> &[Occupant] {
        &self.occupants
    }

    pub fn occupant(&self, seat: Seat) -> Occupant {
        self.occupants.get(seat.index()).copied().unwrap_or(Occupant::Remote)
    }

    pub fn seat_of(&self, occupant: Occupant) -> Option<Seat> {
        Seat::first(Seat::MOST).find(|seat| self.occupants.get(seat.index()) == Some(&occupant))
    }

    /// Puts `new` wherever `old` is.
    pub fn replace(&mut self, old: Occupant, new: Occupant, settings: &Settings) {
        self.occupants.iter_mut().filter(|occupant| **occupant == old).for_each(|occupant| *occupant = new);
        self.rebind(settings);
    }

    pub fn people(&self) -> &[Person] {
        &self.people
    }

    pub fn person(&mut self, wanted: impl Fn(Controller) -> bool) -> Option<&mut Person> {
        self.people.iter_mut().find(|person| wanted(person.controller))
    }

    /// Whether a key or a button does something in the game for anybody here.
    pub fn is_bound(&self, trigger: Trigger) -> bool {
        self.people.iter().any(|Person { controller, mapper, .. }| {
            let own = if trigger.is_on_pad() { Some(trigger) } else { controller.own(trigger) };
            own.is_some_and(|own| mapper.is_bound(own))
        })
    }

    /// The first whose pad is unplugged.
    pub fn unplugged(&self, devices: &Controllers) -> Option<&Person> {
        self.people.iter().find(|person| devices.of(person.controller).is_none())
    }

    pub fn interrupt(&mut self) {
        self.people.iter_mut().for_each(|person| person.mapper.interrupt());
    }

    /// Sets steered pointers side by side, so that everybody can find their own.
    pub fn spread_pointers(&self, devices: &mut Controllers) {
        let middle = (self.occupants.len() as f32 - 1.0) / 2.0;
        let is_steered = self.info.pointer == Pointer::Steered;
        for person in self.people.iter().filter(|person| !person.controller.has_mouse()) {
            let aside = if is_steered { (person.seat.index() as f32 - middle) * POINTER_GAP } else { 0.0 };
            if let Some(own) = devices.of_mut(person.controller) {
                own.pointer = CANVAS / 2.0 + Vec2::X * aside;
            }
        }
    }

    /// Once a frame: steers each person's pointer, and keeps their prompts to the device in use.
    pub fn follow(&mut self, seconds: f32, devices: &mut Controllers, settings: &Settings) {
        for person in &mut self.people {
            let Some(own) = devices.of_mut(person.controller) else { continue };
            if self.info.pointer == Pointer::Steered {
                own.steer_pointer(seconds, settings);
            }
            if person.on_pad.replace(own.on_pad) != Some(own.on_pad) {
                person.prompts = Prompter::new(self.info, person.controller, devices, settings).prompts();
            }
        }
    }

    /// Takes up whatever is down but was pressed before play went on.
    pub fn take_up_held(&mut self, devices: &Controllers) {
        for person in &mut self.people {
            if let Some(own) = devices.of(person.controller) {
                own.held().for_each(|trigger| person.mapper.hold(trigger, own.pointer));
            }
        }
    }

    /// One tick's input from the person in `seat`, or `None` if there is none here.
    pub fn take(&mut self, seat: Seat, devices: &Controllers, settings: &Settings) -> Option<Input> {
        let person = self.people.iter_mut().find(|person| person.seat == seat)?;
        let own = devices.of(person.controller)?;
        // They go in as input, so that a replay needs no settings.
        let campaign = self.info.campaign.filter(|_| self.mode != Mode::Classic);
        let auto_spend = campaign.and_then(|campaign| campaign.auto_spend).filter(|_| settings.auto_spend);
        let aim_assist = campaign.and_then(|campaign| campaign.aim_assist).filter(|_| own.is_steering());
        Some(auto_spend.into_iter().chain(aim_assist).fold(person.mapper.take(own.pointer), Input::hold))
    }

    /// `frame` as the people here see it. With `devices`, their pointers are the newest ones.
    pub fn frame<'a>(&'a self, frame: Frame<'a>, devices: Option<&Controllers>) -> Frame<'a> {
        let mut seats = frame.seats.map(|view| SeatView { is_here: false, ..view });
        for person in &self.people {
            let view = &mut seats[person.seat.index()];
            let newest = devices.and_then(|devices| devices.of(person.controller));
            view.pointer = newest.map_or(view.pointer, |own| own.pointer);
            (view.prompts, view.is_here) = (&person.prompts, true);
        }
        let seat = self.people.first().map_or(Seat::FIRST, |person| person.seat);
        let SeatView { pointer, prompts, .. } = seats[seat.index()];
        Frame { seat, pointer, prompts, seats, ..frame }
    }
}
