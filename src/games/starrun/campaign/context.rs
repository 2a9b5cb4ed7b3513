//! What the systems of one tick share.

use super::super::components::World;
use super::super::cues::Cue;
use super::super::tally::Tally;
use super::super::tuning::{Rules, Tuning};
use super::ledger::Ledger;
use super::script::Script;
use super::terrain::Terrain;
use coinop::Random;
use coinop::sim::Tick;

/// What a campaign shares with Classic.
pub struct Shared<'a> {
    pub world: &'a mut World,
    pub random: &'a mut Random,
    pub tally: &'a mut Tally,
    pub tuning: &'a Tuning,
    pub now: Tick,
}

/// That, and the parts of the director that the systems work on.
pub struct Field<'a> {
    pub world: &'a mut World,
    pub terrain: &'a mut Terrain,
    pub random: &'a mut Random,
    pub tally: &'a mut Tally,
    pub ledger: &'a mut Ledger,
    pub cues: &'a mut Vec<Cue>,
    pub script: &'a Script,
    pub tuning: &'a Tuning,
    pub rules: &'a Rules,
    pub pace: Pace,
    pub now: Tick,
}

/// The factors in [`Rules`], at the run's difficulty.
#[derive(Clone, Copy)]
pub struct Pace {
    pub rate: f32,
    pub shot_speed: f32,
    pub wave_size: f32,
    pub wave_speed: f32,
}
