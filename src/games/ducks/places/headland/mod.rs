//! A headland on a bright, blustery day: red cliffs, a lighthouse, racing clouds and a sea full of whitecaps.
//!
//! The wind here veers, so nothing is painted leaning.

mod coast;
mod light;

use super::super::field::HORIZON;
use super::brushes;
use super::layers::{self, LAKE_HEIGHT, SKY_HEIGHT};
use super::scene::Scene;
use coast::{BLUFF, FAR_COAST, POINT, STACKS};
use coinop::draw::palette::*;
use coinop::draw::{Colour, DrawList, Easel, Picture, Sprite, Studio, noise, scatter};
use coinop::sim::{Vec2, heading, vec2};
use light::LAMP;
use std::f32::consts::{PI, TAU};

pub const SCENE: Scene =
    Scene { name: "Gale Point", light: Colour::PLAIN, halo: WHITE.faded(0.12), backdrop, weather, paint };

const AIR: Sprite = Sprite::named("headland-sky");
const SEA: Sprite = Sprite::named("headland-water");
const CLOUD: Sprite = Sprite::named("headland-cloud");
const CLOUD_BANK: Sprite = Sprite::named("headland-cloud-bank");
const FAR_CLIFFS: Sprite = Sprite::named("headland-far-coast");
const POINT_CLIFFS: Sprite = Sprite::named("headland-point");
const STACK_CLIFFS: Sprite = Sprite::named("headland-stacks");
const BLUFF_CLIFFS: Sprite = Sprite::named("headland-bluff");
const SWELL: Sprite = Sprite::named("headland-swell");
const WHITECAP: Sprite = Sprite::named("headland-whitecap");
const SPRAY: Sprite = Sprite::named("headland-spray");
const TURF: Sprite = Sprite::named("headland-bank");
const BENT: Sprite = Sprite::named("headland-bent");
const THRIFT: Sprite = Sprite::named("headland-thrift");

const SWELLS: u32 = 7;
const CAP_SIZE: Vec2 = vec2(44.0, 10.0);
const FOAM_FRAMES: u32 = 8;
const FOAM: [Colour; 3] = [Colour::hex(0x6cb8c8), ICE, WHITE];

fn backdrop(list: &mut DrawList, time: f32) {
    layers::sky_and_water(list, [AIR, SEA], |_| ());
    list.strip(CLOUD_BANK, HORIZON - list.size(CLOUD_BANK).y, time * -3.0, 1.0, Colour::PLAIN);
    layers::clouds(list, CLOUD, 6, [22.0, 132.0], time * 6.0);
    list.add(FAR_CLIFFS, FAR_COAST.centre());
    (0..3).for_each(|rank| swell(list, rank, time));
    list.add(POINT_CLIFFS, POINT.centre());
    list.glow(LAMP, 22.0, YELLOW.faded(libm::sinf(time * 1.6) * 0.7));
    spray(list, [(452.0, 0.1), (522.0, 0.55), (596.0, 0.8)], 259.0, time);
    swell(list, 3, time);
    list.add(STACK_CLIFFS, STACKS.centre());
    spray(list, [(134.0, 0.35), (176.0, 0.9)], 270.0, time);
    swell(list, 4, time);
    swell(list, 5, time);
    list.add(BLUFF_CLIFFS, BLUFF.centre());
    spray(list, [(82.0, 0.68)], 296.0, time);
    swell(list, 6, time);
    layers::bank(list, TURF);
    layers::verge(list, BENT, 26, Colour::PLAIN, time * 2.6);
    for (clump, x) in [20.0, 74.0, 102.0, 160.0, 214.0, 384.0, 446.0, 472.0, 540.0, 606.0].iter().enumerate()
    {
        let foot = vec2(*x, 319.0 + scatter(clump as i32, 0, 5) * 10.0);
        layers::sway(list, THRIFT.frame(clump as u32), foot, 0.04, time * 2.6);
    }
}

/// One rank of waves and its whitecaps. Rank 0 is the furthest.
fn swell(list: &mut DrawList, rank: u32, time: f32) {
    let near = rank as f32 / (SWELLS - 1) as f32;
    let roll = heading(time * 1.7 - rank as f32 * 1.9) * vec2(3.0 + near * 9.0, 0.4 + near * 1.6);
    let top = HORIZON + 2.0 + near * (38.0 + near * 18.0) + roll.y;
    list.strip(SWELL.frame(rank), top, roll.x + rank as f32 * 57.0, 1.0, Colour::PLAIN);
    for cap in 0..11 - rank as i32 {
        let life = time * 0.45 + scatter(cap, 0, rank);
        let x = scatter(cap, life as i32 + 1, rank) * 640.0 - roll.x;
        let frame = (life.fract() * FOAM_FRAMES as f32) as u32;
        list.add(WHITECAP.frame(frame), vec2(x, top + 1.0 + near * 2.0))
            .size(CAP_SIZE * vec2(0.5 + near * 0.8, 0.3 + near * 0.7))
            .flip_x(cap % 2 == 0);
    }
}

/// Breakers that burst on rocks, each at its own x and point in the cycle.
fn spray<const COUNT: usize>(list: &mut DrawList, bursts: [(f32, f32); COUNT], foot: f32, time: f32) {
    for (x, phase) in bursts {
        let age = (time * 0.3 + phase).fract() * 3.0;
        if age < 1.0 {
            let frame = (age * FOAM_FRAMES as f32) as u32;
            list.stand(SPRAY.frame(frame), vec2(x, foot)).flip_x(phase > 0.5);
        }
    }
}

/// Spindrift, whirled about over the water.
fn weather(list: &mut DrawList, time: f32) {
    for fleck in 0..26 {
        let roll = |what| scatter(fleck, what, 21);
        let age = (time * (0.3 + roll(0) * 0.3) + roll(1)).fract();
        let whirl = heading(age * 5.0 + roll(2) * TAU) * vec2(22.0, 5.0);
        let at = vec2(roll(3) * 640.0, 296.0 - roll(4) * 36.0 - age * 40.0) + whirl;
        list.add(Sprite::STROKE, at).tint(WHITE.faded(libm::sinf(age * PI) * 0.8));
    }
}

fn paint(studio: &mut Studio) {
    let air = SKY.mix(SILVER, 0.5);
    let sky = [BLUE.mix(AZURE, 0.3), AZURE.mix(BLUE, 0.2), AZURE.mix(air, 0.3), AZURE.mix(air, 0.7), air];
    studio.add(AIR.name(), [brushes::gradient(SKY_HEIGHT, &sky)]);
    let sea = [BLUE.mix(TEAL, 0.35), TEAL.mix(BLUE, 0.2), TEAL.mix(GREEN, 0.15)];
    studio.add(SEA.name(), [brushes::gradient(LAKE_HEIGHT, &sea)]);
    // Short of white, which is kept for the swans.
    let vapour = Colour::ramp::<4>(AZURE.mix(STEEL, 0.5), SILVER.mix(ICE, 0.45));
    let sizes = [(110, 22, 11), (168, 36, 12), (132, 30, 17)];
    studio.add(CLOUD.name(), sizes.map(|(width, height, seed)| brushes::cloud(width, height, &vapour, seed)));
    studio.add_tile(CLOUD_BANK.name(), [cloud_bank(air)]);
    studio.add(FAR_CLIFFS.name(), [coast::far_coast(air.mix(AZURE, 0.22))]);
    studio.add(POINT_CLIFFS.name(), [coast::point(air)]);
    studio.add(STACK_CLIFFS.name(), [coast::stacks(air)]);
    studio.add(BLUFF_CLIFFS.name(), [coast::bluff(air)]);
    studio.add_tile(SWELL.name(), (0..SWELLS).map(|rank| waves(rank, sea[0], sea[2])));
    let ages = || (0..FOAM_FRAMES).map(|frame| (frame as f32 + 0.7) / FOAM_FRAMES as f32);
    studio.add(WHITECAP.name(), ages().map(whitecap));
    studio.add(SPRAY.name(), ages().map(burst));
    let turf = [PINE, FOREST, GREEN.mix(FOREST, 0.3), GREEN.mix(SAND, 0.35), LEAF.mix(SAND, 0.5)];
    studio.add_tile(TURF.name(), [brushes::bank(turf, 4.0)]);
    let straw = [FOREST, GREEN.mix(CLAY, 0.4), SAND.mix(LEAF, 0.3), SAND.mix(YELLOW, 0.6)];
    studio.add(
        BENT.name(),
        [(32, 4), (24, 5), (28, 6)].map(|(tall, seed)| brushes::tuft(tall, 11, &straw, seed)),
    );
    studio.add(THRIFT.name(), [1, 2, 3].map(thrift));
}

/// Towers of cumulus, far out to sea.
fn cloud_bank(air: Colour) -> Picture {
    let mut bank = Easel::strip(640, 76);
    let vapour = Colour::ramp::<4>(air.mix(AZURE, 0.3).mix(STEEL, 0.15), air.mix(WHITE, 0.5));
    for tier in 0..5 {
        for x in (0..640).step_by(16) {
            let roll = |what| scatter(x, tier, what);
            let tower = (noise(vec2(x as f32 / 128.0, 0.5), 5, 6) * 2.6 - 0.7).clamp(0.1, 1.0);
            let y = 76 - (tower * (58 - tier * 13) as f32 * (0.8 + roll(0) * 0.2)) as i32;
            let radius = 6 + (roll(1) * 7.0 + tower * 5.0) as i32;
            bank.lump((x + (roll(2) * 14.0) as i32, y), (radius * 3 / 2, radius), |light, _, y| {
                Colour::stepped(&vapour, light * 0.8 + 0.62 - y as f32 / 110.0)
            });
        }
    }
    brushes::fog(&bank.picture, 26, air)
}

/// Peaked waves with the light shining green through their crests.
fn waves(rank: u32, far: Colour, close: Colour) -> Picture {
    let near = rank as f32 / (SWELLS - 1) as f32;
    let (peaks, rise, water) = (16 - rank as i32 * 2, 2.0 + near * 6.0, far.mix(close, near));
    let tones =
        [water.mix(NAVY, 0.35), water.mix(NAVY, 0.15), water, water.mix(SKY, 0.25), water.mix(ICE, 0.36)];
    let depth = 7.0 + near * 13.0;
    let ripple = |x: i32, y: f32, cells: i32| noise(vec2(x as f32 / 320.0 * cells as f32, y), cells, rank);
    let crest = |x: i32| {
        let trough = libm::sinf((x as f32 / 320.0 * peaks as f32 + ripple(x, 0.0, 4) * 2.0) * PI).abs();
        rise * (1.0 - (1.0 - trough) * (0.4 + ripple(x, 9.0, 5)).min(1.0))
    };
    let mut waves = Easel::strip(320, depth as i32);
    waves.land(crest, |x, y, below| {
        let (streak, high) = (ripple(x, y as f32 / 1.6, 14) - 0.5, 1.0 - y as f32 / rise);
        match below {
            0 => tones[3 + usize::from(high + streak > 0.1)],
            _ if y as f32 / depth + streak > 0.9 => Colour::CLEAR,
            _ => Colour::stepped(&tones[..4], 0.55 + high * 0.36 + streak * 1.2),
        }
    });
    waves.picture
}

/// A crest that breaks, spreads and goes to lace.
fn whitecap(age: f32) -> Picture {
    Picture::from_fn(CAP_SIZE.x as i32, CAP_SIZE.y as i32, |x, y| {
        let aside = (x as f32 - 21.5).abs() / (6.0 + age * 17.0);
        let top = 5.0 - libm::sinf(age * PI) * 5.0 * (1.0 - aside) + scatter(x / 2, 0, 3) * 1.4;
        let (below, lace) = (y as f32 - top, noise(vec2(x as f32 / 4.0, y as f32 / 2.0), 64, 2));
        let body = 1.25 - aside * aside * 0.7 - below * 0.11 - age * age * 0.55 - lace;
        if below < 0.0 || aside > 1.0 || body < 0.0 {
            Colour::CLEAR
        } else {
            Colour::stepped(&FOAM, body * 2.6)
        }
    })
}

/// A fan of spray that leaps, hangs and falls apart.
fn burst(age: f32) -> Picture {
    let mut burst = Easel::new(64, 48);
    // Nine jets, each a string of drops that are finer the faster they fly.
    for drop in 0..162 {
        let (jet, speed) = (drop % 9, 1.0 - drop as f32 / 175.0);
        let aside = jet as f32 / 4.0 - 1.0 + (scatter(drop, 0, 7) - 0.5) * age * 0.45;
        let vigour = speed * (0.6 + scatter(jet, 2, 7) * 0.4) * (1.0 - aside * aside * 0.45);
        let out = aside * (7.0 + age.sqrt() * (6.0 + speed * 17.0));
        let at = vec2(32.0 + out, 46.0 - vigour * age * (1.25 - age) * 118.0).as_ivec2();
        match ((1.2 - speed) * (1.1 - age) * 4.6 + scatter(drop, 1, 7) * 0.8) as i32 {
            0 if scatter(drop, 3, 7) < 1.3 - age => burst.set(at.x, at.y, FOAM[1 + drop as usize % 2]),
            0 => (),
            size => burst.lump(at.into(), (size, size), |light, _, _| {
                Colour::stepped(&FOAM, light * 1.2 - aside * 0.1)
            }),
        }
    }
    burst.picture
}

/// A cushion of sea pinks.
fn thrift(seed: u32) -> Picture {
    let mut thrift = Easel::new(32, 20);
    thrift.lump((16, 19), (12, 7), |light, x, y| {
        Colour::stepped(&[PINE, FOREST, TEAL.mix(GREEN, 0.5)], light + scatter(x, y / 2, seed) * 0.4 - 0.1)
    });
    for flower in 0..9 {
        let aside = flower * 3 - 12;
        let head =
            (16 + aside, 2 + aside * aside / 26 + flower % 2 * 4 + (scatter(flower, 0, seed) * 4.0) as i32);
        thrift.line((16 + aside * 2 / 3, 16), head, 1, FOREST);
        thrift.lump(head, (2, 2), |light, _, _| {
            Colour::stepped(&[PINK.mix(CRIMSON, 0.5), PINK, BLUSH], light + 0.05)
        });
    }
    thrift.picture
}
