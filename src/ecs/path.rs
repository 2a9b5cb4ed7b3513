//! Entities that follow a line of straight legs.

use super::World;
use crate::sim::{Body, TICK_SECONDS, Vec2};
use serde::{Deserialize, Serialize};

/// A way through some points, measured in units from the first.
#[derive(Clone, Debug)]
pub struct Path {
    /// Never empty.
    legs: Vec<Leg>,
}

/// One straight stretch of a [`Path`].
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Leg {
    /// Where it begins.
    pub from: Vec2,
    /// A unit vector.
    pub direction: Vec2,
    /// In units.
    pub length: f32,
    /// How far along the path it begins.
    pub start: f32,
}

impl Path {
    /// The path through `points`, or `None` if they are all in one place.
    pub fn through(points: &[Vec2]) -> Option<Self> {
        let mut legs = Vec::new();
        let mut start = 0.0;
        for &[from, to] in points.array_windows().filter(|[from, to]| from != to) {
            let length = (to - from).length();
            legs.push(Leg { from, direction: (to - from) / length, length, start });
            start += length;
        }
        (!legs.is_empty()).then_some(Self { legs })
    }

    /// Its legs, from the first.
    pub fn legs(&self) -> &[Leg] {
        &self.legs
    }

    /// In units.
    #[inline]
    pub fn length(&self) -> f32 {
        self.legs.last().map_or(0.0, |leg| leg.start + leg.length)
    }

    /// The leg that lies `distance` along it.
    #[inline]
    pub fn leg_at(&self, distance: f32) -> &Leg {
        self.legs.iter().rfind(|leg| leg.start <= distance).unwrap_or(&self.legs[0])
    }

    /// The point `distance` along it, or the end that is nearest.
    #[inline]
    pub fn at(&self, distance: f32) -> Vec2 {
        let leg = self.leg_at(distance);
        leg.from + leg.direction * (distance - leg.start).clamp(0.0, leg.length)
    }

    /// Its last point.
    pub fn end(&self) -> Vec2 {
        self.at(self.length())
    }

    /// How near it comes to `point`.
    pub fn distance_to(&self, point: Vec2) -> f32 {
        let distances = self.legs.iter().map(|leg| {
            let along = (point - leg.from).dot(leg.direction).clamp(0.0, leg.length);
            point.distance(leg.from + leg.direction * along)
        });
        distances.fold(f32::MAX, f32::min)
    }
}

/// An entity's place on a [`Path`].
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct OnPath {
    /// Units from the start.
    pub distance: f32,
    /// Units a second. Below zero, it goes back.
    pub speed: f32,
    /// How far to one side it keeps, so that a pack isn't a single file.
    pub offset: Vec2,
}

impl OnPath {
    /// Takes one tick's step along `path`.
    #[inline]
    pub fn step(&mut self, body: &mut Body, path: &Path) {
        self.distance += self.speed * TICK_SECONDS;
        body.was = body.at;
        body.at = path.at(self.distance) + self.offset;
    }
}

/// Everything that is [`OnPath`] takes its step along `path`.
pub fn follow<C>(world: &mut World<C>, path: &Path) {
    for (body, place) in world.query_mut::<(&mut Body, &mut OnPath)>() {
        place.step(body, path);
    }
}
