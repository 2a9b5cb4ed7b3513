//! The few larger things that tell one campaign map from another.

use super::super::grid::{TILE, Tile};
use super::super::map::{Ground, Map, Season};
use super::air::Air;
use super::homesteads::{self, SAILS, SHEEP};
use super::relics;
use super::seed::seed_of;
use coinop::draw::{Easel, scatter};
use coinop::palette::*;
use coinop::{Colour, DrawList, Picture, Sprite, Studio, Vec2, vec2};

const LANDMARK: Sprite = Sprite::named("land-landmark");
const SHADOW: Sprite = Sprite::named("shadow");
/// The field is divided into districts of this many tiles, with at most one landmark in each.
const DISTRICT: (i32, i32) = (5, 7);
const KINDS: u32 = 4;

#[derive(Clone, Copy)]
enum Motion {
    Still,
    Sails,
    Sheep,
    /// From this far off the tile's centre.
    Smoke(f32, f32),
}

struct Landmark(fn(&mut Easel, Season), Motion);

const CHIMNEY: Motion = Motion::Smoke(5.0, -14.0);
/// In the order of the seasons.
const LANDMARKS: [[Landmark; KINDS as usize]; 4] = [
    [
        Landmark(homesteads::windmill, Motion::Sails),
        Landmark(homesteads::haystacks, Motion::Still),
        Landmark(homesteads::fold, Motion::Sheep),
        Landmark(homesteads::cottage, CHIMNEY),
    ],
    [
        Landmark(relics::toadstools, Motion::Still),
        Landmark(relics::barrow, Motion::Still),
        Landmark(relics::standing_stones, Motion::Still),
        Landmark(homesteads::woodpile, Motion::Still),
    ],
    [
        Landmark(homesteads::cottage, CHIMNEY),
        Landmark(relics::cairns, Motion::Still),
        Landmark(relics::standing_stones, Motion::Still),
        Landmark(homesteads::woodpile, Motion::Still),
    ],
    [
        Landmark(relics::vent, Motion::Smoke(0.0, -5.0)),
        Landmark(relics::ribcage, Motion::Still),
        Landmark(relics::standing_stones, Motion::Still),
        Landmark(relics::columns, Motion::Still),
    ],
];

pub fn paint(studio: &mut Studio) {
    let frames = Season::ALL.into_iter().zip(&LANDMARKS).flat_map(|(season, kinds)| {
        kinds.iter().map(move |Landmark(paint, _)| {
            let mut easel = Easel::new(26, 30);
            paint(&mut easel, season);
            let bare = easel.picture;
            (if season == Season::Winter { under_snow(&bare) } else { bare }).outlined(NIGHT.mix(INK, 0.4))
        })
    });
    studio.add(LANDMARK.name(), frames);
    studio.add(SAILS.name(), [homesteads::sails()]);
}

fn under_snow(bare: &Picture) -> Picture {
    bare.recoloured(|x, y, colour| {
        let depth = 2 + i32::from(scatter(x, 0, 1) < 0.4);
        match (1..=depth).find(|up| bare.get(x, y - up).is_clear()) {
            Some(1) => WHITE,
            Some(_) => SILVER.mix(ICE, 0.5),
            None => colour,
        }
    })
}

fn district_of(tile: Tile) -> (i32, i32) {
    (tile.column() / DISTRICT.0, tile.row() / DISTRICT.1)
}

/// Each row of districts has each kind once, but for one kind that the map goes without.
fn kind_in(map: &Map, (across, down): (i32, i32)) -> Option<u32> {
    let roll = |what| (scatter(what, 0, seed_of(map)) * KINDS as f32) as u32;
    let kind = (roll(0) + (across + down * 2) as u32) % KINDS;
    (map.rounds.is_some() && kind != roll(1)).then_some(kind)
}

/// The tile of the landmark that is on `tile` or next to it. A landmark is never on its district's edge.
pub fn beside(map: &Map, tile: Tile) -> Option<Tile> {
    let (across, down) = district_of(tile);
    kind_in(map, (across, down))?;
    let mut tries = (0..8).map(|attempt| {
        let within = |axis: u32, side: i32| {
            1 + (scatter(across, down, seed_of(map) * 16 + attempt * 2 + axis) * (side - 2) as f32) as i32
        };
        Tile::new(across * DISTRICT.0 + within(0, DISTRICT.0), down * DISTRICT.1 + within(1, DISTRICT.1))
    });
    let site = tries.find(|&site| {
        map.clearance(site) > 1.9 * TILE
            && (-1..=1).all(|step| {
                map.ground(Tile::new(site.column(), site.row() + step)) == Ground::Open
                    && !map.high.contains(Tile::new(site.column() + step, site.row()))
            })
    })?;
    ((site.column() - tile.column()).abs() <= 1 && (site.row() - tile.row()).abs() <= 1).then_some(site)
}

pub fn draw(map: &Map, air: Air, list: &mut DrawList, tile: Tile, time: f32) {
    let Some(kind) = kind_in(map, district_of(tile)) else { return };
    let at = tile.centre();
    list.add(SHADOW, at + vec2(2.0, 8.0)).size(vec2(28.0, 10.0));
    list.add(LANDMARK.frame(map.season as u32 * KINDS + kind), at - Vec2::Y * 4.0)
        .tint(air.on(Colour::PLAIN));
    let time = time + tile.index() as f32 * 0.3;
    match LANDMARKS[map.season as usize][kind as usize].1 {
        Motion::Still => {}
        Motion::Sails => _ = list.add(SAILS, at - Vec2::Y * 8.0).angle(time * 0.6),
        Motion::Sheep => {
            list.add(SHEEP.frame((time * 0.7) as u32), at + vec2(-4.0, -3.0));
            list.add(SHEEP.frame((time * 0.5) as u32), at + vec2(4.0, 1.0)).flip_x(true);
        }
        Motion::Smoke(x, y) => {
            smoke(list, at + vec2(x, y), if map.season == Season::Ash { STEEL } else { WHITE }, time);
        }
    }
}

pub fn smoke(list: &mut DrawList, from: Vec2, colour: Colour, time: f32) {
    for puff in 0..4 {
        let life = (time * 0.25 + puff as f32 / 4.0).fract();
        let at = from + vec2(life * life * 8.0 + libm::sinf(life * 8.0), life * -16.0);
        list.disc(at, 1.2 + life * 2.8, colour.faded((life * 8.0).min(1.0 - life) * 0.6));
    }
}
