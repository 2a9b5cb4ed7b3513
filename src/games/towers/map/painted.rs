//! Routes that follow a road of tiles, from edge to edge or between a spawn and an exit.

use super::cells::Cell;
use super::ends;
use super::legs::length;
use super::lineup::MOST_LANES;
use super::mouths::{edge, through};
use super::names::{self, Claim, End};
use super::road::Road;
use super::scene::{Scene, Sheet};
use super::{paving, unnamed};
use coinop::Vec2;

/// The tile layers that are named most like a road, in the order of their numbers, or else rectangles.
fn named(scene: &Scene) -> Result<Vec<Vec<[i32; 2]>>, String> {
    let plain = |sheet: &&Sheet| sheet.setting.meaning.ground.is_none();
    for claim in [Claim::Route, Claim::Road] {
        let sheets = scene.sheets.iter().filter(plain);
        let mut sheets: Vec<_> =
            sheets.filter(|sheet| sheet.setting.meaning.claim == claim).take(8).collect();
        sheets.sort_by_key(|sheet| (sheet.setting.hidden, names::number_in(sheet.setting.route_name)));
        let mut layers = Vec::new();
        for sheet in sheets {
            if sheet.setting.hidden && layers.iter().any(|&(hidden, _): &(bool, _)| !hidden) {
                break;
            }
            let tiles = without_backdrop(scene.cells(sheet)?, scene.grid.size);
            layers.extend((tiles.len() > 1).then_some((sheet.setting.hidden, tiles)));
        }
        if !layers.is_empty() {
            return Ok(layers.into_iter().map(|(_, tiles)| tiles).collect());
        }
    }
    Ok(paving::tiles(scene).into_iter().collect())
}

/// A layer that covers the map has its grass painted in too.
fn without_backdrop(cells: Vec<Cell>, size: Vec2) -> Vec<[i32; 2]> {
    let full = cells.len() as f32 > 0.9 * size.element_product() && size.min_element() > 1.0;
    let backdrop = full.then(|| unnamed::commonest(&cells).first().copied()).flatten();
    cells.iter().filter(|cell| Some(cell.id) != backdrop).map(|cell| cell.at).collect()
}

/// All the layers as one road, with its bridges.
fn merged(scene: &Scene, layers: &[Vec<[i32; 2]>]) -> Result<Road, String> {
    let mut tiles = layers.concat();
    for sheet in scene.sheets.iter().filter(|sheet| sheet.setting.meaning.bridge) {
        tiles.extend(scene.cells(sheet)?.iter().map(|cell| cell.at));
    }
    Road::new(&tiles)
}

pub fn between(
    scene: &Scene,
    pairs: &[[Vec2; 2]],
    warnings: &mut Vec<String>,
) -> Result<Vec<Vec<Vec2>>, String> {
    let pitch = scene.grid.pitch;
    let pairs: Vec<_> = pairs.iter().map(|pair| pair.map(|end| end / pitch)).collect();
    let layers = named(scene)?;
    let road = if layers.is_empty() { unnamed::road(scene, &pairs)? } else { Some(merged(scene, &layers)?) };
    let along = |road: &Road, [spawn, exit]: [Vec2; 2]| {
        let way = road.way(road.nearest(spawn)?, road.nearest(exit)?, false).filter(|way| way.len() > 1)?;
        // One that stands beside the road only says where on it to start.
        let far = |end: Vec2, joins: Vec2| (end.distance(joins) > 3.0).then_some(end);
        let (before, after) = (far(spawn, way[0]), far(exit, way[way.len() - 1]));
        Some(before.into_iter().chain(way).chain(after).collect())
    };
    let lane = |(place, &pair): (usize, &[Vec2; 2])| {
        let way: Option<Vec<_>> = road.as_ref().and_then(|road| along(road, pair));
        if way.is_none() && (road.is_some() || !scene.sheets.is_empty()) {
            warnings
                .push(format!("no road joins the spawn and exit of lane {}, so it runs straight", place + 1));
        }
        way.unwrap_or(pair.to_vec()).into_iter().map(|point| point * pitch).collect()
    };
    Ok(pairs.iter().enumerate().map(lane).collect())
}

pub fn across(scene: &Scene) -> Result<Vec<Vec<Vec2>>, String> {
    let (layers, size) = (named(scene)?, scene.grid.size);
    if layers.is_empty() {
        return Ok(Vec::new());
    }
    // Layers are lanes if each crosses the map, and otherwise parts of one road.
    let mut lanes = Vec::new();
    for tiles in layers.iter().filter(|_| layers.len() > 1) {
        let found = ways(&Road::new(tiles)?, size);
        if !found.iter().all(|way| crosses(way, size)) {
            lanes.clear();
            break;
        }
        lanes.extend(found);
    }
    lanes.dedup();
    if lanes.is_empty() {
        lanes = ways(&merged(scene, &layers)?, size);
    }
    let [spawn, exit] =
        [End::Spawn, End::Exit].map(|end| ends::all(scene, end).first().map(|it| it.centre()));
    for lane in &mut lanes {
        // The start is the end that sorts first.
        let order = |end: Vec2| match (spawn, exit) {
            (Some(spawn), _) => (0, spawn.distance(end * scene.grid.pitch)),
            (_, Some(exit)) => (0, -exit.distance(end * scene.grid.pitch)),
            _ => (edge(end, size).unwrap_or(4), end.x + end.y / size.y),
        };
        if order(lane[lane.len() - 1]) < order(lane[0]) {
            lane.reverse();
        }
        lane.iter_mut().for_each(|point| *point *= scene.grid.pitch);
    }
    Ok(lanes)
}

fn crosses(way: &[Vec2], size: Vec2) -> bool {
    [way[0], way[way.len() - 1]].iter().all(|&end| edge(end, size).is_some())
}

/// A way along the largest piece of road, and along any other large one that crosses the map.
fn ways(road: &Road, size: Vec2) -> Vec<Vec<Vec2>> {
    let (mut seen, mut pieces) = (road.unvisited(), Vec::new());
    for start in road.tiles() {
        if !seen[start] {
            pieces.push(road.flood(start, &mut seen, |_| true));
        }
    }
    pieces.sort_by_key(|piece| std::cmp::Reverse(piece.len()));
    pieces.truncate(MOST_LANES + 1);
    pieces.sort_by_key(|piece| piece[0]);
    let mut ways: Vec<_> = pieces.iter().filter_map(|piece| through(road, piece, size)).collect();
    let longest = ways.iter().map(|way| length(way)).fold(0.0, f32::max);
    let lane =
        |way: &Vec<Vec2>| crosses(way, size) && length(way) >= (longest / 3.0).min(size.min_element() - 1.0);
    if ways.iter().any(lane) {
        ways.retain(lane);
    } else {
        ways.retain(|way| length(way) == longest);
        ways.truncate(1);
    }
    ways
}
