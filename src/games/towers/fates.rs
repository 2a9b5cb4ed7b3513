//! What becomes of a mob whose walk is over. A dead one pays, and a living one strikes the gate.

use super::components::{
    Attack, Boss, Bounty, Condition, Mint, Points, Sabotage, Siege, Split, Tower, Way, World,
};
use super::cues::{Cue, Deed};
use super::grid::TILE;
use super::level::Level;
use super::map::Map;
use super::mobs::{self, Entrance};
use super::powers::Boosts;
use super::purse::Purse;
use super::stage::Stage;
use super::support;
use super::tally::Tally;
use super::tuning::Tuning;
use coinop::Vec2;
use coinop::ecs::{Health, Id, Invulnerable, Kind, OnPath};
use coinop::sim::{Body, Seconds, Tick, Whole, ticks};

/// A boss can't be hurt for this long as it changes, so that no blow skips a phase.
const CHANGE_TICKS: Tick = ticks(1.5);

pub struct Fates<'a> {
    pub world: &'a mut World,
    pub gate: &'a mut Health,
    pub tally: &'a mut Tally,
    pub map: &'a Map,
    pub stage: &'a Stage,
    pub level: &'a Level,
    pub tuning: &'a Tuning,
    pub boosts: Boosts,
    pub now: Tick,
    pub cues: &'a mut Vec<Cue>,
}

impl Fates<'_> {
    pub fn settle(&mut self) {
        for id in mobs::finished(self.world, self.map) {
            let Some((&Body { at, .. }, health)) = self.world.get_mut::<(&Body, &Health)>(id) else {
                continue;
            };
            match (health.is_dead(), self.world.get::<Boss>(id), self.tuning.siege_gap) {
                (true, Some(Boss { into: Some(next) }), _) => self.change_phase(id, at, next),
                (true, ..) => self.kill(id, at),
                (false, Some(_), Some(gap)) => self.besiege(id, at, gap),
                (false, ..) => {
                    self.strike_gate(id, at, 1);
                    self.world.despawn(id);
                }
            }
        }
    }

    fn kill(&mut self, id: Id, at: Vec2) {
        let bounty = self.world.get(id).map_or(0, |Bounty(Whole(bounty))| bounty * self.boosts.earnings);
        self.world.query_mut::<&mut Purse>().into_iter().for_each(|purse| purse.earn(bounty));
        let bounty = bounty + self.mint(at, bounty);
        self.tally.count_kill(self.world.get(id).map_or(0, |Points(Whole(points))| points));
        self.cues.push(Cue::Killed { at, death: self.world.get(id), bounty });
        if self.world.get::<Condition>(id).is_some_and(|condition| self.now >= condition.jammed) {
            self.take_revenge(id, at);
        }
        self.world.despawn(id);
    }

    /// Pays the owner of the best mint near `at`, and returns how much.
    fn mint(&mut self, at: Vec2, bounty: u32) -> u32 {
        let mints = self.world.query_mut::<(&Id, &Mint, &Tower)>().into_iter();
        let near = mints.filter(|(_, mint, tower)| tower.tile.centre().distance(at) <= mint.radius.0 * TILE);
        let offers =
            near.map(|(&id, mint, &tower)| ((bounty as f32 * mint.bonus.0).ceil() as u32, id, tower));
        let Some((bonus, _, tower)) = offers.max_by_key(|&(bonus, id, _)| (bonus, id)) else { return 0 };
        self.world
            .get_mut::<&mut Purse>(Id::of_seat(tower.owner))
            .into_iter()
            .for_each(|purse| purse.earn(bonus));
        self.cues.push(Cue::Did(Deed::Minted, tower.tile.centre()));
        bonus
    }

    fn take_revenge(&mut self, id: Id, at: Vec2) {
        if let Some(Sabotage { radius, time }) = self.world.get(id) {
            support::daze(self.world, at, radius.0, self.now.saturating_add(time.ticks()), false);
            self.cues.push(Cue::Did(Deed::Sabotaged, at));
        }
        if let Some(Split { into, count }) = self.world.get(id)
            && let Some(entrance) = Entrance::beside(self.world, id, self.map)
        {
            mobs::spawn_file(self.world, into, count.0, entrance, self.level, self.map);
            self.cues.push(Cue::Did(Deed::Split, at));
        }
    }

    fn change_phase(&mut self, id: Id, at: Vec2, next: Kind) {
        if let Some(entrance) = Entrance::beside(self.world, id, self.map) {
            let boss = mobs::spawn(self.world, next, entrance, self.level, self.map);
            let until = self.now.saturating_add(CHANGE_TICKS);
            self.world
                .insert(boss, (Invulnerable { until }, Condition { held: until, ..Condition::default() }));
            if let Some(siege) = self.world.get::<Siege>(id) {
                self.world.insert(boss, (siege,));
            }
        }
        self.tally.add(self.world.get(id).map_or(0, |Points(Whole(points))| points));
        self.cues.push(Cue::Did(Deed::Changed, at));
        self.world.despawn(id);
    }

    fn besiege(&mut self, id: Id, at: Vec2, gap: Seconds) {
        if let Some((place, way)) = self.world.get_mut::<(&mut OnPath, &Way)>(id) {
            place.distance = way.path(self.map).length();
        }
        let siege = self.world.get::<Siege>(id);
        if siege.is_none_or(|siege| self.now >= siege.next_blow) {
            self.strike_gate(id, at, siege.is_none().into());
            self.world.insert(id, (Siege { next_blow: self.now.saturating_add(gap.ticks()) },));
        }
    }

    /// It counts as so many `leaks`, which is none for a boss's later blows.
    fn strike_gate(&mut self, id: Id, at: Vec2, leaks: u32) {
        let Some((&kind, &Attack(Whole(attack)))) = self.world.get_mut::<(&Kind, &Attack)>(id) else {
            return;
        };
        let harm = self.gate.hurt(attack, self.now);
        self.tally.count_leak(self.stage.mob_number(kind), leaks, harm);
        self.cues.push(Cue::Breached { at, attack, fatal: self.gate.is_dead() });
    }
}
