//! A fishing harbour on a fresh morning: a village up a hill, a mole with a beacon, and boats at their moorings.

mod boats;
mod quay;
mod village;

use super::super::field::HORIZON;
use super::brushes::{self, boulder, hazed, wave};
use super::layers::{self, LAKE_HEIGHT, ON_HORIZON, SKY_HEIGHT};
use super::scene::Scene;
use coinop::draw::palette::*;
use coinop::draw::{Colour, DrawList, Easel, Picture, Sprite, Studio, noise, scatter};
use coinop::sim::{Rect, Vec2, vec2};

pub const SCENE: Scene = Scene {
    name: "Herring Quay",
    light: Colour::hex(0xf8fcff),
    halo: Colour::CLEAR,
    backdrop,
    weather,
    paint,
};

const SKY_TILE: Sprite = Sprite::named("harbour-sky");
const WATER: Sprite = Sprite::named("harbour-water");
const CLOUD: Sprite = Sprite::named("harbour-cloud");
const CAPES: Sprite = Sprite::named("harbour-capes");
const SHORE: Sprite = Sprite::named("harbour-shore");
const SMACK: Sprite = Sprite::named("harbour-smack");
const QUAY: Sprite = Sprite::named("harbour-quay");
const BOLLARD: Sprite = Sprite::named("harbour-bollard");
const POTS: Sprite = Sprite::named("harbour-pots");
const NETS: Sprite = Sprite::named("harbour-nets");

/// The lamp at the end of the mole.
const BEACON: (i32, i32) = (478, 168);
/// Where each moored boat's waterline is, furthest first.
const MOORINGS: [Vec2; 5] =
    [vec2(276.0, 241.0), vec2(528.0, 243.0), vec2(128.0, 248.0), vec2(414.0, 249.0), vec2(200.0, 257.0)];

fn backdrop(list: &mut DrawList, time: f32) {
    layers::sky_and_water(list, [SKY_TILE, WATER], |list| {
        list.glow(vec2(20.0, 10.0), 1.0, LIME.mix(SAND, 0.4).faded(0.2)).size(vec2(460.0, 300.0));
    });
    layers::clouds(list, CLOUD, 7, [34.0, 184.0], time * 1.6);
    list.stand(CAPES, ON_HORIZON);
    layers::mist(list, HORIZON - 4.0, time * 4.0, ICE.faded(0.25));
    list.stand(SHORE, ON_HORIZON);
    for chimney in village::smoking_chimneys() {
        layers::smoke(list, chimney, SILVER.faded(0.4), time + chimney.x);
    }
    let lamp = vec2(BEACON.0 as f32, BEACON.1 as f32);
    list.glow(lamp, 22.0, AMBER.faded(0.25 + 0.3 * libm::sinf(time * 1.6)));
    layers::mirror(list, CAPES, ON_HORIZON, 0.25, time);
    layers::mirror(list, SHORE, ON_HORIZON, 0.42, time);
    layers::ripples(list, ICE.faded(0.5), time * 1.4);
    for (boat, mooring) in (0..).zip(MOORINGS) {
        let swell = libm::sinf(time * 1.4 + mooring.x);
        let at = mooring + Vec2::Y * swell * 0.5;
        list.add(SMACK.frame(boat), at).angle(swell * 0.025).flip_x(boat % 2 == 1);
    }
    layers::bank(list, QUAY);
    list.stand(BOLLARD, vec2(168.0, 312.0));
    list.stand(BOLLARD.frame(1), vec2(430.0, 312.0));
}

/// Spray, and the gear on the quay, which boats pass behind.
fn weather(list: &mut DrawList, time: f32) {
    list.stand(POTS, vec2(62.0, 325.0));
    list.stand(NETS.frame((time * 2.5) as u32), vec2(566.0, 325.0));
    for drop in 0..18 {
        let glint = 0.25 + 0.3 * libm::sinf(time * 3.0 + drop as f32);
        list.add(Sprite::STROKE, layers::adrift(drop, vec2(30.0, -2.0), time)).tint(ICE.faded(glint));
    }
}

fn paint(studio: &mut Studio) {
    let air = SKY.mix(SILVER, 0.55);
    let blue = AZURE.mix(TEAL, 0.25).mix(STEEL, 0.15);
    let sky = [
        BLUE.mix(blue, 0.45),
        blue,
        blue.mix(SKY, 0.35),
        blue.mix(air, 0.8),
        air.mix(ICE, 0.4),
        BLUSH.mix(YELLOW, 0.45).mix(ICE, 0.3),
    ];
    studio.add("harbour-sky", [brushes::gradient(SKY_HEIGHT, &sky)]);
    let water = [SKY.mix(TEAL, 0.3), TEAL.mix(AZURE, 0.4), TEAL.mix(BLUE, 0.4), NAVY.mix(TEAL, 0.4)];
    studio.add("harbour-water", [brushes::gradient(LAKE_HEIGHT, &water)]);
    let vapour = Colour::ramp::<4>(blue.mix(air, 0.4), air.mix(BLUSH, 0.25).mix(ICE, 0.2));
    studio.add(
        "harbour-cloud",
        [(164, 32, 21), (110, 20, 22), (136, 24, 25)]
            .map(|(width, height, seed)| brushes::cloud(width, height, &vapour, seed)),
    );
    studio.add_tile("harbour-capes", [capes(air)]);
    let stone = [DUSK, SLATE, SLATE.mix(SAND, 0.3), STEEL.mix(SAND, 0.45), SILVER.mix(SAND, 0.5)];
    let mut shore = Easel::over(Rect::new(0.0, HORIZON - 124.0, 640.0, 124.0));
    village::paint(&mut shore, air);
    wall(&mut shore, [0, 226, 246, 10], &stone);
    mole(&mut shore, &stone);
    studio.add_tile("harbour-shore", [shore.picture.recoloured(|_, _, colour| colour.mix(air, 0.14))]);
    let smacks = [(BLUE, 26), (CRIMSON, 32), (ORANGE, 34), (FOREST, 36), (RED, 44)];
    studio.add("harbour-smack", smacks.map(|(paint, length)| boats::smack(paint, length, air)));
    studio.add_tile("harbour-quay", [quay::planks()]);
    studio.add("harbour-bollard", [true, false].map(quay::bollard));
    studio.add("harbour-pots", [quay::pots()]);
    studio.add("harbour-nets", (0..4).map(quay::nets));
    studio.add("sailboat", [0, 1].map(boats::sailboat));
}

/// Cliffs on either side of the bay, which leave the open sea between them.
fn capes(air: Colour) -> Picture {
    let mut capes = Easel::over(Rect::new(0.0, HORIZON - 64.0, 640.0, 64.0));
    for (tip, inland, tall, haze) in [(400, 1, 30.0, 0.74), (336, -1, 40.0, 0.64), (520, 1, 48.0, 0.52)] {
        let rock = hazed([SLATE.mix(BLUE, 0.3), STEEL.mix(SLATE, 0.4), STEEL.mix(BLUSH, 0.4)], air, haze);
        let turf = hazed([TEAL, GREEN.mix(LEAF, 0.5)], air, haze + 0.06);
        let rise = |x: i32| {
            let from_tip = ((x - tip) * inland) as f32;
            (from_tip * 1.5).min(tall * 0.5 + from_tip * 0.16) + wave(x, 36.0, tip as u32) * 3.0
        };
        capes.land(
            |x| HORIZON - rise(x).min(60.0),
            |x, y, depth| {
                let crag = noise(vec2((x + y / 3) as f32 / 8.0, y as f32 / 26.0), 1024, 4);
                match depth as f32 / (rise(x) * crag * 0.7 - 2.0).max(0.1) {
                    ..0.4 => turf[1],
                    ..1.0 => turf[0],
                    _ => Colour::stepped(&rock, crag * 2.0 - 0.5),
                }
            },
        );
    }
    brushes::fog(&capes.picture, 14, air)
}

/// Dressed stone, with weed up to the tide line.
fn wall(shore: &mut Easel, area: [i32; 4], stone: &[Colour; 5]) {
    shore.shade(area, |x, y| {
        let (down, along) = (y - area[1], x + y / 3 * 4);
        let block = Colour::stepped(&stone[2..4], scatter(along / 8, y / 3, 6));
        match down {
            0 | 1 => stone[4],
            2 => stone[1],
            _ if y as f32 > HORIZON - 3.5 - scatter(x / 2, 0, 7) * 2.0 => PINE.mix(SLATE, 0.4),
            _ if along % 8 == 0 || y % 3 == 0 => block.mix(stone[1], 0.5),
            _ => block,
        }
    });
}

fn mole(shore: &mut Easel, stone: &[Colour; 5]) {
    let (x, lamp) = BEACON;
    wall(shore, [x, 221, 640 - x, 15], stone);
    wall(shore, [x - 20, 216, 40, 20], stone);
    shore.fill([x + 20, 222, 3, 14], stone[1]);
    shore.fill([x + 20, 216, 640 - x, 1], stone[1]);
    (x + 26..640).step_by(9).for_each(|post| shore.fill([post, 216, 1, 5], stone[0]));
    for rock in 0..22 {
        let along = if rock < 6 { x - 32 + rock * 5 } else { 520 + rock * 6 };
        let at = vec2(along as f32, shore.picture.size().y - 1.0 - scatter(rock, 0, 5) * 3.0);
        boulder(&mut shore.picture, at, vec2(5.0 + scatter(rock, 1, 5) * 3.0, 4.5), stone);
    }
    beacon(shore, x, lamp, stone);
}

fn beacon(shore: &mut Easel, x: i32, lamp: i32, stone: &[Colour; 5]) {
    let (gallery, iron) = (lamp + 6, DUSK.mix(TEAL, 0.2));
    shore.polygon(&[(x - 6, gallery), (x + 6, gallery), (x + 10, 217), (x - 10, 217)], |column, row| {
        let band = [stone[4].mix(YELLOW, 0.25), RED.mix(CLAY, 0.25)][(row - gallery) as usize / 9 % 2];
        let light = 0.6 - (column - x) as f32 / 14.0 - if row < gallery + 4 { 0.4 } else { 0.0 };
        Colour::stepped(&Colour::ramp::<4>(band.mix(DUSK, 0.55), band), light)
    });
    shore.fill([x - 3, 209, 4, 7], iron);
    shore.fill([x - 2, 193, 2, 4], iron);
    shore.shade([x - 5, lamp - 4, 10, 10], |column, _| [iron, YELLOW, AMBER][(column - x + 5) as usize % 3]);
    shore.fill([x - 9, gallery, 18, 2], iron);
    shore.shade([x - 9, gallery - 4, 18, 4], |column, row| {
        if row == gallery - 4 || (column - x).abs() % 4 == 0 { iron } else { Colour::CLEAR }
    });
    shore.polygon(&[(x, lamp - 11), (x + 8, lamp - 3), (x - 8, lamp - 3)], |column, _| {
        if column < x { RED } else { CRIMSON }
    });
    shore.fill([x - 1, lamp - 14, 1, 5], iron);
}
