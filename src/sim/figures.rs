//! Numbers, lists and texts that carry their own range. A file with one out of range fails to parse, at that line.

use super::{Tick, Vec2, ticks};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

fn within(value: f64, min: f64, max: f64) -> Result<f64, String> {
    if (min..=max).contains(&value) { Ok(value) } else { Err(format!("{value:?} is outside {min} to {max}")) }
}

/// A whole number from `MIN` to `MAX`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "f64")]
pub struct Whole<const MIN: u32, const MAX: u32>(pub u32);

impl<const MIN: u32, const MAX: u32> TryFrom<f64> for Whole<MIN, MAX> {
    type Error = String;

    fn try_from(value: f64) -> Result<Self, String> {
        if value.fract() == 0.0 && (f64::from(MIN)..=f64::from(MAX)).contains(&value) {
            Ok(Self(value as u32))
        } else {
            Err(format!("{value} is not a whole number from {MIN} to {MAX}"))
        }
    }
}

impl<const MIN: u32, const MAX: u32> Whole<MIN, MAX> {
    /// Multiplies it and rounds, within its range.
    pub fn scale(&mut self, factor: f32) {
        self.0 = ((self.0 as f32 * factor + 0.5) as u32).clamp(MIN, MAX);
    }
}

/// The least that it may be.
impl<const MIN: u32, const MAX: u32> Default for Whole<MIN, MAX> {
    fn default() -> Self {
        Self(MIN)
    }
}

/// A real number from `MIN` to `MAX`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "f64")]
pub struct Real<const MIN: i32, const MAX: i32>(pub f32);

impl<const MIN: i32, const MAX: i32> TryFrom<f64> for Real<MIN, MAX> {
    type Error = String;

    fn try_from(value: f64) -> Result<Self, String> {
        within(value, MIN.into(), MAX.into()).map(|value| Self(value as f32))
    }
}

impl<const MIN: i32, const MAX: i32> Real<MIN, MAX> {
    /// Two of them as a position or a size.
    pub fn point([Self(x), Self(y)]: [Self; 2]) -> Vec2 {
        Vec2::new(x, y)
    }

    /// Multiplies it, within its range, since a save that held it outside that wouldn't load.
    pub fn scale(&mut self, factor: f32) {
        self.0 = (self.0 * factor).clamp(MIN as f32, MAX as f32);
    }
}

/// Zero, or as near to it as it may be.
impl<const MIN: i32, const MAX: i32> Default for Real<MIN, MAX> {
    fn default() -> Self {
        Self(0.clamp(MIN, MAX) as f32)
    }
}

/// A probability or a share.
pub type Chance = Real<0, 1>;

/// A duration from 0.01 s to an hour, so never less than one tick.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "f64")]
pub struct Seconds(pub f32);

impl Seconds {
    /// As near to `seconds` as its range allows.
    pub fn clamped(seconds: f32) -> Self {
        Self(seconds.clamp(0.01, 3600.0))
    }

    /// The nearest whole number of ticks.
    pub fn ticks(self) -> Tick {
        ticks(self.0)
    }
}

impl TryFrom<f64> for Seconds {
    type Error = String;

    fn try_from(value: f64) -> Result<Self, String> {
        // 0.01 is a hair less once it has been an `f32`, and must still load.
        let value = if value as f32 == 0.01 { 0.01 } else { value };
        within(value, 0.01, 3600.0).map(|value| Self(value as f32))
    }
}

/// From `MIN` to `MAX` items, which copies share. It dereferences to a slice.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Vec<T>")]
pub struct List<T, const MIN: usize, const MAX: usize>(Arc<[T]>);

impl<T, const MIN: usize, const MAX: usize> TryFrom<Vec<T>> for List<T, MIN, MAX> {
    type Error = String;

    fn try_from(items: Vec<T>) -> Result<Self, String> {
        if (MIN..=MAX).contains(&items.len()) {
            Ok(Self(items.into()))
        } else {
            Err(format!("a list of {} is outside {MIN} to {MAX}", items.len()))
        }
    }
}

impl<T, const MIN: usize, const MAX: usize> std::ops::Deref for List<T, MIN, MAX> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        &self.0
    }
}

/// A text of at most `MOST` characters, which copies share. It dereferences to a `str`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Words<const MOST: usize>(Arc<str>);

impl<const MOST: usize> TryFrom<String> for Words<MOST> {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        match text.chars().count() {
            length if length > MOST => Err(format!("{length} characters is past the limit of {MOST}")),
            _ => Ok(Self(text.into())),
        }
    }
}

impl<const MOST: usize> std::ops::Deref for Words<MOST> {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

impl<const MOST: usize> std::fmt::Display for Words<MOST> {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.0.fmt(f)
    }
}
