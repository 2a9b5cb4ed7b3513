//! Mobs arrive, walk the road, and then die, reach the gate or withdraw.

use super::components::{Attack, Boss, Bounty, Chilled, Mob, Pace, Points, Retreating, World};
use super::cues::Cue;
use super::level::Level;
use super::powers::Boosts;
use super::purse::Purse;
use super::round::Round;
use super::tally::Tally;
use coinop::ecs::hecs::With;
use coinop::ecs::{Health, Id, Kind, Lifetime, OnPath, Path, Selection, lifetime, path};
use coinop::sim::{Body, Tick, Whole, ticks};
use coinop::{Random, Vec2, vec2};

pub const RETREAT_TICKS: Tick = ticks(1.2);
const RETREAT_PACE: f32 = 1.5;
const LANE_WIDTH: f32 = 3.5;

impl Mob {
    /// Units a second, with frost and slowed time taken off.
    pub fn speed_now(&self, pace: &Pace, chilled: Option<&Chilled>, boosts: Boosts, now: Tick) -> f32 {
        let felt = 1.0 - pace.grit.0;
        let chill = chilled.filter(|chilled| chilled.holds(now)).map_or(0.0, |chilled| chilled.strength.0);
        self.speed * (1.0 - chill * felt) * (1.0 - boosts.slowing * felt)
    }

    /// Units a second along the road, once it has turned back.
    pub fn retreat_speed(&self) -> f32 {
        -self.speed * RETREAT_PACE
    }
}

pub fn arrive(
    world: &mut World,
    round: &mut Round,
    random: &mut Random,
    level: &Level,
    path: &Path,
    now: Tick,
    cues: &mut Vec<Cue>,
) {
    while let Some(kind) = round.take_arrival(now) {
        let lane = vec2(random.between(-1.0, 1.0), random.between(-1.0, 1.0)) * LANE_WIDTH;
        let id = spawn(world, kind, 0.0, lane, round, level, path);
        cues.push(Cue::Arrived { at: path.at(0.0), kind, is_boss: world.has::<Boss>(id) });
    }
}

pub fn spawn(
    world: &mut World,
    kind: Kind,
    distance: f32,
    lane: Vec2,
    round: &Round,
    level: &Level,
    path: &Path,
) -> Id {
    let health = round.health_of(world.kinds(), kind);
    let speed = level.speed_of(world.kinds(), kind);
    world
        .build(kind)
        .at(path.at(distance) + lane)
        .with(Mob { speed })
        .with(Health::new(health))
        .with(OnPath::new(distance, speed, lane))
        .spawn()
}

/// The living take a step. Returns whether any mob has [`finished`].
pub fn march(world: &mut World, path: &Path, boosts: Boosts, now: Tick) -> bool {
    type Walker<'a> = (&'a Mob, &'a Pace, Option<&'a Chilled>, &'a Health, &'a mut OnPath, &'a mut Body);
    if world.count::<Mob>() == 0 {
        return false;
    }
    let length = path.length();
    let mut has_any_finished = false;
    for (mob, pace, chilled, health, place, body) in world.query_mut::<Walker>() {
        if !health.is_dead() {
            place.speed = mob.speed_now(pace, chilled, boosts, now);
            place.step(body, path);
        }
        has_any_finished |= has_finished(health, place, length);
    }
    has_any_finished
}

/// The mobs whose walk is over: the dead, and those at the gate.
pub fn finished(world: &mut World, path: &Path) -> Selection {
    world.select::<With<(&Health, &OnPath), &Mob>>(|(health, place)| {
        has_finished(health, place, path.length())
    })
}

fn has_finished(health: &Health, place: &OnPath, length: f32) -> bool {
    health.is_dead() || place.distance >= length
}

/// Removes a mob whose walk is over. A dead one pays, and a living one strikes the gate.
pub fn settle(
    world: &mut World,
    id: Id,
    gate: &mut Health,
    purse: &mut Purse,
    tally: &mut Tally,
    boosts: Boosts,
    now: Tick,
) -> Option<Cue> {
    let (&Body { at, .. }, health, &Attack(Whole(attack))) =
        world.get_mut::<(&Body, &Health, &Attack)>(id)?;
    let cue = if health.is_dead() {
        let bounty = world.get(id).map_or(0, |Bounty(Whole(bounty))| bounty * boosts.earnings);
        purse.earn(bounty);
        tally.count_kill(world.get(id).map_or(0, |Points(Whole(points))| points));
        Cue::Killed { at, death: world.get(id), bounty }
    } else {
        gate.hurt(attack, now);
        Cue::Breached { at, attack, fatal: gate.is_dead() }
    };
    world.despawn(id);
    Some(cue)
}

/// Every mob turns back. Each takes a new id, so the shots that are on their way lose it.
pub fn withdraw(world: &mut World) {
    for (mob, place) in world.query_mut::<(&Mob, &mut OnPath)>() {
        place.speed = mob.retreat_speed();
    }
    while let Some(&id) = world.members::<Mob>().first() {
        world.exchange::<(Mob,)>(id, (Retreating, Lifetime::new(RETREAT_TICKS)));
        world.renumber(id);
    }
}

/// They run back until their lifetime ends.
pub fn retreat(world: &mut World, path: &Path) {
    if world.count::<Retreating>() == 0 {
        return;
    }
    path::follow::<Retreating, _>(world, path);
    lifetime::expire(world);
}
