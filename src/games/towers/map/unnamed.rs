//! Finds the road between spawns and exits when no layer is named like one.

use super::cells::Cell;
use super::road::Road;
use super::scene::Scene;
use coinop::{Vec2, vec2};
use std::collections::{BTreeMap, BTreeSet};

/// Each try floods a layer, so there are only so many, on layers of so many tiles.
const MOST_LAYERS: usize = 6;
const MOST_IDS: usize = 8;
const MOST_TILES: usize = 1 << 16;
/// What covers more of the map than this is its ground.
const MOST_SHARE: f32 = 0.6;
/// How many tiles from a road a spawn may stand.
const BESIDE: f32 = 1.6;

/// The ids in a layer, the most used first.
pub fn commonest(cells: &[Cell]) -> Vec<u32> {
    let mut counts = BTreeMap::<u32, usize>::new();
    cells.iter().for_each(|cell| *counts.entry(cell.id).or_default() += 1);
    let mut ids: Vec<_> = counts.into_iter().collect();
    ids.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
    ids.into_iter().map(|(id, _)| id).collect()
}

/// The fewest kinds of tile that join each pair, or failing that whatever lies between walls.
pub fn road(scene: &Scene, pairs: &[[Vec2; 2]]) -> Result<Option<Road>, String> {
    let size = scene.grid.size;
    let inside = |end: Vec2| if scene.grid.infinite { end } else { end.clamp(Vec2::splat(0.5), size - 0.5) };
    let pairs: Vec<_> = pairs.iter().map(|pair| pair.map(inside)).collect();
    let (mut layers, mut walls) = (Vec::new(), BTreeSet::new());
    for sheet in scene.sheets.iter().filter(|sheet| sheet.setting.meaning.ground.is_none()).take(MOST_LAYERS)
    {
        let cells = scene.cells(sheet)?;
        if cells.len() <= MOST_TILES && sheet.setting.meaning.wall {
            walls.extend(cells.iter().map(|cell| cell.at));
        } else if cells.len() <= MOST_TILES {
            layers.push(cells);
        }
    }
    // A road may be spread over layers, so the last to be tried is what is seen from above.
    if layers.len() > 1 {
        let uppermost: BTreeMap<_, _> = layers.iter().flatten().map(|&cell| (cell.at, cell)).collect();
        layers.insert(0, uppermost.into_values().collect());
    }
    let under = |cell: &&Cell| pairs.iter().flatten().any(|end| end.floor() == corner(cell));
    // A road that the ends stand on is likelier than one that they stand beside.
    for beside in [false, true] {
        for cells in layers.iter().rev() {
            let kept: Vec<_> = cells.iter().filter(under).map(|cell| cell.id).filter(|_| !beside).collect();
            let reach = if beside { BESIDE } else { 0.75 };
            let found = narrowed(cells, &kept, |cells| joining(cells, &pairs, reach));
            let narrow = |road: &Road| (road.tiles().count() as f32) < MOST_SHARE * size.element_product();
            // Beside a spawn at the edge there is often a wall round the map.
            let rim = |road: &Road| {
                let inland = |at: Vec2| at.cmpgt(Vec2::ONE).all() && at.cmplt(size - 1.0).all();
                2 * road.tiles().filter(|&at| inland(road.centre(at))).count() < road.tiles().count()
            };
            if let Some(road) = found.filter(|road| narrow(road) && !(beside && rim(road))) {
                return Ok(Some(road));
            }
        }
    }
    if walls.is_empty() || size.element_product() > MOST_TILES as f32 {
        return Ok(None);
    }
    let all = (0..size.y as i32).flat_map(|y| (0..size.x as i32).map(move |x| [x, y]));
    Ok(Road::new(&all.filter(|tile| !walls.contains(tile)).collect::<Vec<_>>()).ok())
}

fn corner(cell: &Cell) -> Vec2 {
    vec2(cell.at[0] as f32, cell.at[1] as f32)
}

/// Drops each kind of tile that the road can do without, but for those `kept`.
fn narrowed(cells: &[Cell], kept: &[u32], road_of: impl Fn(&[Cell]) -> Option<Road>) -> Option<Road> {
    let mut road = road_of(cells)?;
    let mut cells = cells.to_vec();
    for id in commonest(&cells).into_iter().filter(|id| !kept.contains(id)).take(MOST_IDS) {
        let fewer: Vec<_> = cells.iter().copied().filter(|cell| cell.id != id).collect();
        if let Some(narrower) = road_of(&fewer) {
            (road, cells) = (narrower, fewer);
        }
    }
    Some(road)
}

/// These cells as a road, if it comes within `reach` of every end and joins each pair.
fn joining(cells: &[Cell], pairs: &[[Vec2; 2]], reach: f32) -> Option<Road> {
    let road = Road::new(&cells.iter().map(|cell| cell.at).collect::<Vec<_>>()).ok()?;
    let near = |end: Vec2| road.nearest(end).filter(|&at| road.centre(at).distance(end) <= reach);
    let mut seen = road.unvisited();
    for &[spawn, exit] in pairs {
        let (from, to) = (near(spawn)?, near(exit)?);
        if !seen[from] {
            seen = road.unvisited();
            road.flood(from, &mut seen, |_| true);
        }
        if !seen[to] {
            return None;
        }
    }
    Some(road)
}
