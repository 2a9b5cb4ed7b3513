//! How ships fly. Each keeps to its own lane and ignores the others, so a tick's cost is linear in ships.

use super::components::{Planet, Ship};
use super::cues::Cue;
use super::{Planets, fleets};
use crate::sim::{Body, Tick, Vec2};

/// Ships coast between looks, which are staggered by their times of lift-off.
const TICKS_BETWEEN_LOOKS: Tick = 10;
/// How far towards the course that it wants a ship turns at each look.
const AGILITY: f32 = 0.34;
/// How far ahead a ship starts to give way.
const LOOKAHEAD: f32 = 48.0;
/// The least and the most height at which ships pass a planet.
const CLEARANCE: [f32; 2] = [3.0, 7.0];
/// How far to one side the outermost lane aims, as a share of the way left, and at most.
const SPREAD: f32 = 0.2;
const MAX_SPREAD: f32 = 22.0;

pub fn fly_and_land(game: &mut Planets, cues: &mut Vec<Cue>) {
    let Planets { world, planets, standings, tuning, now, .. } = game;
    world.retain::<Ship>(|body, ship| {
        if ship.steers <= *now {
            if planets[ship.target].altitude_of(body.at) <= 1.0 {
                fleets::land(ship, body.at, &mut planets[ship.target], standings, *now, cues);
                return false;
            }
            ship.steers = now.saturating_add(TICKS_BETWEEN_LOOKS);
            // The middle of a swarm leads, which gives it a head.
            let speed = tuning.speed(ship.class) * (1.03 - 0.06 * ship.lane.abs());
            body.velocity = steer(body, ship, planets, *now) * speed;
        }
        body.advance();
        true
    });
}

/// The direction to fly in until the next look.
fn steer(body: &Body, ship: &Ship, planets: &[Planet], now: Tick) -> Vec2 {
    let target = &planets[ship.target];
    let distance = body.at.distance(target.at);
    let direct = (target.at - body.at) / distance;
    if now >= ship.deadline {
        return direct;
    }
    let Some(flying) = body.velocity.try_normalize() else {
        return (direct + direct.perp() * ship.lane * 1.2).normalize();
    };
    let aside = ship.lane * (distance * SPREAD).min(MAX_SPREAD);
    let course = (direct * distance + direct.perp() * aside).normalize();
    let wanted = detour(body.at, course, distance - target.radius, ship, planets).unwrap_or(course);
    flying.lerp(wanted, AGILITY).normalize_or(wanted)
}

/// The direction that grazes the first planet in the way, if there is one.
fn detour(from: Vec2, course: Vec2, way_left: f32, ship: &Ship, planets: &[Planet]) -> Option<Vec2> {
    let clearance = CLEARANCE[0] + (CLEARANCE[1] - CLEARANCE[0]) * ship.lane.abs();
    let (mut nearest, mut obstacle) = (way_left.min(LOOKAHEAD), None);
    for planet in planets {
        let offset = planet.at - from;
        let ahead = offset.dot(course);
        if ahead > 0.0 && ahead < nearest && course.perp_dot(offset).abs() < planet.radius + clearance {
            (nearest, obstacle) = (ahead, Some(planet));
        }
    }
    let planet = obstacle?;
    let (offset, berth) = (planet.at - from, planet.radius + clearance);
    let towards = offset.normalize_or(course);
    let around = if course.perp_dot(offset) > 0.0 { -towards.perp() } else { towards.perp() };
    let sine = berth / offset.length().max(1.0);
    // Inside its berth there is no tangent, so the ship climbs as it goes round.
    let cosine = if sine < 1.0 { (1.0 - sine * sine).sqrt() } else { 1.0 - sine };
    Some((towards * cosine + around * sine).normalize_or(course))
}
