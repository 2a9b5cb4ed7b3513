//! Applies a tuning's factors for two players to its other figures.

use super::pair::Pair;
use super::tuning::Tuning;
use coinop::sim::Seconds;

impl Tuning {
    /// `None` for one player.
    pub fn pair_for(&self, players: u32) -> Option<Pair> {
        let standard = if self.campaign.is_some() { Pair::CAMPAIGN } else { Pair::CLASSIC };
        (players > 1).then(|| self.pair.unwrap_or(standard))
    }

    /// With the figures that so many players meet.
    pub fn for_players(mut self, players: u32) -> Self {
        let Some(pair) = self.pair_for(players) else { return self };
        self.wave_gain.scale(pair.wave_gain.0);
        for level in [&mut self.easy, &mut self.medium, &mut self.hard] {
            level.start_speed.scale(pair.march.0);
            level.top_speed.scale(pair.march.0);
            level.bomb_speed.scale(pair.shot_speed.0);
            level.bomb_gap = Seconds::clamped(level.bomb_gap.0 * pair.rate.0.recip());
        }
        if let Some(rules) = &mut self.campaign {
            for level in 0..rules.lives.len() {
                rules.lives[level].0 = rules.lives[level].0.saturating_sub(pair.lives_fewer.0).max(1);
                rules.rate[level].scale(pair.rate.0);
                rules.speed[level].scale(pair.shot_speed.0);
                rules.boss_health[level].scale(pair.boss_health.0);
            }
            rules.chain_seconds = Seconds::clamped(rules.chain_seconds.0 * pair.chain_seconds.0);
            rules.bonus.wave_par = Seconds::clamped(rules.bonus.wave_par.0 * pair.wave_par.0);
        }
        self
    }
}
