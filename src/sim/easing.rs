//! Curves from 0 to 1, for whatever fades, swells or settles.

/// How far `value` is on the way from `from` to `to`, held to between 0 and 1. Either end may be the greater.
///
/// ```
/// use coinop::sim::{ease, through};
///
/// assert_eq!([1.0, 3.0, 9.0].map(|time| through(time, 2.0, 6.0)), [0.0, 0.25, 1.0]);
/// assert_eq!(through(3.0, 6.0, 2.0), 0.75);
/// assert!(ease(3.0, 2.0, 6.0) < 0.25);
/// ```
#[inline]
pub fn through(value: f32, from: f32, to: f32) -> f32 {
    ((value - from) / (to - from)).clamp(0.0, 1.0)
}

/// The same as [`through`], but gentle at both ends, like a shader's `smoothstep`.
#[inline]
pub fn ease(value: f32, from: f32, to: f32) -> f32 {
    let along = through(value, from, to);
    along * along * (3.0 - 2.0 * along)
}
