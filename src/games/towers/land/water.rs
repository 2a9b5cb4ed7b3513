//! The tiles that can't be built on: water, or on ash, lava.

use super::super::grid::Tile;
use super::super::map::{Ground, Map, Season};
use super::air::Air;
use super::brushes::offset;
use super::colours::{Land, land};
use super::outline::{self, PERIOD, Pattern, Piece};
use super::seed::seed_of;
use coinop::draw::scatter;
use coinop::palette::*;
use coinop::{Colour, DrawList, Picture, Sprite, Studio, Vec2, heading, vec2};

pub const WATER: Sprite = Sprite::named("land-water");
pub const LILY: Sprite = Sprite::named("land-lily");
pub const WAVELET: Sprite = Sprite::named("land-wavelet");
const BUBBLE: Sprite = Sprite::named("land-bubble");
const FLOE: Sprite = Sprite::named("land-floe");
const CRUST: Sprite = Sprite::named("land-crust");
/// How much of the far bank shows, since the surface is below the turf.
const BANK: i32 = 3;
const SHORELINE: f32 = 0.6;

pub fn paint(studio: &mut Studio, pieces: &[Piece]) {
    let (lands, veins) = (Season::ALL.map(land), veins());
    let frames =
        lands.iter().flat_map(|land| outline::painted(pieces, |piece, x, y| ink(land, &veins, piece, x, y)));
    studio.add_tile(WATER.name(), frames);
    let (ice, lava) = (land(Season::Winter).water[3], land(Season::Ash).water[3]);
    studio.add(
        FLOE.name(),
        (0..6).map(|seed| slab(seed, [ice, STEEL.mix(SKY, 0.3).mix(SILVER, 0.4), SILVER.mix(ICE, 0.6)])),
    );
    studio.add(
        CRUST.name(),
        (0..6).map(|seed| slab(seed, [lava, BARK.mix(NIGHT, 0.4), SLATE.mix(BROWN, 0.5)])),
    );
}

pub fn draw(map: &Map, list: &mut DrawList) {
    if !map.blocked.is_empty() {
        outline::draw(list, WATER, map.season, 0.0, |tile| map.blocked.contains(tile));
    }
}

/// How far each pixel is from the seams between plates of cooling lava.
fn veins() -> Pattern {
    let period = PERIOD as f32;
    let plates: [Vec2; 12] = std::array::from_fn(|plate| {
        let roll = |what| scatter(plate as i32, what, 4) * 0.8;
        vec2((plate % 3) as f32 + roll(0) + (plate / 3 % 2) as f32 * 0.5, (plate / 3) as f32 + roll(1))
            * period
            / vec2(3.0, 4.0)
    });
    Pattern::new(|x, y| {
        let (mut nearest, mut next) = (period, period);
        for plate in plates {
            let apart = (vec2(x as f32, y as f32) - plate).abs();
            let distance = (apart.min((period - apart).abs()) * vec2(0.8, 1.1)).length();
            (nearest, next) = (nearest.min(distance), next.min(nearest.max(distance)));
        }
        next - nearest
    })
}

fn ink(land: &Land, veins: &Pattern, piece: &Piece, x: i32, y: i32) -> Colour {
    let (depth, place) = (piece.depth(x, y), piece.in_pattern(x, y));
    let afloat = depth.min(piece.depth(x, y - BANK)) - SHORELINE;
    match depth {
        ..-2.8 => Colour::CLEAR,
        ..-1.6 if (x + y) % 2 == 0 => Colour::CLEAR,
        ..-1.6 => land.shore.faded(0.45),
        ..-0.3 => land.shore,
        ..SHORELINE if land.season == Season::Winter => WHITE.mix(land.shore, 0.5),
        ..SHORELINE => land.turf[0],
        _ if afloat < 0.0 => match (land.season, scatter(place.0, 0, 5) < 0.4) {
            (Season::Winter, is_dark) => {
                if is_dark {
                    land.water[3]
                } else {
                    land.water[4]
                }
            }
            (_, is_dark) => {
                if is_dark {
                    BARK
                } else {
                    BROWN.mix(land.cliff[1], 0.3)
                }
            }
        },
        _ if land.season == Season::Ash => {
            // Only the shore is bright, so that a lake of it stays calm.
            let cooled = (0.42 + veins.at(place) / 9.0).min(0.02 + afloat / 8.0);
            Colour::stepped(&land.water, 1.0 - cooled + scatter(place.0 / 2, place.1, 3) * 0.1 - 0.05)
        }
        _ if afloat < 1.0 && scatter(place.0 / 3, place.1 / 3, 7) < 0.7 => land.water[4],
        _ if afloat > 6.0 && scatter(place.0 / 4, place.1, 9) < 0.035 => land.water[2],
        _ => Colour::dithered(&land.water[1..4], 1.1 - afloat / 6.5, x, y),
    }
}

/// Something flat and angular that floats. Its colours are its side, its top and its lit edge.
fn slab(seed: u32, [side, top, edge]: [Colour; 3]) -> Picture {
    let is_inside = |x: i32, y: i32| {
        (0..6).all(|cut| {
            let roll = |what| scatter(cut, what, seed);
            let reach = 2.2 + (seed % 3) as f32 + roll(0) * 2.0;
            (offset(x, y + 1, 14, 12) * vec2(1.0, 1.45)).dot(heading((cut as f32 + roll(1) * 0.6) * 1.05))
                < reach
        })
    };
    let shape = Picture::from_fn(14, 10, |x, y| if is_inside(x, y) { top } else { Colour::CLEAR });
    let mut slab = Picture::new(14, 12);
    slab.stamp(&shape.recoloured(|_, _, _| side), 0, 2);
    slab.stamp(
        &shape.recoloured(|x, y, top| if shape.get(x - 1, y - 1).is_clear() { edge } else { top }),
        0,
        0,
    );
    slab
}

/// What floats, glints and bubbles. Each keeps to the middle of its tile, clear of shores and bridges.
pub fn ripples(map: &Map, air: Air, list: &mut DrawList, time: f32) {
    if map.blocked.is_empty() {
        return;
    }
    let (seed, water) = (seed_of(map), land(map.season).water);
    for tile in Tile::all().filter(|&tile| map.blocked.contains(tile) && map.ground(tile) == Ground::Blocked)
    {
        let roll = |what: u32| scatter(tile.column(), tile.row(), seed + what);
        let age = time * 0.3 + roll(10) * 8.0;
        let anew = |what: u32| roll(20 + what + age as u32 % 64 * 3);
        let (life, at) =
            (age.fract(), (tile.centre() + vec2(anew(0) * 10.0 - 5.0, anew(1) * 10.0 - 3.0)).round());
        if map.season != Season::Ash {
            let glint = air.on(water[4]).faded(life.min(1.0 - life) * 3.0);
            list.add(WAVELET.frame((life * 5.0) as u32), at + vec2(life * 3.0 - 1.5, 0.0)).tint(glint);
        } else {
            let swell = libm::sinf(time * 0.9 + roll(10) * 6.0);
            if roll(16) < 0.35 {
                list.glow(tile.centre(), 14.0, ORANGE.faded(0.12 + swell * 0.12));
            }
            if life < 0.4 && anew(2) < 0.5 {
                list.add(BUBBLE.frame((life * 10.0) as u32), at).tint(SILVER.mix(SAND, 0.6));
            }
        }
        let bob = vec2(libm::sinf(time * 0.6 + roll(11) * 6.0), 0.0);
        let at = (tile.centre() + vec2(roll(12) * 7.0 - 3.5, roll(13) * 6.0 - 1.5)).round() + bob;
        let kind = (roll(14) * 6.0) as u32;
        let afloat = match (map.season, roll(15)) {
            (Season::Summer, ..0.22) => LILY.frame(kind % 3),
            (Season::Autumn, ..0.34) => LILY.frame(2 + kind % 3),
            (Season::Winter, ..0.33) => FLOE.frame(kind),
            (Season::Ash, ..0.18) => CRUST.frame(kind),
            _ => continue,
        };
        list.add(afloat, at).tint(air.on(Colour::PLAIN));
    }
}
