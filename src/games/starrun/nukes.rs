//! Setting a nuke off.

use super::combat;
use super::components::{Bolt, Ship, Target, World};
use super::cues::Cue;
use super::info::NUKE;
use super::tally::Tally;
use coinop::Input;
use coinop::ecs::{Health, Id};
use coinop::sim::{Body, Seat};

/// Spends a nuke for each ship that asks and has one. Returns the first that did.
pub fn trigger(world: &mut World, inputs: &[Input], cues: &mut Vec<Cue>) -> Option<Seat> {
    let mut first = None;
    for (seat, _) in Seat::each(inputs).filter(|(_, input)| input.pressed(NUKE)) {
        let parts = world.get_mut::<(&Body, &Health, &mut Ship)>(Id::of_seat(seat));
        let Some((body, _, ship)) = parts.filter(|(_, hull, _)| !hull.is_dead()) else { continue };
        if ship.nukes == 0 {
            cues.push(Cue::Refused(seat, "No nukes", body.at));
            continue;
        }
        ship.nukes -= 1;
        cues.push(Cue::Nuked(seat, body.at));
        first = first.or(Some(seat));
    }
    first
}

/// In Classic, it destroys every target and bolt, whatever their health and shields.
pub fn set_off(world: &mut World, inputs: &[Input], tally: &mut Tally, cues: &mut Vec<Cue>) {
    if let Some(seat) = trigger(world, inputs, cues) {
        world.clear::<Bolt>();
        while let Some(&target) = world.members::<Target>().first() {
            combat::destroy(world, target, seat, tally, cues);
        }
    }
}
