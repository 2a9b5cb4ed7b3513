//! Which of our columns, or rows, each corner of the lanes is in.
//!
//! Corners that are level in the file share a rail, and rails never change places. So however they are
//! pushed, straight legs stay straight and lanes that share a stretch go on sharing it.

/// The second rail must be at least so many tiles after the first.
type Demand = (usize, usize, i32);

pub struct Rails {
    /// Where each is in the file, in order.
    places: Vec<f32>,
    /// Its tile if nothing pushes it, and the first and last that it may have.
    plain: Vec<i32>,
    first: Vec<i32>,
    last: Vec<i32>,
    demands: Vec<Demand>,
    tiles: Vec<i32>,
}

impl Rails {
    pub fn new(
        mut places: Vec<f32>,
        count: i32,
        tile: impl Fn(f32) -> i32,
        fixed: impl Fn(f32) -> bool,
    ) -> Self {
        places.sort_by(f32::total_cmp);
        places.dedup();
        let plain: Vec<_> = places.iter().map(|&at| tile(at).clamp(0, count - 1)).collect();
        let [first, last] = [0, count - 1].map(|limit| {
            places.iter().zip(&plain).map(|(&at, &tile)| if fixed(at) { tile } else { limit }).collect()
        });
        Self { tiles: plain.clone(), places, plain, first, last, demands: Vec::new() }
    }

    fn rail(&self, place: f32) -> usize {
        self.places.partition_point(|&other| other < place).min(self.places.len() - 1)
    }

    pub fn tile(&self, place: f32) -> i32 {
        self.tiles[self.rail(place)]
    }

    pub fn moved(&self) -> bool {
        self.tiles != self.plain
    }

    /// How far the rail nearest to a place in the file has moved.
    pub fn shift_at(&self, place: f32) -> i32 {
        let after = self.rail(place);
        let before = after.saturating_sub(1);
        let rail = if place - self.places[before] < self.places[after] - place { before } else { after };
        self.tiles[rail] - self.plain[rail]
    }

    /// How far the rail nearest to one of our tiles has moved.
    pub fn shift_to(&self, tile: i32) -> i32 {
        let rails = self.tiles.iter().zip(&self.plain);
        rails.min_by_key(|&(now, _)| (now - tile).abs()).map_or(0, |(now, plain)| now - plain)
    }

    /// Puts `to` one tile further on from `from` than it is, for good, if there is room.
    pub fn push(&mut self, from: f32, to: f32) -> bool {
        let (from, to) = (self.rail(from), self.rail(to));
        self.demands.push((from, to, self.tiles[to] - self.tiles[from] + 1));
        let settled = self.settle();
        if !settled {
            self.demands.pop();
        }
        settled
    }

    /// Takes back the last push.
    pub fn undo(&mut self) {
        self.demands.pop();
        self.settle();
    }

    /// Halfway between pushing everything forwards and everything back, which meets the demands as both do.
    fn settle(&mut self) -> bool {
        let solve = || {
            let (least, most) = (self.meet(self.first.clone(), true)?, self.meet(self.last.clone(), false)?);
            let start: Vec<_> =
                (0..least.len()).map(|at| self.plain[at].max(least[at]).min(most[at])).collect();
            let (forwards, back) = (self.meet(start.clone(), true)?, self.meet(start, false)?);
            Some(forwards.iter().zip(back).map(|(high, low)| (high + low) / 2).collect())
        };
        solve().map(|tiles| self.tiles = tiles).is_some()
    }

    /// Moves rails, one way only and as little as will do, until every demand is met.
    fn meet(&self, mut tiles: Vec<i32>, forwards: bool) -> Option<Vec<i32>> {
        let count = tiles.len();
        let order = (1..count).map(|at| if forwards { at } else { count - at }).map(|at| (at - 1, at, 0));
        loop {
            let mut met = true;
            for (from, to, gap) in order.clone().chain(self.demands.iter().copied()) {
                let short = tiles[from] + gap - tiles[to];
                if short > 0 {
                    let (rail, step) = if forwards { (to, short) } else { (from, -short) };
                    (tiles[rail], met) = (tiles[rail] + step, false);
                    if !(self.first[rail]..=self.last[rail]).contains(&tiles[rail]) {
                        return None;
                    }
                }
            }
            if met {
                return Some(tiles);
            }
        }
    }
}
