//! How a run is scaled for two cannons.

use super::tuning::Tuning;
use coinop::sim::{Real, Seconds, Whole};
use serde::{Deserialize, Serialize};

type Factor = Real<0, 8>;

/// A tuning's `pair`: factors on its other figures. One that is left out changes nothing.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(default)]
pub struct Pair {
    /// On how fast the rack marches, how often the enemy does things, and how fast its shots fly.
    march: Factor,
    pub rate: Factor,
    shot_speed: Factor,
    wave_gain: Factor,
    /// The rest are the campaign's. Each cannon starts with this many lives fewer, but with one at least.
    lives_fewer: Whole<0, 8>,
    /// A further factor on the rate in each stage, since a second gun helps more against some aliens than others.
    stage_rate: [Factor; 6],
    /// Besides its being doubled.
    boss_health: Factor,
    chain_seconds: Factor,
    /// On the time that a wave must beat to pay for speed.
    wave_par: Factor,
}

impl Default for Pair {
    fn default() -> Self {
        Self::SAME
    }
}

impl Pair {
    const SAME: Self = Self {
        march: Real(1.0),
        rate: Real(1.0),
        shot_speed: Real(1.0),
        wave_gain: Real(1.0),
        lives_fewer: Whole(0),
        stage_rate: [Real(1.0); 6],
        boss_health: Real(1.0),
        chain_seconds: Real(1.0),
        wave_par: Real(1.0),
    };
    /// These two stand in where a tuning has no `pair`. Replays rely on them, so rebalance by giving it one.
    const CLASSIC: Self = Self { march: Real(1.1), rate: Real(1.3), wave_gain: Real(0.7), ..Self::SAME };
    const CAMPAIGN: Self = Self {
        march: Real(1.3),
        rate: Real(1.55),
        lives_fewer: Whole(1),
        stage_rate: [Real(1.0), Real(1.0), Real(1.0), Real(1.0), Real(1.6), Real(1.4)],
        boss_health: Real(0.9),
        chain_seconds: Real(0.8),
        wave_par: Real(0.85),
        ..Self::SAME
    };

    /// Stages are numbered from 1.
    pub fn rate_in(&self, stage: u32) -> f32 {
        self.stage_rate.get((stage as usize).wrapping_sub(1)).map_or(1.0, |factor| factor.0)
    }
}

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
