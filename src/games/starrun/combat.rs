//! What hits what, and what a kill earns.

use super::components::{Armour, Blast, Bolt, Salvage, Ship, Shot, Target, World};
use super::cues::Cue;
use super::salvage;
use super::tally::{self, Defeat, Tally};
use super::tuning::Tuning;
use coinop::ecs::health::{self, Blow};
use coinop::ecs::{Damage, Hit, Id, Invulnerable};
use coinop::sim::{Body, Seat, Tick};
use coinop::{Random, Vec2};

/// What it takes to deal out damage and pay for the kills.
pub struct Combat<'a> {
    pub world: &'a mut World,
    pub tally: &'a mut Tally,
    pub tuning: &'a Tuning,
    pub random: &'a mut Random,
    pub now: Tick,
    pub cues: &'a mut Vec<Cue>,
}

impl Combat<'_> {
    /// Each shot stops at the first thing on its way.
    pub fn land_shots(&mut self) {
        while let Some((shot, hit, at)) = next_impact(self.world) {
            let seat = self.world.get(shot).map_or(Seat::FIRST, |Shot(seat)| seat);
            let (damage, blast) = (Damage::of(self.world, shot), self.world.get(shot));
            self.world.despawn(shot);
            if self.world.has::<Target>(hit) {
                self.strike(hit, damage, seat);
            } else {
                self.cues.push(Cue::Deflected(at));
            }
            if let Some(Blast(radius)) = blast {
                self.blast(at, radius.0, seat);
            }
        }
    }

    /// A bolt or a collision costs a hit. What a ship rams takes one too.
    pub fn hurt_ships(&mut self, players: u32) {
        for seat in Seat::first(players) {
            let id = Id::of_seat(seat);
            let Some(body) = self.world.get(id) else { continue };
            let bolt = self.world.first_hit::<Bolt>(&body);
            let hit = bolt
                .or_else(|| self.world.first_hit::<Target>(&body))
                .or_else(|| self.world.first_hit::<Armour>(&body));
            let Some(Hit { id: hazard, .. }) = hit.filter(|_| health::can_be_hurt(self.world, id, self.now))
            else {
                continue;
            };
            let damage = Damage::of(self.world, hazard);
            if bolt.is_some() {
                self.world.despawn(hazard);
            } else if self.world.has::<Target>(hazard) {
                self.strike(hazard, 1, seat);
            }
            let is_lost = health::strike(self.world, id, damage, self.now) == Blow::Killed;
            self.world.insert(id, (Invulnerable { until: self.now + self.tuning.grace.ticks() },));
            self.cues.push(if is_lost { Cue::ShipLost(seat, body.at) } else { Cue::ShipHit(seat, body.at) });
            if health::all_seats_are_dead(self.world) {
                self.tally.defeat = Some(Defeat::Destroyed);
            }
        }
    }

    /// One hit for every target that the circle touches, from the oldest.
    fn blast(&mut self, centre: Vec2, radius: f32, seat: Seat) {
        self.cues.push(Cue::Blasted { at: centre, radius });
        let is_touched = |body: &Body| body.bounds().distance_to(centre) <= radius;
        for target in self.world.select::<(&Body, &Target)>(|(body, _)| is_touched(body)).oldest_first() {
            self.strike(target, 1, seat);
        }
    }

    fn strike(&mut self, target: Id, damage: u32, seat: Seat) {
        let Some(Body { at, size, .. }) = self.world.get(target) else { return };
        let nose = at - Vec2::X * size.x / 2.0;
        match health::strike(self.world, target, damage, self.now) {
            Blow::Ignored | Blow::Shielded => self.cues.push(Cue::Deflected(nose)),
            Blow::Wounded => {
                self.cues.push(Cue::Dented { at, nose, debris: self.world.get(target).unwrap_or_default() })
            }
            Blow::Killed => {
                let spoils: Salvage = self.world.get(target).unwrap_or_default();
                destroy(self.world, target, seat, self.tally, self.cues);
                let points = salvage::earn(self.world, seat, spoils, at, self.tuning, self.random, self.cues);
                self.tally.credit(seat, points);
            }
        }
    }
}

/// A shot that has stopped, what stopped it, and where.
fn next_impact(world: &World) -> Option<(Id, Id, Vec2)> {
    world.members::<Shot>().iter().find_map(|&shot| {
        let body = world.get(shot)?;
        let hits = [world.first_hit::<Target>(&body), world.first_hit::<Armour>(&body)];
        let Hit { when, id } = hits.into_iter().flatten().min_by(|a, b| a.when.total_cmp(&b.when))?;
        Some((shot, id, body.shown(when) + Vec2::X * body.size.x / 2.0))
    })
}

/// Removes a target for its points, and nothing else.
pub fn destroy(world: &mut World, target: Id, seat: Seat, tally: &mut Tally, cues: &mut Vec<Cue>) {
    let at = world.get::<Body>(target).map_or(Vec2::ZERO, |body| body.at);
    let points = tally::worth(world, target);
    tally.kills += 1;
    tally.credit(seat, points);
    let by = (world.count::<Ship>() > 1).then_some(seat);
    cues.push(Cue::Killed { at, debris: world.get(target).unwrap_or_default(), points, by });
    world.despawn(target);
}
