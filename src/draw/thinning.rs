//! Which effects to leave out when a game runs fast, so that the screen is no busier than at its own pace.

use super::Colour;
use crate::sim::Random;

/// What nothing has asked for in this long is rare, and is always shown.
const RARE_SECONDS: f64 = 1.0;
const MOST_SORTS: usize = 128;

/// Effects of one sort stand in for one another.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sort {
    Sound(&'static str),
    /// The recipe's address.
    Burst(usize),
    /// The words, the colour and the rough size of the number, so that a big one isn't lost among small ones.
    Label(&'static str, Colour, Option<u32>),
    Shake(f32),
}

impl Sort {
    pub fn label(words: &'static str, colour: Colour, number: Option<u32>) -> Self {
        Self::Label(words, colour, number.and_then(|number| number.checked_ilog(4)))
    }
}

/// When a sort was first asked for since it was last rare, and when most lately.
#[derive(Debug)]
struct Spell {
    sort: Sort,
    first: f64,
    last: f64,
}

#[derive(Debug)]
pub struct Thinning {
    /// Seconds of play in one of the effects'.
    pub speed: f32,
    random: Random,
    spells: Vec<Spell>,
}

impl Thinning {
    pub fn new() -> Self {
        Self { speed: 1.0, random: Random::default(), spells: Vec::with_capacity(MOST_SORTS) }
    }

    /// A rare sort is kept for the whole of its first frame, since one explosion may be many bursts.
    pub fn keeps(&mut self, sort: Sort, now: f64) -> bool {
        if self.speed <= 1.0 {
            return true;
        }
        self.spells.retain(|spell| now - spell.last < RARE_SECONDS);
        let has_room = self.spells.len() < MOST_SORTS;
        let is_rare = if let Some(spell) = self.spells.iter_mut().find(|spell| spell.sort == sort) {
            spell.last = now;
            spell.first == now
        } else {
            self.spells.extend(has_room.then_some(Spell { sort, first: now, last: now }));
            has_room
        };
        // By chance, not by turns, or towers that fire in step would leave the same one lit.
        is_rare || self.random.chance(1.0 / self.speed)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// How many of the common sound's 480 requests a second are kept over ten seconds, and how many of the rare one's.
    fn kept_at(speed: f32) -> (usize, usize) {
        let (mut thinning, mut common, mut rare) = (Thinning { speed, ..Thinning::new() }, 0, 0);
        for frame in 0..600 {
            let mut ask = |name, times| {
                (0..times).filter(|_| thinning.keeps(Sort::Sound(name), f64::from(frame) / 60.0)).count()
            };
            common += ask("shot", 8);
            rare += ask("roar", if frame % 120 == 60 { 3 } else { 0 });
        }
        (common, rare)
    }

    #[test]
    fn common_effects_thin_out_in_proportion_to_the_speed_and_rare_ones_all_show() {
        assert_eq!([0.5, 1.0].map(kept_at), [(4800, 15); 2]);
        let (common, rare) = kept_at(8.0);
        assert!((500..720).contains(&common) && rare == 15, "{common} and {rare}");
    }

    #[test]
    fn a_big_number_is_not_of_the_same_sort_as_small_ones() {
        let sort = |number| Sort::label("+", Colour::PLAIN, Some(number));
        assert!(sort(5) == sort(9) && sort(9) != sort(100));
    }
}
