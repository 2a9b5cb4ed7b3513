//! Moves lanes from a map of any size onto the centres of our own tiles.

use super::super::grid::Tile;
use super::super::route::{Route, check_count};
use super::legs::{self, straightened, trimmed};
use super::rails::Rails;
use super::spread;
use super::their_grid::{FEWEST_TILES, GRID, TheirGrid};
use coinop::{Rect, Vec2};

/// A leg that strays less than this share of one of our tiles was meant to be straight.
const WOBBLE: f32 = 0.3;
/// On finer tiles than this, a hand that is a tile out meant nothing by it.
const FEWEST_PIXELS: f32 = 8.0;

/// How their map lies on ours.
pub struct Fit {
    pitch: Vec2,
    /// In their tiles.
    bounds: Rect,
    /// A road's width, in their tiles.
    unit: Vec2,
    /// Across and down, if lanes had to be nudged apart.
    nudged: Option<[Rails; 2]>,
}

/// Takes lanes in pixels, and gives at least one of them back.
pub fn to_ours(
    grid: TheirGrid,
    mut drawn: Vec<Vec<Vec2>>,
    warnings: &mut Vec<String>,
) -> Result<(Vec<Route>, Fit), String> {
    drawn.iter().try_for_each(|lane| check_count(lane.len()))?;
    drawn.iter_mut().flatten().for_each(|point| *point /= grid.pitch);
    let mut fit = Fit::round(grid, drawn.iter().flatten());
    let wobble = fit.bounds.size() / GRID * WOBBLE;
    let (mut routes, mut kept, mut faults) = (Vec::new(), Vec::new(), Vec::new());
    for lane in &drawn {
        let plain = trimmed(&straightened(lane, wobble), fit.bounds);
        let route = plain.and_then(|points| fit.route(&points));
        match route {
            Ok(route) => {
                routes.push(route);
                kept.push(lane);
            }
            Err(cause) => faults.push(cause),
        }
    }
    if routes.is_empty() {
        return Err(faults.into_iter().next().unwrap_or_default());
    }
    warnings.extend(faults.iter().map(|cause| format!("a lane is left out, since {cause}")));
    if kept.len() > 1 || fit.shrinks() {
        // The usual straightening could close a hairpin on a large map.
        let outline = |lane: &&Vec<Vec2>| {
            let points = trimmed(&straightened(lane, wobble.min(fit.unit * 0.75)), fit.bounds).ok()?;
            legs::thinned(&points.iter().map(|&point| point / fit.unit).collect::<Vec<_>>())
        };
        if let Some(lanes) = kept.iter().map(outline).collect() {
            routes = fit.arrange(lanes, warnings).unwrap_or(routes);
        }
    }
    Ok((routes, fit))
}

impl Fit {
    fn round<'a>(grid: TheirGrid, points: impl Iterator<Item = &'a Vec2>) -> Self {
        let mut bounds = Rect { min: Vec2::ZERO, max: grid.size };
        // An infinite map's stated size is only where the author began.
        for point in points.filter(|_| grid.infinite) {
            bounds = Rect { min: bounds.min.min(point.floor()), max: bounds.max.max(point.ceil()) };
        }
        let unit = (FEWEST_PIXELS / grid.pitch).max(Vec2::ONE).min(bounds.size() / GRID);
        Self { pitch: grid.pitch, bounds, unit, nudged: None }
    }

    fn shrinks(&self) -> bool {
        self.bounds.size().cmpgt(GRID).any()
    }

    /// Keeps what lanes share together, and the rest apart. Gives nothing if the plain fit should stand.
    fn arrange(&mut self, mut lanes: Vec<Vec<Vec2>>, warnings: &mut Vec<String>) -> Option<Vec<Route>> {
        legs::weld(&mut lanes);
        let mut rails = [0, 1].map(|axis| {
            let (unit, low, high) = (self.unit[axis], self.bounds.min[axis], self.bounds.max[axis]);
            let shrunk = high - low > GRID[axis];
            let fixed = |at: f32| !shrunk || at * unit < low + 1.0 || at * unit > high - 1.0;
            let places = lanes.iter().flatten().map(|point| point[axis]).collect();
            Rails::new(places, GRID[axis] as i32, |at| self.place(at * unit, axis), fixed)
        });
        if self.shrinks() && !spread::apart(&lanes, &mut rails) {
            warnings
                .push("some roads touch that are apart in the file, as 20 x 14 tiles have no room".into());
        }
        if lanes.len() == 1 && !rails.iter().any(Rails::moved) {
            return None;
        }
        let tile = |point: &Vec2| Tile::new(rails[0].tile(point.x), rails[1].tile(point.y));
        let route = |lane: &Vec<Vec2>| Route::try_from(lane.iter().map(tile).collect::<Vec<_>>()).ok();
        let routes = lanes.iter().map(route).collect::<Option<_>>()?;
        self.nudged = Some(rails);
        Some(routes)
    }

    fn place(&self, position: f32, axis: usize) -> i32 {
        place(position - self.bounds.min[axis], self.bounds.size()[axis], GRID[axis])
    }

    fn route(&self, points: &[Vec2]) -> Result<Route, String> {
        let tile = |point: &Vec2| Tile::new(self.place(point.x, 0), self.place(point.y, 1));
        Route::try_from(points.iter().map(tile).collect::<Vec<_>>())
    }

    /// Our tile for one of their pixels. Ground moves with the nearest road.
    pub fn tile_at(&self, pixel: Vec2) -> Option<Tile> {
        let point = pixel / self.pitch;
        let [column, row] = [0, 1].map(|axis| {
            let rails = self.nudged.as_ref().map(|rails| &rails[axis]);
            // Unlike a corner of a route, a spot near a border belongs to the tile that it is in.
            let spot = if self.unit[axis] < 1.0 { point[axis] } else { point[axis].floor() + 0.5 };
            self.place(spot, axis) + rails.map_or(0, |rails| rails.shift_at(point[axis] / self.unit[axis]))
        });
        self.bounds.contains(point).then(|| Tile::new(column, row))
    }

    /// Their pixel for the centre of one of our tiles.
    pub fn pixel_at(&self, tile: Tile) -> Vec2 {
        let within = [(0, tile.column()), (1, tile.row())].map(|(axis, ours)| {
            let shift = self.nudged.as_ref().map_or(0, |rails| rails[axis].shift_to(ours));
            let (ours, theirs) = ((ours - shift) as f32, self.bounds.size()[axis]);
            match theirs < FEWEST_TILES {
                true => (ours + 0.5) * theirs / GRID[axis],
                false => ours * (theirs - 1.0) / (GRID[axis] - 1.0) + 0.5,
            }
        });
        (self.bounds.min + Vec2::from(within)) * self.pitch
    }
}

/// Which of `ours` columns or rows stands for `position` among `theirs`. Edge tiles stay edge tiles.
fn place(position: f32, theirs: f32, ours: f32) -> i32 {
    if theirs < FEWEST_TILES {
        return (position / theirs * ours).floor() as i32;
    }
    // Authors aim for a tile's centre or its border. Every border then goes to the tile after it.
    let meant = (position * 2.0).round() / 2.0;
    ((meant - 0.5) * (ours - 1.0) / (theirs - 1.0) + 0.5).floor() as i32
}
