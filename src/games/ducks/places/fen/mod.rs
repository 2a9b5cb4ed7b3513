//! A fen at dusk: a pale sun, dead pollards, a drowned church and will-o'-the-wisps on black water.

mod fog;
mod pollard;
mod relics;

use super::super::field::HORIZON;
use super::super::sprites;
use super::brushes::{self, conifer, foliage, grove};
use super::layers::{self, LAKE_HEIGHT, ON_HORIZON, SKY_HEIGHT, sway};
use super::scene::Scene;
use coinop::draw::palette::*;
use coinop::draw::{Colour, DrawList, Picture, Sprite, Studio, noise, scatter};
use coinop::sim::{Vec2, heading, vec2};
use fog::fog_bank;
use pollard::pollard;
use std::f32::consts::TAU;

pub const SCENE: Scene = Scene {
    name: "Widow's Fen",
    light: Colour::hex(0xd8e4d4),
    halo: ICE.faded(0.22),
    backdrop,
    weather,
    paint,
};

const AIR: Sprite = Sprite::named("fen-sky");
const WATER: Sprite = Sprite::named("fen-water");
const PALE_SUN: Sprite = Sprite::named("fen-sun");
const CLOUD: Sprite = Sprite::named("fen-cloud");
const CARR: Sprite = Sprite::named("fen-carr");
const SHORE: Sprite = Sprite::named("fen-shore");
const CHURCH: Sprite = Sprite::named("fen-church");
const POLLARD: Sprite = Sprite::named("fen-pollard");
const FAR_POLLARD: Sprite = Sprite::named("fen-far-pollard");
const JETTY: Sprite = Sprite::named("fen-jetty");
const WISP: Sprite = Sprite::named("fen-wisp");
const TURF: Sprite = Sprite::named("fen-bank");
const SEDGE: Sprite = Sprite::named("fen-sedge");

const SUN: Vec2 = vec2(250.0, 192.0);
const CHURCH_FOOT: Vec2 = vec2(452.0, HORIZON + 10.0);
const PALLOR: Colour = Colour::hex(0xd6dca8);
const MURK: Colour = Colour::hex(0x7f9a82);
const WITCHFIRE: Colour = Colour::hex(0x5cf0c0);
const WISP_FRAMES: u32 = 4;

fn backdrop(list: &mut DrawList, time: f32) {
    layers::sky_and_water(list, [AIR, WATER], |list| {
        list.glow(SUN, 1.0, PALLOR.faded(0.3)).size(vec2(380.0, 230.0));
        list.add(PALE_SUN, SUN);
    });
    layers::clouds(list, CLOUD, 9, [20.0, 186.0], time * 0.6);
    list.stand(CARR, ON_HORIZON);
    list.stand(SHORE, ON_HORIZON);
    layers::mirror(list, SHORE, ON_HORIZON, 0.6, time);
    layers::glitter(list, SUN.x, PALLOR.faded(0.6), time * 0.4);
    wade(list, CHURCH, CHURCH_FOOT, time);
    for (frame, x, y) in [(0, 346.0, 243.0), (1, 190.0, 248.0), (2, 146.0, 260.0)] {
        wade(list, FAR_POLLARD.frame(frame), vec2(x, y), time);
    }
    layers::ripples(list, MURK.faded(0.24), time * 0.5);
    layers::mist(list, HORIZON + 5.0, time * 3.5, MURK.faded(0.18));
    list.stand(JETTY, vec2(432.0, 319.0));
    wisps(list, time);
    sway(list, POLLARD, vec2(52.0, 318.0), 0.003, time);
    sway(list, POLLARD.frame(1), vec2(606.0, 320.0), 0.003, time);
    layers::bank(list, TURF);
    layers::verge(list, SEDGE, 26, Colour::PLAIN, time * 0.6);
    for (clump, x) in (0..).zip([8.0, 104.0, 124.0, 516.0, 560.0]) {
        sway(list, sprites::REEDS.frame(clump), vec2(x, 326.0), 0.04, time * 0.6).tint(MURK);
    }
}

/// Something that stands out in the water, on its own reflection.
fn wade(list: &mut DrawList, sprite: Sprite, foot: Vec2, time: f32) {
    let size = list.size(sprite) * vec2(1.0, 0.55);
    let at = foot + vec2(libm::sinf(time * 0.9 + foot.x) * 0.8, size.y / 2.0);
    list.add(sprite, at).size(size).flip_y(true).tint(STEEL.faded(0.7));
    list.stand(sprite, foot);
}

/// They keep below the birds, and each gutters out now and then.
fn wisps(list: &mut DrawList, time: f32) {
    for (wisp, x) in (0..).zip([122.0, 168.0, 214.0, 372.0, 410.0, 506.0, 548.0]) {
        let roll = |what| scatter(wisp, what, 31);
        let water =
            vec2(x, 262.0 + roll(0) * 28.0) + heading(time * (0.2 + roll(1) * 0.3) + x) * vec2(20.0, 3.0);
        let hover = Vec2::Y * (10.0 + libm::sinf(time * 1.7 + x) * 2.5);
        let lit = (libm::sinf(time * 0.5 + roll(2) * TAU) * 1.6 + 1.2).min(1.0);
        list.glow(water - hover, 20.0, WITCHFIRE.faded(lit * 0.45));
        list.glow(water + Vec2::Y * 3.0, 1.0, WITCHFIRE.faded(lit * 0.6)).size(vec2(34.0, 8.0));
        list.add(WISP.frame((time * 7.0) as u32 + wisp as u32), water - hover - Vec2::Y * 3.0)
            .tint(Colour::PLAIN.faded(lit));
    }
}

/// Spores, which rise in the still air.
fn weather(list: &mut DrawList, time: f32) {
    for spore in 0..20 {
        let glint = 0.25 + 0.25 * libm::sinf(time * 1.3 + spore as f32);
        list.add(Sprite::STROKE, layers::adrift(spore, vec2(2.0, -5.0), time)).tint(PALLOR.faded(glint));
    }
}

fn paint(studio: &mut Studio) {
    let gloom = SLATE.mix(PINE, 0.45);
    let sky =
        [gloom.mix(DUSK, 0.5), gloom.mix(MURK, 0.25), gloom.mix(MURK, 0.6), MURK, MURK.mix(PALLOR, 0.6)];
    studio.add(AIR.name(), [brushes::gradient(SKY_HEIGHT, &sky)]);
    let water = [MURK.mix(gloom, 0.3), gloom.mix(PINE, 0.4), PINE.mix(INK, 0.4), INK.mix(PINE, 0.3)];
    studio.add(WATER.name(), [brushes::gradient(LAKE_HEIGHT, &water)]);
    studio.add(PALE_SUN.name(), [sun()]);
    let vapour = [0.22, 0.4, 0.62, 0.9].map(|pale| SLATE.mix(gloom, 0.4).mix(MURK, pale));
    studio.add(CLOUD.name(), [1, 2, 3].map(|seed| tatter(seed, &vapour)));
    studio.add_tile(CARR.name(), [carr(gloom)]);
    studio.add_tile(SHORE.name(), [shore(gloom)]);
    studio.add(CHURCH.name(), [relics::church(MURK, WITCHFIRE)]);
    studio.add(POLLARD.name(), [(1.0, 1), (0.86, 2)].map(|(size, seed)| pollard(size, seed, gloom, 0.0)));
    let far = [(0.2, 3, 0.75), (0.28, 4, 0.55), (0.38, 5, 0.35)];
    studio.add(
        FAR_POLLARD.name(),
        far.map(|(size, seed, haze)| pollard(size, seed, gloom.mix(MURK, 0.1), haze)),
    );
    studio.add(JETTY.name(), [relics::jetty(MURK)]);
    studio.add(WISP.name(), (0..WISP_FRAMES).map(wisp));
    let turf = [
        INK,
        INK.mix(PINE, 0.6),
        PINE.mix(MURK, 0.08),
        PINE.mix(MURK, 0.26),
        PINE.mix(MURK.mix(SAND, 0.3), 0.5),
    ];
    studio.add_tile(TURF.name(), [brushes::bank(turf, 7.0)]);
    let sedge = [turf[1], turf[2], turf[3], turf[4]];
    studio.add(SEDGE.name(), [(26, 7), (20, 8)].map(|(height, seed)| brushes::tuft(height, 9, &sedge, seed)));
    studio.add_tile("fog-bank", [fog_bank()]);
}

fn sun() -> Picture {
    let face = Colour::ramp::<4>(PALLOR.mix(WHITE, 0.6), PALLOR);
    Picture::from_fn(76, 76, |x, y| match (vec2(x as f32, y as f32) - 37.5).length() {
        38.0.. => Colour::CLEAR,
        30.0.. => PALLOR.faded(0.14),
        23.0.. => PALLOR.faded(0.3),
        _ => Colour::dithered(&face, y as f32 / 46.0 - 0.3, x, y),
    })
}

/// A long rag of cloud, with the last of the light on its hem.
fn tatter(seed: u32, vapour: &[Colour; 4]) -> Picture {
    let density = |x: i32, y: i32| {
        let from_middle = vec2(x as f32 / 98.0 - 1.0, y as f32 / 10.0 - 1.0);
        noise(vec2((x + y * 3) as f32 / 38.0, y as f32 / 4.0), 64, seed * 7) * 1.4 + 0.1
            - from_middle.length()
    };
    Picture::from_fn(196, 22, |x, y| match density(x, y) {
        ..0.0 => Colour::CLEAR,
        thick => Colour::stepped(vapour, 0.12 + y as f32 / 26.0 - thick * 0.55),
    })
}

/// Two ranks of wet woodland, which part under the sun.
fn carr(gloom: Colour) -> Picture {
    let mut carr = Picture::new(640, 56);
    for (seed, tall, haze) in [(3, 34.0, 0.9), (4, 20.0, 0.62)] {
        let wood = [gloom.mix(MURK, haze), gloom.mix(MURK, haze + 0.07)];
        grove(9, seed, |x, size| {
            let cover = ((x - SUN.x).abs() / 190.0).clamp(0.15, 1.0);
            let height = cover * tall * (0.75 + brushes::wave(x as i32, 50.0, seed) * 0.3 + size * 0.3);
            foliage(&mut carr, vec2(x, 56.0 - height / 2.0), vec2(6.0, height / 2.0 + 1.0), 4.0, &wood);
        });
    }
    brushes::fog(&carr, 18, MURK.mix(PALLOR, 0.2))
}

fn shore(gloom: Colour) -> Picture {
    let mut shore = Picture::new(640, 40);
    let reed = [gloom.mix(MURK, 0.18)];
    for (seed, x) in (10..).zip([14, 108, 296, 318, 376, 548]) {
        let tree = pollard(0.1 + scatter(x, 0, 2) * 0.06, seed, gloom, 0.0);
        shore.stamp(
            &tree.recoloured(|_, _, _| gloom.mix(MURK, 0.55)),
            x - tree.width() / 2,
            40 - tree.height(),
        );
    }
    grove(2, 6, |x, size| {
        let height = 3.0 + size * 4.0 + brushes::wave(x as i32, 40.0, 2) * 4.0;
        conifer(&mut shore, vec2(x, 40.0), height.max(2.0), &reed);
    });
    shore
}

fn wisp(frame: u32) -> Picture {
    let flame = [WITCHFIRE.faded(0.45), WITCHFIRE, ICE, WHITE];
    Picture::from_fn(11, 16, |x, y| {
        let up = (11.0 - y as f32).max(0.0) / 11.0;
        let lick = libm::sinf(up * 5.0 - frame as f32 / WISP_FRAMES as f32 * TAU) * up * 2.2;
        let aside = (x as f32 - 5.0 - lick) / (3.8 - up * 2.2);
        let out = vec2(aside, (y as f32 - 11.0) / if y > 11 { 3.8 } else { 11.5 }).length();
        if out < 1.0 { Colour::stepped(&flame, (1.0 - out) * 1.15) } else { Colour::CLEAR }
    })
}
