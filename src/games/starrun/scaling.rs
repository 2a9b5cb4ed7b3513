//! Applies a tuning's factors for two players to its other figures.

use super::pair::{Factor, Pair};
use super::tuning::Tuning;
use coinop::sim::{Real, Whole};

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
