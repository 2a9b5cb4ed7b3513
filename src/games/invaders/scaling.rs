//! Applies a tuning's factors for two players to its other figures.

use super::pair::{Factor, Pair};
use super::tuning::Tuning;
use coinop::sim::{Real, Seconds};

impl Tuning {
    /// `None` for one player.
    pub fn pair_for(&self, players: u32) -> Option<Pair> {
        let standard = if self.campaign.is_some() { Pair::CAMPAIGN } else { Pair::CLASSIC };
        (players > 1).then(|| self.pair.unwrap_or(standard))
    }

    /// With the figures that so many players meet.
    pub fn for_players(mut self, players: u32) -> Self {
        let Some(pair) = self.pair_for(players) else { return self };
        scale(&mut self.wave_gain, pair.wave_gain);
        for level in [&mut self.easy, &mut self.medium, &mut self.hard] {
            scale(&mut level.start_speed, pair.march);
            scale(&mut level.top_speed, pair.march);
            scale(&mut level.bomb_speed, pair.shot_speed);
            stretch(&mut level.bomb_gap, 1.0 / pair.rate.0);
        }
        if let Some(rules) = &mut self.campaign {
            for level in 0..rules.lives.len() {
                rules.lives[level].0 = rules.lives[level].0.saturating_sub(pair.lives_fewer.0).max(1);
                scale(&mut rules.rate[level], pair.rate);
                scale(&mut rules.speed[level], pair.shot_speed);
                scale(&mut rules.boss_health[level], pair.boss_health);
            }
            stretch(&mut rules.chain_seconds, pair.chain_seconds.0);
            stretch(&mut rules.bonus.wave_par, pair.wave_par.0);
        }
        self
    }
}

/// It stays in its range, or a save that holds it wouldn't load.
fn scale<const MIN: i32, const MAX: i32>(figure: &mut Real<MIN, MAX>, factor: Factor) {
    figure.0 = (figure.0 * factor.0).clamp(MIN as f32, MAX as f32);
}

fn stretch(length: &mut Seconds, factor: f32) {
    length.0 = (length.0 * factor).clamp(0.01, 3600.0);
}
