//! What each seat has in hand.

use super::super::orders::PERCENT_STEP;
use super::planets::MAX_PLANETS;
use coinop::Vec2;
use coinop::sim::{Tick, Whole};
use serde::{Deserialize, Serialize};

/// A seat's player.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Commander;

/// How much of a garrison a commander's orders send.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Percent(pub u32);

impl From<Whole<PERCENT_STEP, 100>> for Percent {
    fn from(Whole(percent): Whole<PERCENT_STEP, 100>) -> Self {
        Self(percent.next_multiple_of(PERCENT_STEP))
    }
}

/// The planets that a commander has selected: a bit for each place.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Selected([u64; MAX_PLANETS.div_ceil(64)]);

impl Selected {
    pub fn contains(self, place: usize) -> bool {
        self.0.get(place / 64).is_some_and(|word| word >> (place % 64) & 1 == 1)
    }

    pub fn set(&mut self, place: usize, is_selected: bool) {
        if let Some(word) = self.0.get_mut(place / 64) {
            *word = *word & !(1 << (place % 64)) | u64::from(is_selected) << (place % 64);
        }
    }

    pub fn count(self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    pub fn is_empty(self) -> bool {
        self == Self::default()
    }

    /// From the lowest.
    pub fn places(self) -> impl Iterator<Item = usize> {
        (0..MAX_PLANETS).filter(move |&place| self.contains(place))
    }
}

impl FromIterator<usize> for Selected {
    fn from_iter<I: IntoIterator<Item = usize>>(places: I) -> Self {
        let mut selected = Self::default();
        places.into_iter().for_each(|place| selected.set(place, true));
        selected
    }
}

/// A commander who is holding the button down.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Drag {
    /// From one of the side's planets, to send the selection.
    Fleet(usize),
    /// From any other point, to select what it encloses.
    Box(Vec2),
}

/// What a commander has done, in a run for several.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Deeds {
    pub sent: u32,
    pub captures: u32,
    /// A partner's bot looks at it, so as not to give the same order.
    pub latest: Option<Deed>,
}

/// An order that was carried out.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Deed {
    pub sources: Selected,
    pub target: Option<usize>,
    pub when: Tick,
}
