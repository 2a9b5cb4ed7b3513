//! The land: turf, the road, whatever grows beside it, and the weather. All of it follows from the route.

use super::super::art::VARIANTS;
use super::super::grid::{COLUMNS, FIELD, ROWS, TILE, Tile};
use super::super::looks;
use super::super::map::{Map, Season};
use super::super::sprites;
use coinop::draw::{Sprite, noise, scatter};
use coinop::palette::*;
use coinop::{CANVAS, DrawList, Rect, Vec2, vec2};

/// The road is rows of overlapping stamps, so it can turn through any angle and cross itself.
const STAMP_GAP: f32 = 9.0;

/// One of a seasonal sprite's variants, chosen by `roll` from 0 to 1.
fn variant(season: Season, roll: f32) -> u32 {
    season as u32 * VARIANTS + (roll * VARIANTS as f32) as u32
}

fn seed_of(map: &Map) -> u32 {
    map.route.path().length() as u32
}

pub fn ground(map: &Map, list: &mut DrawList) {
    list.still(Rect::CANVAS, |list| {
        turf(map, list);
        road(map, list);
        outer_woods(map, list);
    });
}

fn turf(map: &Map, list: &mut DrawList) {
    let land = looks::land(map.season);
    let seed = seed_of(map);
    for (x, y) in (0..14).flat_map(|x| (0..8).map(move |y| (x, y))) {
        let at = vec2(x as f32 + 0.5, y as f32 + 0.5) * TILE * 2.0;
        list.add(sprites::TURF.frame(variant(map.season, scatter(x, y, seed))), at);
    }
    for patch in 0..22 {
        let roll = |what| scatter(patch, what, seed);
        let colour = if patch % 2 == 0 { land.turf[3].faded(0.5) } else { land.turf[0].faded(0.4) };
        list.add(sprites::PATCH.frame(patch as u32 / 2), (vec2(roll(0), roll(1)) * CANVAS).round())
            .tint(colour);
    }
}

/// They lie under the menu and the top bar, and show only on the title screen.
fn outer_woods(map: &Map, list: &mut DrawList) {
    let seed = seed_of(map);
    for row in -1..ROWS as i32 {
        for column in (0..27).filter(|&column| row < 0 || column >= COLUMNS as i32) {
            let at = FIELD.min + vec2(column as f32 + 0.6, row as f32 + 0.4) * TILE;
            if scatter(column, row, seed) < 0.8 && at.distance(map.route.path().end()) > 1.5 * TILE {
                tree(map, list, column, row, at);
            }
        }
    }
}

fn road(map: &Map, list: &mut DrawList) {
    let land = looks::land(map.season);
    let path = map.route.path();
    let stamps = || {
        let along_legs = path.legs().iter().flat_map(|leg| {
            let count = (leg.length / STAMP_GAP).ceil();
            (0..count as u32).map(move |step| leg.from + leg.direction * leg.length * step as f32 / count)
        });
        along_legs.chain([path.end()]).map(Vec2::round).map(|at| (at, scatter(at.x as i32, at.y as i32, 1)))
    };
    for (at, roll) in stamps() {
        list.add(sprites::VERGE.frame(variant(map.season, roll)), at).flip_x(roll * 64.0 % 2.0 < 1.0);
    }
    for (at, roll) in stamps() {
        list.add(sprites::ROAD.frame(variant(map.season, roll)), at + Vec2::Y)
            .flip_x(roll * 32.0 % 2.0 < 1.0);
    }
    for (at, roll) in stamps().filter(|(_, roll)| *roll < 0.4) {
        let offset = (vec2(roll * 97.0 % 1.0, roll * 631.0 % 1.0) * 14.0 - 6.0).floor();
        list.add(sprites::PEBBLE.frame((roll * 40.0) as u32), at + offset)
            .tint(land.road[3].mix(WHITE, 0.25));
    }
}

fn tree(map: &Map, list: &mut DrawList, column: i32, row: i32, at: Vec2) {
    let roll = |what: u32| scatter(column, row, seed_of(map) + what);
    let pines = if map.season == Season::Winter { 0.85 } else { 0.35 };
    let at = (at + vec2(roll(1) * 8.0 - 4.0, roll(2) * 6.0 - 3.0)).round();
    list.add(sprites::SHADOW, at + vec2(3.0, 8.0)).size(vec2(24.0, 10.0));
    list.add(
        (if roll(3) < pines { sprites::PINE } else { sprites::TREE }).frame(variant(map.season, roll(4))),
        at - Vec2::Y * 5.0,
    );
}

/// Whatever grows on a tile with no tower. Trees keep back from the road, where the best tiles are.
pub fn growth(map: &Map, list: &mut DrawList, tile: Tile, time: f32) {
    if map.route.covers(tile) {
        return;
    }
    let (column, row) = (tile.column(), tile.row());
    let seed = seed_of(map);
    let roll = |what: u32| scatter(column, row, seed + what);
    let rim = column.min(row).min(COLUMNS as i32 - 1 - column).min(ROWS as i32 - 1 - row);
    let woods = noise(vec2(column as f32, row as f32) / 3.0, 64, seed) + 0.3 - rim.min(3) as f32 * 0.13;
    let at = (tile.centre() + vec2(roll(5), roll(6)) * 12.0 - 6.0).round();
    let sway = (time * 1.5 + at.x / 90.0 + roll(7)) as u32;
    if map.route.clearance(tile) > TILE * if rim < 2 { 1.6 } else { 2.1 } && woods > 0.52 {
        return tree(map, list, column, row, tile.centre());
    }
    match (roll(8) * 100.0) as u32 {
        0..7 => _ = list.add(sprites::BUSH.frame(variant(map.season, roll(9))), at),
        7..12 => _ = list.add(sprites::ROCK.frame((roll(9) * 3.0) as u32), at),
        12..14 => _ = list.add(sprites::STUMP, at),
        14..28 if map.season == Season::Summer => {
            _ = list.add(sprites::FLOWERS.frame((roll(9) * 2.0) as u32 * 2 + sway % 2), at)
        }
        14..20 if map.season == Season::Autumn => _ = list.add(sprites::TOADSTOOLS, at),
        28..62 => {
            _ = list.add(sprites::TUFT.frame(sway), at).tint(looks::land(map.season).turf[3].mix(WHITE, 0.08))
        }
        _ => {}
    }
}

pub fn weather(season: Season, list: &mut DrawList, time: f32) {
    for cloud in 0..3 {
        let across = (cloud as f32 * 310.0 + time * 4.0).rem_euclid(CANVAS.x + 290.0) - 145.0;
        list.add(sprites::PATCH.frame(cloud), vec2(across, 70.0 + cloud as f32 * 110.0))
            .scale(2.5)
            .tint(NAVY.faded(0.13));
    }
    let (count, drift, colour) = match season {
        Season::Summer => (14, vec2(7.0, -3.0), LIME.faded(0.6)),
        Season::Autumn => (22, vec2(16.0, 11.0), AMBER.faded(0.7)),
        Season::Winter => (70, vec2(-6.0, 18.0), WHITE.faded(0.7)),
    };
    for mote in 0..count {
        let roll = |what| scatter(mote, what, 7);
        let flutter = Vec2::X * libm::sinf(time * 1.7 + roll(3) * 9.0) * 6.0;
        let at =
            (vec2(roll(0), roll(1)) * CANVAS + drift * time * (0.6 + roll(2)) + flutter).rem_euclid(CANVAS);
        let size = if season == Season::Autumn { vec2(3.0, 1.5) } else { Vec2::splat(1.0 + roll(2)) };
        list.add(Sprite::STROKE, at).size(size).angle(time * 2.0 + roll(3) * 6.0).tint(colour);
    }
}
