//! Random numbers that are the same on every platform and in every release.

use super::Checksum;
use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};
use serde::{Deserialize, Serialize};

/// A seeded generator. It does its own sampling, because `rand`'s may change and void replays.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Random(Xoshiro256PlusPlus);

impl Random {
    /// The stream for `seed`.
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// A whole number from 0 up to, but not including, `count`.
    pub fn below(&mut self, count: u32) -> u32 {
        (((self.0.next_u64() >> 32) * u64::from(count)) >> 32) as u32
    }

    /// A real number from `low` up to `high`.
    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        const STEPS: u32 = 1 << 24;
        low + (high - low) * (self.below(STEPS) as f32 / STEPS as f32)
    }

    /// True with the given probability.
    pub fn chance(&mut self, probability: f32) -> bool {
        self.between(0.0, 1.0) < probability
    }

    /// One of `choices`, each as likely as the next.
    ///
    /// # Panics
    /// If there are none.
    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len() as u32) as usize]
    }

    /// Adds the generator's state to `sum`, without advancing it.
    pub fn add_to(&self, sum: &mut Checksum) {
        sum.whole(self.0.clone().next_u64());
    }
}

impl Default for Random {
    fn default() -> Self {
        Self::new(0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_stream_is_pinned_because_every_replay_depends_on_it() {
        let mut random = Random::new(7);
        assert_eq!([(); 4].map(|()| random.below(1000)), [55, 172, 717, 427]);
    }
}
