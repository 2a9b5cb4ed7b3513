//! What a shot does, and what it pays.

use super::super::components::{Duck, Flying, Hunter, Plumage, Points, World};
use super::super::cues::Cue;
use super::super::field::{CEILING, FLOOR, covers};
use super::super::peg::Peg;
use super::super::tally::Loss;
use super::super::{gun, rivalry};
use super::components::{
    Breaks, Bursts, Cross, Flares, Fused, Helmet, Incoming, Open, Reloads, Scatters, Spared,
};
use super::context::Field;
use super::fight::Fight;
use super::ledger::Count;
use super::sights::{self, Mark, Target};
use coinop::ecs::health::{self, Blow};
use coinop::ecs::hecs::{Satisfies, With};
use coinop::ecs::{Health, Id, Lifetime, Parent, parent};
use coinop::sim::{Body, Tick, ticks};
use coinop::{Input, Vec2, palette, vec2};

/// For this long after a hit, another shot at the same place is harmless, so that a double click is.
pub const GRACE: Tick = ticks(0.25);
const FUSE_TICKS: Tick = ticks(0.11);
/// The most that one shot's birds are multiplied by, and the factor on those that a burst takes.
const BEST_SHOT: u32 = 4;
const CHAINED: u32 = 2;
/// How much faster a frightened bird flies.
const PANIC: f32 = 1.6;

impl Field<'_> {
    pub fn shoot(&mut self, inputs: &[Input], mut fight: Option<&mut Fight>) {
        for seat in rivalry::firing_order(self.world, inputs, self.now) {
            let hunter = Id::of_seat(seat);
            let fired = gun::fire(self.world, hunter, seat.input(inputs).pointer(), self.now, self.cues);
            let Some(sights) = fired.and_then(|_| self.world.get(hunter)) else { continue };
            let aim = sights::true_aim(self.world, sights, self.rules.assist.0);
            match (sights::mark_at(self.world, aim), fight.as_deref_mut()) {
                (mark @ (Mark::Incoming | Mark::Targets), _) => self.pepper(hunter, aim, mark),
                (Mark::WeakPoint, Some(fight)) => self.wound(fight, hunter, aim),
                _ if rivalry::is_late(self.world, seat, aim, self.now) => {
                    self.cues.push(Cue::Late(aim, Peg::of(self.world, hunter)));
                }
                (Mark::Spared(id), _) => self.offend(hunter, id, aim),
                (Mark::Cover, _) => self.lose_bullet(hunter, aim, Loss::Cover),
                (Mark::Nothing, _) => self.lose_bullet(hunter, aim, Loss::Miss),
                (Mark::Armour, Some(fight)) if fight.is_ready(self.now) => {
                    self.ledger.counts.add(Count::Glances, 1);
                    self.waste(hunter, Cue::Glanced(aim));
                }
                (Mark::Afterimage, _) => self.waste(hunter, Cue::Dodged(aim)),
                _ => {}
            }
        }
    }

    /// Unlike in Classic, a shot takes every target that is under it.
    fn pepper(&mut self, hunter: Id, aim: Vec2, mark: Mark) {
        let under = self.world.select::<Target<(&Body, Satisfies<&Incoming>)>>(|(body, is_incoming)| {
            covers(body, aim) && (is_incoming || mark == Mark::Targets)
        });
        let falls = |&id: &Id| self.world.get::<Health>(id).is_some_and(|health| health.left == 1);
        let bagged = under.clone().filter(falls).count() as u32;
        if bagged > 1 && self.bag.is_some() {
            self.ledger.counts.add(Count::Pairs, 1);
            self.cues.push(Cue::Paired { at: aim, birds: bagged });
        }
        // A shot at a chain that is still bursting adds to it.
        if under.clone().any(|id| self.world.has::<Bursts>(id)) && self.world.count::<Fused>() == 0 {
            self.ledger.chain = 0;
        }
        // The last first, so that a leader who falls with its last follower scatters nobody.
        for id in under.oldest_first().rev() {
            self.hit(hunter, id, bagged.min(BEST_SHOT));
        }
    }

    pub fn burn_fuses(&mut self) {
        let now = self.now;
        for id in self.world.select::<&Fused>(|fused| fused.due <= now) {
            if let Some(fused) = self.world.remove::<Fused>(id).filter(|_| self.world.has::<Flying>(id)) {
                self.hit(fused.hunter, id, CHAINED);
            }
        }
    }

    fn hit(&mut self, hunter: Id, id: Id, factor: u32) {
        let Some(body @ Body { at, .. }) = self.world.get(id) else { return };
        if health::strike(self.world, id, 1, self.now) == Blow::Killed {
            return self.bag(hunter, id, body, factor);
        }
        rivalry::claim(self.world, hunter, body, 0, self.now);
        if let Some(Helmet(bare)) = self.world.remove(id) {
            self.world.insert(id, (bare,));
            startle(self.world, id, ((CEILING + FLOOR) / 2.0 - at.y).signum() * 0.12);
            self.cues.push(Cue::Unhelmed(at));
        } else {
            self.cues.push(Cue::Heard("ping", at));
        }
    }

    fn bag(&mut self, hunter: Id, id: Id, body: Body, factor: u32) {
        let (at, by) = (body.at, Peg::of(self.world, hunter));
        let worth = self.world.get(id).filter(|_| self.bag.is_some()).map_or(0, |Points(points)| points.0);
        let (points, streak) = self.credit(hunter, worth * factor);
        rivalry::claim(self.world, hunter, body, points, self.now);
        if let Some(breaks) = self.world.get::<Breaks>(id) {
            self.world.insert(id, (Lifetime::new(GRACE),));
            self.cues.push(Cue::Broke { at, breaks, points, streak, by });
        } else {
            let colour = self.world.get::<Plumage>(id).map_or(palette::WHITE, |plumage| plumage.colour);
            self.cues.push(Cue::Hit { at, colour, points, streak, by });
        }
        if let Some(bag) = &mut self.bag {
            bag.hit += 1;
            self.cues.extend((bag.hit == bag.quota).then_some(Cue::QuotaMet));
        }
        self.set_off(hunter, id, at);
        gun::knock_down(self.world, id, self.now);
    }

    /// Whatever else a target does as it falls.
    fn set_off(&mut self, hunter: Id, id: Id, at: Vec2) {
        if let Some(Bursts(reach)) = self.world.get(id) {
            self.ledger.chain += 1;
            self.ledger.counts.raise(Count::LongestChain, self.ledger.chain);
            let reach = reach.0;
            let is_caught = |(body, is_fused): (&Body, bool)| !is_fused && body.at.distance(at) <= reach;
            for neighbour in self.world.select::<Target<(&Body, Satisfies<&Fused>)>>(is_caught) {
                self.world.insert(neighbour, (Fused { due: self.now + FUSE_TICKS, hunter },));
            }
            self.cues.push(Cue::Burst { at });
        }
        if self.world.has::<Reloads>(id) {
            self.ledger.counts.add(Count::Reloads, 1);
            gun::reload(self.world, hunter, self.cues);
        }
        if let Some(Flares(time)) = self.world.get(id) {
            self.ledger.counts.add(Count::Flares, 1);
            self.sky.light_up(self.now + self.level.ticks(time.0));
        }
        let followers = self.world.select::<(&Parent, &Scatters, &Flying)>(|(parent, ..)| parent.0 == id);
        self.cues.extend(followers.clone().next().map(|_| Cue::Scattered(at)));
        for follower in followers {
            let aside = self.world.get::<Body>(follower).map_or(0.0, |body| body.at.y - at.y);
            startle(self.world, follower, (aside / 70.0).clamp(-0.7, 0.4));
        }
    }

    /// Counts a hit that is `worth` so much before the streak multiplies it. Returns its points and the streak.
    pub fn credit(&mut self, hunter: Id, worth: u32) -> (u32, u32) {
        let peg = Peg::of(self.world, hunter);
        let Some(record) = self.world.get_mut::<&mut Hunter>(hunter) else { return (0, 1) };
        let before = self.rules.multiplier(record.streak);
        record.count_hit(worth * before, self.now);
        let after = self.rules.multiplier(record.streak);
        self.cues.extend((after > before).then_some(Cue::Multiplied(after, peg)));
        let streak = record.streak;
        // Several hunters share the birds, so their streaks count together.
        let streaks = self.world.query_mut::<&Hunter>().into_iter().map(|hunter| hunter.streak);
        self.ledger.counts.raise(Count::LongestStreak, streaks.fold(0, u32::saturating_add));
        self.tally.add(worth * before);
        (worth * before, streak)
    }

    fn wound(&mut self, fight: &mut Fight, hunter: Id, aim: Vec2) {
        let open = self.world.query_mut::<With<&Body, &Open>>().into_iter().next().copied();
        if fight.hurt(self.world, self.level, self.now, self.cues) {
            let (points, streak) = self.credit(hunter, self.rules.bonus.a_wound.0);
            open.into_iter().for_each(|body| rivalry::claim(self.world, hunter, body, points, self.now));
            self.cues.push(Cue::Wounded { at: aim, points, streak, by: Peg::of(self.world, hunter) });
        }
    }

    /// A shot that ends a streak, but was too hard to avoid to cost a bullet.
    fn waste(&mut self, hunter: Id, cue: Cue) {
        if let Some(record) = self.world.get_mut::<&mut Hunter>(hunter) {
            record.streak = 0;
        }
        self.cues.push(cue);
    }

    fn offend(&mut self, hunter: Id, id: Id, aim: Vec2) {
        let last = self.world.get::<Cross>(id);
        if last.is_some_and(|cross| self.now - cross.since < GRACE) {
            return;
        }
        if let Some(Spared(cross)) = self.world.get(id) {
            self.world.insert(id, (cross, Cross { since: self.now }));
        }
        if last.is_none() {
            startle(self.world, id, 0.0);
        }
        self.lose_bullet(hunter, aim, Loss::Spared);
    }

    pub fn lose_bullet(&mut self, hunter: Id, at: Vec2, loss: Loss) {
        self.ledger.counts.add(Count::BulletsLost, 1);
        gun::lose_bullet(self.world, hunter, at, loss, self.tally, self.now, self.cues);
    }
}

/// It hurries on, with whatever it tows, and drops by `slope` for each unit that it goes.
fn startle(world: &mut World, id: Id, slope: f32) {
    let Some(duck) = world.get_mut::<&mut Duck>(id) else { return };
    duck.cruise = vec2(duck.cruise.x, duck.cruise.y + duck.cruise.x.abs() * slope) * PANIC;
    let cruise = duck.cruise;
    parent::steer(world, id, cruise);
}
