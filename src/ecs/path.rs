//! Entities that follow a line of straight legs.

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

impl Leg {
    #[inline]
    fn spans(&self, distance: f32) -> bool {
        (self.start..self.start + self.length).contains(&distance)
    }

    /// The point `distance` along its path, or its own end that is nearest.
    #[inline]
    fn at(&self, distance: f32) -> Vec2 {
        self.from + self.direction * (distance - self.start).max(0.0).min(self.length)
    }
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
        &self.legs[self.leg_number(distance)]
    }

    /// The point `distance` along it, or the end that is nearest.
    #[inline]
    pub fn at(&self, distance: f32) -> Vec2 {
        self.leg_at(distance).at(distance)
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

    fn leg_number(&self, distance: f32) -> usize {
        self.legs.iter().rposition(|leg| leg.start <= distance).unwrap_or(0)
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
    /// The leg that it was last on. It saves a search, and can't change the result.
    #[serde(skip)]
    leg: usize,
}

impl OnPath {
    /// `distance` along a path, and `offset` from its middle.
    pub fn new(distance: f32, speed: f32, offset: Vec2) -> Self {
        Self { distance, speed, offset, leg: 0 }
    }

    /// Takes one tick's step along `path`.
    #[inline]
    pub fn step(&mut self, body: &mut Body, path: &Path) {
        let distance = self.distance + self.speed * TICK_SECONDS;
        let leg = path.legs.get(self.leg).filter(|leg| leg.spans(distance)).unwrap_or_else(|| {
            self.leg = path.leg_number(distance);
            &path.legs[self.leg]
        });
        self.distance = distance;
        body.was = body.at;
        body.at = leg.at(distance) + self.offset;
    }
}
