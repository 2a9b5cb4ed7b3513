//! How each kind of target moves, beyond flying straight, and how it leaves.

use super::super::components::{Duck, Flying, Hunter, World};
use super::super::cues::Cue;
use super::super::field::{BANK, CEILING, FLOOR};
use super::super::tally::Loss;
use super::components::{Afterimage, Incoming, Lobbed, Orbits, Sights, Spared, Stays, Surfaces, Wary};
use super::context::{Field, Level};
use super::ledger::{Count, Ledger};
use coinop::ecs::hecs::With;
use coinop::ecs::{Health, Id, Lifetime};
use coinop::sim::{Body, Tick, seconds, ticks};
use coinop::{CANVAS, TICK_SECONDS, Vec2, heading, vec2};
use std::f32::consts::TAU;

const UNDER_THE_TOP_LINE: f32 = 52.0;
/// No target stays longer, whatever its flight.
const LONGEST_STAY: f32 = 20.0;
/// How large something incoming looks as it sets off and as it lands.
const LOOM: [f32; 2] = [0.85, 1.6];
/// How near sights must be to alarm a wary bird, and how it jinks.
const ALARM_REACH: f32 = 52.0;
const JINK_TICKS: Tick = ticks(0.22);
const JINK_SPEED: f32 = 300.0;
const AFTERIMAGE_TICKS: Tick = ticks(0.6);
const WINDED_PACE: f32 = 0.6;

pub fn arc(world: &mut World, level: Level) {
    for (body, Lobbed(gravity)) in world.query_mut::<With<(&mut Body, &Lobbed), &Flying>>() {
        body.velocity.y += gravity.0 * level.pace * level.pace * TICK_SECONDS;
    }
}

/// How far a wheel and its riders have turned, `time` seconds into the run.
pub fn orbit_angle(orbits: &Orbits, pace: f32, time: f32) -> f32 {
    (time * pace / orbits.seconds.0).fract() * TAU
}

pub fn orbit(world: &mut World, level: Level, now: Tick) {
    for (body, duck, orbits) in world.query_mut::<With<(&mut Body, &Duck, &Orbits), &Flying>>() {
        let spoke =
            heading(orbit_angle(orbits, level.pace, seconds(now))).rotate(duck.cruise.normalize_or_zero());
        body.at = orbits.hub.unwrap_or_default() + spoke * orbits.radius.0;
        if now == duck.launched {
            body.teleport(body.at);
        }
    }
}

/// Of a target's stay, in ticks and as a share.
pub fn time_left(duck: &Duck, stays: Option<&Stays>, pace: f32, now: Tick) -> (Tick, f32) {
    let stay = ticks(stays.map_or(LONGEST_STAY, |stays| stays.0.0.min(LONGEST_STAY)) / pace).max(1);
    let left = stay.saturating_sub(now.saturating_sub(duck.launched));
    (left, left as f32 / stay as f32)
}

/// Whatever is incoming grows as it nears.
pub fn loom(world: &mut World, level: Level, now: Tick) {
    for (body, duck, stays) in world.query_mut::<With<(&mut Body, &mut Duck, &Stays), (&Incoming, &Flying)>>()
    {
        let (_, left) = time_left(duck, Some(stays), level.pace, now);
        let scale = level.scale * (LOOM[1] + (LOOM[0] - LOOM[1]) * left);
        body.size *= scale / duck.scale;
        duck.scale = scale;
    }
}

impl Wary {
    /// For how many more ticks it is sure to hold its course.
    pub fn steady_for(&self, pace: f32, now: Tick) -> Tick {
        let watched = self.watched.map_or(0, |watched| now.saturating_sub(watched));
        let is_jinking = self.jinked.is_some_and(|jinked| now.saturating_sub(jinked) <= JINK_TICKS);
        if is_jinking {
            0
        } else {
            self.winded_for(pace, now).max(ticks(self.nerve.0 / pace).saturating_sub(watched))
        }
    }

    /// For how many more ticks it can't jink. During a jink, none.
    pub fn winded_for(&self, pace: f32, now: Tick) -> Tick {
        let since = self.jinked.map(|jinked| now.saturating_sub(jinked)).filter(|&since| since >= JINK_TICKS);
        since.map_or(0, |since| ticks(self.winded.0 / pace).saturating_sub(since - JINK_TICKS))
    }
}

pub fn jink(world: &mut World, ledger: &mut Ledger, level: Level, now: Tick, cues: &mut Vec<Cue>) {
    for id in world.select::<(&Wary, &Flying)>(|_| true) {
        let Some(Body { at, .. }) = world.get(id) else { continue };
        let is_watched =
            world.query_mut::<&Sights>().into_iter().any(|sights| sights.at.distance(at) < ALARM_REACH);
        let Some((body, duck, wary)) = world.get_mut::<(&mut Body, &Duck, &mut Wary)>(id) else { continue };
        if wary.jinked.is_some_and(|jinked| now.saturating_sub(jinked) < JINK_TICKS) {
            continue;
        }
        let is_winded = wary.winded_for(level.pace, now) > 0;
        body.velocity = duck.cruise * if is_winded { WINDED_PACE } else { 1.0 };
        wary.watched = wary.watched.or(Some(now)).filter(|_| is_watched && !is_winded);
        if wary.watched.is_some_and(|watched| now.saturating_sub(watched) >= level.ticks(wary.nerve.0)) {
            let afterimage = (*body, Afterimage(id), Lifetime::new(AFTERIMAGE_TICKS));
            // Towards the open sky.
            body.velocity.y = JINK_SPEED * ((CEILING + FLOOR) / 2.0 - at.y).signum();
            wary.jinked = Some(now);
            wary.watched = None;
            world.spawn(afterimage);
            ledger.counts.add(Count::Jinks, 1);
            cues.push(Cue::Heard("jink", at));
        }
    }
}

fn has_left(body: &Body) -> bool {
    let (out, towards) = (body.size / 2.0 + 12.0, body.velocity);
    (body.at.x < -out.x && towards.x < 0.0)
        || (body.at.x > CANVAS.x + out.x && towards.x > 0.0)
        || (body.at.y < -out.y && towards.y < 0.0)
        || (body.at.y > BANK - 20.0 && towards.y > 0.0)
}

impl Field<'_> {
    /// Removes what has got away, and lands what was incoming.
    pub fn let_go(&mut self) {
        let (pace, now) = (self.level.pace, self.now);
        type Flier<'a> = With<(&'a Body, &'a Duck, Option<&'a Stays>, Option<&'a Incoming>), &'a Flying>;
        let gone = self.world.select::<Flier>(|(body, duck, stays, incoming)| {
            time_left(duck, stays, pace, now).0 == 0 || (incoming.is_none() && has_left(body))
        });
        for id in gone {
            let Some(Body { at, .. }) = self.world.get(id) else { continue };
            match self.world.get(id) {
                Some(Incoming::Thief) => self.strike(at, Loss::Theft),
                Some(Incoming::Missile) => self.strike(at, Loss::Blow),
                None if self.world.has::<Spared>(id) => {}
                None => self
                    .cues
                    .extend(self.bag.is_some().then_some(Cue::Escaped(at.max(Vec2::Y * UNDER_THE_TOP_LINE)))),
            }
            if self.world.has::<Surfaces>(id) || at.y > BANK - 20.0 {
                self.cues.push(Cue::Splashed(vec2(at.x, (at.y + 12.0).min(BANK - 14.0))));
            }
            if let Some(bag) = self.bag.as_mut().filter(|_| !self.world.has::<Spared>(id)) {
                bag.escaped += 1;
            }
            self.world.despawn(id);
        }
    }

    /// Takes a bullet from whoever has most, and among those from whoever leads.
    pub fn strike(&mut self, at: Vec2, loss: Loss) {
        let hunters = self.world.query_mut::<(&Id, &Health, &Hunter)>().into_iter();
        let richest = hunters
            .map(|(&id, bullets, hunter)| (bullets.left, hunter.points, id))
            .max()
            .filter(|(left, ..)| *left > 0);
        if let Some((.., hunter)) = richest {
            self.ledger.counts.add(Count::Blows, 1);
            self.lose_bullet(hunter, at.clamp(Vec2::ZERO, CANVAS), loss);
        }
    }
}
