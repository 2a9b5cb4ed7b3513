//! The planets: setting them out, finding them, and their growth.

use super::components::{Garrison, Globe, Growth, Gun, Inbound, MAX_SPECIALS, Orbit, Owner, World, Wormhole};
use super::side::Side;
use coinop::ecs::hecs::With;
use coinop::ecs::{Id, Kind};
use coinop::sim::Body;
use coinop::{Rect, Vec2};

/// How far outside a planet the pointer still counts as on it.
const REACH: f32 = 6.0;
/// How many fleets can be bound for a planet before its list has to grow.
const INBOUND_ROOM: usize = 32;

/// The space that a planet takes up.
#[derive(Clone, Copy, Debug, Default)]
pub struct Circle {
    pub at: Vec2,
    pub radius: f32,
}

impl Circle {
    pub fn of(body: &Body, globe: &Globe) -> Self {
        Self { at: body.at, radius: globe.radius }
    }

    /// The distance from `point` to its surface, which is negative inside it.
    pub fn altitude_of(self, point: Vec2) -> f32 {
        self.at.distance(point) - self.radius
    }

    pub fn touches(self, area: Rect) -> bool {
        self.altitude_of(self.at.clamp(area.min, area.max)) <= 0.0
    }
}

/// A planet that a galaxy or a map asks for.
#[derive(Clone, Copy, Debug)]
pub struct Placement {
    pub kind: Kind,
    pub circle: Circle,
    pub owner: Option<Side>,
    pub ships: u32,
    /// In place of the kind's.
    pub growth: Option<u32>,
    /// What it shares with the other end of its wormhole.
    pub wormhole: Option<u32>,
    pub orbit: Option<Orbit>,
}

impl Placement {
    pub fn neutral(kind: Kind, circle: Circle, ships: u32) -> Self {
        Self { kind, circle, owner: None, ships, growth: None, wormhole: None, orbit: None }
    }

    pub fn spawn(self, world: &mut World, place: usize) -> Id {
        let id = world
            .build(self.kind)
            .id(id_of(place))
            .at(self.circle.at)
            .with(Globe { place, radius: self.circle.radius })
            .with(Garrison { ships: self.ships, struck: None, drained: None })
            .with_some(self.orbit)
            .with(Inbound(Vec::with_capacity(INBOUND_ROOM)))
            .edit(|growth: &mut Growth| growth.rate = self.growth.unwrap_or(growth.rate))
            .spawn();
        if let Some(side) = self.owner {
            world.insert(id, (Owner { side, since: None },));
        }
        id
    }
}

pub fn set_out(world: &mut World, placements: &[Placement]) -> Result<(), String> {
    for (place, placement) in placements.iter().enumerate() {
        placement.spawn(world, place);
    }
    for (pair, [one, other]) in (0..).zip(pairs(placements.iter().map(|planet| planet.wormhole))?) {
        world.insert(id_of(one), (Wormhole { twin: other, pair, used: None },));
        world.insert(id_of(other), (Wormhole { twin: one, pair, used: None },));
    }
    check_specials([world.count::<Gun>(), world.count::<Wormhole>(), world.count::<Orbit>()])
}

/// The places of the two ends of each wormhole, from each planet's number for one.
pub fn pairs(numbers: impl Iterator<Item = Option<u32>>) -> Result<Vec<[usize; 2]>, String> {
    let mut ends: Vec<_> = numbers.enumerate().filter_map(|(place, number)| Some((number?, place))).collect();
    ends.sort_unstable();
    let pair = |ends: &[(u32, usize)]| match *ends {
        [(_, one), (_, other)] => Ok([one, other]),
        _ => Err(format!("wormhole {} needs 2 ends, and has {}", ends[0].0, ends.len())),
    };
    ends.chunk_by(|a, b| a.0 == b.0).map(pair).collect()
}

/// For so many guns, wormholes and orbits.
pub fn check_specials(counts: [usize; 3]) -> Result<(), String> {
    match counts.into_iter().zip(["guns", "wormholes", "orbits"]).find(|(count, _)| *count > MAX_SPECIALS) {
        Some((count, what)) => Err(format!("{count} {what} is past the limit of {MAX_SPECIALS}")),
        None => Ok(()),
    }
}

pub fn id_of(place: usize) -> Id {
    Id::fixed(place as u16)
}

pub fn circle_of(world: &World, place: usize) -> Option<Circle> {
    world.with::<(&Body, &Globe), _>(id_of(place), |(body, globe)| Circle::of(body, globe))
}

pub fn owner_of(world: &World, place: usize) -> Option<Side> {
    world.get::<Owner>(id_of(place)).map(|owner| owner.side)
}

/// The planet under the pointer. Of two as near, the first on the board.
pub fn planet_at(world: &World, point: Vec2) -> Option<usize> {
    let mut planets = world.query::<(&Body, &Globe)>();
    let altitudes =
        planets.iter().map(|(body, globe)| (Circle::of(body, globe).altitude_of(point), globe.place));
    let (altitude, place) = altitudes.min_by(|a, b| a.0.total_cmp(&b.0).then(a.1.cmp(&b.1)))?;
    (altitude <= REACH).then_some(place)
}

pub fn grow(world: &mut World) {
    let owned = world.query_mut::<With<(&mut Growth, &mut Garrison), &Owner>>();
    owned.into_iter().for_each(|(growth, garrison)| {
        growth.progress += growth.rate;
        if growth.progress >= growth.period {
            garrison.ships = garrison.ships.saturating_add(growth.progress / growth.period);
            growth.progress %= growth.period;
        }
    });
}
