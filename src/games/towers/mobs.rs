//! Mobs arrive, walk to the gate, and withdraw.

use super::components::{Boss, Chilled, Condition, Flying, Mob, Pace, Retreating, Way, World};
use super::cues::Cue;
use super::level::Level;
use super::map::Map;
use super::powers::Boosts;
use super::round::{Arrival, Round};
use coinop::ecs::hecs::With;
use coinop::ecs::{Health, Id, Kind, Kinds, Lifetime, OnPath, Path, Selection, lifetime};
use coinop::sim::{Body, Tick, ticks};
use coinop::{Random, Vec2, vec2};

pub const RETREAT_TICKS: Tick = ticks(1.2);
const RETREAT_PACE: f32 = 1.5;
const LANE_WIDTH: f32 = 3.5;
/// No mob brings others onto a road that has this many, whatever a file asks for.
const CROWD: usize = 500;

impl Mob {
    /// Units a second, with everything that slows or hurries it.
    #[inline]
    pub fn speed_now(&self, (pace, chilled, condition): Legs, boosts: Boosts, now: Tick) -> f32 {
        let felt = 1.0 - pace.grit.0;
        let chill = chilled.filter(|chilled| chilled.holds(now)).map_or(0.0, |chilled| chilled.strength.0);
        let hurry = if now < condition.held { 0.0 } else { condition.hurried.at(now) };
        self.speed * (1.0 - chill * felt) * (1.0 - boosts.slowing * felt) * hurry
    }

    /// Units a second along the road, once it has turned back.
    pub fn retreat_speed(&self) -> f32 {
        -self.speed * RETREAT_PACE
    }
}

/// What a mob's speed depends on.
pub type Legs<'a> = (&'a Pace, Option<&'a Chilled>, &'a Condition);

impl Way {
    #[inline]
    pub fn path(self, map: &Map) -> &Path {
        map.lane(self.lane).line(self.flies)
    }
}

/// The health that a mob has in a round of this toughness.
pub fn health_of(kinds: &Kinds, kind: Kind, toughness: f32) -> u32 {
    let listed = kinds.get::<Health>(kind).map_or(1, |health| health.full);
    ((listed as f32 * toughness).round() as u32).max(1)
}

/// Where a mob is put on the road, and how tough it is.
#[derive(Clone, Copy)]
pub struct Entrance {
    pub lane: u8,
    /// The share of the way that is behind it.
    pub progress: f32,
    pub offset: Vec2,
    pub toughness: f32,
}

impl Entrance {
    /// Where `parent` is, for the mobs that it brings.
    pub fn beside(world: &World, parent: Id, map: &Map) -> Option<Self> {
        world.with::<(&Kind, &Way, &OnPath, &Health), _>(parent, |(&kind, way, place, health)| Self {
            lane: way.lane,
            progress: place.distance / way.path(map).length(),
            offset: place.offset,
            toughness: health.full as f32 / health_of(world.kinds(), kind, 1.0) as f32,
        })
    }
}

pub fn arrive(
    world: &mut World,
    round: &mut Round,
    random: &mut Random,
    level: &Level,
    map: &Map,
    now: Tick,
    cues: &mut Vec<Cue>,
) {
    while let Some(Arrival { kind, lane, .. }) = round.take_arrival(now) {
        let offset = vec2(random.between(-1.0, 1.0), random.between(-1.0, 1.0)) * LANE_WIDTH;
        let id = spawn(
            world,
            kind,
            Entrance { lane, progress: 0.0, offset, toughness: round.toughness },
            level,
            map,
        );
        let at = map.lane(lane).path().at(0.0);
        cues.push(Cue::Arrived { at, kind, is_boss: world.has::<Boss>(id), voice: world.get(id) });
    }
}

pub fn spawn(world: &mut World, kind: Kind, entrance: Entrance, level: &Level, map: &Map) -> Id {
    let Entrance { lane, progress, offset, toughness } = entrance;
    let health = health_of(world.kinds(), kind, toughness);
    let speed = level.speed_of(world.kinds(), kind);
    let way = Way { lane, flies: world.kinds().get::<Flying>(kind).is_some() };
    let distance = way.path(map).length() * progress;
    world
        .build(kind)
        .at(way.path(map).at(distance) + offset)
        .with(Mob { speed })
        .with(way)
        .with(Condition::default())
        .with(Health::new(health))
        .with(OnPath::new(distance, speed, offset))
        .spawn()
}

/// Puts a file of mobs on the road, from `entrance` backwards.
pub fn spawn_file(world: &mut World, kind: Kind, count: u32, entrance: Entrance, level: &Level, map: &Map) {
    const GAP: f32 = 7.0;
    let step = GAP / map.lane(entrance.lane).path().length();
    for place in 0..(count as usize).min(CROWD.saturating_sub(world.count::<Mob>())) {
        let progress = (entrance.progress - step * place as f32).max(0.0);
        let offset = Vec2::splat(LANE_WIDTH * ((place % 3) as f32 - 1.0));
        spawn(world, kind, Entrance { progress, offset, ..entrance }, level, map);
    }
}

/// The living take a step. Returns whether any mob has [`finished`].
pub fn march(world: &mut World, map: &Map, boosts: Boosts, now: Tick) -> bool {
    type Walker<'a> = (&'a Mob, Legs<'a>, &'a Way, &'a Health, &'a mut OnPath, &'a mut Body);
    if world.count::<Mob>() == 0 {
        return false;
    }
    let mut has_any_finished = false;
    for (mob, gait, way, health, place, body) in world.query_mut::<Walker>() {
        let path = way.path(map);
        if !health.is_dead() {
            place.speed = mob.speed_now(gait, boosts, now);
            place.step(body, path);
        }
        has_any_finished |= has_finished(health, place, path);
    }
    has_any_finished
}

/// The mobs whose walk is over: the dead, and those at the gate.
pub fn finished(world: &mut World, map: &Map) -> Selection {
    world.select::<With<(&Health, &OnPath, &Way), &Mob>>(|(health, place, way)| {
        has_finished(health, place, way.path(map))
    })
}

#[inline]
fn has_finished(health: &Health, place: &OnPath, path: &Path) -> bool {
    health.is_dead() || place.distance >= path.length()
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
pub fn retreat(world: &mut World, map: &Map) {
    if world.count::<Retreating>() == 0 {
        return;
    }
    for (body, place, way) in world.query_mut::<With<(&mut Body, &mut OnPath, &Way), &Retreating>>() {
        place.step(body, way.path(map));
    }
    lifetime::expire(world);
}
