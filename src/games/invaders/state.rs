//! The whole state of a run, and one tick of it.

use super::campaign::context::Shared;
use super::campaign::director::Director;
use super::components::{Bomb, Cannon, Invader, Piece, Saucer, Shot, World};
use super::cues::Cue;
use super::info::INFO;
use super::rack::Rack;
use super::stage::Stage;
use super::tally::Tally;
use super::tuning::Tuning;
use super::{bunkers, cannon, saucer, shots};
use coinop::ecs::{Health, Weapon, lifetime, motion};
use coinop::game::Mode;
use coinop::sim::{Body, Tick};
use coinop::{Checksum, Input, Random, Setup};
use serde::{Deserialize, Serialize};

#[derive(Clone, Serialize, Deserialize)]
pub struct Invaders {
    pub(super) tuning: Tuning,
    pub(super) plan: Plan,
    pub(super) random: Random,
    pub(super) now: Tick,
    pub(super) world: World,
    pub(super) rack: Rack,
    pub(super) next_saucer: Tick,
    pub(super) tally: Tally,
}

/// What decides who comes next.
#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Plan {
    /// One rack, again and again.
    Classic(Stage),
    Campaign(Box<Director>),
}

impl Invaders {
    /// With the cannons, and in Classic nothing else on the field.
    pub(super) fn empty(setup: &Setup, tuning: Tuning) -> Result<Self, String> {
        tuning.check()?;
        let tuning = tuning.for_players(setup.players);
        let mut world = setup.world(&INFO, &tuning)?;
        let mut rack = Rack::new(setup.difficulty.choose(tuning.easy, tuning.medium, tuning.hard), 2);
        let plan = if setup.mode == Mode::Classic {
            let stage: Stage = setup.script(&INFO, &tuning, world.kinds())?;
            stage.check(&world)?;
            cannon::deploy(&mut world, stage.cannon, setup.players);
            rack.strength = stage.rows.len() as u32 * stage.columns.0;
            Plan::Classic(stage)
        } else {
            Plan::Campaign(Director::new(setup, &tuning, &mut world)?.into())
        };
        let (random, tally) = (Random::new(setup.seed), Tally::default());
        Ok(Self { tuning, plan, random, now: 0, world, rack, next_saucer: 0, tally })
    }

    pub(super) fn start(setup: &Setup, tuning: Tuning) -> Result<Self, String> {
        let mut game = Self::empty(setup, tuning)?;
        if let Plan::Classic(stage) = &game.plan {
            bunkers::build(&mut game.world, stage, &mut game.random);
            game.rack.form(&mut game.world, stage, 0);
            game.next_saucer = saucer::schedule(&mut game.random, &game.tuning, 0);
        }
        Ok(game)
    }

    pub(super) fn director(&self) -> Option<&Director> {
        if let Plan::Campaign(director) = &self.plan { Some(director) } else { None }
    }

    pub(super) fn is_for_two(&self) -> bool {
        self.world.count::<Cannon>() > 1
    }

    pub(super) fn step(&mut self, inputs: &[Input], cues: &mut Vec<Cue>) {
        self.now += 1;
        let now = self.now;
        let Self { tuning, plan, random, world, rack, next_saucer, tally, .. } = self;
        let stage = match plan {
            Plan::Classic(stage) => stage,
            Plan::Campaign(director) => {
                return director.step(
                    &mut Shared { world, rack, random, tally, next_saucer, tuning },
                    inputs,
                    now,
                    cues,
                );
            }
        };
        motion::advance(world);
        cannon::steer(world, inputs, tuning, now);
        cannon::fire(world, inputs, tally, now, cues);
        rack.march(world, tally, tuning, cues);
        rack.drop_bombs(world, random, tuning, now, cues);
        bunkers::crush(world, now, cues);
        saucer::launch(world, stage.saucer, next_saucer, random, tuning, now);
        saucer::patrol(world, random, tuning, now, cues);
        shots::land_shots(world, tally, random, now, cues);
        cannon::award_extra_life(world, tally, tuning, now, cues);
        shots::land_bombs(world, tally, tuning, now, cues);
        lifetime::expire(world);
        rack.renew(world, stage, tally, tuning, now, cues);
    }

    pub(super) fn add_to(&self, sum: &mut Checksum) {
        let Self { world, rack, .. } = self;
        self.random.add_to(sum);
        sum.whole(rack.wave)
            .whole(self.tally.shots_this_wave)
            .whole(self.next_saucer)
            .whole(rack.march.next_bomb);
        for &id in world.members::<Cannon>() {
            world.with::<(&Health, &Cannon, &Body), _>(id, |(lives, cannon, body)| {
                sum.whole(lives.left).whole(cannon.returns).point(body.at);
            });
        }
        if self.is_for_two() {
            self.tally.shares.iter().for_each(|share| _ = sum.whole(share.points));
        }
        world.add_to::<(&Invader, &Health)>(sum, |(_, health), sum| {
            // Classic's invaders die of their first wound.
            if health.full > 1 {
                sum.whole(health.left);
            }
        });
        world.add_to::<&Bomb>(sum, |_, _| ());
        world.add_to::<&Shot>(sum, |shot, sum| _ = sum.whole(shot.number));
        world.add_to::<(&Piece, &Health)>(sum, |(_, health), sum| _ = sum.whole(health.left));
        world.add_to::<(&Saucer, Option<&Weapon>)>(sum, |(_, weapon), sum| {
            _ = sum.whole(weapon.map_or(0, |weapon| weapon.ready))
        });
        if let Some(Director { act, since, ledger, fight, .. }) = self.director() {
            sum.whole(*act as u8).whole(*since).whole(ledger.chain);
            sum.whole(fight.as_ref().map_or(0, |fight| fight.health.left));
            world.add_to::<Option<&Health>>(sum, |health, sum| {
                _ = sum.whole(health.map_or(0, |health| health.left))
            });
        }
    }
}
