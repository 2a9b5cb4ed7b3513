//! Tiles that can be walked on, and ways along them. Points are in their tiles.

use coinop::{Vec2, vec2};
use pathfinding::directed::dijkstra::dijkstra;

/// Of the box round a road, which is stored whole.
const MOST_SPAN: i64 = 1 << 20;
const MOST_TILES: usize = 1 << 16;
/// Left empty round the road, so that every tile of it has eight neighbours.
const MARGIN: i32 = 1;

const STEP: u32 = 10;
/// Of two ways as short, the straighter is taken.
const TURN: u32 = 3;
const VERGE: u32 = 30;
const TURN_AT_A_CROSSING: u32 = 10_000;

pub struct Road {
    origin: [i32; 2],
    width: usize,
    /// How far each tile is from the road's side: 1 at the verge, and 0 off the road.
    depths: Vec<u16>,
}

impl Road {
    pub fn new(tiles: &[[i32; 2]]) -> Result<Self, String> {
        let [(left, width), (top, height)] = [0, 1].map(|axis| {
            let places = tiles.iter().map(|tile| tile[axis]);
            let (low, high) = (places.clone().min().unwrap_or(0), places.max().unwrap_or(0));
            (low - MARGIN, i64::from(high - low + 1 + 2 * MARGIN))
        });
        if tiles.len() > MOST_TILES || (width - 2) * (height - 2) > MOST_SPAN {
            return Err("the road is past the limit of 65,536 tiles within a box of 1,048,576".into());
        }
        let (width, depths) = (width as usize, vec![0; (width * height) as usize]);
        let mut road = Self { origin: [left, top], width, depths };
        let mut places: Vec<_> =
            tiles.iter().map(|[x, y]| (y - top) as usize * width + (x - left) as usize).collect();
        places.sort_unstable();
        places.iter().for_each(|&place| road.depths[place] = u16::MAX - 1);
        for &place in places.iter().chain(places.iter().rev()) {
            let least = road.round(place).iter().map(|&next| road.depths[next]).min().unwrap_or(0);
            road.depths[place] = road.depths[place].min(least + 1);
        }
        Ok(road)
    }

    /// Right, down, left and up, and then the diagonal that follows each of those.
    fn round(&self, at: usize) -> [usize; 8] {
        let (down, up) = (at + self.width, at - self.width);
        [at + 1, down, at - 1, up, down + 1, down - 1, up - 1, up + 1]
    }

    /// Each way on, and where it leads. A diagonal is one only where tiles meet at their corners alone.
    fn steps(&self, at: usize) -> impl Iterator<Item = (usize, usize)> {
        let round = self.round(at);
        let on = round.map(|next| self.depths[next] > 0);
        let open = move |&way: &usize| on[way] && (way < 4 || !on[way - 4] && !on[(way - 3) % 4]);
        (0..8).filter(open).map(move |way| (way, round[way]))
    }

    pub fn tiles(&self) -> impl Iterator<Item = usize> {
        (0..self.depths.len()).filter(|&at| self.depths[at] > 0)
    }

    pub fn centre(&self, at: usize) -> Vec2 {
        let [left, top] = self.origin;
        vec2((left + (at % self.width) as i32) as f32, (top + (at / self.width) as i32) as f32) + 0.5
    }

    /// How deep the road gets, going from `at` away from its sides.
    pub fn depth_inward(&self, mut at: usize) -> usize {
        while let Some(next) = self.round(at).into_iter().find(|&next| self.depths[next] > self.depths[at]) {
            at = next;
        }
        self.depths[at].into()
    }

    pub fn nearest(&self, point: Vec2) -> Option<usize> {
        self.tiles().min_by_key(|&at| self.centre(at).distance_squared(point).to_bits())
    }

    pub fn unvisited(&self) -> Vec<bool> {
        vec![false; self.depths.len()]
    }

    /// The tiles that can be reached from `start` through those `allowed`, the furthest last.
    pub fn flood(&self, start: usize, seen: &mut [bool], allowed: impl Fn(usize) -> bool) -> Vec<usize> {
        let (mut reached, mut done) = (vec![start], 0);
        seen[start] = true;
        while let Some(&at) = reached.get(done) {
            let fresh = |&next: &usize| allowed(next) && !std::mem::replace(&mut seen[next], true);
            reached.extend(self.steps(at).map(|(_, next)| next).filter(fresh));
            done += 1;
        }
        reached
    }

    pub fn reach(&self, start: usize) -> Vec<usize> {
        self.flood(start, &mut self.unvisited(), |_| true)
    }

    /// The corners of the shortest way down its middle. With `loops` it goes straight over crossings.
    pub fn way(&self, from: usize, to: usize, loops: bool) -> Option<Vec<Vec2>> {
        let onward = |&(at, facing): &(usize, Option<usize>)| {
            let on = self.round(at).map(|next| self.depths[next] > 0);
            let crossing = loops && on == [true, true, true, true, false, false, false, false];
            let back = move |way: usize| facing.is_some_and(|facing| facing ^ 2 == way);
            self.steps(at).filter(move |&(way, _)| !back(way)).map(move |(way, next)| {
                let verge = self.round(next).iter().any(|&beside| self.depths[beside] > self.depths[next]);
                let turn = u32::from(facing.is_some_and(|facing| facing != way));
                let turn = turn * if crossing { TURN_AT_A_CROSSING } else { TURN };
                ((next, Some(way)), STEP + 4 * u32::from(way >= 4) + turn + VERGE * u32::from(verge))
            })
        };
        let (steps, _) = dijkstra(&(from, None), onward, |&(at, _)| at == to)?;
        let turns = steps.windows(2).filter(|pair| pair[0].1 != pair[1].1).map(|pair| pair[0].0);
        let mut corners: Vec<_> = turns.chain([to]).map(|at| self.centre(at)).collect();
        let mut depths: Vec<_> = steps.iter().map(|&(at, _)| self.depths[at]).collect();
        depths.sort_unstable();
        for _ in 0..2 {
            centre_start(&mut corners, depths[depths.len() / 2].into());
            corners.reverse();
        }
        Some(corners)
    }
}

/// A way that starts at the verge of a wide road sidles to the middle. This starts it there instead.
fn centre_start(corners: &mut Vec<Vec2>, depth: f32) {
    let start = corners[0];
    let sidling = corners.iter().take_while(|corner| (**corner - start).abs().max_element() < depth).count();
    if sidling < 2 || sidling == corners.len() {
        return;
    }
    corners.drain(..sidling - 1);
    let ahead = (corners[1] - corners[0]).normalize_or_zero();
    let lost = (corners[0] - start).dot(ahead);
    corners[0] -= ahead * lost;
}
