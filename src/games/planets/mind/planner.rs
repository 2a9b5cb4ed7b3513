//! Chooses a side's next move.
//!
//! It prices taking or saving every planet that would not end up its own, and picks the best bargain. With
//! nothing to buy, it moves idle ships to the front. Its work is bounded by the square of the planets plus a
//! few passes over the fleets, and it allocates nothing. The weights come from playing it against itself.

use super::super::chart;
use super::super::components::{Selected, Tactics, World};
use super::super::orders::Plan;
use super::super::side::Side;
use super::super::standings::Standings;
use super::bids::{self, Bid};
use super::survey::Survey;
use super::{logistics, siege};
use coinop::Random;
use coinop::sim::{Real, Tick};

/// In steps, for each pair of planets and for each fleet.
const PAIR_WORK: usize = 3;
const FLEET_WORK: usize = 20;
/// A factor on the first, where wormholes, orbits or guns have to be reckoned with.
const NAVIGATION_WORK: usize = 4;

/// An empty plan means that waiting is best. The ships on the planets that are `held` are somebody else's to send.
pub fn plan(
    world: &World,
    standings: &Standings,
    side: Side,
    held: Selected,
    tactics: Tactics,
    random: &mut Random,
    now: Tick,
) -> Plan {
    chart::read(world, standings.teams, now, |planets| {
        let fleets: usize = planets.iter().map(|planet| planet.inbound.len()).sum();
        let is_plain = planets.iter().all(|planet| planet.navigation.is_none());
        let pairs = planets.len().pow(2) * if is_plain { 1 } else { NAVIGATION_WORK };
        world.charge((pairs * PAIR_WORK + fleets * FLEET_WORK) as u64);
        let mut survey = Survey::new(planets, standings, side, tactics, now);
        held.places().for_each(|place| survey.spare[place] = 0.0);
        // Stored replays depend on there being no draw without lapses.
        let Real(lapses) = tactics.judgement.lapses;
        survey.forecast.foresight &= lapses == 0.0 || !random.chance(lapses);
        choose(&survey, random)
    })
}

fn choose(survey: &Survey, random: &mut Random) -> Plan {
    if let Some(order) = siege::evacuate(survey) {
        return Plan::of(order);
    }
    let whim = survey.tactics.whim.0;
    let offers = (0..survey.planets.len()).filter_map(|target| bids::bid_for(survey, target));
    let judged = offers.map(|bid| Bid { merit: bid.merit * (1.0 - random.between(0.0, whim)), ..bid });
    let idle_move = || {
        let moves = [siege::assault, logistics::reroute, logistics::supply_run, logistics::raid];
        moves.iter().find_map(|think| think(survey)).map(Plan::of)
    };
    bids::best(judged).map(|bid| bid.plan).or_else(idle_move).unwrap_or_default()
}
