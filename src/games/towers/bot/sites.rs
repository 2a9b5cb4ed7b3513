//! Where to build.

use super::super::choices::Track;
use super::super::components::{BlindSpot, Favour, Flying, Grounded, Rally, Tower, Upgrades};
use super::super::grid::{TILE, Tile};
use super::super::map::Ground;
use super::super::state::TowerLine;
use super::super::support;
use coinop::ecs::{Kind, Path};
use coinop::{Random, Vec2};

/// How much a line that flyers take counts for, beside a road.
const FLIGHT_TRAFFIC: f32 = 0.35;
/// A tile beside a beacon is worth this many others.
const LIT: f32 = 1.3;

/// A road or a flight, as a point for each tile of it.
struct Line {
    points: Vec<Vec2>,
    flies: bool,
    /// More for one that the towers so far have neglected.
    need: f32,
}

impl Line {
    fn along(path: &Path, flies: bool) -> Self {
        let points = (0..(path.length() / TILE) as u32).map(|step| path.at(step as f32 * TILE)).collect();
        Self { points, flies, need: if flies { FLIGHT_TRAFFIC } else { 1.0 } }
    }

    /// How many of its points a tower can hit.
    fn covered(&self, game: &TowerLine, kind: Kind, upgrades: Upgrades, tile: Tile) -> f32 {
        let kinds = game.world.kinds();
        if self.flies && kinds.get::<Grounded>(kind).is_some() {
            return 0.0;
        }
        let near = kinds.get(kind).map_or(0.0, |BlindSpot(tiles)| tiles.0 * TILE);
        let far = upgrades.reach(kind, kinds, &game.tuning) * support::vantage(tile, &game.map, &game.tuning);
        let (centre, span) = (tile.centre(), near * near..far * far);
        self.points.iter().filter(|point| span.contains(&point.distance_squared(centre))).count() as f32
    }
}

fn lines(game: &TowerLine) -> Vec<Line> {
    let (world, kinds) = (&game.world, game.world.kinds());
    let has_come = |kind| game.stage.debut(kind).is_some_and(|round| round <= game.round.number);
    let has_flyers =
        game.stage.mobs.iter().any(|&kind| kinds.get::<Flying>(kind).is_some() && has_come(kind));
    let ways = game.map.lanes().flat_map(|lane| [false, true].map(|flies| (lane.line(flies), flies)));
    let mut lines: Vec<_> = ways
        .filter(|(_, flies)| has_flyers || !flies)
        .map(|(path, flies)| Line::along(path, flies))
        .collect();
    for line in &mut lines {
        // In whole numbers, so that the order of the towers doesn't matter.
        let mut cover = 0_u64;
        for (tower, &kind, &upgrades) in &mut world.query::<(&Tower, &Kind, &Upgrades)>() {
            cover += u64::from(tower.spent) * line.covered(game, kind, upgrades, tower.tile) as u64;
        }
        line.need /= cover as f32 + 600.0;
    }
    lines
}

/// The free tile where a `kind` would do most, more or less, among the `share` of them that are considered.
pub fn best_tile(game: &TowerLine, kind: Kind, share: f32, random: &mut Random) -> Option<Tile> {
    let (lines, kinds) = (lines(game), game.world.kinds());
    let mut query = game.world.query::<(&Tower, &Favour, Option<&Rally>)>();
    let towers: Vec<_> = query.iter().collect();
    let is_free = |tile: &Tile| {
        matches!(game.map.ground(*tile), Ground::Open | Ground::High)
            && towers.iter().all(|(tower, ..)| tower.tile != *tile)
    };
    let merit = |tile: Tile| {
        let beside =
            towers.iter().filter(|(tower, ..)| tower.tile.centre().distance(tile.centre()) < 1.5 * TILE);
        let upgrades = Upgrades::NONE.raised(Track::Range);
        let cover: f32 = lines.iter().map(|line| line.need * line.covered(game, kind, upgrades, tile)).sum();
        if kinds.get::<Rally>(kind).is_some() {
            let unlit = beside.filter(|(_, favour, rally)| !favour.is_lit && rally.is_none());
            unlit.map(|(tower, ..)| u64::from(tower.spent) + 200).sum::<u64>() as f32 + cover
        } else {
            cover * if beside.into_iter().any(|(.., rally)| rally.is_some()) { LIT } else { 1.0 }
        }
    };
    // The best of many tiles is steady enough with a little doubt, and the campaign's builds were found with little.
    let doubt = if game.director.is_some() { 0.03 } else { 0.15 };
    let mut best = None;
    for tile in Tile::all().filter(is_free) {
        if random.chance(share) {
            let merit = merit(tile) * random.between(1.0 - doubt, 1.0 + doubt);
            best = best.filter(|&(to_beat, _)| to_beat >= merit).or(Some((merit, tile)));
        }
    }
    best.map(|(_, tile)| tile)
}
