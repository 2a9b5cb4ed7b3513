//! What hurts a ship, what a hit costs, and what a near miss pays.

use super::super::components::{Armour, Bolt, Breaches, Target, World};
use super::super::cues::Cue;
use super::super::foes;
use super::super::rescue::RETURN_GRACE;
use super::super::tally::Defeat;
use super::arms::RANGE;
use super::components::{Beam, Grazed};
use super::context::Field;
use super::ledger::{Cause, Count};
use super::loadout::Loadout;
use coinop::ecs::boss::Limb;
use coinop::ecs::health::{self, Blow};
use coinop::ecs::hecs::{With, Without};
use coinop::ecs::{Health, Id, Invulnerable};
use coinop::sim::{Body, Seat, Tick};

/// A wall that hurts a ship throws it this far clear, so that it doesn't sit there and get hurt again.
const REBOUND: f32 = 12.0;
pub const GRAZE_REACH: f32 = 15.0;

impl Field<'_> {
    /// Walls stop a ship even while nothing is `dangerous`.
    pub fn hurt_ships(&mut self, players: u32, is_dangerous: bool) {
        for seat in Seat::first(players) {
            let id = Id::of_seat(seat);
            let Some(body) = self.world.get::<Body>(id) else { continue };
            let is_exposed = is_dangerous && health::can_be_hurt(self.world, id, self.now);
            if self.terrain.touches(body.at, body.size) {
                let room = Body { size: body.size + f32::from(is_exposed) * REBOUND, ..body };
                let place = self.terrain.way_out(&room, |at| RANGE.contains(at));
                self.world
                    .get_mut::<&mut Body>(id)
                    .into_iter()
                    .zip(place)
                    .for_each(|(body, at)| body.teleport(at));
                if is_exposed {
                    self.ledger.counts.add(Count::Scrapes, 1);
                    self.cues.push(Cue::Heard("scrape", body.at));
                    self.hurt(seat, Cause::Wall);
                }
            } else if is_exposed && let Some(cause) = self.collide(&body, seat) {
                self.hurt(seat, cause);
            }
        }
    }

    /// A near miss pays, once for each bolt. A ship that can't be hurt risks nothing, so it earns nothing.
    pub fn graze(&mut self, players: u32) {
        for seat in Seat::first(players) {
            let id = Id::of_seat(seat);
            let ship = self.world.get::<Body>(id).filter(|_| health::can_be_hurt(self.world, id, self.now));
            let Some(Body { at, .. }) = ship else { continue };
            let is_past = |bolt: &Body| {
                bolt.at.distance_squared(at) < GRAZE_REACH * GRAZE_REACH
                    && bolt.velocity.dot(bolt.at - at) > 0.0
            };
            for bolt in self.world.select::<Without<With<&Body, &Bolt>, &Grazed>>(is_past) {
                self.world.insert(bolt, (Grazed,));
                self.ledger.counts.add(Count::Grazes, 1);
                self.tally.credit(seat, self.rules.bonus.a_graze.0);
                self.cues.push(Cue::Grazed(at));
            }
        }
    }

    /// A bolt is used up, and a target takes a hit too.
    fn collide(&mut self, ship: &Body, seat: Seat) -> Option<Cause> {
        let (world, now) = (&mut *self.world, self.now);
        let touches = |body: &Body| body.size.y > 0.0 && ship.sweep(body).is_some();
        if let Some(bolt) = world.first_hit::<Bolt>(ship) {
            world.despawn(bolt.id);
            Some(Cause::Shot)
        } else if let Some(target) = world.first_hit::<Target>(ship) {
            self.strike(target.id, 1, seat, None);
            Some(Cause::Collision)
        } else if world.query_mut::<With<&Body, &Limb>>().into_iter().any(touches) {
            Some(Cause::Collision)
        } else if world.first_hit::<Armour>(ship).is_some() {
            Some(Cause::Gate)
        } else {
            let mut beams = world.query_mut::<(&Body, &Beam)>().into_iter();
            beams.any(|(body, beam)| now >= beam.burns && touches(body)).then_some(Cause::Beam)
        }
    }

    /// The shield takes it whole. Otherwise it costs hull, the newest step of power and a step of the multiplier.
    fn hurt(&mut self, seat: Seat, cause: Cause) {
        let id = Id::of_seat(seat);
        let Some((&Body { at, .. }, loadout)) = self.world.get_mut::<(&Body, &mut Loadout)>(id) else {
            return;
        };
        if loadout.shield > 0 {
            loadout.shield -= 1;
            self.cues.push(Cue::Shielded(seat, at));
        } else {
            let lost = loadout.lose_newest();
            self.ledger.lose_a_step();
            self.ledger.cause = cause;
            self.ledger.counts.add(Count::HitsTaken, 1);
            if health::strike(self.world, id, 1, self.now) == Blow::Killed {
                self.cues.push(Cue::ShipLost(seat, at));
            } else {
                self.cues.push(Cue::ShipHit(seat, at));
                self.cues.extend(lost.map(|power| Cue::PoweredDown(power.loss(), at)));
            }
        }
        self.world.insert(id, (Invulnerable { until: self.now + self.tuning.grace.ticks() },));
        if health::all_seats_are_dead(self.world) {
            self.tally.defeat = Some(Defeat::Destroyed);
        }
    }

    /// A strong asteroid that gets through costs every ship a hit, and not the run as in Classic.
    pub fn watch_left_edge(&mut self, players: u32) {
        let Some(breach) = foes::watch_left_edge(self.world, self.tuning, self.now, self.cues) else {
            return;
        };
        self.world.retain::<With<&Body, &Breaches>>(|body| *body != breach);
        for seat in Seat::first(players) {
            if health::can_be_hurt(self.world, Id::of_seat(seat), self.now) {
                self.hurt(seat, Cause::Breach);
            }
        }
    }
}

/// Mends a hit of each ship that is `wanted`, which brings one that was lost back.
pub fn mend(world: &mut World, now: Tick, wanted: impl Fn(&Health) -> bool) {
    for (hull, grace) in world.query_mut::<With<(&mut Health, &mut Invulnerable), &Seat>>() {
        if hull.is_dead() {
            grace.until = now + RETURN_GRACE;
        }
        hull.left = hull.full.min(hull.left.saturating_add(wanted(hull).into()));
    }
}
