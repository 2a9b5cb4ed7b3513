//! Slow tests try a sample, unless the `COINOP_SEEDS` variable asks for more.

use std::ops::Range;

/// What `COINOP_SEEDS` says, if it is set.
pub fn seeds_asked_for() -> Option<u64> {
    std::env::var("COINOP_SEEDS").ok().map(|count| count.parse().expect("COINOP_SEEDS is a number"))
}

/// Whether `COINOP_SEEDS` is 20 or more, which asks for every slow test in full.
///
/// # Panics
/// If it is set, and isn't a number.
pub fn is_thorough() -> bool {
    seeds_asked_for() >= Some(20)
}

/// The first `sample` seeds, or as many as `COINOP_SEEDS` says if that is more, or all `full` if [`is_thorough`].
/// Assert a bound that holds only over all of them only then.
///
/// # Panics
/// If it is set, and isn't a number.
pub fn seeds(sample: u64, full: u64) -> Range<u64> {
    0..if is_thorough() { full } else { seeds_asked_for().unwrap_or(0).max(sample).min(full) }
}
