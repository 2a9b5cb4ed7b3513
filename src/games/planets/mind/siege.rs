//! Fighting a boss. A side with foresight reads its warnings, and times its fleets by its core.

use super::super::chart::Planet;
use super::super::components::{Blow, Boss, CORE_DAMAGE};
use super::super::orders::Order;
use super::survey::{SMALLEST_FLEET, Survey};
use coinop::sim::ticks;

/// Any fewer aren't worth an order.
const SMALLEST_ASSAULT: f32 = 3.0 * SMALLEST_FLEET;

fn quarry<'a>(survey: &Survey<'a>) -> Option<(usize, &'a Planet<'a>, &'a Boss)> {
    let mut planets = survey.planets.iter().enumerate().filter(|(_, planet)| survey.is_enemy(planet));
    planets.find_map(|(place, planet)| Some((place, planet, planet.boss.filter(|boss| boss.died.is_none())?)))
}

/// Whether ships that leave `from` now would find the core open.
fn is_timely(survey: &Survey, from: &Planet, hulk: &Planet, boss: &Boss) -> bool {
    let lands = survey.forecast.now.saturating_add(ticks(from.seconds_to(hulk)));
    let is_doomed = matches!(boss.winding_up(), Some(Blow::Pulse(_)));
    !is_doomed && boss.is_open(lands) && boss.is_open(lands + ticks(1.0))
}

/// Empties a planet that the boss has marked.
pub fn evacuate(survey: &Survey) -> Option<Order> {
    let (place, hulk, boss) = quarry(survey).filter(|_| survey.forecast.foresight)?;
    let source =
        boss.target.filter(|_| matches!(boss.winding_up(), Some(Blow::Siphon(_) | Blow::Lance(_))))?;
    let from = Some(&survey.planets[source])
        .filter(|from| from.owner == Some(survey.side) && from.ships as f32 >= SMALLEST_ASSAULT)?;
    let havens = survey.own().filter(|&(other, _)| other != source);
    let haven =
        havens.min_by(|a, b| from.seconds_to(a.1).total_cmp(&from.seconds_to(b.1))).map(|(haven, _)| haven);
    Some(Order::send(source, haven.filter(|_| !is_timely(survey, from, hulk, boss)).unwrap_or(place), 100))
}

/// Throws the largest stack that can be spared at the boss, unless enough is on its way to end the phase.
pub fn assault(survey: &Survey) -> Option<Order> {
    let (place, hulk, boss) = quarry(survey)?;
    let is_skilled = survey.forecast.foresight;
    // Without foresight it goes by what the core looks like now, and so often comes late.
    if !is_skilled && !boss.is_open(survey.forecast.now) && survey.enemies().count() > 1 {
        return None;
    }
    let factor = if is_skilled { CORE_DAMAGE as f32 } else { 1.0 };
    let coming = survey
        .forecast
        .landings(hulk)
        .map(|(_, fleet)| (fleet.ships - fleet.toll) as f32 * fleet.power as f32);
    let wanted =
        Some(boss.health.left as f32 / factor - coming.sum::<f32>()).filter(|&wanted| wanted > 0.0)?;
    let force = |source: usize, from: &Planet| survey.spare[source] - 2.0 * from.toll_to(hulk);
    let ready = survey.own().filter(|&(source, from)| {
        force(source, from) >= SMALLEST_ASSAULT.min(wanted)
            && (!is_skilled || is_timely(survey, from, hulk, boss))
    });
    let (source, from) = ready.max_by(|a, b| force(a.0, a.1).total_cmp(&force(b.0, b.1)))?;
    let ships = wanted / from.class.power as f32 + from.toll_to(hulk) + SMALLEST_FLEET;
    Some(survey.order(source, place, ships.min(survey.spare[source])))
}
