//! The score, the counts behind it, and how the run ended.

use super::components::{Points, World};
use coinop::ecs::Id;
use coinop::sim::Seat;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Tally {
    pub score: u32,
    pub kills: u32,
    pub carriers_beaten: u32,
    pub defeat: Option<Defeat>,
    #[serde(default)]
    pub shares: [Share; Seat::MOST as usize],
    /// How many have been ejected in this stage.
    #[serde(default)]
    pub pods: u32,
}

/// What one seat has earned. The bonuses for a boss and a stage are nobody's.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Share {
    pub points: u32,
    pub rescues: u32,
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

    pub fn credit(&mut self, seat: Seat, points: u32) {
        let share = &mut self.shares[seat.index()];
        share.points = share.points.saturating_add(points);
        self.add(points);
    }
}

pub fn worth(world: &World, beaten: Id) -> u32 {
    world.get(beaten).map_or(0, |Points(points)| points.0)
}
