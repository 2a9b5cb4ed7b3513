//! The score, the counts behind it, and how the run ended.

use super::components::{Points, World};
use coinop::ecs::Id;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Tally {
    pub score: u32,
    pub kills: u32,
    pub carriers_beaten: u32,
    pub defeat: Option<Defeat>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Defeat {
    /// Something that mustn't has reached the left edge.
    Breached,
    /// No ship is left.
    Destroyed,
}

impl Tally {
    pub fn add(&mut self, points: u32) {
        self.score = self.score.saturating_add(points);
    }

    /// Adds what `beaten` is worth, and returns that.
    pub fn collect(&mut self, world: &World, beaten: Id) -> u32 {
        let points = world.get(beaten).map_or(0, |Points(points)| points.0);
        self.add(points);
        points
    }
}
