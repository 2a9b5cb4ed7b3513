//! Chooses a side's next move. The rivals and the bot all use it, each with its own [`Level`].
//!
//! It finds what each planet can spare, prices taking or saving every planet that would not end up its own,
//! and picks the best bargain. With nothing to buy, it moves idle ships to the front. Its work is bounded by
//! the square of the planets plus a few passes over the fleets, and it allocates nothing.

use super::Planets;
use super::command::PERCENT_STEP;
use super::components::{Class, MAX_PLANETS, Planet, Side};
use super::fleets::travel_seconds;
use super::forecast::Forecast;
use super::tuning::Level;
use crate::sim::{Checksum, Random};
use serde::{Deserialize, Serialize};

pub const MAX_SOURCES: usize = 6;
/// How long an enemy takes to answer a fleet that it sees.
const REACTION_SECONDS: f32 = 1.0;
/// A neutral planet must repay its price within this long, unless the side has ships to burn.
const PAYBACK_SECONDS: f32 = 40.0;
/// How much a second of flight counts against a plan, in seconds of the target's growth.
const HASTE: f32 = 2.5;
/// Ships leave a bomber planet with double power, so as a depot it counts as this much nearer the enemy.
const BOMBER_PULL: f32 = 70.0;

/// What a person could do with one drag.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Order {
    pub source: usize,
    pub target: usize,
    pub percent: u32,
}

/// Orders against one target, nearest source first.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Plan([Option<Order>; MAX_SOURCES]);

impl Plan {
    /// The farthest source goes first, so that the fleets land together.
    pub fn take_order(&mut self) -> Option<Order> {
        self.0.iter_mut().rev().find_map(Option::take)
    }

    pub fn add_to(&self, sum: &mut Checksum) {
        for order in self.0.iter().flatten() {
            sum.whole(order.source as u64).whole(order.target as u64).whole(order.percent);
        }
    }
}

/// An empty plan means that waiting is best.
pub fn plan(game: &Planets, side: Side, level: &Level, random: &mut Random) -> Plan {
    let forecast = Forecast { side, now: game.now, foresight: level.foresight };
    let mut survey = Survey { game, side, level, forecast, spare: [0.0; MAX_PLANETS] };
    for (place, planet) in survey.own() {
        survey.spare[place] = survey.can_spare(planet);
    }
    let bids = (0..game.planets.len()).filter_map(|target| survey.bid_for(target));
    let judged = bids.map(|(merit, plan)| (merit * (1.0 - random.between(0.0, level.whim.0)), plan));
    let best = judged.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, plan)| plan);
    best.or_else(|| survey.supply_run()).unwrap_or_default()
}

struct Survey<'a> {
    game: &'a Planets,
    side: Side,
    level: &'a Level,
    forecast: Forecast,
    /// The ships that each planet could send without being lost.
    spare: [f32; MAX_PLANETS],
}

impl<'a> Survey<'a> {
    fn own(&self) -> impl Iterator<Item = (usize, &'a Planet)> + use<'a> {
        let side = self.side;
        self.game.planets.iter().enumerate().filter(move |(_, planet)| planet.owner == Some(side))
    }

    fn enemies(&self) -> impl Iterator<Item = &Planet> {
        self.game.planets.iter().filter(|planet| planet.owner.is_some_and(|owner| owner != self.side))
    }

    fn travel(&self, from: &Planet, to: &Planet) -> f32 {
        travel_seconds(&self.game.tuning, from, to)
    }

    /// The ships that `owner`'s other planets could bring to `planet` against an attack `seconds` away.
    fn help_for(&self, planet: &Planet, owner: Side, seconds: f32) -> f32 {
        let friends =
            self.game.planets.iter().filter(|other| other.owner == Some(owner) && other.at != planet.at);
        let in_time = friends.filter(|friend| self.travel(friend, planet) + REACTION_SECONDS < seconds);
        in_time.map(|friend| friend.ships as f32).sum()
    }

    fn can_spare(&self, planet: &Planet) -> f32 {
        let raids = self.enemies().map(|enemy| {
            let seconds = self.travel(enemy, planet);
            (enemy.ships as f32 * enemy.class.power() as f32 - planet.growth as f32 * seconds, seconds)
        });
        let worst_raid = raids.max_by(|a, b| a.0.total_cmp(&b.0));
        let exposure =
            worst_raid.map_or(0.0, |(raid, seconds)| raid - self.help_for(planet, self.side, seconds));
        let kept = self.forecast.garrison_needed(planet, -1.0) + exposure.max(0.0) * self.level.caution.0;
        (planet.ships as f32 - kept).floor().max(0.0)
    }

    /// The planets that could reach `target` soonest with a useful number of ships, and their times.
    fn sources_for(&self, target: usize) -> [Option<(f32, usize)>; MAX_SOURCES] {
        let to = &self.game.planets[target];
        let useful = (to.ships as f32 / 12.0).clamp(2.0, 50.0);
        let mut soonest = [None; MAX_SOURCES];
        for (place, from) in self.own().filter(|&(place, _)| place != target && self.spare[place] >= useful) {
            let mut entry = Some((self.travel(from, to), place));
            for slot in &mut soonest {
                if entry.is_some() && (slot.is_none() || entry < *slot) {
                    std::mem::swap(slot, &mut entry);
                }
            }
        }
        soonest
    }

    /// The best way to make `target` the side's own, and its merit.
    fn bid_for(&self, target: usize) -> Option<(f32, Plan)> {
        if self.forecast.last_owner(&self.game.planets[target]) == Some(self.side) {
            return None;
        }
        let sources = self.sources_for(target);
        let count = sources.iter().flatten().count();
        // Runs of neighbours in that list, since a big stack may lie behind several small ones.
        let runs = (1..=count).map(|end| &sources[end.saturating_sub(self.level.sources.0 as usize)..end]);
        runs.filter_map(|sources| self.price(target, sources)).max_by(|a, b| a.0.total_cmp(&b.0))
    }

    /// The plan and merit of taking or saving `target` from `sources`, if they can and it is worth it.
    fn price(&self, target: usize, sources: &[Option<(f32, usize)>]) -> Option<(f32, Plan)> {
        let planet = &self.game.planets[target];
        let growth = planet.growth as f32;
        let (travel, _) = (*sources.last()?)?;
        let mut arrival = travel + 0.3 * sources.len() as f32;
        if planet.owner != Some(self.side) {
            let own = self.forecast.landings(planet).filter(|(_, fleet)| fleet.side == self.side);
            arrival = own.fold(arrival, |latest, (lands, _)| latest.max(lands));
        }
        let outlook = self.forecast.at(planet, arrival);
        let needed = self.forecast.garrison_needed(planet, arrival);

        let (defenders, garrison, worth) = match outlook.owner {
            Some(owner) if owner == self.side => {
                (0.0, (needed - outlook.ships).max(0.0) + 2.0, 2.0 * growth + 0.2)
            }
            Some(owner) => {
                let help = self.help_for(planet, owner, arrival) * self.level.wariness.0;
                (outlook.ships + growth + help, needed + 2.0, 2.0 * growth + 0.2)
            }
            // Someone else is about to pay for it. It will be cheap just after they land.
            None if self.forecast.last_owner(planet).is_some() => return None,
            None => (outlook.ships, needed + 1.0, growth * self.safety(planet, arrival)),
        };
        let (plan, ships) = self.muster(target, sources, defenders, garrison)?;
        let idle: f32 = self.spare.iter().sum();
        if outlook.owner.is_none() && (worth == 0.0 || ships > (worth * PAYBACK_SECONDS).max(idle / 3.0)) {
            return None;
        }
        Some((worth / (ships + HASTE * arrival * growth.max(1.0)), plan))
    }

    /// The share of a neutral planet's worth that is left, given how soon an enemy could get there.
    fn safety(&self, planet: &Planet, arrival: f32) -> f32 {
        let soonest = self.enemies().map(|enemy| self.travel(enemy, planet)).fold(f32::MAX, f32::min);
        let prize = if planet.class == Class::Bomber { 1.4 } else { 1.0 };
        prize * (soonest / arrival).clamp(0.3, 1.0)
    }

    /// Orders that beat `defenders` and leave `garrison` behind, and how many ships they send.
    fn muster(
        &self,
        target: usize,
        sources: &[Option<(f32, usize)>],
        mut defenders: f32,
        mut garrison: f32,
    ) -> Option<(Plan, f32)> {
        let (mut plan, mut total) = (Plan::default(), 0.0);
        for (slot, &(_, source)) in plan.0.iter_mut().zip(sources.iter().flatten()) {
            let power = self.game.planets[source].class.power() as f32;
            let fighting = (defenders / power).ceil().min(self.spare[source]);
            let staying = garrison.ceil().min(self.spare[source] - fighting);
            (defenders, garrison) = ((defenders - fighting * power).max(0.0), garrison - staying);
            total += fighting + staying;
            *slot = Some(self.order(source, target, fighting + staying));
            if defenders <= 0.0 && garrison <= 0.0 {
                return Some((plan, total));
            }
        }
        None
    }

    /// The least percentage that sends `ships`.
    fn order(&self, source: usize, target: usize, ships: f32) -> Order {
        let percent = (100.0 * ships / self.game.planets[source].ships.max(1) as f32).ceil() as u32;
        Order { source, target, percent: percent.clamp(1, 100).next_multiple_of(PERCENT_STEP) }
    }

    /// Moves the largest idle stack that has somewhere better to be.
    fn supply_run(&self) -> Option<Plan> {
        let mut depth = [0.0; MAX_PLANETS];
        for (place, planet) in self.own() {
            let nearest = self.enemies().map(|enemy| enemy.at.distance(planet.at)).min_by(f32::total_cmp)?;
            depth[place] = nearest - if planet.class == Class::Bomber { BOMBER_PULL } else { 0.0 };
        }
        let stocked = self.own().filter(|&(place, from)| self.spare[place] >= 6.0 + 2.0 * from.growth as f32);
        let runs = stocked.filter_map(|(source, from)| {
            let forward = self.own().filter(|&(place, _)| depth[place] < depth[source] - 25.0);
            let costs = forward.map(|(place, to)| (depth[place] + 0.6 * from.at.distance(to.at), place));
            let (cost, depot) = costs.min_by(|a, b| a.0.total_cmp(&b.0))?;
            (cost < depth[source] + 60.0).then_some((source, depot))
        });
        let (source, depot) = runs.max_by(|a, b| self.spare[a.0].total_cmp(&self.spare[b.0]))?;
        let mut plan = Plan::default();
        plan.0[0] = Some(self.order(source, depot, self.spare[source]));
        Some(plan)
    }
}
