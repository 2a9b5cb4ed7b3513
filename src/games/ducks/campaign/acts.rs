//! What comes after each flock, each phase, the boss and the stage, and what each pays.

use super::super::components::{Flying, Hunter, World};
use super::super::cues::Cue;
use super::super::gun::reload_all;
use super::super::rivalry;
use super::super::tally::Bag;
use super::components::{Spared, Waiting};
use super::context::Shared;
use super::director::{Act, Director};
use super::fight::Fight;
use super::launch::{self, Variation};
use super::ledger::Count;
use super::props;
use super::sights::Target;
use coinop::ecs::boss::{self, Limb};
use coinop::ecs::hecs::With;
use coinop::ecs::{Health, Id};
use coinop::sim::{Body, Real, Tick, Vec2, seconds, ticks};

/// Of the acts that last a set time.
pub fn length_of(act: Act) -> Tick {
    match act {
        Act::Verdict => ticks(1.8),
        Act::Opening => ticks(2.4),
        _ => ticks(3.2),
    }
}

impl Director {
    /// Starts the next act, if this one is over.
    pub(super) fn go_on(&mut self, shared: &mut Shared, cues: &mut Vec<Cue>) {
        let age = shared.now.saturating_sub(self.since);
        self.act = match self.act {
            _ if shared.tally.is_over() => return,
            Act::Flock if launch::targets_left(shared.world) > 0 => return,
            Act::Flock => self.judge(shared, cues),
            Act::Boss if self.fight.as_ref().is_some_and(|fight| fight.health.left > 0) => return,
            Act::Boss => {
                if self.end_phase(shared, cues) {
                    return;
                }
                Act::Wreck
            }
            Act::Wreck if age < length_of(Act::Wreck) => {
                let burst = boss::rumble(shared.world, shared.random, age, length_of(Act::Wreck));
                return cues.extend(burst.map(Cue::Blasted));
            }
            act if age < length_of(act) || act == Act::Won => return,
            Act::Opening => self.release(0, shared, cues),
            Act::Verdict if self.flock + 1 < self.script().flocks.len() => {
                self.release(self.flock + 1, shared, cues)
            }
            Act::Verdict if self.script().boss.is_some() => {
                props::strike_set(shared.world);
                cues.push(Cue::Tolled("alarm"));
                Act::Alarm
            }
            Act::Alarm => self.begin_fight(shared),
            Act::Wreck | Act::Verdict => self.clear_stage(shared, cues),
            _ => self.leave_stage(shared, cues),
        };
        self.since = shared.now;
    }

    fn release(
        &mut self,
        flock: usize,
        Shared { world, random, now, .. }: &mut Shared,
        cues: &mut Vec<Cue>,
    ) -> Act {
        self.flock = flock;
        let variation = Variation::draw(random);
        for flight in self.flock().flights.iter() {
            launch::schedule(world, flight, variation, self.level(), *now);
        }
        let size = launch::targets_left(world);
        let share = self.itinerary.level(self.script().quota).0 + self.party().quota.0;
        self.bag =
            Bag { size, quota: ((size as f32 * share).round() as u32).max(1).min(size), hit: 0, escaped: 0 };
        cues.extend((flock == 0).then_some(Cue::Flushed));
        Act::Flock
    }

    /// A flock that falls short costs a chance, but doesn't come again.
    fn judge(&mut self, Shared { world, tally, .. }: &mut Shared, cues: &mut Vec<Cue>) -> Act {
        let perfect = self.bag.escaped == 0;
        self.bonus = if perfect { self.rules.bonus.a_perfect_bird.0 * self.bag.size } else { 0 };
        tally.add(self.bonus);
        if perfect {
            self.ledger.counts.add(Count::PerfectFlocks, 1);
        }
        if self.bag.is_quota_met() {
            let is_generous = self.itinerary.level(self.rules.quota_reloads);
            reload_all(world, cues, |bullets| is_generous || bullets.is_dead());
            cues.push(Cue::Passed { perfect });
        } else {
            tally.missed_quotas += 1;
            cues.push(Cue::Failed);
        }
        Act::Verdict
    }

    fn begin_fight(&mut self, Shared { world, now, .. }: &mut Shared) -> Act {
        let strength = self.party().boss_health.0 * self.itinerary.level(self.rules.boss_health).0;
        self.fight = self.script().boss.as_ref().map(|boss| {
            let mut fight = Fight::begin(boss, strength, *now);
            fight.take_shape(world, &boss.phases[0], self.level(), *now);
            fight
        });
        Act::Boss
    }

    /// Returns whether the boss has another.
    fn end_phase(&mut self, Shared { world, tally, now, .. }: &mut Shared, cues: &mut Vec<Cue>) -> bool {
        let level = self.level();
        let (Some(fight), Some(boss)) = (&mut self.fight, &self.itinerary.stage().script.boss) else {
            return false;
        };
        world.clear::<Waiting>();
        // What it had sent goes with the last hit, and somebody else may have been about to shoot at that.
        let hunters = world.query_mut::<(&Id, &Hunter)>().into_iter();
        let victor = hunters.map(|(&id, hunter)| (hunter.last_hit, id)).max().map(|(_, id)| id);
        for id in world.select::<Target<()>>(|()| true) {
            if let Some(body) = world.get::<Body>(id) {
                cues.push(Cue::Blasted(body.at));
                victor.into_iter().for_each(|hunter| rivalry::claim(world, hunter, body, 0, *now));
            }
            world.despawn(id);
        }
        cues.extend(
            world.query_mut::<(&Body, &Limb)>().into_iter().take(6).map(|(body, _)| Cue::Blasted(body.at)),
        );
        self.sky.smoke_until = 0;
        if let Some(next) = boss.phases.get(fight.health.phase + 1) {
            fight.health.begin_next_phase(*now);
            fight.take_shape(world, next, level, *now);
            let is_generous = self.itinerary.level(self.rules.quota_reloads);
            reload_all(world, cues, |bullets| is_generous || bullets.is_dead());
            cues.push(Cue::Tolled("phase"));
            return true;
        }
        fight.charge = None;
        free_hostages(world, cues);
        fight.rig.founder(world, Real::point(boss.founders));
        let haste = (self.rules.bonus.boss_par.0 - seconds(now.saturating_sub(self.since))).max(0.0);
        self.bonus = boss.points.0 + haste as u32 * self.rules.bonus.a_second.0;
        tally.add(self.bonus);
        cues.push(Cue::BossBeaten(self.bonus));
        false
    }

    fn clear_stage(&mut self, Shared { world, tally, .. }: &mut Shared, cues: &mut Vec<Cue>) -> Act {
        cues.extend(world.query_mut::<With<&Body, &Limb>>().into_iter().map(|body| Cue::Blasted(body.at)));
        let limbs = world.count::<Limb>() as f32;
        let middle: Vec2 =
            world.query_mut::<With<&Body, &Limb>>().into_iter().map(|body| body.at / limbs).sum();
        cues.extend(self.fight.take().map(|_| Cue::BlownApart(middle)));
        world.clear::<Limb>();
        let bullets: u32 =
            world.query_mut::<(&Health, &Hunter)>().into_iter().map(|(bullets, _)| bullets.left).sum();
        self.bonus = bullets.saturating_mul(self.rules.bonus.a_bullet.0);
        tally.add(self.bonus);
        cues.push(Cue::Tolled("clear"));
        Act::Cleared
    }

    /// In a Full run, each stage returns a bullet and a chance.
    fn leave_stage(&mut self, Shared { world, tally, dog, .. }: &mut Shared, cues: &mut Vec<Cue>) -> Act {
        if !self.itinerary.advance() {
            return Act::Won;
        }
        world.clear::<Flying>();
        world.clear::<Waiting>();
        props::set_up(world, &self.script().props, self.level());
        reload_all(world, cues, |_| true);
        tally.missed_quotas = tally.missed_quotas.saturating_sub(1);
        **dog = Default::default();
        self.flock = 0;
        self.bag = Bag::default();
        Act::Opening
    }
}

/// They are out of the way before the wreck burns.
fn free_hostages(world: &mut World, cues: &mut Vec<Cue>) {
    world.retain::<(&Body, &Limb, &Spared)>(|(body, ..)| {
        cues.push(Cue::Freed(body.at));
        false
    });
}
