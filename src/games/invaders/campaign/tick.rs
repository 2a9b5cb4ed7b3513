//! One tick of a campaign run.

use super::super::components::Bomb;
use super::super::cues::Cue;
use super::super::{cannon, saucer};
use super::context::Shared;
use super::director::{Act, Director};
use super::habits::Ranks;
use super::harm::Toll;
use super::hits::Books;
use super::pace::{MOST_BOMBS, Pace};
use super::script::Script;
use super::{arms, attacks, habits, harm, hits, ramparts, warnings};
use coinop::Input;
use coinop::ecs::{lifetime, motion};
use coinop::sim::{Seat, Tick};

impl Director {
    pub fn step(&mut self, shared: &mut Shared, inputs: &[Input], now: Tick, cues: &mut Vec<Cue>) {
        let (itinerary, pace) = (self.itinerary.clone(), self.pace());
        let script = &itinerary.stage().script;
        motion::advance(shared.world);
        cannon::steer(shared.world, inputs, shared.tuning, now);
        arms::fire(shared.world, inputs, &self.rules, shared.tally, now, cues);
        self.command(shared, script, pace, now, cues);

        let Shared { world, random, tally, tuning, .. } = shared;
        let Self { ledger, fight, rules, .. } = self;
        arms::home(world);
        habits::drift(world, pace, now);
        saucer::patrol(world, random, tuning, now, cues);
        ramparts::patrol(world, script, now);
        ramparts::fester(world, ledger, pace, now, cues);
        warnings::carry_out(world, pace, now, cues);
        warnings::shine(world, ledger, now, cues);
        let books = &mut Books { tally, ledger, fight: fight.as_mut(), seat: Seat::FIRST };
        hits::land_shots(world, books, pace, now, cues);
        hits::detonate(world, books, now, cues);
        arms::collect(world, script, rules, now, cues);
        cannon::award_extra_life(world, tally, tuning, now, cues);
        let toll = &mut Toll { tally, ledger, tuning };
        harm::land_bombs(world, toll, now, cues);
        harm::ram(world, toll, now, cues);
        harm::scald(world, toll, now, cues);
        lifetime::expire(world);
        self.go_on(shared, script, now, cues);
    }

    /// Moves and fires whichever is on the field: a wave or the boss.
    fn command(&mut self, shared: &mut Shared, script: &Script, pace: Pace, now: Tick, cues: &mut Vec<Cue>) {
        let Shared { world, rack, random, tally, next_saucer, tuning } = shared;
        let Self { formation, ledger, routine, .. } = self;
        if let (Act::Wave, Some(wave)) = (self.act, script.waves.get(self.wave)) {
            let speed = rack.speed(world, tuning);
            formation.march(world, speed, tuning.drop.0, tally, now, cues);
            formation.admit(world, now);
            habits::dive(world, formation, now);
            habits::raid(world, ledger, pace, now, cues);
            habits::uncloak(world, pace, now, cues);
            ramparts::crush(world, ledger, now, cues);
            if now >= formation.formed && world.count::<Bomb>() < MOST_BOMBS {
                habits::prompt(world, &Ranks { formation, script, wave, pace }, random, now, cues);
                habits::charge(world, pace, now, cues);
                rack.drop_bombs(world, random, tuning, now, cues);
                saucer::launch(world, script.saucer, next_saucer, random, tuning, now);
                ledger.run_down(cues);
            }
        } else if let (Act::Boss, Some(fight), Some(boss)) = (self.act, &mut self.fight, &script.boss) {
            let Some(phase) = boss.phases.get(fight.health.phase) else { return };
            fight.fly(world, phase, now);
            if now >= fight.health.ready {
                attacks::go_on(routine, world, phase, pace, random, now, cues);
                ledger.run_down(cues);
            }
        }
    }
}
