//! The whole state of a run, and one tick of it.

use super::choices::{Gear, Power, Targeting};
use super::components::{Aim, Chilled, Mob, Shot, Tower, Upgrades, World};
use super::cues::Cue;
use super::cursor::{Cursor, Hand};
use super::info::INFO;
use super::level::Level;
use super::map::Map;
use super::orders::{self, Orders};
use super::powers::Powers;
use super::purse::Purse;
use super::round::Round;
use super::stage::Stage;
use super::tally::Tally;
use super::tuning::Tuning;
use super::{building, firing, mobs, schedule, shots};
use coinop::ecs::hecs::With;
use coinop::ecs::{Damage, Health, Id, Kind, OnPath};
use coinop::sim::{Seat, Tick, Whole};
use coinop::{Checksum, Input, Random, Setup};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

const GATE_HEALTH: u32 = 100;

#[derive(Clone, Serialize, Deserialize)]
pub struct TowerLine {
    pub(super) tuning: Arc<Tuning>,
    pub(super) map: Arc<Map>,
    pub(super) stage: Stage,
    pub(super) level: Level,
    pub(super) random: Random,
    pub(super) now: Tick,
    pub(super) world: World,
    pub(super) round: Round,
    pub(super) powers: Powers,
    pub(super) gate: Health,
    pub(super) purse: Purse,
    pub(super) tally: Tally,
    pub(super) gear: Gear,
}

impl TowerLine {
    /// With a cursor for each seat, and no round yet.
    pub(super) fn empty(setup: &Setup, tuning: Tuning, map: Map, random: Random) -> Result<Self, String> {
        tuning.check()?;
        let mut world: World = setup.world(&INFO, &tuning)?;
        let stage: Stage = setup.script(&INFO, &tuning, world.kinds())?;
        stage.check(world.kinds())?;
        for seat in setup.seats() {
            world.build(stage.cursor).seat(seat).with(Cursor::default()).spawn();
        }
        Ok(Self {
            level: Level::new(setup.difficulty, &tuning, &stage, world.kinds(), map.route.path()),
            purse: Purse { money: tuning.starting_money.0, change: 0 },
            tuning: Arc::new(tuning),
            map: Arc::new(map),
            stage,
            random,
            now: 0,
            world,
            round: Round::default(),
            powers: Powers::default(),
            gate: Health::new(GATE_HEALTH),
            tally: Tally::default(),
            gear: Gear::default(),
        })
    }

    pub(super) fn start(setup: &Setup, tuning: Tuning) -> Result<Self, String> {
        let mut random = Random::new(setup.seed);
        let map = match &setup.map {
            Some(data) => Map::deserialize(data).map_err(|cause| format!("map: {cause}"))?,
            None => Map::generate(&mut random),
        };
        let mut game = Self::empty(setup, tuning, map, random)?;
        game.prepare_round();
        Ok(game)
    }

    pub(super) fn step(&mut self, inputs: &[Input], cues: &mut Vec<Cue>) {
        self.now = self.now.saturating_add(1);
        let now = self.now;
        let Self {
            tuning, map, stage, level, random, world, round, powers, gate, purse, tally, gear, ..
        } = self;
        let route = &map.route;
        let path = route.path();

        Orders { world, purse, powers, round, gear, stage, route, tuning, now, cues }.obey(inputs);
        let boosts = powers.boosts(tuning, now);
        mobs::arrive(world, round, random, level, path, now, cues);
        if now.is_multiple_of(firing::GLANCE) {
            firing::recharge(world, tuning, boosts);
            if firing::aim(world, tuning) {
                firing::fire(world, path, tuning, boosts, now, cues);
            }
        }
        if shots::fly(world, now) {
            shots::land(world, now, cues);
        }
        powers.announce(now, cues);
        powers.burn(world, round.toughness, tuning, now, cues);
        if mobs::march(world, path, boosts, now) {
            for mob in mobs::finished(world, path) {
                cues.extend(mobs::settle(world, mob, gate, purse, tally, boosts, now));
            }
        }
        mobs::retreat(world, path);
        round.pay_income(purse, level.income * boosts.earnings, now);
        round.count_down(tuning, now, cues);
        if round.is_held(gate, now) {
            self.win_round(cues);
        } else if round.plays_on(inputs) {
            self.prepare_round();
        }
    }

    fn win_round(&mut self, cues: &mut Vec<Cue>) {
        let Self { tuning, map, stage, world, round, gate, tally, .. } = self;
        mobs::withdraw(world);
        orders::put_down(world, Hand::Aiming);
        let points = round.reward(tally, gate, tuning);
        let last = round.number == stage.last_round();
        cues.push(Cue::RoundWon { gate: map.route.path().end(), points, last });
        if last {
            round.declare_victory(self.now);
        } else {
            self.prepare_round();
        }
    }

    fn prepare_round(&mut self) {
        let Self { tuning, map, stage, level, random, world, round, .. } = self;
        round.take_break(stage, tuning, self.now);
        schedule::plan(round, random, stage, world.kinds(), level, map.route.path(), tuning);
    }

    pub(super) fn cursor(&self, seat: Seat) -> Cursor {
        self.world.get(Id::of_seat(seat)).unwrap_or_default()
    }

    /// The tower that `seat` has selected.
    pub(super) fn selected(&self, seat: Seat) -> Option<Id> {
        building::selected(&self.world, self.cursor(seat).hand)
    }

    pub(super) fn is_on(&self, power: Power) -> bool {
        self.powers.is_on(power, self.now)
    }

    pub(super) fn can_buy(&self, power: Power) -> bool {
        self.powers.quote(power, self.round.phase, &self.purse, &self.tuning, self.now).is_ok()
    }

    pub(super) fn add_to(&self, sum: &mut Checksum) {
        let Self { world, stage, .. } = self;
        self.random.add_to(sum);
        self.map.route.add_to(sum);
        self.round.add_to(sum, stage);
        self.powers.add_to(sum);
        for &id in world.members::<Cursor>() {
            world.with::<&Cursor, _>(id, |cursor| cursor.hand.add_to(sum));
        }
        sum.whole(self.gate.left).whole(self.purse.money).whole(self.purse.change);
        world.add_to::<With<(&Kind, &Health, &OnPath, Option<&Chilled>), &Mob>>(
            sum,
            |(&kind, health, place, chilled), sum| {
                sum.whole(stage.mob_number(kind)).whole(health.left).real(place.distance);
                sum.whole(chilled.map_or(0, |chilled| chilled.thaws));
            },
        );
        world.add_to::<(&Kind, &Tower, &Targeting, &Aim, &Upgrades)>(
            sum,
            |(&kind, tower, &targeting, aim, upgrades), sum| {
                sum.whole(stage.tower_number(kind))
                    .whole(targeting as u8)
                    .real(aim.charge)
                    .whole(tower.spent);
                upgrades.steps.iter().for_each(|&step| _ = sum.whole(step));
            },
        );
        world.add_to::<(&Shot, &Damage)>(sum, |(shot, &Damage(Whole(power))), sum| {
            sum.whole(power).whole(shot.lands).whole(shot.target.0);
        });
    }
}
