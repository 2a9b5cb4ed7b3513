//! What every order and every landing touches.

use super::components::World;
use super::cues::Cue;
use super::standings::Standings;
use coinop::Random;
use coinop::sim::Tick;

/// Guns, supply routes, bosses and goals each act once in so many ticks, which saves the rest their queries.
pub const BEAT: Tick = 12;

/// The state that the systems of one tick share.
pub struct War<'a> {
    pub world: &'a mut World,
    pub standings: &'a mut Standings,
    pub random: &'a mut Random,
    pub now: Tick,
    pub cues: &'a mut Vec<Cue>,
}
