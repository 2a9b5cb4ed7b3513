//! Launching: an order turns part of a garrison into a swarm of ships.

use super::board::{self, Circle};
use super::class::Class;
use super::components::{Course, Fleet, Garrison, Inbound, LaunchSound, Ship, Shipyard, World};
use super::cues::Cue;
use super::orders::{Order, share};
use super::side::Side;
use super::standings::Standings;
use coinop::ecs::Kind;
use coinop::sim::{Tick, angle_of, ticks};
use coinop::{Random, heading};

/// The most that one side may have in flight.
pub const MAX_FLEETS: u32 = 400;
/// A larger fleet flies as this many entities, each standing for several ships.
pub const MAX_SWARM: u32 = 150;
/// With this many entities in the sky, a new fleet flies as a single one.
pub const MAX_ENTITIES: u32 = 6000;
/// How far to either side of the course ships lift off, in radians.
const FAN: f32 = 1.25;

/// Carries out one order, a commander's or a rival's. Returns whether any ship left.
pub fn launch(
    world: &mut World,
    side: Side,
    order: Order,
    standings: &mut Standings,
    random: &mut Random,
    now: Tick,
    cues: &mut Vec<Cue>,
) -> bool {
    let Order { source, target, percent } = order;
    if board::owner_of(world, source) != Some(side)
        || source == target
        || standings.of(side).fleets >= MAX_FLEETS
    {
        return false;
    }
    let Some(route) = Route::between(world, source, target) else { return false };
    let Some((kind, ships)) = embark(world, source, percent) else { return false };

    let class = Class::of(world.kinds(), kind);
    let travel = ticks(class.travel_seconds(route.from, route.to));
    let number = standings.count_launch(side, ships, now);
    let fleet = Fleet { number, side, power: class.power, ships, due: now.saturating_add(travel) };
    spawn_swarm(world, kind, fleet, &route, travel, random, now);
    if let Some(Inbound(fleets)) = world.get_mut::<&mut Inbound>(board::id_of(target)) {
        fleets.insert(fleets.partition_point(|other| other.due <= fleet.due), fleet);
    }

    cues.push(Cue::Launched {
        at: route.from.at + heading(route.bearing) * route.from.radius,
        course: route.bearing,
        side,
        sound: world.get::<LaunchSound>(board::id_of(source)),
        threat: side != Side::PLAYER && board::owner_of(world, target) == Some(Side::PLAYER),
    });
    true
}

struct Route {
    from: Circle,
    to: Circle,
    target: usize,
    /// In radians.
    bearing: f32,
}

impl Route {
    fn between(world: &World, source: usize, target: usize) -> Option<Self> {
        let from = board::circle_of(world, source)?;
        let to = board::circle_of(world, target)?;
        Some(Self { from, to, target, bearing: angle_of(to.at - from.at) })
    }
}

/// Takes ships out of a garrison, if it has any. Returns the kind that they fly as, and how many there are.
fn embark(world: &mut World, source: usize, percent: u32) -> Option<(Kind, u32)> {
    let (garrison, &Shipyard(kind)) = world.get_mut::<(&mut Garrison, &Shipyard)>(board::id_of(source))?;
    let ships = share(garrison.ships, percent);
    garrison.ships -= ships;
    (ships > 0).then_some((kind, ships))
}

fn spawn_swarm(
    world: &mut World,
    kind: Kind,
    fleet: Fleet,
    route: &Route,
    travel: Tick,
    random: &mut Random,
    now: Tick,
) {
    let room = MAX_ENTITIES.saturating_sub(world.count::<Ship>() as u32);
    let swarm = fleet.ships.min(MAX_SWARM).min(room).max(1);
    // A large fleet takes longer to leave, so it draws out into a stream.
    let lift_off = ticks(0.13 * (swarm as f32).sqrt());
    let deadline = now.saturating_add(lift_off + 2 * travel + ticks(2.0));
    for turn in 0..swarm {
        let lane = random.between(-1.0, 1.0);
        let count = fleet.ships / swarm + u32::from(turn < fleet.ships % swarm);
        let next_look = now.saturating_add(lift_off * turn / swarm);
        world
            .build(kind)
            .at(route.from.at + heading(route.bearing + lane * FAN) * (route.from.radius - 2.0))
            .with(Ship { fleet: fleet.number, count })
            .with(fleet.side)
            .with(Course { target: route.target, lane, next_look, deadline })
            .spawn();
    }
}
