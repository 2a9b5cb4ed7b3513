//! One tick of a campaign run.

use super::super::cues::Cue;
use super::super::{foes, rescue, salvage, ship};
use super::context::{Field, Shared};
use super::director::{Act, Director};
use super::{arms, beams, flight, ground, power, waves};
use coinop::Input;
use coinop::ecs::{lifetime, motion};

impl Director {
    pub fn step(&mut self, mut shared: Shared, inputs: &[Input], cues: &mut Vec<Cue>) {
        self.play(&mut shared, inputs, cues);
        self.go_on(&mut shared, cues);
    }

    fn play(&mut self, shared: &mut Shared, inputs: &[Input], cues: &mut Vec<Cue>) {
        let pace = self.pace();
        let Self { itinerary, rules, course, terrain, fight, ledger, act, .. } = self;
        let Shared { world, random, tally, tuning, now } = shared;
        let (script, now) = (&itinerary.stage().script, *now);
        let field =
            &mut Field { world, terrain, random, tally, ledger, cues, script, tuning, rules, pace, now };

        motion::advance(field.world);
        course.advance(field);
        let ships = arms::fly(field.world, inputs, field.tuning, field.rules);
        power::spend(field.world, inputs, field.cues);
        arms::trail_drones(field.world);
        arms::fire(field.world, inputs, now, field.cues);
        arms::skim(field.world, field.terrain);
        ship::fire_strong(field.world, inputs, field.cues);

        waves::admit(field.world, field.terrain, now);
        foes::sway(field.world);
        foes::chase(field.world, &ships);
        flight::hold(field.world, &ships, now, field.cues);
        flight::double_back(field.world);
        flight::seek(field.world, &ships);
        flight::skirt(field.world, field.terrain, field.cues);
        ground::slide(field.world, field.terrain);
        ground::walk(field.world, field.terrain, &ships);
        ground::leap(field.world, field.terrain, now, field.cues);
        ground::drop(field.world, field.terrain, &ships, now, field.cues);
        ground::stroke(field.world, field.cues);
        if let (Act::Boss, Some(fight)) = (*act, &mut *fight) {
            fight.go_on(field, &ships);
        }
        field.fire_guns(&ships);
        field.fulfil_omens();
        beams::light(field);
        beams::follow(field.world, field.terrain, now, field.cues);

        power::drift(field.world, field.terrain, &ships);
        field.catch_capsules();
        salvage::glide_boxes(field.world);
        salvage::capture_boxes(field.world, inputs, field.cues);
        field.set_off_nukes(inputs, fight.as_mut());
        field.land_shots(fight.as_mut());
        field.hurt_ships(inputs.len() as u32, matches!(act, Act::Course | Act::Alarm | Act::Boss));
        // Not at a boss, which could be kept alive for it.
        if *act == Act::Course {
            field.graze(inputs.len() as u32);
        }
        field.watch_left_edge(inputs.len() as u32);
        rescue::tend_pods(field.world, field.tally, field.tuning, now, field.cues);
        waves::leave(field.world, field.terrain);
        lifetime::expire(field.world);
    }
}
