//! How ships fly. Each keeps to its own lane and ignores the others, so a tick's cost is linear in ships.

use super::board::Circle;
use super::components::{Course, Speed, World};
use super::obstacles::Obstacles;
use coinop::ecs::Selection;
use coinop::sim::{Body, Real, Tick, ticks};
use coinop::{Vec2, vec2};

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

/// An index of the planets, with enough reach for any that could make a ship give way.
pub fn obstacles(world: &World) -> Obstacles {
    // The extra unit covers rounding.
    Obstacles::gather(world, |radius| vec2(LOOKAHEAD, radius + CLEARANCE[1]).length() + 1.0)
}

/// Moves every ship, and first turns those whose look is due. Returns whether any has arrived.
pub fn fly(world: &mut World, obstacles: &Obstacles, now: Tick) -> bool {
    let mut any_arrived = false;
    let ships = world.query_mut::<(&mut Body, &mut Course, &Speed)>();
    ships.into_iter().for_each(|(body, course, speed)| {
        if course.next_look <= now {
            let Some(velocity) = look(body, course, speed, obstacles, now) else {
                any_arrived = true;
                return;
            };
            body.velocity = velocity;
            course.next_look = now.saturating_add(TICKS_BETWEEN_LOOKS);
        }
        body.advance();
    });
    any_arrived
}

/// The ships that [`fly`] found to have arrived, in order. They alone are still due a look.
pub fn arrivals(world: &mut World, now: Tick) -> Selection {
    world.select::<&Course>(|course| course.next_look <= now)
}

/// The velocity to keep until the next look, or nothing if the ship has arrived.
// Out of line, so that the loop over coasting ships stays small enough to be inlined itself.
#[inline(never)]
fn look(
    body: &Body,
    course: &Course,
    &Speed(Real(speed)): &Speed,
    obstacles: &Obstacles,
    now: Tick,
) -> Option<Vec2> {
    let place = course.via.map_or(course.target, usize::from);
    let altitude = obstacles.circle(place, now).altitude_of(body.at);
    // A planet in orbit is met where it will be.
    let meeting = || obstacles.circle(place, now.saturating_add(ticks(altitude / speed)));
    // The middle of a swarm leads, which gives it a head.
    let speed = speed * (1.03 - 0.06 * course.lane.abs());
    (altitude > 1.0).then(|| steer(body, course, meeting(), obstacles, now) * speed)
}

/// The direction to fly in.
fn steer(body: &Body, course: &Course, target: Circle, obstacles: &Obstacles, now: Tick) -> Vec2 {
    let &Course { lane, deadline, .. } = course;
    let distance = target.at.distance(body.at).max(1.0);
    let direct = (target.at - body.at) / distance;
    if now >= deadline {
        return direct;
    }
    let Some(flying) = body.velocity.try_normalize() else {
        return (direct + direct.perp() * lane * 1.2).normalize_or_zero();
    };
    let aside = lane * (distance * SPREAD).min(MAX_SPREAD);
    let aim = (direct * distance + direct.perp() * aside).normalize_or(flying);
    let wanted =
        detour(body.at, aim, distance - target.radius, lane, obstacles.near(body.at, now)).unwrap_or(aim);
    flying.lerp(wanted, AGILITY).normalize_or(wanted)
}

/// The direction that grazes the first planet in the way, if there is one.
fn detour(
    from: Vec2,
    aim: Vec2,
    way_left: f32,
    lane: f32,
    near: impl Iterator<Item = Circle>,
) -> Option<Vec2> {
    let clearance = CLEARANCE[0] + (CLEARANCE[1] - CLEARANCE[0]) * lane.abs();
    let mut nearest = way_left.min(LOOKAHEAD);
    let mut obstacle = None;
    for planet in near {
        let offset = planet.at - from;
        let ahead = offset.dot(aim);
        if ahead > 0.0 && ahead < nearest && aim.perp_dot(offset).abs() < planet.radius + clearance {
            nearest = ahead;
            obstacle = Some(planet);
        }
    }
    let planet = obstacle?;
    let offset = planet.at - from;
    let berth = planet.radius + clearance;
    let towards = offset.normalize_or(aim);
    let around = if aim.perp_dot(offset) > 0.0 { -towards.perp() } else { towards.perp() };
    let sine = berth / offset.length().max(1.0);
    // Inside its berth there is no tangent, so the ship climbs as it goes round.
    let cosine = if sine < 1.0 { (1.0 - sine * sine).sqrt() } else { 1.0 - sine };
    Some((towards * cosine + around * sine).normalize_or(aim))
}
