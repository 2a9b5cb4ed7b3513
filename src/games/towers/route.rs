//! The road that mobs follow: straight legs between the centres of tiles.

use super::grid::{TILE, Tile};
use crate::sim::{Checksum, Vec2};
use serde::{Deserialize, Serialize};

pub const MAX_POINTS: usize = 10_000;
/// Mobs walk faster on a long road, to finish it within a round. Past this they would be a blur.
pub const MAX_TILES: f32 = 120.0;
/// A tower nearer than this to the middle of the road would stand on it.
const ROAD_CLEARANCE: f32 = 0.85 * TILE;

/// Stored as its corners alone, and checked whenever it is read back.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(try_from = "Vec<Tile>", into = "Vec<Tile>")]
pub struct Route {
    corners: Vec<Tile>,
    /// Never empty.
    legs: Vec<Leg>,
    /// How far each tile's centre is from the middle of the road.
    clearances: Vec<f32>,
}

#[derive(Clone, Copy, Debug)]
pub struct Leg {
    pub from: Vec2,
    pub direction: Vec2,
    pub length: f32,
    /// How far along the route it begins.
    start: f32,
}

impl Leg {
    fn distance_to(&self, point: Vec2) -> f32 {
        let along = (point - self.from).dot(self.direction).clamp(0.0, self.length);
        point.distance(self.from + self.direction * along)
    }
}

impl TryFrom<Vec<Tile>> for Route {
    type Error = String;

    fn try_from(points: Vec<Tile>) -> Result<Self, String> {
        check_count(points.len())?;
        let corners = corners_of(points);
        let (mut legs, mut start) = (Vec::new(), 0.0);
        for pair in corners.windows(2) {
            let (from, step) = (pair[0].centre(), pair[1].centre() - pair[0].centre());
            legs.push(Leg { from, direction: step / step.length(), length: step.length(), start });
            start += step.length();
        }
        if legs.is_empty() {
            return Err("the route has no length: draw it across at least two tiles of the map".into());
        }
        let clearance =
            |tile: Tile| legs.iter().map(|leg| leg.distance_to(tile.centre())).fold(f32::MAX, f32::min);
        let route = Self { clearances: Tile::all().map(clearance).collect(), corners, legs };
        if Tile::all().all(|tile| route.covers(tile)) {
            return Err(
                "the route has no free tile beside it: draw it with gaps for towers to stand in".into()
            );
        }
        let tiles = route.length() / TILE;
        if tiles > MAX_TILES {
            return Err(format!(
                "the route is too long to walk in a round: fitted to 20 x 14 it is {} tiles, past the \
                limit of {MAX_TILES}. Draw it with fewer turns",
                tiles.ceil()
            ));
        }
        Ok(route)
    }
}

impl From<Route> for Vec<Tile> {
    fn from(route: Route) -> Self {
        route.corners
    }
}

pub fn check_count(points: usize) -> Result<(), String> {
    if points > MAX_POINTS { Err("the route is past the limit of 10,000 points".into()) } else { Ok(()) }
}

/// Drops repeats and points in mid-leg, so that one road has one description however it was drawn.
fn corners_of(mut points: Vec<Tile>) -> Vec<Tile> {
    points.dedup();
    let mut corners: Vec<Tile> = Vec::new();
    for point in points {
        if let [.., before, last] = corners[..] {
            let (onto, onward) = (last.centre() - before.centre(), point.centre() - last.centre());
            if onto.perp_dot(onward) == 0.0 && onto.dot(onward) > 0.0 {
                corners.pop();
            }
        }
        corners.push(point);
    }
    corners
}

impl Route {
    pub fn legs(&self) -> &[Leg] {
        &self.legs
    }

    /// In units.
    pub fn length(&self) -> f32 {
        self.legs.last().map_or(0.0, |leg| leg.start + leg.length)
    }

    pub fn leg_at(&self, walked: f32) -> &Leg {
        let mut place = self.legs.len() - 1;
        while place > 0 && self.legs[place].start > walked {
            place -= 1;
        }
        &self.legs[place]
    }

    /// The point `walked` units along it, or the end that is nearest.
    pub fn at(&self, walked: f32) -> Vec2 {
        let leg = self.leg_at(walked);
        leg.from + leg.direction * (walked - leg.start).clamp(0.0, leg.length)
    }

    pub fn end(&self) -> Vec2 {
        self.at(self.length())
    }

    pub fn clearance(&self, tile: Tile) -> f32 {
        self.clearances[tile.index()]
    }

    pub fn covers(&self, tile: Tile) -> bool {
        self.clearance(tile) < ROAD_CLEARANCE
    }

    pub fn add_to(&self, sum: &mut Checksum) {
        self.corners.iter().for_each(|corner| _ = sum.point(corner.centre()));
    }
}
