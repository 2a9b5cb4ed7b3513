//! What it would take to have a planet, or to build up a foundry, and what that would be worth.

use super::super::chart::Planet;
use super::super::components::{MAX_PLANETS, Stake};
use super::super::orders::{MAX_SOURCES, Order, Plan};
use super::forecast::{Forecast, SWARM_SECONDS};
use super::survey::{Approaches, SMALLEST_FLEET, Survey};

/// Ships sent beyond the need, since a swarm never lands just when it is due.
const MARGIN: f32 = 2.0;

pub struct Bid {
    pub plan: Plan,
    /// Growth gained for each ship that it costs.
    pub merit: f32,
}

pub fn best(bids: impl Iterator<Item = Bid>) -> Option<Bid> {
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

/// The best way to make `target` the side's own, or else to build it up.
pub fn bid_for(survey: &Survey, target: usize) -> Option<Bid> {
    let planet = &survey.planets[target];
    let off_limits = survey.is_enemy(planet) && (survey.keeps_truce() || !survey.is_quarry(planet));
    if off_limits || planet.boss.is_some() {
        return None;
    }
    if survey.forecast.is_ours(survey.forecast.last_owner(planet)) {
        return investment(survey, target);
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
    let (most, approaches) = (survey.tactics.sources.0 as usize, Approaches::to(planet));
    best(
        (1..=count.min(MAX_SOURCES))
            .filter_map(|end| price(survey, target, &approaches, &sources[end.saturating_sub(most)..end])),
    )
}

/// Taking or saving `target` from `sources`, if they can and it is wise.
fn price(survey: &Survey, target: usize, approaches: &Approaches, sources: &[Source]) -> Option<Bid> {
    let Survey { tactics, forecast, .. } = survey;
    let planet = &survey.planets[target];
    let growth = planet.output();
    let mut arrival = sources.last()?.seconds + 0.4 * sources.len() as f32 - 0.2;
    if !forecast.is_ours(planet.owner) {
        let sent = forecast.landings(planet).filter(|(_, fleet)| forecast.is_ours(fleet.side));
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
        Some(owner) if forecast.is_ours(owner) => {
            Need { defenders: 0.0, garrison: (garrison - defenders).max(1.0), cover: 0.0 }
        }
        Some(owner) => Need {
            defenders,
            garrison,
            cover: survey.help_for(approaches, owner, arrival) * tactics.wariness.0,
        },
        None => Need { defenders, garrison, cover: survey.exposure(target) * tactics.wariness.0 * 0.6 },
    };
    let (plan, ships, uncovered) = allot(survey, target, sources, need)?;
    let cost = ships + uncovered / 2.0 + tactics.judgement.haste.0 * arrival * growth.max(1.0);

    let worth = match outlook.owner {
        None => worth_buying(survey, planet, cost, arrival)?,
        // What one side gains the other loses. Even a barren planet has to fall for the game to end.
        Some(holder) => {
            let is_attack = !forecast.is_ours(planet.owner);
            let appetite = if is_attack { survey.appetite(planet, holder) } else { 1.0 };
            if is_attack && is_reckless(survey, ships, arrival, appetite * (1.0 + bonus(planet))) {
                return None;
            }
            (2.0 * (growth + bonus(planet)) + 0.2) * appetite
        }
    };
    Some(Bid { plan, merit: worth / cost * if planet.class.is_heavy() { 1.15 } else { 1.0 } })
}

/// What a neutral planet is worth, if it pays for itself and doesn't leave the side outnumbered meanwhile.
fn worth_buying(survey: &Survey, planet: &Planet, cost: f32, arrival: f32) -> Option<f32> {
    let Survey { ours, theirs, tactics, .. } = survey;
    let growth = planet.output() + bonus(planet);
    let contact = survey.enemies().map(|(_, enemy)| enemy.seconds_to(planet)).fold(60.0, f32::min);
    let worth = growth * (contact / arrival / 1.75).clamp(0.2, 1.0);
    let pays = cost <= (worth * tactics.judgement.payback.0).max(survey.spare.iter().sum::<f32>() / 3.0);
    let gained = 0.7 * (ours.growth - theirs.growth) * contact + growth * (contact - arrival);
    let deficit = theirs.ships - (ours.ships + gained - planet.ships as f32 * planet.armour);
    let risk = tactics.daring.0 * ours.ships;
    // A side that is far behind gains nothing by hoarding, where nobody is near enough to punish it.
    let must_grow = theirs.ships - ours.ships > risk && contact > tactics.judgement.reach.0;
    (worth > 0.0 && pays && (deficit <= risk || must_grow)).then_some(worth)
}

/// Whether an attack keeps too much of the side in the air for too long. A lead excuses a great deal.
fn is_reckless(survey: &Survey, ships: f32, seconds: f32, appetite: f32) -> bool {
    let lead = (survey.ours.ships - survey.theirs.ships).max(0.0);
    seconds > survey.reach() * appetite.sqrt().sqrt()
        || ships * seconds
            > (survey.ours.ships + 4.0 * lead)
                * survey.tactics.daring.0
                * survey.tactics.judgement.gamble.0
                * appetite
}

/// Orders that meet `need`, how many ships they send, and how much of the cover they leave wanting.
fn allot(survey: &Survey, target: usize, sources: &[Source], need: Need) -> Option<(Plan, f32, f32)> {
    let mut plan = Plan::default();
    let mut sent = 0.0;
    let mut defenders = need.defenders;
    let mut wanted = need.garrison + need.cover;
    for (slot, source) in plan.0.iter_mut().zip(sources) {
        let (from, to) = (&survey.planets[source.place], &survey.planets[target]);
        let toll = from.toll_to(to);
        let spare = survey.spare[source.place] - toll;
        if spare <= 0.0 {
            continue;
        }
        let power = from.class.power as f32 / to.armour;
        let fighting = (defenders / power).ceil().min(spare);
        let staying = wanted.ceil().min(spare - fighting);
        defenders = (defenders - fighting * power).max(0.0);
        wanted = (wanted - staying).max(0.0);
        sent += fighting + staying + toll;
        *slot = Some(survey.order(source.place, target, fighting + staying + toll));
        if defenders + wanted == 0.0 {
            break;
        }
    }
    (sent > 0.0 && defenders == 0.0 && wanted <= need.cover).then_some((plan, sent, wanted))
}

/// What a planet is worth besides its growth, in ships a second.
fn bonus(planet: &Planet) -> f32 {
    let stake = planet.stake.map_or(0.0, |stake| if stake == Stake::Beacon { 2.0 } else { 4.0 });
    stake + planet.foundry.map_or(0.0, |foundry| planet.output_of(foundry.plan.gain.0) / 2.0)
}

/// The price of a foundry's next level, if the side wants it.
pub fn wanted_level(survey: &Survey, planet: &Planet) -> Option<f32> {
    let (foundry, judgement) =
        (planet.foundry.filter(|_| planet.owner == Some(survey.side))?, survey.tactics.judgement);
    let price = foundry.price()? as f32;
    (price <= planet.output_of(foundry.plan.gain.0) * judgement.payback.0 * judgement.industry.0)
        .then_some(price)
}

/// Buying a foundry's next level, or bringing the ships for it.
fn investment(survey: &Survey, place: usize) -> Option<Bid> {
    let planet = &survey.planets[place];
    let price = wanted_level(survey, planet)?;
    let merit = planet.output_of(planet.foundry?.plan.gain.0) * survey.tactics.judgement.industry.0 / price;
    if survey.spare[place] >= price {
        return Some(Bid { plan: Plan::of(Order::invest(place)), merit });
    }
    let coming: f32 = survey.forecast.landings(planet).map(|(_, fleet)| fleet.ships as f32).sum();
    let is_calm = survey.forecast.garrison_needed(planet, Forecast::ALREADY) == 0.0;
    let short = Some(price - survey.spare[place] - coming)
        .filter(|&short| is_calm && short >= 2.0 * SMALLEST_FLEET)?;
    let donors = survey.own().filter(|&(source, from)| {
        survey.spare[source] >= short && from.toll_to(planet) == 0.0 && wanted_level(survey, from).is_none()
    });
    let (source, _) = donors.min_by(|a, b| a.1.seconds_to(planet).total_cmp(&b.1.seconds_to(planet)))?;
    Some(Bid { plan: Plan::of(survey.order(source, place, short)), merit: merit / 2.0 })
}
