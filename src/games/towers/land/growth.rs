//! What stands on a tile until a tower does.

use super::super::grid::{COLUMNS, FIELD, ROWS, TILE, Tile};
use super::super::map::{Ground, Map, Season};
use super::air::Air;
use super::colours::land;
use super::landmarks;
use super::plateaus::HIGH_LIFT;
use super::seed::{seed_of, variant};
use super::trees::{BUSH, PINE_TREE, TREE};
use coinop::draw::{noise, scatter};
use coinop::palette::*;
use coinop::{Colour, DrawList, Sprite, Vec2, vec2};

const BONES: Sprite = Sprite::named("land-bones");
const FLOWERS: Sprite = Sprite::named("flowers");
const REEDS: Sprite = Sprite::named("land-reeds");
const ROCK: Sprite = Sprite::named("rock");
const SHADOW: Sprite = Sprite::named("shadow");
const STUMP: Sprite = Sprite::named("stump");
const TOADSTOOLS: Sprite = Sprite::named("toadstools");
const TUFT: Sprite = Sprite::named("tuft");

/// They lie under the menu and the top bar, and show only on the title screen.
pub fn outer_woods(map: &Map, list: &mut DrawList) {
    let seed = seed_of(map);
    for row in -1..ROWS as i32 {
        for column in (0..27).filter(|&column| row < 0 || column >= COLUMNS as i32) {
            let at = FIELD.min + vec2(column as f32 + 0.6, row as f32 + 0.4) * TILE;
            if scatter(column, row, seed) < 0.8
                && is_level(map, Tile::new(column, row))
                && map.lanes().all(|lane| at.distance(lane.path().end()) > 1.5 * TILE)
            {
                tree(map, Air::Clear, list, column, row, at);
            }
        }
    }
}

fn is_level(map: &Map, tile: Tile) -> bool {
    !map.blocked.contains(tile) && !map.high.contains(tile)
}

fn tree(map: &Map, air: Air, list: &mut DrawList, column: i32, row: i32, at: Vec2) {
    let roll = |what: u32| scatter(column, row, seed_of(map) + what);
    let pines = if map.season == Season::Winter { 0.85 } else { 0.35 };
    let at = (at + vec2(roll(1) * 8.0 - 4.0, roll(2) * 6.0 - 3.0)).round();
    list.add(SHADOW, at + vec2(3.0, 8.0)).size(vec2(24.0, 10.0));
    let kind = if roll(3) < pines { PINE_TREE } else { TREE };
    list.add(kind.frame(variant(map.season, roll(4))), at - Vec2::Y * 5.0).tint(air.on(Colour::PLAIN));
}

/// Whatever grows on a tile with no tower.
pub fn growth(map: &Map, air: Air, list: &mut DrawList, tile: Tile, time: f32) {
    match map.ground(tile) {
        Ground::Road => {}
        Ground::Blocked => reeds(map, air, list, tile, time),
        Ground::High => upland(map, air, list, tile, time),
        Ground::Open => match landmarks::beside(map, tile) {
            Some(site) if site == tile => landmarks::draw(map, air, list, tile, time),
            None if is_wooded(map, tile) => tree(map, air, list, tile.column(), tile.row(), tile.centre()),
            _ => undergrowth(map, air, list, tile, time),
        },
    }
}

/// Trees keep back from the road, where the best tiles are, and from any cliff or shore that they would hide.
fn is_wooded(map: &Map, tile: Tile) -> bool {
    let (column, row) = (tile.column(), tile.row());
    let rim = column.min(row).min(COLUMNS as i32 - 1 - column).min(ROWS as i32 - 1 - row);
    let woods =
        || noise(vec2(column as f32, row as f32) / 3.0, 64, seed_of(map)) + 0.3 - rim.min(3) as f32 * 0.13;
    map.clearance(tile) > TILE * if rim < 2 { 1.6 } else { 2.1 }
        && is_level(map, Tile::new(column, row - 1))
        && (0..9).all(|near| !map.high.contains(Tile::new(column - 1 + near % 3, row - 1 + near / 3)))
        && woods() > if map.season == Season::Ash { 0.62 } else { 0.52 }
}

fn undergrowth(map: &Map, air: Air, list: &mut DrawList, tile: Tile, time: f32) {
    let roll = |what: u32| scatter(tile.column(), tile.row(), seed_of(map) + what);
    let mut at = (tile.centre() + vec2(roll(5), roll(6)) * 12.0 - 6.0).round();
    if map.high.contains(Tile::new(tile.column(), tile.row() + 1)) {
        at.y = tile.centre().y - 2.0;
    }
    let sway = (time * 1.5 + at.x / 90.0 + roll(7)) as u32;
    let (sprite, tint) = match ((roll(8) * 100.0) as u32, map.season) {
        (0..7, _) => (BUSH.frame(variant(map.season, roll(9))), Colour::PLAIN),
        (7..15, Season::Ash) => (ROCK.frame((roll(9) * 3.0) as u32), STEEL.mix(SAND, 0.3)),
        (15..20, Season::Ash) => (BONES.frame((roll(9) * 3.0) as u32), SILVER.mix(CLAY, 0.35)),
        (38.., Season::Ash) => return,
        (7..12, _) => (ROCK.frame((roll(9) * 3.0) as u32), Colour::PLAIN),
        (12..14, _) => (STUMP, Colour::PLAIN),
        (14..28, Season::Summer) => (FLOWERS.frame((roll(9) * 2.0) as u32 * 2 + sway % 2), Colour::PLAIN),
        (14..20, Season::Autumn) => (TOADSTOOLS, Colour::PLAIN),
        (28..62, _) => (TUFT.frame(sway), land(map.season).turf[3].mix(WHITE, 0.08)),
        _ => return,
    };
    list.add(sprite, at).tint(air.on(tint));
}

/// High ground is nearly bare, so that it looks ready to build on.
fn upland(map: &Map, air: Air, list: &mut DrawList, tile: Tile, time: f32) {
    let roll = |what: u32| scatter(tile.column(), tile.row(), seed_of(map) + what);
    if roll(8) < 0.4 && matches!(map.season, Season::Summer | Season::Autumn) {
        let at = (tile.centre() + vec2(roll(5), roll(6)) * 8.0 - vec2(4.0, 4.0 + HIGH_LIFT)).round();
        list.add(TUFT.frame((time * 1.5 + roll(7)) as u32), at).tint(air.on(land(map.season).upland[3]));
    }
}

/// They stand in the shallows, on one side of a tile that has a shore there.
fn reeds(map: &Map, air: Air, list: &mut DrawList, tile: Tile, time: f32) {
    let roll = |what: u32| scatter(tile.column(), tile.row(), seed_of(map) + what);
    let tint = match map.season {
        Season::Summer => WHITE,
        Season::Autumn => AMBER.mix(BLUSH, 0.4),
        Season::Winter | Season::Ash => return,
    };
    let (x, y) = [(-1, 0), (1, 0), (0, -1), (0, 1)][(roll(8) * 4.0) as usize];
    if map.ground(Tile::new(tile.column() + x, tile.row() + y)) == Ground::Open {
        let out = vec2(x as f32, y as f32);
        let at = tile.centre() + out * 6.0 + out.perp() * (roll(5) * 8.0 - 4.0) - Vec2::Y * 3.0;
        list.add(REEDS.frame((time * 1.2 + roll(7) * 2.0) as u32), at.round())
            .tint(air.on(tint))
            .flip_x(roll(6) < 0.5);
    }
}
