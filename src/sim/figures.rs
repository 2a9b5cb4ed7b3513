//! Numbers that carry their own range. A file with one out of range fails to parse, at that line.

use super::{Tick, ticks};
use serde::{Deserialize, Serialize};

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

/// A probability or a share.
pub type Chance = Real<0, 1>;

/// A duration from 0.01 s to an hour, so never less than one tick.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "f64")]
pub struct Seconds(pub f32);

impl Seconds {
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
