//! A day of the calendar, and the Daily that it picks.

use super::{Campaign, Twist};
use crate::sim::Checksum;
use jiff::civil::{Date, date};
use serde::{Deserialize, Serialize};

/// In UTC, so that it is the same for everyone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Day(Date);

impl Day {
    pub fn today() -> Self {
        Self(jiff::Timestamp::now().to_zoned(jiff::tz::TimeZone::UTC).date())
    }

    pub fn seed(self, game: &str) -> u64 {
        Checksum::default().bytes(game.as_bytes()).whole(self.number()).value() >> 32
    }

    /// The stages take turns.
    pub fn stage(self, campaign: &Campaign) -> u32 {
        self.number() % campaign.stages.len().max(1) as u32 + 1
    }

    /// So do the twists, one further on with each round of the stages, so that every pair comes up.
    pub fn twist(self, campaign: &Campaign) -> Option<&Twist> {
        let turn = self.stage(campaign) + self.number() / campaign.stages.len().max(1) as u32;
        campaign.twists.get((turn as usize).checked_rem(campaign.twists.len())?)
    }

    fn number(self) -> u32 {
        (self.0.duration_since(date(2000, 1, 1)).as_hours() / 24).unsigned_abs() as u32
    }
}

impl std::str::FromStr for Day {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Date::strptime("%Y-%m-%d", text).map(Self).map_err(|_| "a day is a real one, written like 2027-01-31")
    }
}

impl TryFrom<String> for Day {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}

impl From<Day> for String {
    fn from(day: Day) -> Self {
        day.to_string()
    }
}

impl std::fmt::Display for Day {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.0.strftime("%Y-%m-%d").fmt(f)
    }
}
