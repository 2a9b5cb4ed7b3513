//! What the systems of one tick share.

use super::super::components::World;
use super::super::rack::Rack;
use super::super::tally::Tally;
use super::super::tuning::Tuning;
use coinop::Random;
use coinop::sim::Tick;

/// What a campaign shares with Classic.
pub struct Shared<'a> {
    pub world: &'a mut World,
    pub rack: &'a mut Rack,
    pub random: &'a mut Random,
    pub tally: &'a mut Tally,
    pub next_saucer: &'a mut Tick,
    pub tuning: &'a Tuning,
}
