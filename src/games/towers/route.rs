//! The road that mobs follow: straight legs between the centres of tiles.

use super::grid::{TILE, Tile};
use coinop::Checksum;
use coinop::ecs::Path;
use serde::{Deserialize, Serialize};

pub const MAX_POINTS: usize = 10_000;
/// A longer road would leave little of the field to build on.
pub const MAX_TILES: f32 = 120.0;
/// A tower nearer than this to the middle of the road would stand on it.
const ROAD_CLEARANCE: f32 = 0.85 * TILE;

/// Stored as its corners alone, and checked whenever it is read back.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(try_from = "Vec<Tile>", into = "Vec<Tile>")]
pub struct Route {
    corners: Vec<Tile>,
    path: Path,
    flight: Path,
    /// How far each tile's centre is from the middle of the road.
    clearances: Vec<f32>,
}

impl TryFrom<Vec<Tile>> for Route {
    type Error = String;

    fn try_from(points: Vec<Tile>) -> Result<Self, String> {
        check_count(points.len())?;
        let corners = corners_of(points);
        let centres: Vec<_> = corners.iter().map(|corner| corner.centre()).collect();
        let path = Path::through(&centres)
            .ok_or("the route has no length: draw it across at least two tiles of the map")?;
        let clearances = Tile::all().map(|tile| path.distance_to(tile.centre())).collect();
        let flight = Path::through(&[path.at(0.0), path.end()]).unwrap_or_else(|| path.clone());
        let route = Self { corners, path, flight, clearances };
        if Tile::all().all(|tile| route.covers(tile)) {
            return Err(
                "the route has no free tile beside it: draw it with gaps for towers to stand in".into()
            );
        }
        let tiles = route.path.length() / TILE;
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
    /// The middle of the road.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// What a mob follows: the road, or if it `flies` the straight line between its ends.
    #[inline]
    pub fn line(&self, flies: bool) -> &Path {
        if flies { &self.flight } else { &self.path }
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
