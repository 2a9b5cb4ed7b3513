//! The harbour at dawn: the mothership burns up, and the fireworks begin.

use super::air::{self, MIST};
use super::brushes::{GROUND, facet, grain, pick, point, tone};
use super::pyrotechnics::{self, BURST, FLAME, PIECE_WIDTH, PIECES, WRECK};
use coinop::draw::palette::*;
use coinop::draw::{Colour, DrawList, Easel, Picture, Sprite, Studio, scatter};
use coinop::sim::{Rect, Vec2, heading, vec2};
use std::f32::consts::TAU;

const SKY_TILE: Sprite = Sprite::named("ending-sky");
const CLOUD: Sprite = Sprite::named("ending-cloud");
const PORT: Sprite = Sprite::named("ending-port");
const WATER: Sprite = Sprite::named("ending-water");
const QUAY: Sprite = Sprite::named("ending-quay");
const TOWNSFOLK: Sprite = Sprite::named("ending-townsfolk");
const CANNON: Sprite = Sprite::named("cannon");
const BARREL: Sprite = Sprite::named("barrel");

const WATERLINE: i32 = 304;
const SUN: (i32, i32) = (244, 232);

pub fn paint(studio: &mut Studio) {
    let (high, low) = (BLUE.mix(AZURE, 0.3), AZURE.mix(BLUSH, 0.55));
    let keys = [NAVY, NAVY.mix(BLUE, 0.6), high, low, BLUSH.mix(AMBER, 0.3), AMBER.mix(YELLOW, 0.6), YELLOW];
    studio.add(SKY_TILE.name(), [air::sky(&keys, WATERLINE)]);
    let vapour = Colour::ramp::<5>(BLUSH.mix(PURPLE, 0.3), BLUSH.mix(WHITE, 0.8));
    studio.add(CLOUD.name(), [1, 2].map(|seed| air::heap((200, 36), 8.0, &vapour, seed, air::lone)));
    let mut port = Easel::over(Rect::new(0.0, 140.0, 640.0, 164.0));
    port.oval(SUN, (36, 36), |at, x, y| tone(&[YELLOW, YELLOW.mix(WHITE, 0.6), WHITE], 0.6 - at.y, x, y));
    let dawn = [PLUM, VIOLET.mix(DUSK, 0.3), PURPLE.mix(SAND, 0.5), BLUSH.mix(ORANGE, 0.3), YELLOW];
    studio.frames("harbour-port").iter().for_each(|dusk| port.picture.stamp(&relit(dusk, dawn), 0, 0));
    let water = [BLUSH.mix(YELLOW, 0.4), AZURE.mix(BLUSH, 0.35)];
    studio.add(WATER.name(), air::reflection(&port.picture, 17, water));
    studio.add_tile(PORT.name(), [port.picture]);
    let stone = [INK, PLUM, BROWN.mix(VIOLET, 0.3), CLAY, SAND];
    studio.add(QUAY.name(), studio.frames("harbour-quay").iter().map(|dusk| relit(dusk, stone)));
    let ship = air::mothership(1.1, [INK, PLUM, VIOLET.mix(DUSK, 0.5), SLATE]);
    studio.add(WRECK.name(), (0..PIECES).map(|piece| wreck(&ship, piece)));
    studio.add(BURST.name(), [0.42, 0.0].map(burst));
    studio.add(FLAME.name(), (0..12).map(flame));
    studio.add(TOWNSFOLK.name(), (0..8).map(townsperson));
}

/// A picture from dusk, with each level of brightness given a colour of the dawn.
fn relit(dusk: &Picture, dawn: [Colour; 5]) -> Picture {
    dusk.recoloured(|_, _, colour| {
        let level = ((f32::from(colour.rgba()[1]) - 14.0) / 30.0).clamp(0.0, 3.99);
        dawn[level as usize].mix(dawn[level as usize + 1], level.fract())
    })
}

/// One piece of `ship`, in the middle of its picture, with its broken edges aglow.
fn wreck(ship: &Picture, piece: i32) -> Picture {
    Picture::from_fn(PIECE_WIDTH * 2, ship.height(), |x, y| {
        let x = x + piece * PIECE_WIDTH - PIECE_WIDTH / 2;
        let along = x + (y % 22 - 11).abs() + pick(y / 3, 0, 4) - 7 - piece * PIECE_WIDTH;
        match along.min(PIECE_WIDTH - 1 - along) {
            _ if ship.get(x, y).is_clear() => Colour::CLEAR,
            ..0 => Colour::CLEAR,
            0 => AMBER,
            1 => RED,
            _ if facet(point(x, y) / 17.0, 1).margin < 0.05 => CRIMSON,
            _ => ship.get(x, y),
        }
    })
}

/// A ragged ball of fire, which cools to smoke over twelve frames.
fn flame(frame: i32) -> Picture {
    let heat = [DUSK, VIOLET, CRIMSON, RED, ORANGE, AMBER, YELLOW, WHITE];
    Picture::from_fn(28, 28, |x, y| {
        let body = 0.95 - (point(x, y) - 13.5).length() / 12.0 + grain(x, y, 5.0, 7.0, frame as u32) * 0.8;
        let (cooled, is_thin) = (frame as f32 / 12.0, body < frame as f32 * 0.03);
        if is_thin { Colour::CLEAR } else { tone(&heat, (0.55 + body * 0.6) * (1.0 - cooled), x, y) }
    })
}

/// White sparks on drooping paths, each with a tail that is `tail` of its path long.
fn burst(tail: f32) -> Picture {
    let mut burst = Picture::new(96, 96);
    for spark in 0..66 {
        let reach = [45.0, 29.0, 38.0][spark as usize % 3] - 4.0 * scatter(spark, 0, 9);
        let out = heading(spark as f32 / 66.0 * TAU) * reach;
        for step in 0..=20 {
            let along = 1.0 - tail * (1.0 - step as f32 / 20.0);
            let at = (vec2(47.5, 44.0) + out * along + Vec2::Y * 5.0 * along * along).as_ivec2();
            let size = 1 + step / 20;
            burst.fill(at.x, at.y, size, size, Colour::PLAIN.faded(0.3 + step as f32 / 24.0));
        }
    }
    burst
}

/// Even frames wave one arm, and odd ones throw up both.
fn townsperson(frame: i32) -> Picture {
    let mut easel = Easel::over(Rect::new(0.0, 0.0, 12.0, 18.0));
    let (kind, cheers) = (frame as usize / 2, frame % 2 == 1);
    let (coat, skin) = ([RED, TEAL, AMBER, WHITE][kind], [SAND, CLAY, BROWN, BLUSH][kind]);
    for (left, top) in [(2, if cheers { 3 } else { 8 }), (9, if cheers { 3 } else { 4 })] {
        easel.fill([left, top, 1, 5], coat);
        easel.set(left, if top == 8 { 12 } else { top }, skin);
    }
    easel.fill([3, 7, 6, 6], coat);
    easel.fill([3, 8, 2, 5], coat.mix(PLUM, 0.35));
    easel.fill([4, 3, 4, 4], skin);
    easel.fill([4, 2, 4, 2], [BARK, INK, NIGHT, CLAY][kind]);
    [3, 7].into_iter().for_each(|left| easel.fill([left, 13, 2, 5], NAVY));
    easel.picture.outlined(PLUM)
}

pub fn draw(list: &mut DrawList, seconds: f32) {
    list.still(Rect::CANVAS, |list| {
        list.strip(SKY_TILE, 0.0, 0.0, 1.0, Colour::PLAIN);
        list.glow(point(SUN.0, SUN.1), 170.0, AMBER.faded(0.4));
    });
    for (cloud, y) in (0..).zip([150.0, 186.0, 166.0, 196.0]) {
        let x = (cloud as f32 * 215.0 + 150.0 + seconds * 2.5).rem_euclid(860.0) - 110.0;
        list.add(CLOUD.frame(cloud), vec2(x, y)).flip_x(cloud > 1).tint(Colour::PLAIN.faded(0.85));
    }
    list.strip(MIST, 204.0, seconds * -4.0, 1.0, WHITE.faded(0.4));
    pyrotechnics::fall(list, seconds);
    pyrotechnics::fireworks(list, seconds);
    list.add(PORT, vec2(320.0, 222.0));
    air::ripple(list, WATER, WATERLINE as f32, seconds);
    list.strip(QUAY, GROUND.min.y, 0.0, 1.0, Colour::PLAIN);
    let cannon = vec2(176.0, GROUND.min.y - 13.0);
    list.add(BARREL, cannon - Vec2::Y * 16.0).scale(2.0);
    list.add(CANNON, cannon).scale(2.0);
    for person in (-10..=10_i32).filter(|person| person.abs() > 2) {
        let hop = libm::sinf(seconds * (5.0 + 2.0 * scatter(person, 0, 8)) + person as f32);
        let at =
            vec2(cannon.x + (person * 14 + pick(person, 1, 7)) as f32, 329.0 - (hop * 3.0).max(0.0).round());
        list.add(TOWNSFOLK.frame(pick(person, 2, 4) as u32 * 2 + u32::from(hop > 0.0)), at)
            .flip_x(person > 0);
    }
}
