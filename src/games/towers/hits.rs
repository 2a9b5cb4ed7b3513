//! What one hit does to one mob.

use super::components::{
    AntiAir, Armour, Boss, Chill, Chilled, Condition, Execute, Jam, Pace, Piercing, Shatter, Shove, Spell,
    Strip, Stun, Unearth, Way, World,
};
use super::cues::{Cue, Deed};
use super::grid::TILE;
use coinop::ecs::hecs::Satisfies;
use coinop::ecs::{Health, Id, OnPath, Shield, health};
use coinop::sim::{Body, Real, Tick, Whole, ticks};

/// A factor on the damage to a boss whose weak point is bared. Its armour doesn't count then, either.
const WEAK_POINT: f32 = 2.0;
/// How long a mob shrugs off stuns and shoves after one.
const STEADY: Tick = ticks(3.0);

/// A shot's power and its parts, or a lick of flame.
#[derive(Clone, Copy, Default)]
pub struct Hit {
    power: u32,
    pierces: bool,
    anti_air: Option<AntiAir>,
    strip: Option<Strip>,
    execute: Option<Execute>,
    chill: Option<Chill>,
    stun: Option<Stun>,
    shove: Option<Shove>,
    jam: Option<Jam>,
    shatter: Option<Shatter>,
    pub unearth: Option<Unearth>,
}

/// What came of a [`Hit`].
#[derive(Clone, Copy, Default)]
pub struct Wound {
    /// The health that the mob lost.
    pub dealt: u32,
    /// Whether armour took half of it or more.
    pub glanced: bool,
}

impl Hit {
    /// Fire ignores armour.
    pub fn fire(power: u32) -> Self {
        Self { power, pierces: true, ..Self::default() }
    }

    pub fn of(world: &mut World, shot: Id, power: u32) -> Option<Self> {
        let (pierces, anti_air, strip, execute, chill, stun, shove, jam, shatter, unearth) = world
            .get_mut::<(
                Satisfies<&Piercing>,
                Option<&AntiAir>,
                Option<&Strip>,
                Option<&Execute>,
                Option<&Chill>,
                Option<&Stun>,
                Option<&Shove>,
                Option<&Jam>,
                Option<&Shatter>,
                Option<&Unearth>,
            )>(shot)?;
        Some(Self {
            power,
            pierces,
            anti_air: anti_air.copied(),
            strip: strip.copied(),
            execute: execute.copied(),
            chill: chill.copied(),
            stun: stun.copied(),
            shove: shove.copied(),
            jam: jam.copied(),
            shatter: shatter.copied(),
            unearth: unearth.copied(),
        })
    }

    /// A shield counts hits, however hard they are, and stops all that they do. Any other hit does at least 1.
    pub fn land_on(&self, world: &mut World, mob: Id, now: Tick, cues: &mut Vec<Cue>) -> Option<Wound> {
        type Victim<'a> = (
            &'a Body,
            &'a Health,
            &'a Way,
            &'a Condition,
            Option<&'a Armour>,
            Option<&'a Shield>,
            Satisfies<&'a Boss>,
        );
        let (&Body { at, .. }, &before, way, condition, armour, shield, is_boss) =
            world.get_mut::<Victim>(mob)?;
        if let Some(left @ 1..) = shield.map(|shield| shield.left(now)) {
            let stripped = self.strip.map_or(1, |Strip(Whole(hits))| hits).min(left);
            health::strike(world, mob, stripped, now);
            cues.push(Cue::Did(if stripped == left { Deed::Unshielded } else { Deed::Shielded }, at));
            return None;
        }
        let is_bared = now < condition.bared;
        let anti_air = self.anti_air.filter(|_| way.flies).map_or(1.0, |AntiAir(Real(factor))| factor);
        let factor = anti_air * condition.brittle.at(now) * if is_bared { WEAK_POINT } else { 1.0 };
        let armour = armour.filter(|_| !self.pierces && !is_bared).map_or(0, |&Armour(Whole(armour))| armour);
        // As `f64`, which holds any power exactly.
        let power = (f64::from(self.power) * f64::from(factor)).round() as u32;
        let mut damage = power.saturating_sub(armour).max(1);
        let doomed =
            self.execute.filter(|_| !is_boss).map_or(0.0, |Execute(Real(share))| share) * before.full as f32;
        if damage < before.left && ((before.left - damage) as f32) < doomed {
            damage = before.left;
            cues.push(Cue::Did(Deed::Executed, at));
        }
        health::strike(world, mob, damage, now);
        let dealt = before.left - self.afflict(world, mob, is_boss, now, cues)?;
        Some(Wound { dealt, glanced: armour * 2 >= power })
    }

    /// Returns the health that the mob has left. A boss can be slowed, but not stopped.
    fn afflict(
        &self,
        world: &mut World,
        mob: Id,
        is_boss: bool,
        now: Tick,
        cues: &mut Vec<Cue>,
    ) -> Option<u32> {
        let after = |length: Tick| now.saturating_add(length);
        let (health, body, pace, place, condition, chilled) =
            world
                .get_mut::<(&Health, &Body, &Pace, &mut OnPath, &mut Condition, Option<&mut Chilled>)>(mob)?;
        if let Some(Shatter { factor, time }) = self.shatter {
            condition.brittle = Spell { factor: factor.0, ends: after(time.ticks()) };
        }
        if let Some(Unearth(time)) = self.unearth {
            condition.unearthed = after(time.ticks());
        }
        if let Some(Jam(time)) = self.jam {
            cues.extend((now >= condition.jammed).then_some(Cue::Did(Deed::Jammed, body.at)));
            condition.jammed = after(time.ticks());
        }
        if (self.stun.is_some() || self.shove.is_some()) && !is_boss && now >= condition.steady {
            let felt = 1.0 - pace.grit.0;
            condition.steady = after(STEADY);
            condition.held = after(self.stun.map_or(0, |Stun(Real(time))| ticks(time * felt)));
            if let Some(Shove(Real(tiles))) = self.shove {
                place.distance = (place.distance - tiles * TILE * felt).max(0.0);
                cues.push(Cue::Did(Deed::Shoved, body.at));
            }
        }
        let left = health.left;
        let chill =
            self.chill.map(|chill| Chilled { strength: chill.strength, thaws: after(chill.time.ticks()) });
        match (chill, chilled) {
            (Some(new), Some(old)) if !old.holds(now) || new.strength.0 >= old.strength.0 => *old = new,
            (Some(new), None) => world.insert(mob, (new,)),
            _ => {}
        }
        Some(left)
    }
}
