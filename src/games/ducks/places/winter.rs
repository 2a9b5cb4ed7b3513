//! A lake in winter: white peaks, a cabin with its stove lit, drifting ice and falling snow.

use super::super::field::HORIZON;
use super::super::sprites;
use super::brushes::{self, conifer, grove, hazed, hillside, mountain, wave};
use super::layers::{self, LAKE_HEIGHT, ON_HORIZON, SKY_HEIGHT, sway};
use super::scene::Scene;
use coinop::draw::palette::*;
use coinop::draw::{Colour, DrawList, Picture, Sprite, Studio, scatter};
use coinop::sim::{Vec2, vec2};

pub const SCENE: Scene = Scene {
    name: "Winter Lake",
    light: Colour::hex(0xeef4ff),
    halo: Colour::CLEAR,
    backdrop,
    weather,
    paint,
};

const CABIN: Vec2 = vec2(196.0, HORIZON - 4.0);

fn backdrop(list: &mut DrawList, time: f32) {
    let sun = vec2(128.0, 74.0);
    layers::sky_and_water(list, [sprites::WINTER_SKY, sprites::WINTER_WATER], |list| {
        list.glow(sun, 100.0, SAND.faded(0.4));
        list.add(Sprite::SHOCKWAVE, sun).tint(WHITE.faded(0.07));
    });
    list.disc(sun, 11.0, WHITE);
    layers::clouds(list, sprites::WINTER_CLOUD, 6, [28.0, 130.0], time);
    list.stand(sprites::WINTER_PEAKS, ON_HORIZON - Vec2::Y * 14.0);
    layers::mist(list, HORIZON - 50.0, time * -4.0, WHITE.faded(0.3));
    list.stand(sprites::WINTER_SHORE, ON_HORIZON);
    list.stand(sprites::CABIN, CABIN);
    list.glow(CABIN - Vec2::Y * 6.0, 22.0, ORANGE.faded(0.4 + 0.06 * libm::sinf(time * 7.0)));
    layers::smoke(list, CABIN + vec2(8.0, -23.0), WHITE.faded(0.8), time);
    layers::reflections(list, [sprites::WINTER_PEAKS, sprites::WINTER_SHORE], time);
    layers::mirror(list, sprites::CABIN, CABIN, 0.45, time);
    layers::ripples(list, ICE.faded(0.35), time);
    for floe in 0..13 {
        let near = floe as f32 / 12.0;
        let x = (scatter(floe, 0, 4) * 720.0 + time * (1.0 + near * 3.0)) % 720.0 - 40.0;
        let y = HORIZON + 8.0 + near * 52.0 + libm::sinf(time + x) * 0.15;
        list.add(sprites::FLOE.frame(floe as u32), vec2(x, y)).scale(0.4 + near * 0.6);
    }
    for (x, y) in [(66.0, 358.0), (18.0, 314.0), (572.0, 376.0), (622.0, 330.0)] {
        sway(list, sprites::SNOWY_FIR, vec2(x, y - 4.0), 0.005, time);
    }
    layers::bank(list, sprites::WINTER_BANK);
    layers::verge(list, sprites::DRY_GRASS, 14, Colour::PLAIN, time);
    list.stand(sprites::SNOWMAN, vec2(448.0, 322.0));
}

fn weather(list: &mut DrawList, time: f32) {
    for flake in 0..170 {
        let size = if flake < 45 { 2.0 } else { 1.0 };
        let at = layers::adrift(flake, vec2(-9.0, 17.0) * size, time);
        list.add(Sprite::STROKE, at).scale(size).tint(WHITE.faded(0.85));
    }
}

fn paint(studio: &mut Studio) {
    let air = SILVER.mix(BLUSH, 0.2);
    let sky =
        [SLATE.mix(BLUE, 0.4), STEEL.mix(BLUE, 0.25), STEEL.mix(SILVER, 0.45), air, BLUSH.mix(WHITE, 0.4)];
    studio.add("winter-sky", [brushes::gradient(SKY_HEIGHT, &sky)]);
    studio.add(
        "winter-water",
        [brushes::gradient(LAKE_HEIGHT, &[STEEL.mix(SKY, 0.3), BLUE.mix(STEEL, 0.4), NAVY.mix(SLATE, 0.3)])],
    );
    let vapour = Colour::ramp::<4>(STEEL.mix(SILVER, 0.15), SILVER.mix(WHITE, 0.35));
    studio.add("winter-cloud", [brushes::cloud(170, 24, &vapour, 3), brushes::cloud(110, 16, &vapour, 4)]);
    let snow = [STEEL.mix(AZURE, 0.25), SILVER.mix(AZURE, 0.22), SILVER.mix(WHITE, 0.5), WHITE];
    studio.add_tile("winter-peaks", [peaks(snow, air)]);
    let needles = [PINE.mix(NIGHT, 0.5), PINE, PINE.mix(TEAL, 0.35), snow[1], WHITE];
    studio.add_tile("winter-shore", [shore(needles, snow, air)]);
    let mut fir = Picture::new(76, 150);
    conifer(&mut fir, vec2(38.0, 150.0), 150.0, &needles);
    studio.add("snowy-fir", [fir]);
    studio.add("floe", [1, 2, 3].map(|seed| floe(snow, seed)));
    studio.add_tile(
        "winter-bank",
        [brushes::bank([snow[0], snow[0].mix(snow[1], 0.5), snow[1], snow[2], WHITE], 0.0)],
    );
    studio.add("dry-grass", [1, 2].map(|seed| brushes::tuft(20, 5, &[BROWN, CLAY, SAND], seed)));
}

fn peaks(snow: [Colour; 4], air: Colour) -> Picture {
    let mut peaks = Picture::new(640, 122);
    let rock = Colour::ramp::<4>(SLATE.mix(BLUE, 0.25), STEEL.mix(SILVER, 0.25));
    for (x, y) in [(30.0, 44.0), (196.0, 50.0), (470.0, 36.0), (630.0, 48.0)] {
        mountain(&mut peaks, vec2(x, y), hazed(rock, air, 0.55), hazed(snow, air, 0.5), 34.0);
    }
    for (x, y) in [(372.0, 1.0), (268.0, 46.0), (548.0, 40.0), (104.0, 52.0)] {
        mountain(&mut peaks, vec2(x, y), rock, snow, 56.0 - y * 0.45);
    }
    brushes::fog(&peaks, 40, air)
}

fn shore(needles: [Colour; 5], snow: [Colour; 4], air: Colour) -> Picture {
    let mut shore = Picture::new(640, 44);
    let far = |x: i32| 21.0 + wave(x, 120.0, 4) * 6.0;
    let wood = SLATE.mix(air, 0.4);
    grove(4, 7, |x, size| {
        conifer(&mut shore, vec2(x, far(x as i32) + 4.0), 9.0 + size * 8.0, &[wood, wood, snow[1]])
    });
    hillside(&mut shore, far, [snow[2], snow[2], snow[0]]);
    grove(7, 8, |x, size| {
        if wave(x as i32, 60.0, 6) > -0.15 && (x - CABIN.x).abs() > 20.0 {
            conifer(&mut shore, vec2(x, 39.0), 15.0 + size * 15.0, &hazed(needles, STEEL, 0.3));
        }
    });
    hillside(&mut shore, |x| 38.0 + wave(x, 40.0, 5) * 2.0, [WHITE, WHITE, snow[1]]);
    shore
}

fn floe(snow: [Colour; 4], seed: u32) -> Picture {
    let on_top = |x: i32, y: i32| {
        vec2(x as f32 / 28.0 - 1.0, y as f32 / 4.0 - 1.0).length() < 0.62 + scatter(x / 6, y / 2, seed) * 0.36
    };
    Picture::from_fn(56, 12, |x, y| match (0..4).find(|depth| on_top(x, y - depth)) {
        Some(0) => snow[2 + usize::from(y < 4)],
        Some(1 | 2) => snow[1].mix(SKY, 0.3),
        Some(_) => NAVY.faded(0.4),
        None => Colour::CLEAR,
    })
}
