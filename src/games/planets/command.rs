//! Turns each seat's input into a percentage, a selection and orders.

use super::board::{self, Circle};
use super::components::{Commander, Deeds, Drag, Globe, Owner, Percent, Selected, World};
use super::cues::{Cue, Refusal};
use super::cursor::box_between;
use super::dispatch::{self, Request};
use super::info::{INVEST, LESS, MORE, ROUTE, SELECT_ALL, SEND, SEND_OR_CANCEL, tenths};
use super::orders::PERCENT_STEP;
use super::seating::Seating;
use super::side::Side;
use super::specials::foundries;
use super::tuning::Tuning;
use super::war::War;
use coinop::ecs::{Id, Kind};
use coinop::sim::{Body, Seat};
use coinop::{Action, Input, Vec2};

/// A box smaller than this was meant as a click.
const SLIP: f32 = 5.0;

pub fn spawn(world: &mut World, kind: Kind, seat: Seat, seating: Seating) -> Id {
    let commander = world.build(kind).seat(seat).with(Commander).with(seating.side_of(seat));
    commander.with(Selected::default()).with_some(seating.is_several().then(Deeds::default)).spawn()
}

pub fn set_percentages(world: &mut World, inputs: &[Input], cues: &mut Vec<Cue>) {
    for (seat, input) in Seat::each(inputs) {
        let digit = (1..=10).find(|&count| input.pressed(tenths(count)));
        let [more, less] = [MORE, LESS].map(|action| u32::from(input.pressed(action)) * PERCENT_STEP);
        if (digit.is_some() || more != less)
            && let Some(Percent(percent)) = world.get_mut::<&mut Percent>(Id::of_seat(seat))
        {
            let base = digit.map_or(*percent, |count| u32::from(count) * 10);
            *percent = (base + more).saturating_sub(less).clamp(PERCENT_STEP, 100);
            cues.push(Cue::Percent(*percent, seat));
        }
    }
}

pub fn select_and_send(war: &mut War, inputs: &[Input], tuning: &Tuning) {
    for (seat, input) in Seat::each(inputs) {
        let War { world, standings, cues, .. } = war;
        if standings.is_watching(seat) {
            world.remove::<Drag>(Id::of_seat(seat));
            continue;
        }
        let mut hand =
            Hand { world, cues, tuning, seat, commander: Id::of_seat(seat), pointer: input.pointer() };
        if let Some(request) = hand.follow(input) {
            dispatch::carry_out(war, seat, request, input.pointer());
        }
    }
}

/// One commander's pointer, for one tick.
struct Hand<'a> {
    world: &'a mut World,
    cues: &'a mut Vec<Cue>,
    tuning: &'a Tuning,
    seat: Seat,
    commander: Id,
    pointer: Vec2,
}

impl Hand<'_> {
    /// Drags and selects as `input` says. Returns what it asks of the selection, if anything.
    fn follow(&mut self, input: &Input) -> Option<Request> {
        let mut drag = self.world.get_mut::<&Drag>(self.commander).copied();
        let has_lost_source = matches!(drag, Some(Drag::Fleet(source)) if !self.selected().contains(source));
        if input.pressed(Action::INTERRUPT) || has_lost_source {
            self.end_drag();
            drag = None;
        }
        if input.pressed(SELECT_ALL) {
            self.select_own(|_| true);
        }

        if input.pressed(Action::CANCEL) {
            self.cancel();
        } else if input.pressed(SEND_OR_CANCEL) {
            match self.pointed_at() {
                Some(target) if drag.is_none() => return Some(Request::Send(target)),
                _ => self.cancel(),
            }
        } else if input.pressed(SEND) {
            let target = self.pointed_at()?;
            self.end_drag();
            return Some(Request::Send(target));
        } else if input.pressed(ROUTE) && self.tuning.supply().is_some() {
            self.end_drag();
            return Some(Request::Route(self.pointed_at()));
        } else if input.pressed(INVEST) && self.tuning.campaign.is_some() {
            let button = foundries::button_at(self.world, self.side()?, self.pointer);
            return Some(Request::Invest(button.or(self.pointed_at())));
        } else if input.pressed(Action::CLICK) {
            if let Some(foundry) = foundries::button_at(self.world, self.side()?, self.pointer) {
                self.end_drag();
                return Some(Request::Invest(Some(foundry)));
            }
            self.grab();
        } else if drag.is_some() && !input.held(Action::CLICK) {
            return self.release();
        }
        None
    }

    fn grab(&mut self) {
        let own = self.pointed_at().filter(|&place| self.owns(place));
        self.world.insert(self.commander, (own.map_or(Drag::Box(self.pointer), Drag::Fleet),));
        // Grabbing one planet of a selection drags them all.
        if let Some(source) = own.filter(|&place| !self.selected().contains(place)) {
            self.select(Selected::from_iter([source]));
        }
    }

    fn release(&mut self) -> Option<Request> {
        let pointer = self.pointer;
        match (self.end_drag()?, self.pointed_at()) {
            (Drag::Fleet(_), None) => self.cues.push(Cue::Cancelled(pointer, self.seat)),
            (Drag::Fleet(source), Some(target)) if target != source => return Some(Request::Send(target)),
            (Drag::Fleet(source), Some(_)) => self.select(Selected::from_iter([source])),
            (Drag::Box(corner), Some(place)) if corner.distance(pointer) < SLIP && !self.owns(place) => {
                if self.tuning.click_sends && !self.selected().is_empty() {
                    return Some(Request::Send(place));
                }
                let planet = board::circle_of(self.world, place)?;
                self.cues.push(dispatch::refusal(planet, self.seat, self.side()?, Refusal::NotYours));
            }
            (Drag::Box(corner), _) => self.select_own(|planet| planet.touches(box_between(corner, pointer))),
        }
        None
    }

    /// Drops the drag if there is one, and otherwise the selection.
    fn cancel(&mut self) {
        match self.end_drag() {
            Some(_) => self.cues.push(Cue::Cancelled(self.pointer, self.seat)),
            None => self.select(Selected::default()),
        }
    }

    fn end_drag(&mut self) -> Option<Drag> {
        self.world.remove(self.commander)
    }

    fn select_own(&mut self, wanted: impl Fn(Circle) -> bool) {
        let side = self.side();
        let planets = self.world.query_mut::<(&Body, &Globe, &Owner)>().into_iter();
        let chosen = planets
            .filter(|(body, globe, owner)| Some(owner.side) == side && wanted(Circle::of(body, globe)))
            .map(|(_, globe, _)| globe.place)
            .collect();
        self.select(chosen);
    }

    fn select(&mut self, chosen: Selected) {
        if chosen != self.selected() {
            self.world.insert(self.commander, (chosen,));
            let cue = if chosen.is_empty() { Cue::Cancelled } else { Cue::Selected };
            self.cues.push(cue(self.pointer, self.seat));
        }
    }

    fn selected(&mut self) -> Selected {
        self.world.get_mut::<&Selected>(self.commander).copied().unwrap_or_default()
    }

    fn side(&self) -> Option<Side> {
        self.world.get(self.commander)
    }

    fn owns(&self, place: usize) -> bool {
        board::owner_of(self.world, place) == self.side()
    }

    fn pointed_at(&self) -> Option<usize> {
        board::planet_at(self.world, self.pointer)
    }
}
