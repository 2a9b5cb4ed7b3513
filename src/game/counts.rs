//! What a stage counts, for its feat and its end screen.

use crate::sim::{Checksum, List};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use std::marker::PhantomData;
use std::ops::Index;

/// A tally of each of the `N` things that a game's enum `Count` names. It converts to its place, from 0.
///
/// In a save it is a list of numbers, and one from before a count was added at the end still loads.
///
/// ```
/// #[derive(Clone, Copy)]
/// enum Count { Kills, LongestChain }
///
/// impl From<Count> for usize {
///     fn from(count: Count) -> Self { count as Self }
/// }
///
/// let mut counts: coinop::game::Counts<Count, 2> = serde_json::from_str("[7]").unwrap();
/// counts.add(Count::Kills, 2);
/// counts.raise(Count::LongestChain, 5);
/// counts.raise(Count::LongestChain, 3);
/// assert_eq!((counts[Count::Kills], counts[Count::LongestChain]), (9, 5));
/// ```
#[derive(Clone, Debug)]
pub struct Counts<Count, const N: usize>([u32; N], PhantomData<Count>);

impl<Count: Into<usize>, const N: usize> Counts<Count, N> {
    /// Adds `more` to one of them. It stops at the top, and never wraps.
    pub fn add(&mut self, count: Count, more: u32) {
        let so_far = &mut self.0[count.into()];
        *so_far = so_far.saturating_add(more);
    }

    /// For one that is a record: it becomes `to`, if that is higher.
    pub fn raise(&mut self, count: Count, to: u32) {
        let so_far = &mut self.0[count.into()];
        *so_far = to.max(*so_far);
    }

    /// Adds them all to `sum`, in order.
    pub fn add_to(&self, sum: &mut Checksum) {
        self.0.iter().for_each(|&so_far| _ = sum.whole(so_far));
    }
}

impl<Count: Into<usize>, const N: usize> Index<Count> for Counts<Count, N> {
    type Output = u32;

    fn index(&self, count: Count) -> &u32 {
        &self.0[count.into()]
    }
}

impl<Count, const N: usize> Default for Counts<Count, N> {
    fn default() -> Self {
        Self([0; N], PhantomData)
    }
}

impl<Count, const N: usize> Serialize for Counts<Count, N> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0[..].serialize(serializer)
    }
}

impl<'de, Count, const N: usize> Deserialize<'de> for Counts<Count, N> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let saved = List::<u32, 0, N>::deserialize(deserializer)?;
        Ok(Self(std::array::from_fn(|place| saved.get(place).copied().unwrap_or(0)), PhantomData))
    }
}
