//! What a side does with ships that have nothing to buy: it moves them towards the war.

use super::super::chart::Planet;
use super::super::components::{MAX_PLANETS, Stake};
use super::super::orders::Order;
use super::bids;
use super::forecast::Forecast;
use super::survey::{SMALLEST_FLEET, Survey};

/// Ships leave some planets with extra power, so as a depot one counts as this much nearer the enemy.
const HEAVY_PULL: f32 = 70.0;
/// The same, for a planet that the goal hangs on.
const STAKE_PULL: f32 = 150.0;
/// A planet this near to a neutral one keeps its ships for that, and gets no supply route.
const ELBOW_SECONDS: f32 = 3.0;

/// How far each of the side's planets is from the war.
struct Depths([f32; MAX_PLANETS]);

impl Depths {
    fn of(survey: &Survey) -> Option<Self> {
        let is_goal = |planet: &&Planet| {
            let is_prize = planet.stake == Some(Stake::Beacon) && !survey.forecast.is_ours(planet.owner);
            is_prize || (survey.is_enemy(planet) && survey.is_quarry(planet))
        };
        let mut depths = [0.0; MAX_PLANETS];
        for (place, planet) in survey.own() {
            let nearest = survey
                .planets
                .iter()
                .filter(is_goal)
                .map(|goal| distance(planet, goal))
                .min_by(f32::total_cmp)?;
            let pull = if planet.stake.is_some() { STAKE_PULL } else { 0.0 };
            depths[place] = nearest - if planet.class.is_heavy() { HEAVY_PULL } else { 0.0 } - pull;
        }
        Some(Self(depths))
    }

    fn is_nearer(&self, source: usize, depot: usize) -> bool {
        self.0[depot] < self.0[source] - 25.0
    }

    /// Where the ships of `source` would be of more use.
    fn depot_for(&self, survey: &Survey, source: usize) -> Option<usize> {
        let (Self(depth), from) = (self, &survey.planets[source]);
        let (mut least, mut depot) = (depth[source] + 60.0, None);
        // The cheap tests come first, since it runs for every pair of planets.
        for (place, to) in survey.own().filter(|&(place, _)| self.is_nearer(source, place)) {
            let cost = depth[place] + 0.6 * distance(from, to);
            if cost < least && from.toll_to(to) == 0.0 {
                (least, depot) = (cost, Some(place));
            }
        }
        depot.filter(|_| bids::wanted_level(survey, from).is_none())
    }
}

/// As the ships of `from` would fly it.
fn distance(from: &Planet, to: &Planet) -> f32 {
    match from.navigation.and_then(|_| from.trip_to(to).via) {
        Some(mouth) => from.at.distance(mouth.entrance.at) + mouth.exit.at.distance(to.at),
        None => to.at.distance(from.at),
    }
}

/// Moves the largest idle stack that has a planet nearer the enemy to go to.
pub fn supply_run(survey: &Survey) -> Option<Order> {
    let depths = Depths::of(survey)?;
    let is_stocked = |&(place, from): &(usize, &Planet)| {
        survey.spare[place] >= SMALLEST_FLEET.max(2.0 * from.growth.rate as f32) && from.supplies.is_none()
    };
    let runs = survey
        .own()
        .filter(is_stocked)
        .filter_map(|(source, _)| Some((source, depths.depot_for(survey, source)?)));
    let (source, depot) = runs.max_by(|a, b| survey.spare[a.0].total_cmp(&survey.spare[b.0]))?;
    Some(survey.order(source, depot, survey.spare[source]))
}

/// Gives a planet at the rear a supply route, or ends one that no longer leads forwards.
pub fn reroute(survey: &Survey) -> Option<Order> {
    let depths = survey.tactics.judgement.routes.then(|| Depths::of(survey))??;
    let changes = survey.own().filter_map(|(source, from)| {
        let is_calm = survey.forecast.garrison_needed(from, Forecast::ALREADY) == 0.0;
        let leads_on = |depot: usize| {
            let to = &survey.planets[depot];
            to.owner == from.owner && depths.is_nearer(source, depot) && from.toll_to(to) == 0.0
        };
        let has_prospects = || {
            let mut neutrals = survey.planets.iter().filter(|other| other.owner.is_none());
            neutrals.any(|other| {
                from.seconds_to(other) < ELBOW_SECONDS
                    && other.ships as f32 * other.armour < 40.0 * other.output()
            })
        };
        let wanted = || depths.depot_for(survey, source).filter(|_| is_calm && !has_prospects());
        match from.supplies {
            Some(depot) if is_calm && leads_on(depot) => None,
            Some(_) => Some((u32::MAX, Order::route(source, wanted().unwrap_or(source)))),
            None => Some((from.ships + from.growth.rate, Order::route(source, wanted()?))),
        }
    });
    changes.max_by_key(|&(urgency, _)| urgency).map(|(_, order)| order)
}

/// Answers an enemy who sends every ship as it is built, by betting that its planet stays bare.
pub fn raid(survey: &Survey) -> Option<Order> {
    let (source, from) = survey.own().max_by(|a, b| survey.spare[a.0].total_cmp(&survey.spare[b.0]))?;
    let spare = survey.spare[source];
    if survey.keeps_truce() || survey.has_fleets_out || spare == 0.0 {
        return None;
    }
    let bare = survey.enemies().filter(|(_, to)| {
        to.boss.is_none()
            && from.seconds_to(to) <= survey.reach()
            && (2.0 * to.ships as f32 + 4.0 * to.growth.rate as f32) * to.armour + from.toll_to(to) <= spare
    });
    let (target, _) = bare.min_by(|a, b| from.seconds_to(a.1).total_cmp(&from.seconds_to(b.1)))?;
    Some(survey.order(source, target, spare))
}
