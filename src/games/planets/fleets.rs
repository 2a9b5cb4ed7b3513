//! Where ships come from and where they end: building, launching and landing.

use super::Planets;
use super::components::{Fleet, Planet, Ship, Side};
use super::cues::Cue;
use super::standings::Standings;
use super::tuning::Tuning;
use crate::sim::{Body, TICKS_PER_SECOND, Tick, Vec2, angle_of, heading, ticks};

/// The most that one side may have in flight.
pub const MAX_FLEETS: u32 = 400;
/// A larger fleet flies as this many entities, each standing for several ships.
pub const MAX_SWARM: u32 = 150;
/// With this many entities in the sky, a new fleet flies as a single one.
pub const MAX_ENTITIES: u32 = 6000;
/// How far to either side of the course ships lift off, in radians.
const FAN: f32 = 1.25;

pub fn build_ships(game: &mut Planets) {
    for planet in &mut game.planets {
        if planet.owner.is_some() {
            planet.progress += planet.growth;
            if planet.progress >= TICKS_PER_SECOND {
                planet.ships = planet.ships.saturating_add(planet.progress / TICKS_PER_SECOND);
                planet.progress %= TICKS_PER_SECOND;
            }
        }
    }
}

/// About how many seconds a fleet takes, allowing for lift-off and detours.
pub fn travel_seconds(tuning: &Tuning, from: &Planet, to: &Planet) -> f32 {
    0.3 + 1.04 * (to.altitude_of(from.at) - from.radius) / tuning.speed(from.class)
}

/// Carries out one order, the player's or a rival's. Returns whether any ship left.
pub fn launch(
    game: &mut Planets,
    side: Side,
    source: usize,
    target: usize,
    percent: u32,
    cues: &mut Vec<Cue>,
) -> bool {
    let (from, to) = (&game.planets[source], &game.planets[target]);
    let (ships, class, record) = (from.share(percent), from.class, game.standings.of_mut(side));
    if from.owner != Some(side) || source == target || ships == 0 || record.fleets >= MAX_FLEETS {
        return false;
    }
    record.fleets += 1;
    record.last_order = game.now;
    record.sent = record.sent.saturating_add(ships);
    game.launched = game.launched.wrapping_add(1);

    let room = MAX_ENTITIES.saturating_sub(game.world.count::<Ship>() as u32);
    let swarm = ships.min(MAX_SWARM).min(room).max(1);
    let (course, travel) = (angle_of(to.at - from.at), ticks(travel_seconds(&game.tuning, from, to)));
    // A large fleet takes longer to leave, so it draws out into a stream.
    let lift_off = ticks(0.13 * (swarm as f32).sqrt());
    for place in 0..swarm {
        let lane = game.random.between(-1.0, 1.0);
        let pad = from.at + heading(course + lane * FAN) * (from.radius - 2.0);
        let ship = Ship {
            fleet: game.launched,
            side,
            class,
            target,
            count: ships / swarm + u32::from(place < ships % swarm),
            lane,
            steers: game.now.saturating_add(lift_off * place / swarm),
            deadline: game.now.saturating_add(lift_off + 2 * travel + ticks(2.0)),
        };
        game.world.spawn(Body::new(pad, Vec2::ONE), ship);
    }

    let threat = to.owner == Some(Side::PLAYER) && side != Side::PLAYER;
    cues.push(Cue::Launched { at: from.at + heading(course) * from.radius, course, side, class, threat });
    game.planets[source].ships -= ships;
    let (due, inbound) = (game.now.saturating_add(travel), &mut game.planets[target].inbound);
    let fleet = Fleet { number: game.launched, side, class, ships, due };
    inbound.insert(inbound.partition_point(|other| other.due <= due), fleet);
    true
}

/// Lands all the ships that one entity stands for, with the same result as one after another.
pub fn land(
    ship: &Ship,
    at: Vec2,
    planet: &mut Planet,
    standings: &mut Standings,
    now: Tick,
    cues: &mut Vec<Cue>,
) {
    let (side, power) = (ship.side, ship.class.power());
    let needed = planet.ships.div_ceil(power).max(1);
    if planet.owner == Some(side) {
        planet.ships = planet.ships.saturating_add(ship.count);
        cues.push(Cue::Joined { at, side });
    } else if ship.count < needed {
        planet.ships -= ship.count * power;
        planet.struck = Some(now);
        cues.push(Cue::Struck { at, outwards: angle_of(at - planet.at), side, class: ship.class });
    } else {
        let loser = planet.owner.replace(side);
        (planet.ships, planet.progress) = (ship.count - needed, 0);
        (planet.selected, planet.taken) = (false, Some(now));
        standings.transfer(loser, side, planet.at);
        cues.push(Cue::Captured { at: planet.at, side, loser });
    }

    if let Some(place) = planet.inbound.iter().position(|fleet| fleet.number == ship.fleet) {
        planet.inbound[place].ships -= ship.count;
        if planet.inbound[place].ships == 0 {
            planet.inbound.remove(place);
            standings.of_mut(side).fleets -= 1;
        }
    }
}
