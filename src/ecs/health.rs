//! Taking damage, and what keeps it off.

use super::{Id, World};
use crate::sim::{Seat, Seconds, Tick, Whole};
use serde::{Deserialize, Serialize};

/// How much damage an entity can take. A kind gives it as a number: `"health": 3`.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Health {
    /// It is dead at 0.
    pub left: u32,
    /// What it had unhurt.
    pub full: u32,
    /// When it last lost some.
    pub struck: Option<Tick>,
}

impl Health {
    /// Unhurt.
    pub fn new(full: u32) -> Self {
        Self { left: full, full, struck: None }
    }

    /// Takes up to `damage` off it, and returns how much that was.
    pub fn hurt(&mut self, damage: u32, now: Tick) -> u32 {
        let lost = damage.min(self.left);
        self.left -= lost;
        self.struck = Some(now);
        lost
    }

    /// Whether none is left.
    pub fn is_dead(&self) -> bool {
        self.left == 0
    }

    /// 0 when it is whole, and 1 when any hit would kill it: the amount for [`damage`](crate::SpriteMut::damage).
    pub fn wear(&self) -> f32 {
        self.full.saturating_sub(self.left) as f32 / self.full.saturating_sub(1).max(1) as f32
    }
}

impl<const MIN: u32, const MAX: u32> From<Whole<MIN, MAX>> for Health {
    fn from(Whole(full): Whole<MIN, MAX>) -> Self {
        Self::new(full)
    }
}

/// How much a shot takes off what it hits: `"damage": 2`.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Damage(pub Whole<0, 1_000_000>);

impl Damage {
    /// The damage that the entity does. With no such component, it is 1.
    pub fn of<C>(world: &World<C>, id: Id) -> u32 {
        world.get(id).map_or(1, |Self(Whole(damage))| damage)
    }
}

/// Takes damage before [`Health`] does, and comes back whole if it is left alone:
/// `"shield": { "hits": 2, "recharge": 3 }`.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Shield {
    /// How much it takes.
    pub hits: Whole<1, 1000>,
    /// How long after the last hit it is whole again.
    pub recharge: Seconds,
    #[serde(default)]
    spent: Whole<0, 1000>,
    #[serde(default)]
    struck: Tick,
}

impl Shield {
    /// How much more it can take.
    pub fn left(&self, now: Tick) -> u32 {
        let has_recharged = now.saturating_sub(self.struck) >= self.recharge.ticks();
        if has_recharged { self.hits.0 } else { self.hits.0.saturating_sub(self.spent.0) }
    }

    /// Returns the damage that gets through.
    fn absorb(&mut self, damage: u32, now: Tick) -> u32 {
        let left = self.left(now);
        let taken = damage.min(left);
        self.spent = Whole(self.hits.0 - left + taken);
        self.struck = now;
        damage - taken
    }
}

/// Nothing hurts the entity before this tick.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Invulnerable {
    /// The first tick on which it can be hurt.
    pub until: Tick,
}

/// What came of a [`strike`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blow {
    /// It can't be hurt, or not just now.
    Ignored,
    /// Its shield took it all.
    Shielded,
    /// It has health left.
    Wounded,
    /// It has none, and is still there for the caller to deal with.
    Killed,
}

/// Whether the entity is alive, and not [`Invulnerable`] just now.
pub fn can_be_hurt<C>(world: &World<C>, id: Id, now: Tick) -> bool {
    world
        .with::<(&Health, Option<&Invulnerable>), _>(id, |(health, spared)| is_exposed(health, spared, now))
        .unwrap_or(false)
}

fn is_exposed(health: &Health, spared: Option<&Invulnerable>, now: Tick) -> bool {
    !health.is_dead() && spared.is_none_or(|spared| now >= spared.until)
}

/// Whether no entity that a [`Seat`] controls has any health left.
pub fn all_seats_are_dead<C>(world: &World<C>) -> bool {
    world.query::<(&Seat, &Health)>().iter().all(|(_, health)| health.is_dead())
}

/// How far the seats' entities are from their full health, in all.
pub fn lost_by_seats<C>(world: &World<C>) -> u32 {
    world.query::<(&Seat, &Health)>().iter().map(|(_, health)| health.full.saturating_sub(health.left)).sum()
}

/// Deals `damage` to an entity's [`Shield`], and the rest to its [`Health`].
pub fn strike<C>(world: &mut World<C>, id: Id, damage: u32, now: Tick) -> Blow {
    let parts = world.get_mut::<(&mut Health, Option<&Invulnerable>, Option<&mut Shield>)>(id);
    let Some((health, _, shield)) = parts.filter(|(health, spared, _)| is_exposed(health, *spared, now))
    else {
        return Blow::Ignored;
    };
    match shield.map(|shield| shield.absorb(damage, now)) {
        Some(0) => return Blow::Shielded,
        through => health.hurt(through.unwrap_or(damage), now),
    };
    if health.is_dead() { Blow::Killed } else { Blow::Wounded }
}
