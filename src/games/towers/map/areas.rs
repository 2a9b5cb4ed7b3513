//! High ground and tiles that can't be built on. One of our tiles is in an area if its centre is.

use super::super::grid::Tile;
use super::fit::Fit;
use super::ground::{Ground, Tiles};
use super::scene::{Placed, Scene};
use coinop::{Vec2, heading, vec2};
use std::f32::consts::TAU;

/// Each side of each shape is tested against each of our tiles.
const MOST_CORNERS: usize = 100_000;
const ELLIPSE_SIDES: usize = 48;

pub fn tiles(scene: &Scene, ground: Ground, fit: &Fit) -> Result<Tiles, String> {
    let centres: Vec<_> = Tile::all().map(|tile| (tile, fit.pixel_at(tile))).collect();
    let mut marked = vec![false; centres.len()];
    let pitch = scene.grid.pitch;
    let mut specks = marked.clone();
    for sheet in scene.sheets.iter().filter(|sheet| sheet.setting.meaning.ground == Some(ground)) {
        let mut cells: Vec<_> = scene.cells(sheet)?.iter().map(|cell| cell.at).collect();
        cells.sort_unstable();
        for &(tile, centre) in &centres {
            let cell = (centre / pitch).floor();
            marked[tile.index()] |= cells.binary_search(&[cell.x as i32, cell.y as i32]).is_ok();
        }
        let under = cells.iter().filter_map(|&[x, y]| fit.tile_at((vec2(x as f32, y as f32) + 0.5) * pitch));
        under.for_each(|tile| specks[tile.index()] = true);
    }
    // A patch of tiles too small to cover any centre would be lost.
    let beside =
        |tile: Tile| (0..9).map(move |at| Tile::new(tile.column() + at % 3 - 1, tile.row() + at / 3 - 1));
    let lost = |&tile: &Tile| specks[tile.index()] && !beside(tile).any(|near| marked[near.index()]);
    let mut tiles: Vec<_> = Tile::all().filter(lost).collect();

    let mut corners = 0;
    for placed in scene.objects.iter().filter(|it| it.meaning.or(it.setting.meaning).ground == Some(ground)) {
        let outline = outline(placed);
        corners += outline.len();
        if corners > MOST_CORNERS {
            return Err("the map's areas are past the limit of 100,000 corners".into());
        }
        let mut inside = centres.iter().filter(|(_, centre)| encloses(&outline, *centre)).peekable();
        if inside.peek().is_none() {
            tiles.extend(fit.tile_at(placed.centre()));
        }
        inside.for_each(|(tile, _)| marked[tile.index()] = true);
    }
    Ok(Tile::all().filter(|tile| marked[tile.index()]).chain(tiles).collect())
}

fn outline(placed: &Placed) -> Vec<Vec2> {
    if !placed.shape().is_empty() {
        placed.points()
    } else if placed.object.ellipse {
        let share = |side: usize| (heading(TAU * side as f32 / ELLIPSE_SIDES as f32) + 1.0) / 2.0;
        (0..ELLIPSE_SIDES).map(|side| placed.within(share(side))).collect()
    } else {
        [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y].map(|share| placed.within(share)).into()
    }
}

/// A line from inside a shape crosses its sides an odd number of times.
fn encloses(outline: &[Vec2], point: Vec2) -> bool {
    let sides = outline.iter().zip(outline.iter().cycle().skip(1));
    let crossed = sides.filter(|&(from, to)| {
        (from.y > point.y) != (to.y > point.y)
            && point.x < from.x + (point.y - from.y) / (to.y - from.y) * (to.x - from.x)
    });
    crossed.count() % 2 == 1
}
