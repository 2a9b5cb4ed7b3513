//! The whole state of a run, and one tick of it.

use super::campaign::context::Shared;
use super::campaign::director::Director;
use super::campaign::loadout::Loadout;
use super::combat::Combat;
use super::components::{Blast, Bolt, Carrier, Inbound, NukeBox, Ship, Shot, Sway, Target, World};
use super::cues::Cue;
use super::field::SHIP_RANGE;
use super::info::INFO;
use super::sector::{self, Sector};
use super::stage::Stage;
use super::tally::{Defeat, Tally};
use super::tuning::{Level, Tuning};
use super::{arrivals, carrier, foes, nukes, rescue, salvage, ship};
use coinop::ecs::hecs::{Satisfies, With};
use coinop::ecs::{Health, Invulnerable, Kind, Shield, Weapon, lifetime, motion};
use coinop::game::Mode;
use coinop::sim::{Body, Seat, Tick};
use coinop::{Checksum, Input, Random, Setup};
use serde::{Deserialize, Serialize};

#[derive(Clone, Serialize, Deserialize)]
pub struct StarRun {
    pub(super) tuning: Tuning,
    pub(super) level: Level,
    pub(super) plan: Plan,
    pub(super) random: Random,
    pub(super) now: Tick,
    pub(super) world: World,
    pub(super) tally: Tally,
}

/// What decides what comes next.
#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Plan {
    /// The same arrivals, ever faster.
    Classic(Stage),
    Campaign(Box<Director>),
}

impl StarRun {
    pub(super) fn start(setup: &Setup, tuning: Tuning) -> Result<Self, String> {
        tuning.check()?;
        let tuning = tuning.for_players(setup.players);
        let mut world = setup.world(&INFO, &tuning)?;
        let plan = if setup.mode == Mode::Classic {
            let stage: Stage = setup.script(&INFO, &tuning, world.kinds())?;
            stage.check(&world)?;
            ship::deploy(&mut world, stage.ship, setup.players);
            Plan::Classic(stage)
        } else {
            Plan::Campaign(Director::new(setup, &tuning, &mut world)?.into())
        };
        let level = setup.difficulty.choose(tuning.easy, tuning.medium, tuning.hard);
        Ok(Self {
            tuning,
            level,
            plan,
            random: Random::new(setup.seed),
            now: 0,
            world,
            tally: Tally::default(),
        })
    }

    pub(super) fn director(&self) -> Option<&Director> {
        if let Plan::Campaign(director) = &self.plan { Some(director) } else { None }
    }

    pub(super) fn is_for_two(&self) -> bool {
        self.world.count::<Ship>() > 1
    }

    pub(super) fn step(&mut self, inputs: &[Input], cues: &mut Vec<Cue>) {
        self.now += 1;
        let (now, pace) = (self.now, self.pace());
        let Self { tuning, plan, random, world, tally, .. } = self;
        let stage = match plan {
            Plan::Classic(stage) => stage,
            Plan::Campaign(director) => {
                return director.step(Shared { world, random, tally, tuning, now }, inputs, cues);
            }
        };
        motion::advance(world);
        let ships = ship::fly(world, inputs, SHIP_RANGE, [tuning.ship_speed.0; Seat::MOST as usize]);
        ship::fire(world, inputs, now, cues);
        ship::fire_strong(world, inputs, cues);
        if sector::jump_begins(now) {
            cues.push(Cue::Jumped);
        }
        arrivals::schedule(world, stage, random, pace, now);
        arrivals::admit(world, now);
        carrier::command(world, stage.carrier, tally, tuning, now, cues);
        foes::sway(world);
        foes::chase(world, &ships);
        foes::fire(world, &ships, random, pace, now, cues);
        salvage::glide_boxes(world);
        salvage::capture_boxes(world, inputs, cues);
        nukes::set_off(world, inputs, tally, cues);
        let mut combat = Combat { world, tally, tuning, random, now, cues };
        combat.land_shots();
        combat.hurt_ships(inputs.len() as u32);
        if foes::watch_left_edge(world, tuning, now, cues).is_some() {
            tally.defeat = Some(Defeat::Breached);
        }
        rescue::tend_pods(world, tally, tuning, now, cues);
        foes::leave(world);
        lifetime::expire(world);
    }

    pub(super) fn sector(&self) -> Sector {
        Sector::at(self.now)
    }

    /// The factor on enemy speeds and rates of fire.
    pub(super) fn pace(&self) -> f32 {
        self.level.pace.0 * (1.0 + self.level.pace_gain.0 * self.sector().rank() as f32)
    }

    pub(super) fn add_to(&self, sum: &mut Checksum) {
        let Self { world, tally, now, .. } = self;
        self.random.add_to(sum);
        for &id in world.members::<Ship>() {
            world.with::<(&Body, &Health, &Invulnerable, &Weapon, &Ship), _>(
                id,
                |(body, hull, grace, weapon, ship)| {
                    sum.point(body.at).whole(hull.left).whole(grace.until).whole(weapon.ready);
                    sum.whole(ship.strong_bullets).whole(ship.charge).whole(ship.nukes);
                    ship.pod.into_iter().for_each(|pod| _ = sum.whole(pod.opens));
                },
            );
        }
        sum.whole(tally.score).whole(tally.defeat == Some(Defeat::Breached));
        if self.is_for_two() {
            tally.shares.iter().for_each(|share| _ = sum.whole(share.points));
        }
        world.add_to::<(&Target, Foe)>(sum, |(target, foe), sum| add_foe(foe, target.armed, *now, sum));
        world.add_to::<(&Inbound, Foe)>(sum, |(inbound, foe), sum| {
            add_foe(foe, 0, *now, sum.whole(inbound.due))
        });
        world.add_to::<With<Satisfies<&Blast>, &Shot>>(sum, |is_strong, sum| _ = sum.whole(is_strong));
        world.add_to::<&Bolt>(sum, |_, _| ());
        world.add_to::<&NukeBox>(sum, |nuke_box, sum| _ = sum.point(nuke_box.berth));
        world.add_to::<&Carrier>(sum, |carrier, sum| {
            _ = sum.whole(carrier.phase).whole(carrier.open).whole(carrier.since)
        });
        if let Some(Director { act, since, terrain, fight, ledger, .. }) = self.director() {
            terrain.add_to(sum);
            sum.whole(*act as u8).whole(*since).whole(ledger.streak);
            sum.whole(fight.as_ref().map_or(0, |fight| fight.health.left));
            world.add_to::<(Option<&Health>, Option<&Loadout>)>(sum, |(health, loadout), sum| {
                sum.whole(health.map_or(0, |health| health.left));
                loadout.into_iter().for_each(|loadout| loadout.add_to(sum));
            });
        }
    }
}

type Foe<'a> = (&'a Kind, &'a Health, Option<&'a Weapon>, Option<&'a Sway>, Option<&'a Shield>);

fn add_foe((&Kind(kind), health, weapon, sway, shield): Foe, armed: Tick, now: Tick, sum: &mut Checksum) {
    let Sway { lane, stiffness } = sway.copied().unwrap_or_default();
    sum.whole(kind)
        .whole(health.left)
        .whole(weapon.map_or(armed, |weapon| weapon.ready))
        .real(lane)
        .real(stiffness);
    if let Some(shield) = shield {
        sum.whole(shield.left(now));
    }
}
