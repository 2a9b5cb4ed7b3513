//! What a side can tell its planets to do.

use coinop::Checksum;
use serde::{Deserialize, Serialize};

pub const MAX_SOURCES: usize = 6;
pub const PERCENT_STEP: u32 = 5;

/// What a person could do with one drag.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Order {
    pub source: usize,
    pub target: usize,
    pub percent: u32,
    #[serde(default)]
    pub act: Verb,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Verb {
    #[default]
    Send,
    /// Gives the source a supply route, or ends the one it has if the target is itself.
    Route,
    /// Buys the source's next level.
    Invest,
}

impl Order {
    pub fn send(source: usize, target: usize, percent: u32) -> Self {
        Self { source, target, percent, act: Verb::Send }
    }

    pub fn route(source: usize, target: usize) -> Self {
        Self { source, target, percent: 0, act: Verb::Route }
    }

    pub fn invest(source: usize) -> Self {
        Self { source, target: source, percent: 0, act: Verb::Invest }
    }
}

/// Orders against one target, nearest source first. A rival's holds those that it has yet to give.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Plan(pub [Option<Order>; MAX_SOURCES]);

impl Plan {
    pub fn of(order: Order) -> Self {
        Self(std::array::from_fn(|slot| (slot == 0).then_some(order)))
    }

    /// The farthest source goes first, so that the fleets land together.
    pub fn take_order(&mut self) -> Option<Order> {
        self.0.iter_mut().rev().find_map(Option::take)
    }

    pub fn add_to(&self, sum: &mut Checksum) {
        for order in self.0.iter().flatten() {
            sum.whole(order.source as u64).whole(order.target as u64).whole(order.percent);
        }
    }
}

/// How many of `ships` a percentage sends: rounded down, but at least one if there are any.
pub fn share(ships: u32, percent: u32) -> u32 {
    ((u64::from(ships) * u64::from(percent) / 100) as u32).max(1).min(ships)
}
