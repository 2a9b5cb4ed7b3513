//! The planets: setting them out, finding them, and their growth.

use super::components::{Garrison, Globe, Growth, Inbound, Owner, World};
use super::side::Side;
use coinop::ecs::hecs::With;
use coinop::ecs::{Id, Kind};
use coinop::sim::Body;
use coinop::{Rect, TICKS_PER_SECOND, Vec2};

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
}

impl Placement {
    pub fn neutral(kind: Kind, circle: Circle, ships: u32) -> Self {
        Self { kind, circle, owner: None, ships, growth: None }
    }

    pub fn spawn(self, world: &mut World, place: usize) -> Id {
        let id = world
            .build(self.kind)
            .id(id_of(place))
            .at(self.circle.at)
            .with(Globe { place, radius: self.circle.radius })
            .with(Garrison { ships: self.ships, struck: None })
            .with(Inbound(Vec::with_capacity(INBOUND_ROOM)))
            .edit(|growth: &mut Growth| growth.rate = self.growth.unwrap_or(growth.rate))
            .spawn();
        if let Some(side) = self.owner {
            world.insert(id, (Owner { side, since: None },));
        }
        id
    }
}

pub fn set_out(world: &mut World, placements: &[Placement]) {
    for (place, placement) in placements.iter().enumerate() {
        placement.spawn(world, place);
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
        if growth.progress >= TICKS_PER_SECOND {
            garrison.ships = garrison.ships.saturating_add(growth.progress / TICKS_PER_SECOND);
            growth.progress %= TICKS_PER_SECOND;
        }
    });
}
