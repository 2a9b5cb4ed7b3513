//! What the systems of one tick share.

use super::super::components::World;
use super::super::cues::Cue;
use super::super::dog::Dog;
use super::super::tally::{Bag, Tally};
use super::super::tuning::Rules;
use super::ledger::Ledger;
use super::sky::Sky;
use coinop::Random;
use coinop::sim::{Tick, ticks};

/// What a campaign shares with Classic.
pub struct Shared<'a> {
    pub world: &'a mut World,
    pub random: &'a mut Random,
    pub tally: &'a mut Tally,
    pub dog: &'a mut Dog,
    pub now: Tick,
}

/// That, and the parts of the director that the systems work on.
pub struct Field<'a> {
    pub world: &'a mut World,
    pub random: &'a mut Random,
    pub tally: &'a mut Tally,
    pub ledger: &'a mut Ledger,
    pub sky: &'a mut Sky,
    /// The flock that targets count towards. What a boss sends counts for nothing, or it could be farmed.
    pub bag: Option<&'a mut Bag>,
    pub cues: &'a mut Vec<Cue>,
    pub rules: &'a Rules,
    pub level: Level,
    pub now: Tick,
}

/// The figures in [`Rules`] and in the stage, at the run's difficulty.
#[derive(Clone, Copy)]
pub struct Level {
    pub pace: f32,
    pub scale: f32,
    pub volley: f32,
    /// The same on the hits that stop a charge. More hunters can't land them much faster, so they don't raise it.
    pub charge: f32,
    pub lantern: f32,
}

impl Level {
    /// Some of a script's seconds, at this pace.
    pub fn ticks(self, seconds: f32) -> Tick {
        ticks(seconds / self.pace)
    }
}
