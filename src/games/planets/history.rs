//! Each side's ships through the game, for the end screen's graph.

use super::components::{Garrison, Inbound, Owner, World};
use super::side::MAX_SIDES;
use coinop::TICKS_PER_SECOND;
use coinop::sim::Tick;
use serde::{Deserialize, Serialize};

pub type Census = [u32; MAX_SIDES];

/// When it is full it drops every other sample, so a game of any length takes the same room.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct History {
    /// In rows, since serde stops at arrays of 32.
    samples: [[Census; 32]; 3],
    length: usize,
    /// When the first was taken, and the time from each to the next.
    pub began: Tick,
    pub step: Tick,
}

impl History {
    pub fn from(began: Tick) -> Self {
        Self { samples: Default::default(), length: 0, began, step: TICKS_PER_SECOND / 2 }
    }

    pub fn samples(&self) -> &[Census] {
        &self.samples.as_flattened()[..self.length]
    }

    pub fn record(&mut self, world: &World, now: Tick) {
        if now - self.began < self.step.saturating_mul(self.length as Tick) {
            return;
        }
        let samples = self.samples.as_flattened_mut();
        if self.length == samples.len() {
            self.length /= 2;
            self.step *= 2;
            (0..self.length).for_each(|place| samples[place] = samples[2 * place]);
        }
        samples[self.length] = census(world);
        self.length += 1;
    }
}

/// The ships that each side has, on planets and in flight.
pub fn census(world: &World) -> Census {
    let mut ships = Census::default();
    for (garrison, owner, Inbound(fleets)) in &mut world.query::<(&Garrison, Option<&Owner>, &Inbound)>() {
        let flying = fleets.iter().map(|fleet| (fleet.side, fleet.ships));
        for (side, count) in flying.chain(owner.map(|owner| (owner.side, garrison.ships))) {
            ships[side.index()] = ships[side.index()].saturating_add(count);
        }
    }
    ships
}
