//! The whole state of a run, and one tick of it.

use super::campaign::components::Sights;
use super::campaign::context::Shared;
use super::campaign::director::Director;
use super::campaign::sights;
use super::components::{Claim, Duck, Falling, Flying, Hunter, World};
use super::cues::Cue;
use super::dog::Dog;
use super::flock::Flock;
use super::info::INFO;
use super::stage::Stage;
use super::tally::Tally;
use super::tuning::{Opening, Tuning};
use super::{flight, gun, peg, rivalry};
use coinop::ecs::hecs::With;
use coinop::ecs::{Health, Id, Kind, motion};
use coinop::game::Mode;
use coinop::sim::{Seat, Tick};
use coinop::{Checksum, Input, Random, Setup};
use serde::{Deserialize, Serialize};

/// The reeds that the dog beats before each of Classic's flocks, by turns.
const REEDS: [f32; 2] = [130.0, 500.0];

#[derive(Clone, Serialize, Deserialize)]
pub struct Ducks {
    pub(super) tuning: Tuning,
    pub(super) plan: Plan,
    pub(super) random: Random,
    pub(super) now: Tick,
    pub(super) world: World,
    pub(super) tally: Tally,
    pub(super) dog: Dog,
}

/// What decides what comes next.
#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Plan {
    Classic(Classic),
    Campaign(Box<Director>),
}

/// Flocks at random, ever faster.
#[derive(Clone, Serialize, Deserialize)]
pub struct Classic {
    pub opening: Opening,
    pub stage: Stage,
    pub flock: Flock,
}

impl Ducks {
    pub(super) fn start(setup: &Setup, tuning: Tuning) -> Result<Self, String> {
        tuning.check()?;
        let mut world = setup.world(&INFO, &tuning)?;
        let plan = if setup.mode == Mode::Classic {
            let stage: Stage = setup.script(&INFO, &tuning, world.kinds())?;
            stage.check(&world)?;
            for seat in setup.seats() {
                // Classic has sights only so that a bot can see what its partners are after.
                let sights = (setup.players > 1).then(Sights::default);
                world.build(stage.hunter).seat(seat).with(Hunter::default()).with_some(sights).spawn();
            }
            let opening = setup.difficulty.choose(tuning.easy, tuning.medium, tuning.hard);
            let flock = Flock::announce(tuning.level(opening, 1).for_guns(setup.players), false, &tuning, 0);
            Plan::Classic(Classic { opening, stage, flock })
        } else {
            Plan::Campaign(Director::new(setup, &tuning, &mut world)?.into())
        };
        let random = Random::new(setup.seed);
        Ok(Self { tuning, plan, random, now: 0, world, tally: Tally::default(), dog: Dog::default() })
    }

    pub(super) fn director(&self) -> Option<&Director> {
        if let Plan::Campaign(director) = &self.plan { Some(director) } else { None }
    }

    /// Classic's level, or the campaign's stage.
    pub(super) fn level(&self) -> u32 {
        match &self.plan {
            Plan::Classic(classic) => classic.flock.level.number,
            Plan::Campaign(director) => director.itinerary.number(),
        }
    }

    pub(super) fn step(&mut self, inputs: &[Input], cues: &mut Vec<Cue>) {
        self.now += 1;
        let now = self.now;
        let Self { tuning, plan, random, world, tally, dog, .. } = self;
        dog.go_on(now, cues);
        let guns = peg::guns(world);
        if guns > 1 {
            rivalry::forget_claims(world, now);
        }
        let Classic { opening, stage, flock } = match plan {
            Plan::Classic(classic) => classic,
            Plan::Campaign(director) => {
                return director.step(Shared { world, random, tally, dog, now }, inputs, cues);
            }
        };
        if guns > 1 {
            sights::follow(world, inputs);
        }
        // Before anything moves, so that a shot meets the ducks where the player saw them.
        gun::shoot(world, inputs, flock, tally, now, cues);
        if !flight::is_sky_empty(world) {
            motion::advance(world);
        }
        if flock.launched == 0 {
            dog.flush(REEDS[flock.level.number as usize % REEDS.len()], flock.next_launch, now);
        }
        flock.release(world, stage, random, now, cues);
        if world.count::<Flying>() > 0 && flight::steer(world, random, now) {
            flight::escape(world, &mut flock.escaped, cues);
        }
        if world.count::<Falling>() > 0 {
            flight::fall(world, dog, now, cues);
        }
        flock.judge(world, tally, now, cues);
        if flock.judged == Some(now) && flock.quota_met() && !tally.out_of_bullets {
            // A partner who is out gets back in.
            gun::reload_all(world, cues, Health::is_dead);
        }
        flock.move_on(*opening, guns, tuning, now);
    }

    /// A seat's record, and its bullets.
    pub(super) fn hunter(&self, seat: Seat) -> (Hunter, Health) {
        let id = Id::of_seat(seat);
        (self.world.get(id).unwrap_or_default(), self.world.get(id).unwrap_or(Health::new(0)))
    }

    pub(super) fn add_to(&self, sum: &mut Checksum) {
        let world = &self.world;
        self.random.add_to(sum);
        sum.whole(self.level()).whole(self.tally.missed_quotas);
        for hunter in world.members::<Hunter>().iter().filter_map(|&id| world.get::<Hunter>(id)) {
            sum.whole(hunter.hits).whole(hunter.misses).whole(hunter.streak).whole(hunter.longest_streak);
        }
        if let guns @ 2.. = peg::guns(world) {
            for (hunter, bullets) in Seat::first(guns).map(|seat| self.hunter(seat)) {
                sum.whole(hunter.points).whole(bullets.left);
            }
            for claim in world.members::<Claim>().iter().filter_map(|&id| world.get::<Claim>(id)) {
                sum.whole(claim.by.index() as u8).whole(claim.since).point(claim.at);
            }
        }
        match &self.plan {
            Plan::Classic(Classic { flock, .. }) => {
                sum.whole(flock.next_launch).whole(flock.skein).whole(flock.judged.unwrap_or(0));
                sum.whole(flock.launched).whole(flock.hit).whole(flock.escaped);
            }
            Plan::Campaign(director) => {
                let Director { act, since, bag, sky, fight, .. } = &**director;
                sum.whole(*act as u8).whole(*since).whole(bag.hit).whole(bag.escaped).whole(self.tally.score);
                sum.point(sky.wind).whole(fight.as_ref().map_or(0, |fight| fight.health.left));
                world.add_to::<Option<&Health>>(sum, |health, sum| {
                    _ = sum.whole(health.map_or(0, |health| health.left))
                });
            }
        }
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
