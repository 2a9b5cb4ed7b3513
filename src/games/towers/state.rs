//! The whole state of a run, and one tick of it.

use super::campaign::Director;
use super::choices::{Gear, Power, Slot, Targeting};
use super::components::{Aim, Blaze, Chilled, Condition, Dazed, Mob, Shot, Tower, Turn, Upgrades, World};
use super::cues::Cue;
use super::cursor::Cursor;
use super::fates::Fates;
use super::firing::{Battery, GLANCE};
use super::info::INFO;
use super::layout::Layout;
use super::level::Level;
use super::map::Map;
use super::orders::Orders;
use super::powers::Powers;
use super::purse::Purse;
use super::round::Round;
use super::stage::Stage;
use super::tally::Tally;
use super::tuning::Tuning;
use super::{abilities, building, firing, mobs, schedule, shots, tactics};
use coinop::ecs::hecs::With;
use coinop::ecs::{Damage, Health, Id, Kind, OnPath, Shield};
use coinop::game::Mode;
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
    /// Classic has none.
    pub(super) director: Option<Director>,
    pub(super) level: Level,
    pub(super) random: Random,
    pub(super) now: Tick,
    pub(super) world: World,
    pub(super) round: Round,
    pub(super) powers: Powers,
    pub(super) gate: Health,
    pub(super) tally: Tally,
    pub(super) gear: Gear,
}

impl TowerLine {
    /// With a cursor and a purse for each seat, and no round yet.
    pub(super) fn empty(setup: &Setup, mut tuning: Tuning, map: Map, random: Random) -> Result<Self, String> {
        tuning.check()?;
        let mut world: World = setup.world(&INFO, &tuning)?;
        let (mut stage, director) = if setup.mode == Mode::Classic {
            tuning.campaign = None;
            (Stage::classic(setup.script(&INFO, &tuning, world.kinds())?)?, None)
        } else {
            let director = Director::new(setup, &tuning, world.kinds())?;
            (director.stage(&tuning, world.kinds())?, Some(director))
        };
        stage.check(world.kinds())?;
        stage.use_rounds_of(&map, world.kinds())?;
        let mut level = Level::new(setup, &tuning, &stage, world.kinds(), &map);
        level.toughness =
            director.as_ref().map_or(level.toughness, |director| director.toughness(level.toughness));
        let money = director.as_ref().map_or(tuning.starting_money.0, Director::starting_money);
        for seat in setup.seats() {
            world
                .build(stage.cursor)
                .seat(seat)
                .with(Cursor::default())
                .with(Purse { money, change: 0 })
                .spawn();
        }
        Ok(Self {
            round: Round { overlaps: director.is_some(), ..Round::default() },
            gate: Health::new(tuning.campaign.map_or(GATE_HEALTH, |figures| figures.gate.0)),
            tuning: Arc::new(tuning),
            map: Arc::new(map),
            stage,
            director,
            level,
            random,
            now: 0,
            world,
            powers: Powers::default(),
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

    /// All of a tick but the passing of rounds, which is in `flow.rs`.
    pub(super) fn fight(&mut self, inputs: &[Input], cues: &mut Vec<Cue>) {
        self.now = self.now.saturating_add(1);
        let now = self.now;
        let Self { tuning, map, stage, level, random, world, round, powers, gate, tally, gear, .. } = self;

        Orders { world, powers, round, gear, stage, map, level, tuning, now, cues }.obey(inputs);
        let boosts = powers.boosts(tuning, now);
        mobs::arrive(world, round, random, level, map, now, cues);
        if now.is_multiple_of(GLANCE) {
            firing::recharge(world, tuning, boosts, now);
            if world.count::<Mob>() > 0 {
                abilities::burrow(world, GLANCE, now, cues);
                tactics::follow(world, level, map, now, cues);
                Battery { world, map, tuning, boosts, now, cues }.fire();
            }
        }
        if now.is_multiple_of(abilities::BEAT) {
            abilities::pulse(world, now, cues);
        }
        if shots::fly(world, now) {
            shots::land(world, now, cues);
        }
        if now.is_multiple_of(shots::LICK) && world.count::<Blaze>() > 0 {
            shots::burn(world, now, cues);
        }
        powers.announce(now, cues);
        powers.burn(world, round.toughness, tuning, now, cues);
        if mobs::march(world, map, boosts, now) {
            Fates { world, gate, tally, map, stage, level, tuning, boosts, now, cues }.settle();
        }
        mobs::retreat(world, map);
    }

    pub(super) fn prepare_round(&mut self) {
        let Self { tuning, map, stage, level, random, world, round, .. } = self;
        round.take_break(stage, level, tuning, self.now);
        schedule::plan(round, random, stage, world.kinds(), level, map, tuning);
    }

    pub(super) fn seats(&self) -> impl Iterator<Item = Seat> + Clone + use<> {
        Seat::first(self.world.count::<Cursor>() as u32)
    }

    pub(super) fn layout(&self, seat: Seat) -> Layout {
        Layout { seat, seats: self.world.count::<Cursor>() as u32 }
    }

    pub(super) fn is_party(&self) -> bool {
        self.world.count::<Cursor>() > 1
    }

    pub(super) fn cursor(&self, seat: Seat) -> Cursor {
        self.world.get(Id::of_seat(seat)).unwrap_or_default()
    }

    pub(super) fn purse(&self, seat: Seat) -> Purse {
        self.world.get(Id::of_seat(seat)).unwrap_or_default()
    }

    /// The tower that `seat` has selected.
    pub(super) fn selected(&self, seat: Seat) -> Option<Id> {
        building::selected(&self.world, self.cursor(seat).hand)
    }

    /// The menu's towers, from the top.
    pub(super) fn on_sale(&self) -> impl Iterator<Item = (Slot, Kind)> + Clone {
        Slot::ALL.into_iter().zip(self.stage.towers.iter().copied())
    }

    pub(super) fn is_on(&self, power: Power) -> bool {
        self.powers.is_on(power, self.now)
    }

    pub(super) fn can_buy(&self, seat: Seat, power: Power) -> bool {
        self.powers.quote(power, &self.round, &self.purse(seat), &self.tuning, self.now).is_ok()
    }

    pub(super) fn add_to(&self, sum: &mut Checksum) {
        let Self { world, stage, .. } = self;
        self.random.add_to(sum);
        self.map.lanes().for_each(|lane| lane.add_to(sum));
        self.round.add_to(sum, stage);
        self.powers.add_to(sum);
        for &id in world.members::<Cursor>() {
            world.with::<&Cursor, _>(id, |cursor| cursor.hand.add_to(sum));
        }
        sum.whole(self.gate.left);
        for &id in world.members::<Cursor>() {
            world.with::<&Purse, _>(id, |purse| _ = sum.whole(purse.money).whole(purse.change));
        }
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
        if let Some(director) = &self.director {
            self.add_campaign_to(sum, director);
        }
    }

    /// Classic's checksums are older than these figures.
    fn add_campaign_to(&self, sum: &mut Checksum, director: &Director) {
        director.counts.add_to(sum);
        self.world.add_to::<(&Condition, Option<&Shield>, Option<&Turn>)>(
            sum,
            |(condition, shield, turn), sum| {
                let Condition { held, steady, jammed, buried, unearthed, bared, hurried, brittle } =
                    *condition;
                for tick in [held, steady, jammed, buried, unearthed, bared, hurried.ends, brittle.ends] {
                    sum.whole(tick);
                }
                sum.whole(shield.map_or(0, |shield| shield.left(self.now)))
                    .whole(turn.map_or(0, |turn| turn.ends));
            },
        );
        self.world.add_to::<&Dazed>(sum, |dazed, sum| _ = sum.whole(dazed.ends));
        self.world.add_to::<&Blaze>(sum, |blaze, sum| _ = sum.whole(blaze.ends));
    }
}
