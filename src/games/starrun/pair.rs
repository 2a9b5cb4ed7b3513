//! How a run is scaled for two ships.

use super::tuning::Tuning;
use coinop::sim::{Chance, Real, Whole};
use serde::{Deserialize, Serialize};

type Factor = Real<0, 8>;

/// A tuning's `pair`: the terms of a rescue, and factors on its other figures. A factor that is left out is 1.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(default)]
pub struct Pair {
    /// How many seconds a stage's first pod stays sealed, how many more each later one does, and the most.
    pub sealed: [Real<0, 600>; 3],
    /// On how many foes come at once, how often they fire, and how fast they and their shots fly.
    crowd: Factor,
    rate: Factor,
    speed: Factor,
    /// The rest are the campaign's. Each ship takes this many hits fewer, but one at least.
    hull_fewer: Whole<0, 8>,
    /// The chance that a wipe or a gun drops a second capsule.
    pub second_capsule: Chance,
    /// Besides its being doubled.
    boss_health: Factor,
    /// On what near misses pay, and the hull and nukes that are left.
    bonus: Factor,
}

impl Default for Pair {
    fn default() -> Self {
        Self::SAME
    }
}

impl Pair {
    const SAME: Self = Self {
        sealed: [Real(6.0), Real(7.0), Real(30.0)],
        crowd: Real(1.0),
        rate: Real(1.0),
        speed: Real(1.0),
        hull_fewer: Whole(0),
        second_capsule: Real(1.0),
        boss_health: Real(1.0),
        bonus: Real(1.0),
    };
    /// These two stand in where a tuning has no `pair`. Replays rely on them, so rebalance by giving it one.
    const CLASSIC: Self = Self { crowd: Real(1.5), rate: Real(1.6), speed: Real(1.3), ..Self::SAME };
    const CAMPAIGN: Self = Self {
        rate: Real(2.0),
        speed: Real(1.12),
        hull_fewer: Whole(1),
        second_capsule: Real(0.25),
        boss_health: Real(0.85),
        bonus: Real(0.5),
        ..Self::SAME
    };
}

impl Tuning {
    pub fn pair(&self) -> Pair {
        self.pair.unwrap_or(if self.campaign.is_some() { Pair::CAMPAIGN } else { Pair::CLASSIC })
    }

    /// With the figures that so many players meet.
    pub fn for_players(mut self, players: u32) -> Self {
        if players < 2 {
            return self;
        }
        let pair = self.pair();
        if let Some(rules) = &mut self.campaign {
            for level in 0..rules.hull.len() {
                rules.hull[level].0 = rules.hull[level].0.saturating_sub(pair.hull_fewer.0).max(1);
                scale(&mut rules.wave_size[level], pair.crowd);
                scale(&mut rules.rate[level], pair.rate);
                scale(&mut rules.shot_speed[level], pair.speed);
                scale(&mut rules.wave_speed[level], pair.speed);
                scale(&mut rules.boss_health[level], pair.boss_health);
            }
            for points in [&mut rules.bonus.a_graze, &mut rules.bonus.a_hull, &mut rules.bonus.a_nuke] {
                multiply(points, pair.bonus);
            }
            return self;
        }
        for level in [&mut self.easy, &mut self.medium, &mut self.hard] {
            scale(&mut level.pace, Real(pair.speed.0.max(0.25)));
            multiply(&mut level.asteroids, pair.crowd);
            multiply(&mut level.asteroid_gain, pair.crowd);
            multiply(&mut level.raiders, pair.crowd);
            multiply(&mut level.shooters, pair.crowd);
        }
        for reload in [&mut self.shooter_reload, &mut self.turret_reload] {
            reload.0 = (reload.0 / pair.rate.0).clamp(0.01, 3600.0);
        }
        self
    }
}

/// It stays in its range, or a save that holds it wouldn't load.
fn scale<const MIN: i32, const MAX: i32>(figure: &mut Real<MIN, MAX>, factor: Factor) {
    figure.0 = (figure.0 * factor.0).clamp(MIN as f32, MAX as f32);
}

fn multiply<const MIN: u32, const MAX: u32>(count: &mut Whole<MIN, MAX>, factor: Factor) {
    count.0 = ((count.0 as f32 * factor.0 + 0.5) as u32).clamp(MIN, MAX);
}
