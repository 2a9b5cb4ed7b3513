//! The four power-ups: buying them, their timers, and the fireball's flames.

use super::components::Mob;
use super::grid::TILE;
use super::orders::Refusal;
use super::rounds::Phase;
use super::{Cue, TowerLine};
use crate::sim::{Body, Checksum, Tick, Vec2, ticks};
use serde::{Deserialize, Serialize};

pub const DURATION: Tick = ticks(5.0);
/// The fireball's fall, and then the time between licks of its flames.
pub const FIRE_BEAT: Tick = ticks(0.25);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Power {
    Slow,
    Double,
    Fireball,
    Rapid,
}

impl Power {
    pub const ALL: [Self; 4] = [Self::Slow, Self::Double, Self::Fireball, Self::Rapid];
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Powers {
    /// When each wears off, and when it can be bought again.
    ends: [Tick; 4],
    ready: [Tick; 4],
    /// Where the last fireball was aimed.
    pub fire: Vec2,
}

impl Powers {
    pub fn ticks_left(&self, power: Power, now: Tick) -> Tick {
        self.ends[power as usize].saturating_sub(now)
    }

    pub fn ticks_until_ready(&self, power: Power, now: Tick) -> Tick {
        self.ready[power as usize].saturating_sub(now)
    }

    pub fn add_to(&self, sum: &mut Checksum) {
        self.ends.iter().chain(&self.ready).for_each(|&tick| _ = sum.whole(tick));
        sum.point(self.fire);
    }
}

impl TowerLine {
    pub(super) fn is_on(&self, power: Power) -> bool {
        self.powers.ticks_left(power, self.now) > 0
    }

    /// The factor on all money earned.
    pub(super) fn earnings(&self) -> u32 {
        if self.is_on(Power::Double) { 2 } else { 1 }
    }
}

/// What `power` costs, if it can be bought now.
pub fn quote(game: &TowerLine, power: Power) -> Result<u32, Refusal> {
    if game.round.phase != Phase::Attack {
        Err(Refusal::BetweenRounds)
    } else if game.powers.ticks_until_ready(power, game.now) > 0 {
        Err(Refusal::NotReady)
    } else {
        game.afford(game.tuning.offer(power).price.0)
    }
}

pub fn buy(game: &mut TowerLine, power: Power, at: Vec2, cues: &mut Vec<Cue>) -> Result<(), Refusal> {
    game.money -= quote(game, power)?;
    let ends = game.now.saturating_add(DURATION);
    game.powers.ends[power as usize] = ends;
    game.powers.ready[power as usize] = ends.saturating_add(game.tuning.offer(power).cooldown.ticks());
    if power == Power::Fireball {
        game.powers.fire = at;
    }
    cues.push(Cue::PowerBought { power, at });
    Ok(())
}

/// The other three work through the systems that they change.
pub fn work(game: &mut TowerLine, cues: &mut Vec<Cue>) {
    if game.powers.ends.contains(&game.now) {
        cues.push(Cue::PowerEnded);
    }
    if game.powers.ready.contains(&game.now) {
        cues.push(Cue::PowerReady);
    }
    let age = DURATION.saturating_sub(game.powers.ticks_left(Power::Fireball, game.now));
    if (FIRE_BEAT..DURATION).contains(&age) && age.is_multiple_of(FIRE_BEAT) {
        burn(game, age == FIRE_BEAT, cues);
    }
}

/// Fire ignores armour.
fn burn(game: &mut TowerLine, impact: bool, cues: &mut Vec<Cue>) {
    let (at, radius) = (game.powers.fire, game.tuning.fire_radius.0 * TILE);
    let power = if impact { game.tuning.fire_impact } else { game.tuning.fire_burn };
    for (body, mob) in game.world.query_mut::<(&Body, &mut Mob)>() {
        if body.at.distance(at) <= radius {
            mob.hurt((power.0 as f32 * game.round.toughness) as u32, 0, game.now);
        }
    }
    cues.push(if impact { Cue::FireballLanded(at) } else { Cue::Burned(at) });
}
