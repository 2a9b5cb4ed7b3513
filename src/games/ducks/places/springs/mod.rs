//! Hot springs in a canyon at evening: red rock, white terraces, a ringed pool and a kettle on the boil.

mod bank;
mod geyser;
mod rocks;

use super::super::field::HORIZON;
use super::brushes;
use super::layers::{self, LAKE_HEIGHT, ON_HORIZON, SKY_HEIGHT, sway};
use super::scene::Scene;
use bank::{crust, kettle, sage, yucca};
use coinop::draw::palette::*;
use coinop::draw::{Colour, DrawList, Picture, Sprite, Studio, noise, scatter};
use coinop::sim::{Vec2, vec2};

pub const SCENE: Scene = Scene {
    name: "Kettle Springs",
    light: Colour::hex(0xfff0dc),
    halo: ICE.faded(0.18),
    backdrop,
    weather,
    paint,
};

const HEAVENS: Sprite = Sprite::named("springs-sky");
const WATER: Sprite = Sprite::named("springs-water");
const CLOUD: Sprite = Sprite::named("springs-cloud");
const MESAS: Sprite = Sprite::named("springs-mesas");
const CANYON: Sprite = Sprite::named("springs-canyon");
const TERRACES: Sprite = Sprite::named("springs-terraces");
const HOODOOS: Sprite = Sprite::named("springs-hoodoos");
const CRUST: Sprite = Sprite::named("springs-bank");
const SAGE: Sprite = Sprite::named("springs-sage");
const GRASS: Sprite = Sprite::named("springs-grass");
const YUCCA: Sprite = Sprite::named("springs-yucca");
const KETTLE: Sprite = Sprite::named("springs-kettle");
const WISP: Sprite = Sprite::named("springs-wisp");

const HOB: Vec2 = vec2(392.0, 324.0);

fn backdrop(list: &mut DrawList, time: f32) {
    layers::sky_and_water(list, [HEAVENS, WATER], |list| {
        list.glow(vec2(130.0, 206.0), 1.0, AMBER.faded(0.2)).size(vec2(460.0, 200.0));
        list.stand(MESAS, ON_HORIZON);
        list.stand(CANYON, ON_HORIZON);
    });
    layers::clouds(list, CLOUD, 6, [22.0, 100.0], time);
    layers::mirror(list, CANYON, ON_HORIZON, 0.2, time);
    layers::ripples(list, ICE.faded(0.4), time);
    list.add(TERRACES.frame((time * 5.0) as u32), rocks::TERRACES.centre());
    bubbles(list, time);
    steam(list, time);
    list.stand(HOODOOS, vec2(596.0, 312.0));
    layers::bank(list, CRUST);
    sway(list, YUCCA, vec2(44.0, 320.0), 0.012, time);
    layers::verge(list, GRASS, 18, Colour::PLAIN, time);
    for (bush, x, y) in [
        (0, 8.0, 326.0),
        (1, 88.0, 322.0),
        (0, 168.0, 328.0),
        (1, 484.0, 326.0),
        (0, 548.0, 320.0),
        (0, 624.0, 329.0),
    ] {
        sway(list, SAGE.frame(bush), vec2(x, y), 0.02, time);
    }
    layers::smoke(list, HOB + vec2(13.0, -21.0), WHITE.faded(0.55), time * 2.5);
    list.stand(KETTLE.frame((time * 7.0) as u32), HOB);
}

/// Rings that spread where the pool simmers.
fn bubbles(list: &mut DrawList, time: f32) {
    for bubble in 0..12 {
        let clock = time * 0.6 + bubble as f32 / 12.0;
        let (roll, age) = (|what| scatter(bubble, clock as i32, what), clock.fract());
        let at = vec2(130.0 + roll(0) * 380.0, 260.0 + roll(1) * 26.0);
        list.add(Sprite::SHOCKWAVE, at).size(vec2(22.0, 6.0) * (0.2 + age)).tint(ICE.faded(0.9 - age * 0.9));
    }
}

fn steam(list: &mut DrawList, time: f32) {
    for wisp in 0..14 {
        let (roll, age) = (|what| scatter(wisp, what, 21), (time * 0.11 + wisp as f32 * 0.37).fract());
        let from = vec2(30.0 + wisp as f32 * 42.0, HORIZON - 8.0 + roll(0) * 46.0);
        list.add(WISP.frame(wisp as u32), from + vec2(age * 26.0, -age * 16.0))
            .tint(WHITE.faded(age * (1.0 - age) * 2.0));
    }
}

/// Dust, caught by the last of the sun.
fn weather(list: &mut DrawList, time: f32) {
    for mote in 0..18 {
        let glint = 0.3 + 0.25 * libm::sinf(time * 1.7 + mote as f32);
        list.add(Sprite::STROKE, layers::adrift(mote, vec2(8.0, -6.0), time)).tint(AMBER.faded(glint));
    }
}

fn paint(studio: &mut Studio) {
    let (turquoise, air) = (TEAL.mix(SKY, 0.36), SAND.mix(BLUSH, 0.4));
    let sky = [
        TEAL.mix(NAVY, 0.5),
        TEAL.mix(BLUE, 0.2),
        TEAL.mix(SKY, 0.18),
        turquoise.mix(SAND, 0.16),
        SKY.mix(SAND, 0.6),
        AMBER.mix(BLUSH, 0.4),
        ORANGE.mix(BLUSH, 0.4),
    ];
    studio.add(HEAVENS.name(), [brushes::gradient(SKY_HEIGHT, &sky)]);
    studio.add(WATER.name(), [pool()]);
    let vapour = Colour::ramp::<4>(turquoise.mix(SLATE, 0.3), air.mix(ORANGE, 0.1));
    studio.add(CLOUD.name(), [brushes::cloud(130, 17, &vapour, 11), brushes::cloud(84, 11, &vapour, 12)]);
    studio.add_tile(MESAS.name(), [rocks::mesas(air)]);
    studio.add_tile(CANYON.name(), [rocks::canyon(air)]);
    studio.add(TERRACES.name(), [0, 1, 2].map(rocks::terraces));
    studio.add(HOODOOS.name(), [rocks::hoodoos()]);
    studio.add_tile(CRUST.name(), [crust()]);
    let leaves = [
        PINE.mix(PLUM, 0.3),
        PINE.mix(SLATE, 0.5),
        TEAL.mix(CLAY, 0.4),
        STEEL.mix(LEAF, 0.35),
        SILVER.mix(LIME, 0.4),
    ];
    studio.add(SAGE.name(), [15.0, 10.0].map(|reach| sage(reach, &leaves)));
    studio.add(YUCCA.name(), [yucca(&leaves)]);
    studio.add(
        GRASS.name(),
        [3, 4].map(|seed| brushes::tuft(22, 8, &[BROWN, CLAY, AMBER.mix(SAND, 0.4), YELLOW], seed)),
    );
    studio.add(KETTLE.name(), [0, 1].map(kettle));
    studio.add(WISP.name(), [1, 2, 3].map(wisp));
    geyser::paint(studio);
}

/// Deep blue in the middle, and ringed with mats of ochre where it is shallow.
fn pool() -> Picture {
    let turquoise = TEAL.mix(SKY, 0.55);
    let stops = [
        BLUE.mix(TEAL, 0.4),
        AZURE.mix(TEAL, 0.45),
        AZURE.mix(turquoise, 0.7),
        turquoise,
        turquoise.mix(ICE, 0.25),
        turquoise.mix(LIME, 0.55),
        AMBER.mix(LIME, 0.3),
        AMBER.mix(ORANGE, 0.55),
        ORANGE.mix(CLAY, 0.55),
        CLAY.mix(CRIMSON, 0.3),
    ];
    const REACHES: [f32; 9] = [0.3, 0.46, 0.6, 0.74, 0.83, 0.9, 0.97, 1.06, 1.17];
    Picture::from_fn(640, LAKE_HEIGHT, |x, y| {
        let at = vec2(x as f32, y as f32);
        let ragged = noise(at / vec2(46.0, 5.0), 64, 22) - 0.5;
        let out = ((at - vec2(316.0, 32.0)) / vec2(300.0, 30.0)).length() + ragged * 0.24;
        stops[REACHES.partition_point(|&reach| reach < out + ((x + y) % 2) as f32 * 0.014)]
    })
}

/// A curl of steam, thin enough never to be taken for a swan.
fn wisp(seed: u32) -> Picture {
    let density = [0.0, 0.25, 0.5, 0.8].map(|opacity| Colour::PLAIN.faded(opacity));
    Picture::from_fn(44, 34, |x, y| {
        let (at, low) = (vec2(x as f32, y as f32), y as f32 / 34.0);
        let spine = 30.0 - low * 14.0 + libm::sinf(low * 8.0 + seed as f32 * 2.0) * 5.0;
        let body = (low * (1.0 - low) * 4.0).sqrt() - (at.x - spine).abs() / (6.0 + low * 9.0);
        Colour::stepped(&density, body * 0.9 + noise(at / 7.0, 64, seed) * 0.8 - 0.4)
    })
}
