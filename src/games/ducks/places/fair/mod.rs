//! A fair across a boating lake, late in the afternoon. The middle of the sky is left for the big wheel.

mod cloth;
mod rides;
mod stalls;

use super::super::field::HORIZON;
use super::brushes::{self, foliage, grove, hazed, wave};
use super::layers::{self, LAKE_HEIGHT, ON_HORIZON, SKY_HEIGHT};
use super::scene::Scene;
use coinop::draw::palette::*;
use coinop::draw::{Colour, DrawList, Easel, Picture, Sprite, Studio, curve, scatter};
use coinop::sim::{Rect, Vec2, vec2};

pub const SCENE: Scene = Scene {
    name: "County Fair",
    light: Colour::hex(0xfff4e0),
    halo: Colour::CLEAR,
    backdrop,
    weather,
    paint,
};

const SKY_TILE: Sprite = Sprite::named("fair-sky");
const WATER: Sprite = Sprite::named("fair-water");
const CLOUD: Sprite = Sprite::named("fair-cloud");
const DOWNS: Sprite = Sprite::named("fair-downs");
const SHORE: Sprite = Sprite::named("fair-shore");
const CAROUSEL: Sprite = Sprite::named("fair-carousel");
const PENNANT: Sprite = Sprite::named("fair-pennant");
const SKIFF: Sprite = Sprite::named("fair-skiff");
const BANK: Sprite = Sprite::named("fair-bank");
const BOOTH: Sprite = Sprite::named("fair-booth");
const HAY: Sprite = Sprite::named("fair-hay");
const FLOWERS: Sprite = Sprite::named("fair-flowers");

/// Only its glow is drawn, because a disc would pass for a balloon.
const SUN: Vec2 = vec2(10.0, 150.0);
/// The row that the tents and rides stand on.
const GROUND: i32 = HORIZON as i32 - 5;
const CAROUSEL_FOOT: Vec2 = vec2(470.0, GROUND as f32 + 2.0);
const HELTER_SKELTER: (i32, i32) = (172, GROUND - rides::HELTER_SKELTER_HEIGHT);
/// Each tent's peak, half its width, and the colour of its stripes. The first ones stand behind.
const TENTS: [((i32, i32), i32, Colour); 5] = [
    ((622, 184), 26, TEAL),
    ((560, 160), 50, RED),
    ((18, 192), 24, PURPLE),
    ((122, 194), 21, TEAL),
    ((72, 180), 33, ORANGE),
];
/// The poles that the strings of bulbs hang between. They are short under the big wheel.
const POLES: [i32; 14] = [0, 42, 102, 146, 204, 250, 297, 343, 390, 433, 470, 508, 602, 640];

fn backdrop(list: &mut DrawList, time: f32) {
    layers::sky_and_water(list, [SKY_TILE, WATER], |list| {
        list.glow(SUN, 1.0, ORANGE.mix(AMBER, 0.5).faded(0.36)).size(vec2(520.0, 320.0));
    });
    layers::clouds(list, CLOUD, 6, [26.0, 150.0], time);
    list.stand(DOWNS, ON_HORIZON);
    list.stand(SHORE, ON_HORIZON);
    let peaks = TENTS.into_iter().map(|(peak, _, colour)| (peak, colour));
    for ((x, y), colour) in peaks.chain([(HELTER_SKELTER, RED)]) {
        let flag = PENNANT.frame((time * 6.0) as u32 + x as u32);
        list.add(flag, vec2(x as f32 + 6.0, y as f32 - 6.0)).tint(colour.mix(SAND, 0.3));
    }
    bulbs(list, time);
    let carousel = CAROUSEL.frame((time * 9.0) as u32);
    list.stand(carousel, CAROUSEL_FOOT);
    list.glow(CAROUSEL_FOOT - Vec2::Y * 14.0, 34.0, AMBER.faded(0.22));
    layers::mirror(list, DOWNS, ON_HORIZON, 0.2, time);
    layers::mirror(list, SHORE, ON_HORIZON, 0.45, time);
    layers::mirror(list, carousel, CAROUSEL_FOOT, 0.45, time);
    layers::ripples(list, YELLOW.mix(ICE, 0.5).faded(0.45), time);
    for (skiff, (x, y)) in (0..).zip([(150.0, 278.0), (196.0, 291.0), (468.0, 284.0)]) {
        let swell = libm::sinf(time * 1.3 + x);
        list.add(SKIFF.frame(skiff), vec2(x + libm::sinf(time * 0.3 + x) * 3.0, y + swell * 0.6));
    }
    layers::bank(list, BANK);
    layers::verge(list, FLOWERS, 48, Colour::PLAIN, time);
    list.stand(BOOTH.frame((time * 2.0) as u32), vec2(54.0, 324.0));
    list.stand(HAY, vec2(572.0, 324.0));
}

/// The path of each string, which sags between two poles.
fn strings() -> impl Iterator<Item = [(i32, i32); 3]> {
    POLES.windows(2).map(|ends| {
        let [from, to] = [ends[0], ends[1]].map(|x| (x, if (x - 320).abs() < 100 { 222 } else { 209 }));
        [from, ((from.0 + to.0) / 2, from.1.max(to.1) + (to.0 - from.0) / 6), to]
    })
}

/// A ripple of light runs along them.
fn bulbs(list: &mut DrawList, time: f32) {
    for string in strings() {
        let count = (string[2].0 - string[0].0) / 7;
        for bulb in 0..count {
            let at = curve(string, (bulb as f32 + 0.5) / count as f32).floor() + 1.0;
            let lit = 0.65 + 0.35 * libm::sinf(at.x * 0.09 - time * 3.0);
            list.glow(at, 5.0, AMBER.faded(lit * 0.5));
            list.rect(Rect::around(at, Vec2::splat(2.0)), ORANGE.mix(YELLOW, lit * 1.2));
        }
    }
}

/// Chaff and confetti, blown from the fairground.
fn weather(list: &mut DrawList, time: f32) {
    for speck in 0..24 {
        let colour = [YELLOW, BLUSH, YELLOW, ICE][speck as usize % 4];
        let turn = libm::sinf(time * 3.0 + speck as f32).abs();
        let at = layers::adrift(speck, vec2(13.0, 5.0), time);
        list.add(Sprite::STROKE, at).size(vec2(1.0 + turn, 1.0)).tint(colour.faded(0.3 + turn * 0.4));
    }
}

fn paint(studio: &mut Studio) {
    let (blue, gold) = (AZURE.mix(STEEL, 0.35), AMBER.mix(BLUSH, 0.35));
    let pale = SKY.mix(STEEL, 0.5).mix(SAND, 0.25);
    let sky =
        [BLUE.mix(SLATE, 0.3), BLUE.mix(blue, 0.65), blue.mix(pale, 0.5), pale.mix(gold, 0.4), gold, YELLOW];
    studio.add("fair-sky", [brushes::gradient(SKY_HEIGHT, &sky)]);
    let water = [gold, pale.mix(TEAL, 0.25), TEAL.mix(blue, 0.5), BLUE.mix(TEAL, 0.4)];
    studio.add("fair-water", [brushes::gradient(LAKE_HEIGHT, &water)]);
    let vapour = [STEEL.mix(blue, 0.3), STEEL.mix(BLUSH, 0.35), SAND.mix(BLUSH, 0.5), gold.mix(YELLOW, 0.3)];
    studio.add("fair-cloud", [brushes::cloud(150, 24, &vapour, 11), brushes::cloud(96, 16, &vapour, 12)]);
    let turf =
        [PINE, FOREST, GREEN.mix(FOREST, 0.4).mix(CLAY, 0.2), GREEN.mix(SAND, 0.35), LEAF.mix(AMBER, 0.45)];
    studio.add_tile("fair-downs", [downs(gold)]);
    studio.add_tile("fair-shore", [shore(turf, gold)]);
    studio.add_tile("fair-bank", [brushes::bank(turf, 3.0)]);
    studio.add("fair-pennant", (0..4).map(cloth::pennant));
    studio.add("fair-carousel", (0..rides::CAROUSEL_FRAMES).map(rides::carousel));
    studio.add("fair-skiff", [RED, AMBER, PURPLE].map(stalls::skiff));
    studio.add("fair-booth", [0, 1].map(stalls::booth));
    studio.add("fair-hay", [stalls::hay()]);
    studio.add(
        "fair-flowers",
        [(1, YELLOW), (2, BLUSH), (3, YELLOW)].map(|(seed, petal)| flowers(&turf[..3], petal, seed)),
    );
    studio.add("big-wheel", [rides::big_wheel()]);
    studio.add("big-wheel-stand", [rides::big_wheel_stand()]);
}

/// Two ridges, of which the nearer is a patchwork of fields. They dip behind the big wheel.
fn downs(air: Colour) -> Picture {
    let mut downs = Easel::over(Rect::new(0.0, HORIZON - 70.0, 640.0, 70.0));
    let dip = |x: i32| (1.0 - ((x - 320) as f32 / 230.0).abs()).max(0.0);
    let far = Colour::ramp::<5>(STEEL.mix(air, 0.45), STEEL.mix(air, 0.85));
    downs.land(
        |x| 180.0 + wave(x, 130.0, 21) * 10.0 + dip(x) * 22.0,
        |x, y, depth| if depth == 0 { far[3] } else { Colour::dithered(&far, depth as f32 / 30.0, x, y) },
    );
    let crops = hazed([FOREST.mix(TEAL, 0.5), GREEN, LEAF.mix(CLAY, 0.3), SAND], STEEL.mix(air, 0.7), 0.55);
    downs.land(
        |x| 196.0 + wave(x, 100.0, 5) * 8.0 + dip(x) * 18.0,
        |x, _, depth| {
            let (row, along) = (depth / 6, x + depth * 4 + depth / 6 * 19);
            let hedge = depth % 6 == 5 || along % 54 < 3;
            if hedge { crops[0] } else { Colour::stepped(&crops[1..], scatter(along / 54, row, 3)) }
        },
    );
    downs.picture
}

fn shore(turf: [Colour; 5], air: Colour) -> Picture {
    const TOP: i32 = 116;
    let mut shore = Easel::over(Rect::new(0.0, TOP as f32, 640.0, HORIZON - TOP as f32));
    let leaves = hazed(turf, STEEL.mix(air, 0.4), 0.36);
    grove(15, 4, |x, size| {
        let cover = ((x - 320.0).abs() / 70.0 - 1.3).clamp(0.0, 1.0);
        let tall = 2.0 + size * 2.0 + cover * (5.0 + size * 10.0);
        foliage(&mut shore.picture, vec2(x, (GROUND - TOP) as f32 - tall), vec2(9.0, tall), 3.6, &leaves);
    });
    let lawn = [turf[4], turf[4], turf[3], turf[3], SAND, CLAY, BROWN.mix(SLATE, 0.4)];
    shore.land(|_| GROUND as f32 - 2.0, |_, _, depth| Colour::stepped(&lawn, depth as f32 / 6.9));
    for (peak, half, colour) in TENTS {
        cloth::tent(&mut shore, peak, half, GROUND, colour);
    }
    rides::helter_skelter(&mut shore, HELTER_SKELTER);
    cloth::bunting(&mut shore, [(72, 181), (126, 186), (160, 160)], 3, 0);
    cloth::bunting(&mut shore, [(470, 178), (524, 186), (560, 161)], 3, 0);
    cloth::bunting(&mut shore, [(560, 161), (588, 186), (622, 185)], 3, 0);
    for string in strings() {
        let (x, y) = string[0];
        shore.fill([x, y, 1, GROUND - y + 1], BROWN.mix(SLATE, 0.4));
        shore.limb(string, |_| 0.0, |_, _, _, _| BROWN.mix(SLATE, 0.6));
    }
    (0..70).for_each(|n| fairgoer(&mut shore, n));
    // The haze is thickest where the birds fly.
    shore
        .picture
        .recoloured(|_, y, colour| colour.mix(air.mix(STEEL, 0.3), (0.5 - y as f32 * 0.003).min(0.28)))
}

fn fairgoer(shore: &mut Easel, n: i32) {
    let roll = |what| scatter(n, what, 31);
    let (x, tall) = ((roll(0) * 214.0) as i32 * 3, 5 + (roll(1) * 3.0) as i32);
    let top = GROUND + 2 - tall;
    shore.fill([x, top, 2, tall], DUSK);
    shore.fill([x, top, 2, 2], Colour::stepped(&[BROWN, CLAY, SAND], roll(2)));
    shore.fill(
        [x, top + 2, 2, tall - 4],
        Colour::stepped(&[CRIMSON, BLUE, PINK, AMBER, VIOLET, SKY], roll(3)),
    );
}

fn flowers(leaves: &[Colour], petal: Colour, seed: u32) -> Picture {
    let mut flowers = brushes::tuft(14, 5, leaves, seed);
    for bloom in 0..3 {
        flowers.fill(2 + bloom * 4, 2 + (scatter(bloom, 0, seed) * 6.0) as i32, 2, 2, petal);
    }
    flowers
}
