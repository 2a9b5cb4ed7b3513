//! The lanes. They are rows of overlapping stamps, so they can turn through any angle, join, fork and cross.

use super::super::map::Map;
use super::super::route::Route;
use super::brushes::{offset, seasonal};
use super::colours::{Land, land};
use super::seed::variant;
use coinop::draw::scatter;
use coinop::palette::*;
use coinop::{Colour, DrawList, Picture, Sprite, Studio, Vec2, vec2};

const VERGE: Sprite = Sprite::named("verge");
const ROAD: Sprite = Sprite::named("road");
const PEBBLE: Sprite = Sprite::named("pebble");
const STAMP_GAP: f32 = 9.0;

pub fn paint(studio: &mut Studio) {
    studio.add(VERGE.name(), seasonal(verge));
    studio.add(ROAD.name(), seasonal(road));
}

#[derive(Clone, Copy, PartialEq)]
pub struct Leg {
    pub from: Vec2,
    pub direction: Vec2,
    pub length: f32,
}

fn legs_of(lane: &Route) -> impl Iterator<Item = Leg> {
    lane.path().legs().iter().map(|leg| Leg { from: leg.from, direction: leg.direction, length: leg.length })
}

/// Every lane's legs, but for those that an earlier lane has too.
pub fn legs(map: &Map) -> impl Iterator<Item = Leg> {
    map.lanes().enumerate().flat_map(move |(place, lane)| {
        legs_of(lane).filter(move |&leg| map.lanes().take(place).flat_map(legs_of).all(|other| other != leg))
    })
}

pub fn draw(map: &Map, list: &mut DrawList) {
    let stamps = || {
        let along_legs = legs(map).flat_map(|leg| {
            let count = (leg.length / STAMP_GAP).ceil();
            (0..count as u32).map(move |step| leg.from + leg.direction * leg.length * step as f32 / count)
        });
        let ends = map.lanes().map(|lane| lane.path().end());
        along_legs.chain(ends).map(Vec2::round).map(|at| (at, scatter(at.x as i32, at.y as i32, 1)))
    };
    for (at, roll) in stamps() {
        list.add(VERGE.frame(variant(map.season, roll)), at).flip_x(roll * 64.0 % 2.0 < 1.0);
    }
    for (at, roll) in stamps() {
        list.add(ROAD.frame(variant(map.season, roll)), at + Vec2::Y).flip_x(roll * 32.0 % 2.0 < 1.0);
    }
    let stone = land(map.season).road[3].mix(WHITE, 0.25);
    for (at, roll) in stamps().filter(|(_, roll)| *roll < 0.4) {
        let offset = (vec2(roll * 97.0 % 1.0, roll * 631.0 % 1.0) * 14.0 - 6.0).floor();
        list.add(PEBBLE.frame((roll * 40.0) as u32), at + offset).tint(stone);
    }
}

/// How far a pixel is from the middle of a stamp, with a ragged edge.
fn ragged(x: i32, y: i32, side: i32, seed: u32) -> f32 {
    offset(x, y, side, side).length() + scatter(x / 2, y / 2, seed) * 1.6
}

/// The bank and the dark grass along the road's edge.
fn verge(land: &Land, seed: u32) -> Picture {
    Picture::from_fn(30, 30, |x, y| match ragged(x, y, 30, seed) {
        ..12.8 => land.road[0],
        ..14.6 if scatter(x, y, seed + 8) < 0.8 => land.turf[0].faded(0.6),
        _ => Colour::CLEAR,
    })
}

fn road(land: &Land, seed: u32) -> Picture {
    Picture::from_fn(24, 24, |x, y| match (ragged(x, y, 24, seed + 4), scatter(x / 2, y, seed + 20)) {
        (11.4.., _) => Colour::CLEAR,
        (_, ..0.12) => land.road[1],
        (..8.0, 0.93..) => land.road[3],
        _ => land.road[2],
    })
}
