//! The four power-ups: buying them, their timers, and what they do while they last.

use super::choices::Power;
use super::components::World;
use super::cues::Cue;
use super::grid::TILE;
use super::purse::Purse;
use super::refusal::Refusal;
use super::round::Round;
use super::shots;
use super::tuning::Tuning;
use coinop::sim::{Tick, Whole, ticks};
use coinop::{Checksum, Vec2};
use serde::{Deserialize, Serialize};

pub const DURATION: Tick = ticks(5.0);
/// The fireball's fall, and then the time between licks of its flames.
pub const FIRE_BEAT: Tick = ticks(0.25);

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Powers {
    /// When each wears off, and when it can be bought again.
    ends: [Tick; Power::ALL.len()],
    ready: [Tick; Power::ALL.len()],
    /// Where the last fireball was aimed.
    pub fire: Vec2,
}

/// What the power-ups that are on do to the other systems.
#[derive(Clone, Copy, Debug)]
pub struct Boosts {
    /// The share of their speed that mobs lose.
    pub slowing: f32,
    /// A factor on every tower's rate.
    pub haste: f32,
    /// A factor on all money earned.
    pub earnings: u32,
}

impl Powers {
    pub fn ticks_left(&self, power: Power, now: Tick) -> Tick {
        self.ends[power as usize].saturating_sub(now)
    }

    pub fn ticks_until_ready(&self, power: Power, now: Tick) -> Tick {
        self.ready[power as usize].saturating_sub(now)
    }

    pub fn is_on(&self, power: Power, now: Tick) -> bool {
        self.ticks_left(power, now) > 0
    }

    /// The ticks since the fireball was thrown, up to [`DURATION`].
    pub fn fire_age(&self, now: Tick) -> Tick {
        DURATION.saturating_sub(self.ticks_left(Power::Fireball, now))
    }

    pub fn boosts(&self, tuning: &Tuning, now: Tick) -> Boosts {
        Boosts {
            slowing: if self.is_on(Power::Slow, now) { tuning.slow_strength.0 } else { 0.0 },
            haste: if self.is_on(Power::Rapid, now) { tuning.rapid_strength.0 } else { 1.0 },
            earnings: if self.is_on(Power::Double, now) { 2 } else { 1 },
        }
    }

    /// What `power` costs, if it can be bought now.
    pub fn quote(
        &self,
        power: Power,
        round: &Round,
        purse: &Purse,
        tuning: &Tuning,
        now: Tick,
    ) -> Result<u32, Refusal> {
        if !round.is_fighting() {
            Err(Refusal::BetweenRounds)
        } else if self.ticks_until_ready(power, now) > 0 {
            Err(Refusal::NotReady)
        } else {
            purse.afford(power.offer(tuning).price.0)
        }
    }

    pub fn switch_on(&mut self, power: Power, at: Vec2, tuning: &Tuning, now: Tick, cues: &mut Vec<Cue>) {
        let ends = now.saturating_add(DURATION);
        self.ends[power as usize] = ends;
        self.ready[power as usize] = ends.saturating_add(power.offer(tuning).cooldown.ticks());
        if power == Power::Fireball {
            self.fire = at;
        }
        cues.push(Cue::PowerBought { power, at });
    }

    pub fn announce(&self, now: Tick, cues: &mut Vec<Cue>) {
        if self.ends.contains(&now) {
            cues.push(Cue::PowerEnded);
        }
        if self.ready.contains(&now) {
            cues.push(Cue::PowerReady);
        }
    }

    /// The fireball lands, and then its flames lick. Fire ignores armour.
    pub fn burn(&self, world: &mut World, toughness: f32, tuning: &Tuning, now: Tick, cues: &mut Vec<Cue>) {
        let age = self.fire_age(now);
        if !(FIRE_BEAT..DURATION).contains(&age) || !age.is_multiple_of(FIRE_BEAT) {
            return;
        }
        let is_landing = age == FIRE_BEAT;
        let Whole(power) = if is_landing { tuning.fire_impact } else { tuning.fire_burn };
        let radius = tuning.fire_radius.0 * TILE;
        shots::scorch(world, self.fire, radius, (power as f32 * toughness) as u32, now, cues);
        cues.push(if is_landing { Cue::FireballLanded(self.fire) } else { Cue::Burned(self.fire) });
    }

    pub fn add_to(&self, sum: &mut Checksum) {
        self.ends.iter().chain(&self.ready).for_each(|&tick| _ = sum.whole(tick));
        sum.point(self.fire);
    }
}
