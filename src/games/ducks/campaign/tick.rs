//! One tick of a campaign run.

use super::super::cues::Cue;
use super::super::flight;
use super::context::{Field, Shared};
use super::director::{Act, Director};
use super::{habits, launch, props, sights};
use coinop::Input;
use coinop::ecs::{lifetime, motion};

impl Director {
    pub fn step(&mut self, mut shared: Shared, inputs: &[Input], cues: &mut Vec<Cue>) {
        self.play(&mut shared, inputs, cues);
        self.go_on(&mut shared, cues);
    }

    fn play(&mut self, shared: &mut Shared, inputs: &[Input], cues: &mut Vec<Cue>) {
        let (level, weather) = (self.level(), self.weather());
        let Self { itinerary, rules, act, since, bag, sky, fight, ledger, .. } = self;
        let Shared { world, random, tally, dog, now } = shared;
        let (bag, now) = ((*act == Act::Flock).then_some(bag), *now);
        let field = &mut Field { world, random, tally, ledger, sky, bag, cues, rules, level, now };

        // Before anything moves, so that a shot meets the targets where the player saw them.
        sights::follow(field.world, inputs);
        // A stage that is won can't be lost to a shot in the air.
        if !matches!(act, Act::Wreck | Act::Cleared) {
            field.shoot(inputs, fight.as_mut());
        }
        field.burn_fuses();

        motion::advance(field.world);
        field.sky.change(weather, level.pace, *since, now, field.random, field.cues);
        field.sky.blow(field.world);
        props::drift(field.world);
        props::erupt(field.world, level, now, field.cues);

        launch::admit(field.world, dog, now, field.cues);
        flight::steer(field.world, field.random, now);
        habits::arc(field.world, level);
        habits::orbit(field.world, level, now);
        habits::loom(field.world, level, now);
        habits::jink(field.world, field.ledger, level, now, field.cues);
        if let (Act::Boss, Some(fight), Some(boss)) = (*act, fight, &itinerary.stage().script.boss) {
            fight.go_on(field, boss);
        }
        field.let_go();
        flight::fall(field.world, dog, now, field.cues);
        lifetime::expire(field.world);
    }
}
