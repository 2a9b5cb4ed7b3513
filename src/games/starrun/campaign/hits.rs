//! What the ships' shots and nukes hit, and what a kill earns.

use super::super::components::{Armour, Blast, Bolt, Salvage, Ship, Shot, Target, World};
use super::super::cues::Cue;
use super::super::{nukes, salvage, tally};
use super::arms::RANGE;
use super::components::{
    Anchored, Beam, Bursts, Capsule, Omen, Pierces, Shutters, Squad, Stands, Wards, WeakPoint,
};
use super::context::Field;
use super::fight::Fight;
use super::ledger::Count;
use super::terrain::CELL;
use coinop::ecs::boss::Limb;
use coinop::ecs::health::{self, Blow};
use coinop::ecs::{Damage, Hit, Id, Kind};
use coinop::sim::{Body, Seat, Tick};
use coinop::{CANVAS, Input, Vec2, vec2};

/// A kill this near to the ship scores double.
pub const CLOSE_REACH: f32 = 80.0;
/// A shot that does this much damage goes through shutters and wards.
const STRONG_DAMAGE: u32 = 10;
const DIGGING_EDGES: [Vec2; 4] = [vec2(-14.0, 0.0), Vec2::ZERO, vec2(0.0, -4.0), vec2(0.0, 4.0)];
const MOST_CAPSULES: usize = 24;
/// Far enough apart for a ship to take one and leave the other.
const CAPSULE_GAP: f32 = 56.0;

/// Where the warden is that shields `target`.
pub fn warden_of(world: &World, target: Id) -> Option<Body> {
    let at = world.get::<Body>(target).filter(|_| !world.has::<Wards>(target))?.at;
    let mut wardens = world.query::<(&Body, &Wards, &Target)>();
    wardens.iter().find(|(body, Wards(radius), _)| body.at.distance(at) < radius.0).map(|(body, ..)| *body)
}

/// Whether plain bullets glance off it just now.
pub fn is_guarded(world: &World, target: Id, now: Tick) -> bool {
    world.get::<Shutters>(target).is_some_and(|shutters| !shutters.is_open(now))
        || warden_of(world, target).is_some()
}

impl Field<'_> {
    pub fn land_shots(&mut self, mut fight: Option<&mut Fight>) {
        for shot in self.world.select::<&Shot>(|_| true) {
            let Some(body) = self.world.get::<Body>(shot) else { continue };
            let world = &*self.world;
            let hits = [
                world.first_hit::<Target>(&body),
                world.first_hit::<Armour>(&body),
                world.first_hit::<Limb>(&body),
            ];
            let hit = hits.into_iter().flatten().min_by(|a, b| a.when.total_cmp(&b.when));
            let nose = body.at + Vec2::X * (body.size.x / 2.0).min(6.0);
            // Its edges and its tail dig too, or a ship could touch a block that its shots can't.
            let is_digging = DIGGING_EDGES.iter().find(|edge| self.terrain.is_soft(nose + **edge));
            if hit.is_none() && is_digging.is_none() && !self.terrain.is_rock(nose) {
                continue;
            }
            let (seat, damage) =
                (world.get(shot).map_or(Seat::FIRST, |Shot(seat)| seat), Damage::of(world, shot));
            let (blast, pierces) = (world.get::<Blast>(shot), world.has::<Pierces>(shot));
            let has_killed = match hit {
                Some(Hit { id, .. }) => self.strike(id, damage, seat, fight.as_deref_mut()),
                None => self.chip(nose + is_digging.unwrap_or(&Vec2::ZERO)),
            };
            if !(has_killed && pierces) {
                self.world.despawn(shot);
            }
            if let Some(Blast(radius)) = blast {
                self.blast(nose, radius.0, seat);
            }
        }
    }

    /// A shot digs two cells, so that the tunnel has room for a ship. It never counts as a kill.
    fn chip(&mut self, at: Vec2) -> bool {
        if !self.terrain.is_soft(at) {
            self.cues.push(Cue::Chipped(at));
        } else if at.x < CANVAS.x - CELL {
            [-0.5, 0.5].into_iter().for_each(|side| self.dig(at + Vec2::Y * side * CELL));
        }
        false
    }

    fn dig(&mut self, at: Vec2) {
        if let Some(centre) = self.terrain.dig(at) {
            self.ledger.counts.add(Count::BlocksDug, 1);
            self.cues.push(Cue::Dug(centre));
        }
    }

    fn blast(&mut self, centre: Vec2, radius: f32, seat: Seat) {
        self.cues.push(Cue::Blasted { at: centre, radius });
        let cells = (radius / CELL) as i32;
        let offsets =
            (-cells..=cells).flat_map(|x| (-cells..=cells).map(move |y| vec2(x as f32, y as f32) * CELL));
        offsets.filter(|offset| offset.length() <= radius).for_each(|offset| self.dig(centre + offset));
        for target in
            self.world.select::<(&Body, &Target)>(|(body, _)| body.bounds().distance_to(centre) <= radius)
        {
            self.strike(target, 1, seat, None);
        }
    }

    /// Returns whether that destroyed it.
    pub fn strike(&mut self, id: Id, damage: u32, seat: Seat, fight: Option<&mut Fight>) -> bool {
        let Some(Body { at, size, .. }) = self.world.get(id) else { return false };
        let nose = at - Vec2::X * size.x / 2.0;
        if let (Some(WeakPoint(points)), Some(fight)) = (self.world.get(id), fight) {
            // It takes twice the hits from two ships, and is worth no more for that.
            let ships = self.ships();
            let dealt = fight.hurt(damage, ships, self.now);
            self.tally.credit(seat, dealt * points.0 / ships);
            self.cues.push(if dealt > 0 { Cue::CoreHit(nose) } else { Cue::Chipped(nose) });
            return false;
        }
        let is_guarded = damage < STRONG_DAMAGE && is_guarded(self.world, id, self.now);
        let blow = if is_guarded { Blow::Ignored } else { health::strike(self.world, id, damage, self.now) };
        match blow {
            Blow::Ignored | Blow::Shielded => self.cues.push(Cue::Deflected(nose)),
            Blow::Wounded => {
                self.cues.push(Cue::Dented { at, nose, debris: self.world.get(id).unwrap_or_default() })
            }
            Blow::Killed => self.shoot_down(id, at, seat),
        }
        blow == Blow::Killed
    }

    fn shoot_down(&mut self, id: Id, at: Vec2, seat: Seat) {
        let world = &*self.world;
        let (spoils, squad, bursts) =
            (world.get::<Salvage>(id), world.get::<Squad>(id), world.get::<Bursts>(id));
        let is_close =
            world.get::<Body>(Id::of_seat(seat)).is_some_and(|ship| ship.at.distance(at) < CLOSE_REACH);
        let is_formation = !world.has::<Anchored>(id);
        self.destroy(id, seat, is_close);
        if let Some(spoils) = spoils {
            let points = salvage::earn(self.world, seat, spoils, at, self.tuning, self.random, self.cues);
            self.tally.credit(seat, points);
        }
        if let Some(Bursts(volley)) = bursts {
            self.loose(&volley, 0, false, at, Vec2::NEG_X);
            self.cues.push(Cue::Heard(if volley.count.0 > 3 { "burst" } else { "split" }, at));
        }
        if squad
            .is_some_and(|squad| self.world.query_mut::<&Squad>().into_iter().all(|other| *other != squad))
        {
            let has_second = self.ships() > 1 && self.random.chance(self.tuning.pair().second_capsule.0);
            drop_capsules(self.world, self.script.capsule, at, 1 + usize::from(has_second));
            if is_formation {
                self.count_wipe(at);
            }
        }
    }

    fn ships(&self) -> u32 {
        self.world.count::<Ship>().max(1) as u32
    }

    fn count_wipe(&mut self, at: Vec2) {
        let before = self.ledger.multiplier();
        self.ledger.counts.add(Count::Wipes, 1);
        self.ledger.streak = self.ledger.streak.saturating_add(1);
        let multiplier = Some(self.ledger.multiplier()).filter(|&now| now > before);
        self.cues.push(Cue::Wiped { at, multiplier });
    }

    /// Removes a target for its points. What is worth none, such as brood, counts for no feat either.
    fn destroy(&mut self, id: Id, seat: Seat, is_close: bool) {
        let Some(Body { at, .. }) = self.world.get(id) else { return };
        let worth = tally::worth(self.world, id);
        let counts = [(Count::CloseKills, is_close), (Count::GroundKills, self.world.has::<Stands>(id))];
        counts
            .into_iter()
            .filter(|(_, applies)| *applies && worth > 0)
            .for_each(|(count, _)| self.ledger.counts.add(count, 1));
        let points = worth * self.ledger.multiplier() * (1 + u32::from(is_close));
        self.tally.kills += 1;
        self.tally.credit(seat, points);
        let by = (self.world.count::<Ship>() > 1).then_some(seat);
        self.cues.push(Cue::Killed { at, debris: self.world.get(id).unwrap_or_default(), points, by });
        self.world.despawn(id);
    }

    /// A nuke clears the screen, soft rock and all, but only dents a boss. Its kills drop nothing.
    pub fn set_off_nukes(&mut self, inputs: &[Input], fight: Option<&mut Fight>) {
        let Some(seat) = nukes::trigger(self.world, inputs, self.cues) else { return };
        self.terrain.crumble();
        clear_fire(self.world);
        for target in self.world.select::<(&Body, &Target)>(|(body, _)| body.bounds().min.x < CANVAS.x) {
            self.destroy(target, seat, false);
        }
        fight.into_iter().for_each(|fight| _ = fight.hurt(u32::MAX, self.ships(), self.now));
    }
}

pub fn drop_capsules(world: &mut World, kind: Kind, at: Vec2, count: usize) {
    for place in 0..count.min(MOST_CAPSULES.saturating_sub(world.count::<Capsule>())) {
        let aside = (place as f32 - (count - 1) as f32 / 2.0) * CAPSULE_GAP;
        let y = if count > 1 { (at.y + aside).clamp(RANGE.min.y, RANGE.max.y) } else { at.y };
        world.build(kind).at(vec2(at.x.min(CANVAS.x - 10.0), y)).with(Capsule).spawn();
    }
}

pub fn clear_fire(world: &mut World) {
    world.clear::<Bolt>();
    world.clear::<Beam>();
    world.clear::<Omen>();
}
