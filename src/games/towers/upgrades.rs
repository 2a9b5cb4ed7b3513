//! What upgrades cost, and what they make of a tower's figures.

use super::choices::Track;
use super::components::{Price, Range, Rate, Upgrades};
use super::grid::TILE;
use super::tuning::Tuning;
use coinop::ecs::{Damage, Kind, Kinds, Weapon};
use coinop::sim::{Real, Whole};

/// The top of [`Damage`]'s range, past which a shot wouldn't load from a save.
const MOST_DAMAGE: f32 = 1_000_000.0;
/// Prices are multiples of this.
const PRICE_STEP: u32 = 5;

impl Price {
    fn times(self, Real(share): Real<0, 10>) -> u32 {
        ((self.0.0 as f32 * share / PRICE_STEP as f32).round() as u32).max(1) * PRICE_STEP
    }
}

impl Upgrades {
    pub const NONE: Self = Self { steps: [0; 3] };

    pub fn step(self, track: Track) -> u8 {
        self.steps[track as usize]
    }

    /// These, and one more step along `track`.
    pub fn raised(mut self, track: Track) -> Self {
        self.steps[track as usize] = self.step(track).saturating_add(1);
        self
    }

    /// The price of the next step along `track`, if there is one.
    pub fn next_price(self, track: Track, price: Price, tuning: &Tuning) -> Option<u32> {
        track.terms(tuning).prices.get(usize::from(self.step(track))).map(|&share| price.times(share))
    }

    /// In the campaign, each level after the first is a step along every track.
    pub fn level(self) -> u8 {
        self.step(Track::Power).saturating_add(1)
    }

    pub fn levelled(self) -> Self {
        Track::ALL.into_iter().fold(self, Self::raised)
    }

    /// The price of the next level, if there is one.
    pub fn level_price(self, price: Price, tuning: &Tuning) -> Option<u32> {
        tuning.campaign?.levels.get(usize::from(self.step(Track::Power))).map(|&share| price.times(share))
    }

    /// What the figure of `track` is multiplied by.
    pub fn factor(self, track: Track, tuning: &Tuning) -> f32 {
        1.0 + track.terms(tuning).gain.0 * f32::from(self.step(track))
    }

    /// In tiles.
    pub fn range(self, Range(Real(tiles)): Range, tuning: &Tuning) -> f32 {
        tiles * self.factor(Track::Range, tuning)
    }

    pub fn power(self, Damage(Whole(damage)): Damage, favour: f32, tuning: &Tuning) -> u32 {
        (damage as f32 * self.factor(Track::Power, tuning) * favour).round().min(MOST_DAMAGE) as u32
    }

    /// In shots a second.
    pub fn rate(self, Rate(Real(rate)): Rate, tuning: &Tuning) -> f32 {
        rate * self.factor(Track::Speed, tuning)
    }

    /// Whichever of those three `track` improves, for a tower of this kind.
    pub fn figure(self, track: Track, kind: Kind, kinds: &Kinds, tuning: &Tuning) -> f32 {
        let damage = || kinds.get::<Damage>(kinds.get::<Weapon>(kind)?.shot);
        let figure = match track {
            Track::Range => kinds.get(kind).map(|&range| self.range(range, tuning)),
            Track::Power => damage().map(|&damage| self.power(damage, 1.0, tuning) as f32),
            Track::Speed => kinds.get(kind).map(|&rate| self.rate(rate, tuning)),
        };
        figure.unwrap_or(0.0)
    }

    /// The range of a tower of this kind, in units.
    pub fn reach(self, kind: Kind, kinds: &Kinds, tuning: &Tuning) -> f32 {
        self.figure(Track::Range, kind, kinds, tuning) * TILE
    }
}
