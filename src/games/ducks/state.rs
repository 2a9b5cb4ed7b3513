//! The whole state of a run, and one tick of it.

use super::components::{Duck, Falling, Flying, Hunter, World};
use super::cues::Cue;
use super::flock::Flock;
use super::info::INFO;
use super::stage::Stage;
use super::tally::Tally;
use super::tuning::{Opening, Tuning};
use super::{flight, gun};
use coinop::ecs::hecs::With;
use coinop::ecs::{Health, Id, Kind, motion};
use coinop::sim::{Seat, Tick};
use coinop::{Checksum, Input, Random, Setup};
use serde::{Deserialize, Serialize};

#[derive(Clone, Serialize, Deserialize)]
pub struct Ducks {
    pub(super) tuning: Tuning,
    pub(super) opening: Opening,
    pub(super) stage: Stage,
    pub(super) random: Random,
    pub(super) now: Tick,
    pub(super) world: World,
    pub(super) flock: Flock,
    pub(super) tally: Tally,
}

impl Ducks {
    pub(super) fn start(setup: &Setup, tuning: Tuning) -> Result<Self, String> {
        tuning.check()?;
        let mut world = setup.world(&INFO, &tuning)?;
        let stage: Stage = setup.script(&INFO, &tuning, world.kinds())?;
        stage.check(&world)?;
        for seat in setup.seats() {
            world.build(stage.hunter).seat(seat).with(Hunter::default()).spawn();
        }
        let opening = setup.difficulty.choose(tuning.easy, tuning.medium, tuning.hard);
        let flock = Flock::announce(tuning.level(opening, 1), false, &tuning, 0);
        Ok(Self {
            tuning,
            opening,
            stage,
            random: Random::new(setup.seed),
            now: 0,
            world,
            flock,
            tally: Tally::default(),
        })
    }

    pub(super) fn step(&mut self, inputs: &[Input], cues: &mut Vec<Cue>) {
        self.now += 1;
        let now = self.now;
        let Self { tuning, opening, stage, random, world, flock, tally, .. } = self;
        // Before anything moves, so that a shot meets the ducks where the player saw them.
        gun::shoot(world, inputs, flock, tally, now, cues);
        if !flight::is_sky_empty(world) {
            motion::advance(world);
        }
        flock.release(world, stage, random, now, cues);
        if world.count::<Flying>() > 0 && flight::steer(world, random, now) {
            flight::escape(world, &mut flock.escaped, cues);
        }
        if world.count::<Falling>() > 0 {
            flight::fall(world, now, cues);
        }
        flock.judge(world, tally, now, cues);
        flock.move_on(*opening, tuning, now);
    }

    /// A seat's record, and its bullets.
    pub(super) fn hunter(&self, seat: Seat) -> (Hunter, Health) {
        let id = Id::of_seat(seat);
        (self.world.get(id).unwrap_or_default(), self.world.get(id).unwrap_or(Health::new(0)))
    }

    pub(super) fn add_to(&self, sum: &mut Checksum) {
        let Self { world, flock, .. } = self;
        self.random.add_to(sum);
        sum.whole(flock.level.number).whole(self.tally.missed_quotas);
        for hunter in world.members::<Hunter>().iter().filter_map(|&id| world.get::<Hunter>(id)) {
            sum.whole(hunter.hits).whole(hunter.misses).whole(hunter.streak).whole(hunter.longest_streak);
        }
        sum.whole(flock.next_launch).whole(flock.skein).whole(flock.judged.unwrap_or(0));
        sum.whole(flock.launched).whole(flock.hit).whole(flock.escaped);
        world.add_to::<With<(&Kind, &Duck, &Health), &Flying>>(sum, |(&Kind(kind), duck, health), sum| {
            sum.whole(kind).real(duck.scale).point(duck.cruise).whole(duck.launched);
            // Classic's ducks fall to one shot.
            if health.full > 1 {
                sum.whole(health.left);
            }
        });
        world.add_to::<&Falling>(sum, |falling, sum| _ = sum.whole(falling.since));
    }
}
