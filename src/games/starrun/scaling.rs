//! Applies a tuning's factors for two players to its other figures.

use super::pair::Pair;
use super::tuning::Tuning;
use coinop::sim::Seconds;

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
                rules.wave_size[level].scale(pair.crowd.0);
                rules.rate[level].scale(pair.rate.0);
                rules.shot_speed[level].scale(pair.speed.0);
                rules.wave_speed[level].scale(pair.speed.0);
                rules.boss_health[level].scale(pair.boss_health.0);
            }
            for points in [&mut rules.bonus.a_graze, &mut rules.bonus.a_hull, &mut rules.bonus.a_nuke] {
                points.scale(pair.bonus.0);
            }
            return self;
        }
        for level in [&mut self.easy, &mut self.medium, &mut self.hard] {
            level.pace.scale(pair.speed.0.max(0.25));
            level.asteroids.scale(pair.crowd.0);
            level.asteroid_gain.scale(pair.crowd.0);
            level.raiders.scale(pair.crowd.0);
            level.shooters.scale(pair.crowd.0);
        }
        for reload in [&mut self.shooter_reload, &mut self.turret_reload] {
            *reload = Seconds::clamped(reload.0 / pair.rate.0);
        }
        self
    }
}
