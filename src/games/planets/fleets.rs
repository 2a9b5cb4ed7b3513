//! Launching: an order turns part of a garrison into a swarm of ships.

use super::components::{Course, Fleet, Garrison, Inbound, LaunchSound, Sender, Ship, World};
use super::cues::Cue;
use super::navigation::Trip;
use super::orders::{Order, share};
use super::side::Side;
use super::standings::Standings;
use super::war::War;
use super::{board, chart};
use coinop::ecs::{Id, Kind};
use coinop::sim::{Body, Seat, angle_of, ticks};
use coinop::{Vec2, heading};

/// The most that one side may have in flight.
pub const MAX_FLEETS: u32 = 400;
/// A larger fleet flies as this many entities, each standing for several ships.
pub const MAX_SWARM: u32 = 150;
/// With this many entities in the sky, a new fleet flies as a single one.
pub const MAX_ENTITIES: u32 = 6000;
/// How far to either side of the course ships lift off, in radians.
pub const FAN: f32 = 1.25;
/// In steps, for each planet of the chart that a launch reads.
const CHART_WORK: usize = 8;

/// Carries out an order to send, a commander's or a rival's. Returns whether any ship left.
pub fn send(
    war: &mut War,
    side: Side,
    sender: Option<Seat>,
    Order { source, target, percent, .. }: Order,
) -> bool {
    let Some(Garrison { ships, .. }) = war.world.get(board::id_of(source)) else { return false };
    let Some((at, course)) = launch(war, side, sender, source, target, share(ships, percent)) else {
        return false;
    };
    if let Some(garrison) = war.world.get_mut::<&mut Garrison>(board::id_of(source)).filter(|_| percent >= 50)
    {
        garrison.drained = Some(war.now);
    }
    let Standings { teams, seating, .. } = *war.standings;
    let victim = board::owner_of(war.world, target).filter(|&owner| !teams.is_with(side, owner));
    war.cues.push(Cue::Launched {
        at,
        course,
        side,
        crew: seating.crew(side),
        sound: war.world.get::<LaunchSound>(board::id_of(source)),
        threatened: seating.crew(victim),
    });
    true
}

/// Takes `ships` out of a garrison that has them. Returns where they lift off, and on what bearing.
pub fn launch(
    war: &mut War,
    side: Side,
    sender: Option<Seat>,
    source: usize,
    target: usize,
    ships: u32,
) -> Option<(Vec2, f32)> {
    let War { world, standings, now, .. } = war;
    let is_allowed = source != target && ships > 0 && standings.of(side).fleets < MAX_FLEETS;
    if !is_allowed || board::owner_of(world, source) != Some(side) {
        return None;
    }
    let (class, trip, toll) = chart::read(world, standings.teams, *now, |planets| {
        world.charge((planets.len() * CHART_WORK) as u64);
        let (from, to) = (planets.get(source)?, planets.get(target)?);
        Some((from.class, from.trip_to(to), from.toll_to(to) as u32))
    })?;
    world.get_mut::<&mut Garrison>(board::id_of(source))?.ships -= ships;
    let number = standings.count_launch(side, ships, *now);
    let due = now.saturating_add(ticks(trip.seconds));
    let fleet = Fleet { number, side, power: class.power, ships, toll, due };
    let Inbound(fleets) = world.get_mut::<&mut Inbound>(board::id_of(target))?;
    fleets.insert(fleets.partition_point(|other| other.due <= fleet.due), fleet);

    let bearing = angle_of(trip.via.map_or(trip.to, |mouth| mouth.entrance).at - trip.from.at);
    spawn_swarm(war, class.kind, fleet, sender, target, trip, bearing);
    Some((trip.from.at + heading(bearing) * trip.from.radius, bearing))
}

fn spawn_swarm(
    war: &mut War,
    kind: Kind,
    fleet: Fleet,
    sender: Option<Seat>,
    target: usize,
    trip: Trip,
    bearing: f32,
) {
    let War { world, random, now, .. } = war;
    let room = MAX_ENTITIES.saturating_sub(world.count::<Ship>() as u32);
    let swarm = fleet.ships.min(MAX_SWARM).min(room).max(1);
    // A large fleet takes longer to leave, so it draws out into a stream.
    let lift_off = ticks(0.13 * (swarm as f32).sqrt());
    let deadline = now.saturating_add(lift_off + 2 * ticks(trip.seconds) + ticks(2.0));
    let via = trip.via.map(|mouth| mouth.place as u8);
    for turn in 0..swarm {
        let lane = random.between(-1.0, 1.0);
        let count = fleet.ships / swarm + u32::from(turn < fleet.ships % swarm);
        let next_look = now.saturating_add(lift_off * turn / swarm);
        // The last to leave is behind the swarm, and lands last.
        let sender = sender.map(|seat| Sender { seat, has_flag: turn + 1 == swarm });
        world
            .build(kind)
            .at(trip.from.at + heading(bearing + lane * FAN) * (trip.from.radius - 2.0))
            .with(Ship { fleet: fleet.number, count })
            .with(fleet.side)
            .with(Course { target, via, sender, lane, next_look, deadline })
            .spawn();
    }
}

/// Takes ships that have landed or been lost off their fleet, which ends with the last of them.
pub fn strike_off(world: &mut World, standings: &mut Standings, target: usize, gone: Ship) {
    let Some(Inbound(fleets)) = world.get_mut::<&mut Inbound>(board::id_of(target)) else { return };
    let Some(place) = fleets.iter().position(|fleet| fleet.number == gone.fleet) else { return };
    let fleet = &mut fleets[place];
    fleet.ships -= gone.count;
    fleet.toll = fleet.toll.saturating_sub(gone.count);
    if fleet.ships == 0 {
        standings.of_mut(fleets.remove(place).side).fleets -= 1;
    }
}

/// Destroys up to `most` of the ships that an entity stands for.
pub fn shoot_down(war: &mut War, id: Id, most: u32) {
    let Some((ship, &side, course, body)) = war.world.get_mut::<(&mut Ship, &Side, &Course, &Body)>(id)
    else {
        return;
    };
    let (gone, target) = (Ship { count: ship.count.min(most), ..*ship }, course.target);
    war.cues.push(Cue::ShotDown { at: body.at, side, ships: gone.count });
    ship.count -= gone.count;
    if ship.count == 0 {
        war.world.despawn(id);
    }
    strike_off(war.world, war.standings, target, gone);
}
