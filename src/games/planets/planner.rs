//! Chooses a side's next move. The rivals and the bot all use it, each with its own [`Tactics`].
//!
//! It prices taking or saving every planet that would not end up its own, and picks the best bargain. With
//! nothing to buy, it moves idle ships to the front. Its work is bounded by the square of the planets plus a
//! few passes over the fleets, and it allocates nothing. The weights come from playing it against itself.

use super::chart::{self, Planet};
use super::components::{MAX_PLANETS, Tactics, World};
use super::forecast::SWARM_SECONDS;
use super::orders::{MAX_SOURCES, Order, PERCENT_STEP, Plan};
use super::side::Side;
use super::standings::Standings;
use super::survey::Survey;
use coinop::Random;
use coinop::sim::Tick;

/// Fewer ships than this aren't worth the time that an order takes.
const SMALLEST_FLEET: f32 = 4.0;
/// Ships sent beyond the need, since a swarm never lands just when it is due.
const MARGIN: f32 = 2.0;
/// What a second of flight adds to a plan's cost, in seconds of the target's growth.
const HASTE: f32 = 5.7;
/// A neutral planet must repay its cost within this long, unless the side has ships to burn.
const PAYBACK_SECONDS: f32 = 48.0;
/// How long the most daring side would have all of its ships in the air for one attack.
const LONGEST_GAMBLE_SECONDS: f32 = 11.0;
/// Ships leave some planets with extra power, so as a depot one counts as this much nearer the enemy.
const HEAVY_PULL: f32 = 70.0;
/// In steps, for each pair of planets and for each fleet.
const PAIR_WORK: usize = 3;
const FLEET_WORK: usize = 20;

/// An empty plan means that waiting is best.
pub fn plan(
    world: &World,
    standings: &Standings,
    side: Side,
    tactics: Tactics,
    random: &mut Random,
    now: Tick,
) -> Plan {
    chart::read(world, |planets| {
        let fleets: usize = planets.iter().map(|planet| planet.inbound.len()).sum();
        world.charge((planets.len().pow(2) * PAIR_WORK + fleets * FLEET_WORK) as u64);
        choose(&Survey::new(planets, standings, side, tactics, now), random)
    })
}

fn choose(survey: &Survey, random: &mut Random) -> Plan {
    let whim = survey.tactics.whim.0;
    let bids = (0..survey.planets.len()).filter_map(|target| bid_for(survey, target));
    let judged = bids.map(|bid| Bid { merit: bid.merit * (1.0 - random.between(0.0, whim)), ..bid });
    let idle_move = || supply_run(survey).or_else(|| raid(survey)).map(Plan::of);
    best(judged).map(|bid| bid.plan).or_else(idle_move).unwrap_or_default()
}

struct Bid {
    plan: Plan,
    /// Growth gained for each ship that it costs.
    merit: f32,
}

fn best(bids: impl Iterator<Item = Bid>) -> Option<Bid> {
    bids.max_by(|a, b| a.merit.total_cmp(&b.merit))
}

#[derive(Clone, Copy, Default)]
struct Source {
    place: usize,
    seconds: f32,
}

/// What it takes to have a planet.
struct Need {
    /// The power that has to land before it falls.
    defenders: f32,
    /// The ships that have to be left on it.
    garrison: f32,
    /// More that would be welcome, against what an enemy might yet do.
    cover: f32,
}

/// The best way to make `target` the side's own.
fn bid_for(survey: &Survey, target: usize) -> Option<Bid> {
    let planet = &survey.planets[target];
    let off_limits = survey.is_enemy(planet) && (survey.keeps_truce() || !survey.is_quarry(planet));
    if off_limits || survey.forecast.last_owner(planet) == Some(survey.side) {
        return None;
    }
    let useful = (planet.ships as f32 / 12.0).clamp(SMALLEST_FLEET, 50.0);
    let mut sources = [Source::default(); MAX_PLANETS];
    let mut count = 0;
    for (place, from) in survey.own().filter(|&(place, _)| place != target && survey.spare[place] >= useful) {
        sources[count] = Source { place, seconds: from.seconds_to(planet) };
        count += 1;
    }
    sources[..count].sort_unstable_by_key(|source| (source.seconds.to_bits(), source.place));
    // Each run of neighbours in that order, since a big stack may lie behind several small ones.
    let most = survey.tactics.sources.0 as usize;
    best(
        (1..=count.min(MAX_SOURCES))
            .filter_map(|end| price(survey, target, &sources[end.saturating_sub(most)..end])),
    )
}

/// Taking or saving `target` from `sources`, if they can and it is wise.
fn price(survey: &Survey, target: usize, sources: &[Source]) -> Option<Bid> {
    let Survey { side, tactics, forecast, .. } = survey;
    let planet = &survey.planets[target];
    let growth = planet.growth as f32;
    let mut arrival = sources.last()?.seconds + 0.4 * sources.len() as f32 - 0.2;
    if planet.owner != Some(*side) {
        let sent = forecast.landings(planet).filter(|(_, fleet)| fleet.side == *side);
        arrival = sent.fold(arrival, |latest, (lands, _)| latest.max(lands));
    }
    // When someone else is about to pay for a neutral planet, the time to land is just after their last ship.
    let being_bought = planet.owner.is_none() && forecast.last_owner(planet).is_some();
    if being_bought && forecast.at(planet, arrival - SWARM_SECONDS).owner.is_none() {
        return None;
    }
    let outlook = forecast.at(planet, arrival);
    let defenders = outlook.ships;
    let garrison = forecast.garrison_needed(planet, arrival) + MARGIN;
    let need = match outlook.owner {
        Some(owner) if owner == *side => {
            Need { defenders: 0.0, garrison: (garrison - defenders).max(1.0), cover: 0.0 }
        }
        Some(owner) => {
            Need { defenders, garrison, cover: survey.help_for(planet, owner, arrival) * tactics.wariness.0 }
        }
        None => Need { defenders, garrison, cover: survey.exposure(planet) * tactics.wariness.0 * 0.6 },
    };
    let (plan, ships, uncovered) = allot(survey, target, sources, need)?;
    let cost = ships + uncovered / 2.0 + HASTE * arrival * growth.max(1.0);

    let worth = match outlook.owner {
        None => worth_buying(survey, planet, cost, arrival)?,
        Some(_) if planet.owner != Some(*side) && is_reckless(survey, ships, arrival) => return None,
        // What one side gains the other loses. Even a barren planet has to fall for the game to end.
        Some(_) => 2.0 * growth + 0.2,
    };
    Some(Bid { plan, merit: worth / cost * if planet.class.is_heavy() { 1.15 } else { 1.0 } })
}

/// What a neutral planet is worth, if it pays for itself and doesn't leave the side outnumbered meanwhile.
fn worth_buying(survey: &Survey, planet: &Planet, cost: f32, arrival: f32) -> Option<f32> {
    let Survey { ours, theirs, tactics, .. } = survey;
    let growth = planet.growth as f32;
    let contact = survey.enemies().map(|(_, enemy)| enemy.seconds_to(planet)).fold(60.0, f32::min);
    let worth = growth * (contact / arrival / 1.75).clamp(0.2, 1.0);
    let pays = cost <= (worth * PAYBACK_SECONDS).max(survey.spare.iter().sum::<f32>() / 3.0);
    let gained = 0.7 * (ours.growth - theirs.growth) * contact + growth * (contact - arrival);
    let deficit = theirs.ships - (ours.ships + gained - planet.ships as f32);
    (worth > 0.0 && pays && deficit <= tactics.daring.0 * ours.ships).then_some(worth)
}

/// Whether an attack keeps too much of the side in the air for too long. A lead excuses a great deal.
fn is_reckless(survey: &Survey, ships: f32, seconds: f32) -> bool {
    let lead = (survey.ours.ships - survey.theirs.ships).max(0.0);
    ships * seconds > (survey.ours.ships + 4.0 * lead) * survey.tactics.daring.0 * LONGEST_GAMBLE_SECONDS
}

/// Orders that meet `need`, how many ships they send, and how much of the cover they leave wanting.
fn allot(survey: &Survey, target: usize, sources: &[Source], need: Need) -> Option<(Plan, f32, f32)> {
    let mut plan = Plan::default();
    let mut sent = 0.0;
    let mut defenders = need.defenders;
    let mut wanted = need.garrison + need.cover;
    for (slot, source) in plan.0.iter_mut().zip(sources) {
        let spare = survey.spare[source.place];
        let power = survey.planets[source.place].class.power as f32;
        let fighting = (defenders / power).ceil().min(spare);
        let staying = wanted.ceil().min(spare - fighting);
        defenders = (defenders - fighting * power).max(0.0);
        wanted = (wanted - staying).max(0.0);
        sent += fighting + staying;
        *slot = Some(order(survey, source.place, target, fighting + staying));
        if defenders + wanted == 0.0 {
            break;
        }
    }
    (defenders == 0.0 && wanted <= need.cover).then_some((plan, sent, wanted))
}

/// With the least percentage that sends `ships`.
fn order(survey: &Survey, source: usize, target: usize, ships: f32) -> Order {
    let percent = (100.0 * ships / survey.planets[source].ships.max(1) as f32).ceil() as u32;
    Order { source, target, percent: percent.clamp(1, 100).next_multiple_of(PERCENT_STEP) }
}

/// Moves the largest idle stack that has a planet nearer the enemy to go to.
fn supply_run(survey: &Survey) -> Option<Order> {
    let mut depth = [0.0; MAX_PLANETS];
    for (place, planet) in survey.own() {
        let quarry = survey.enemies().filter(|(_, enemy)| survey.is_quarry(enemy));
        let nearest = quarry.map(|(_, enemy)| enemy.at.distance(planet.at)).min_by(f32::total_cmp)?;
        depth[place] = nearest - if planet.class.is_heavy() { HEAVY_PULL } else { 0.0 };
    }
    let is_stocked =
        |place: usize, from: &Planet| survey.spare[place] >= SMALLEST_FLEET.max(2.0 * from.growth as f32);
    let runs = survey.own().filter(|&(place, from)| is_stocked(place, from)).filter_map(|(source, from)| {
        let forward = survey.own().filter(|&(place, _)| depth[place] < depth[source] - 25.0);
        let costs = forward.map(|(place, to)| (depth[place] + 0.6 * from.at.distance(to.at), place));
        let (cost, depot) = costs.min_by(|a, b| a.0.total_cmp(&b.0))?;
        (cost < depth[source] + 60.0).then_some((source, depot))
    });
    let (source, depot) = runs.max_by(|a, b| survey.spare[a.0].total_cmp(&survey.spare[b.0]))?;
    Some(order(survey, source, depot, survey.spare[source]))
}

/// Answers an enemy who sends every ship as it is built, by betting that its planet stays bare.
fn raid(survey: &Survey) -> Option<Order> {
    let (source, from) = survey.own().max_by(|a, b| survey.spare[a.0].total_cmp(&survey.spare[b.0]))?;
    let spare = survey.spare[source];
    if survey.keeps_truce() || survey.has_fleets_out || spare == 0.0 {
        return None;
    }
    let bare = survey.enemies().filter(|(_, to)| 2.0 * to.ships as f32 + 4.0 * to.growth as f32 <= spare);
    let (target, _) = bare.min_by(|a, b| from.seconds_to(a.1).total_cmp(&from.seconds_to(b.1)))?;
    Some(order(survey, source, target, spare))
}
