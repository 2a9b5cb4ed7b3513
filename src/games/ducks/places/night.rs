//! A loch by night: a full moon, the northern lights, a castle, a camp fire and fireflies.

use super::super::field::HORIZON;
use super::super::sprites;
use super::brushes::{self, conifer, grove, hillside, mountain, wave};
use super::layers::{self, LAKE_HEIGHT, ON_HORIZON, SKY_HEIGHT, sway};
use super::scene::Scene;
use coinop::draw::palette::*;
use coinop::draw::{Colour, DrawList, Picture, Sprite, Studio, noise, scatter};
use coinop::sim::{CANVAS, Vec2, heading, vec2};

pub const SCENE: Scene = Scene {
    name: "Moonlit Loch",
    light: Colour::hex(0xd8c8d0),
    halo: SKY.faded(0.6),
    backdrop,
    weather,
    paint,
};

const MOON: Vec2 = vec2(168.0, 84.0);
const CASTLE: Vec2 = vec2(470.0, HORIZON - 20.0);
const FIRE: Vec2 = vec2(384.0, 323.0);

fn backdrop(list: &mut DrawList, time: f32) {
    layers::sky_and_water(list, [sprites::NIGHT_SKY, sprites::NIGHT_WATER], |list| {
        list.glow(MOON, 110.0, AZURE.faded(0.45));
    });
    stars(list, time);
    aurora(list, time);
    list.add(sprites::MOON, MOON);
    layers::clouds(list, sprites::NIGHT_CLOUD, 5, [70.0, 160.0], time);
    list.stand(sprites::NIGHT_FELLS, ON_HORIZON);
    layers::mist(list, HORIZON - 14.0, time * 3.0, AZURE.faded(0.16));
    list.stand(sprites::CASTLE, CASTLE);
    list.glow(CASTLE - Vec2::Y * 18.0, 34.0, ORANGE.faded(0.2));
    list.stand(sprites::NIGHT_SHORE, ON_HORIZON);
    layers::reflections(list, [sprites::NIGHT_FELLS, sprites::NIGHT_SHORE], time);
    layers::mirror(list, sprites::CASTLE, CASTLE, 0.6, time);
    layers::ripples(list, AZURE.faded(0.4), time);
    layers::glitter(list, MOON.x, ICE.faded(0.8), time);
    for (x, y) in [(20.0, 318.0), (590.0, 356.0), (630.0, 322.0)] {
        sway(list, sprites::FIR, vec2(x, y), 0.006, time).tint(SLATE.mix(BLUE, 0.5));
    }
    layers::bank(list, sprites::NIGHT_BANK);
    layers::verge(list, sprites::REEDS, 22, STEEL.mix(AZURE, 0.4), time);
    camp(list, time);
}

fn stars(list: &mut DrawList, time: f32) {
    for star in 0..150 {
        let roll = |what| scatter(star, what, 1);
        let at = vec2(roll(0) * CANVAS.x, roll(1) * 190.0).floor() + 0.5;
        if star < 12 {
            list.add(Sprite::TWINKLE.frame((time * 2.0 + roll(2) * 4.0) as u32), at).tint(ICE.faded(0.7));
        } else {
            let twinkle = 0.75 + 0.25 * libm::sinf(time * 2.0 + star as f32);
            list.add(Sprite::STROKE, at).tint(SILVER.faded((0.2 + roll(2) * 0.7) * twinkle));
        }
    }
}

/// Two curtains of upright rays, which hang from slow waves.
fn aurora(list: &mut DrawList, time: f32) {
    const RAYS: i32 = 110;
    for (left, hem, phase) in [(230.0, 128.0, 0.0), (330.0, 84.0, 2.4)] {
        for ray in 0..RAYS {
            let along = ray as f32 / RAYS as f32;
            let fold = libm::sinf(along * 9.0 + time * 0.35 + phase) * 13.0
                + libm::sinf(along * 23.0 - time * 0.5) * 4.0;
            let shimmer = noise(vec2(ray as f32 / 7.0 + time * 0.4, phase + time * 0.1), 1024, 3);
            let size = vec2(4.0, 36.0 + shimmer * 56.0);
            let at = vec2(left + ray as f32 * size.x, hem + fold - along * 34.0 - size.y / 2.0);
            let strength = (along.min(1.0 - along) * 4.0).min(1.0) * shimmer;
            list.add(sprites::AURORA, at).size(size).tint(Colour::PLAIN.faded(strength * 0.75)).additive();
        }
    }
}

fn camp(list: &mut DrawList, time: f32) {
    let flicker = 0.55 + 0.06 * libm::sinf(time * 11.0) + 0.05 * libm::sinf(time * 6.3);
    list.stand(sprites::TENT, FIRE + vec2(52.0, -1.0));
    list.glow(FIRE - Vec2::Y * 6.0, 1.0, ORANGE.faded(flicker)).size(vec2(190.0, 84.0));
    layers::smoke(list, FIRE - Vec2::Y * 16.0, STEEL.faded(0.4), time * 2.0);
    list.stand(sprites::FIRE.frame((time * 9.0) as u32), FIRE);
}

/// Fireflies.
fn weather(list: &mut DrawList, time: f32) {
    for fly in 0..24 {
        let roll = |what| scatter(fly, what, 9);
        let wander = heading(time * (0.3 + roll(0) * 0.4) + roll(1) * 7.0) * vec2(22.0, 6.0)
            + heading(time + roll(2) * 7.0) * 4.0;
        let at = vec2(roll(3) * CANVAS.x, 252.0 + roll(4) * 62.0) + wander;
        let lit = libm::sinf(time * 1.5 + roll(5) * 7.0) + 0.3;
        list.glow(at, 7.0, LEAF.faded(lit * 0.7));
        list.add(Sprite::STROKE, at).tint(LIME.faded(lit));
    }
}

fn paint(studio: &mut Studio) {
    let air = NAVY.mix(BLUE, 0.6).mix(TEAL, 0.2);
    studio.add(
        "night-sky",
        [brushes::gradient(SKY_HEIGHT, &[INK, NIGHT.mix(NAVY, 0.3), NAVY, air, air.mix(TEAL, 0.5)])],
    );
    studio.add(
        "night-water",
        [brushes::gradient(LAKE_HEIGHT, &[air.mix(TEAL, 0.3), NAVY, NIGHT.mix(NAVY, 0.3)])],
    );
    let ray = [
        VIOLET.faded(0.0),
        VIOLET.faded(0.45),
        TEAL.faded(0.7),
        GREEN.mix(SKY, 0.4),
        LEAF.mix(ICE, 0.4).faded(0.9),
    ];
    studio.add_tile(
        "aurora",
        [Picture::from_fn(1, 48, |_, y| {
            let (stop, hem) = (y as usize / 12, (48 - y) as f32 / 7.0);
            ray[stop].mix(ray[stop + 1], (y % 12) as f32 / 12.0).faded(hem)
        })],
    );
    studio.add("moon", [moon()]);
    let vapour = Colour::ramp::<4>(NAVY, SLATE.mix(AZURE, 0.25));
    studio.add("night-cloud", [brushes::cloud(150, 20, &vapour, 5), brushes::cloud(100, 14, &vapour, 6)]);
    studio.add_tile("night-fells", [fells(air)]);
    studio.add_tile("night-shore", [shore()]);
    let turf = [INK, INK.mix(PINE, 0.4), NIGHT.mix(PINE, 0.6), PINE, PINE.mix(TEAL, 0.4)];
    studio.add_tile("night-bank", [brushes::bank(turf, 5.0)]);
}

fn moon() -> Picture {
    let face = [STEEL.mix(SILVER, 0.5), SILVER, SILVER.mix(WHITE, 0.55), WHITE];
    Picture::from_fn(52, 52, |x, y| {
        let at = (vec2(x as f32, y as f32) - 25.5) / 26.0;
        let seas = if noise(at * 2.6 + 9.0, 64, 4) > 0.54 { 0.3 } else { 0.0 };
        let limb = ((at + 0.2).length() - 0.85).max(0.0);
        if at.length() < 1.0 { Colour::stepped(&face, 0.9 - seas - limb * 1.3) } else { Colour::CLEAR }
    })
}

fn fells(air: Colour) -> Picture {
    let mut fells = Picture::new(640, 72);
    let rock = Colour::ramp::<4>(NIGHT.mix(NAVY, 0.6), NAVY.mix(SLATE, 0.55));
    let moonlit = Colour::ramp::<4>(NAVY, SLATE.mix(AZURE, 0.35));
    for (x, y) in
        [(250.0, 30.0), (610.0, 14.0), (400.0, 24.0), (326.0, 6.0), (62.0, 2.0), (548.0, 30.0), (124.0, 34.0)]
    {
        mountain(&mut fells, vec2(x, y), rock, moonlit, 16.0);
    }
    brushes::fog(&fells, 34, air)
}

fn shore() -> Picture {
    let mut shore = Picture::new(640, 36);
    let wood = [INK.mix(NIGHT, 0.7), NIGHT, NIGHT.mix(NAVY, 0.8)];
    let crag = |x: f32| ((68.0 - (x - CASTLE.x).abs()) * 0.55).clamp(0.0, 19.0);
    grove(5, 9, |x, size| {
        let cover = ((x - MOON.x).abs().min((x - CASTLE.x).abs()) / 70.0 - 0.4).clamp(0.0, 1.0);
        conifer(&mut shore, vec2(x, 35.0), cover * (12.0 + size * 15.0), &wood);
    });
    hillside(
        &mut shore,
        |x| 33.0 + wave(x, 14.0, 2) * 1.5 - crag(x as f32),
        [NAVY.mix(SLATE, 0.4), NIGHT, wood[0]],
    );
    let stone = Colour::ramp::<5>(wood[0], NAVY.mix(SLATE, 0.6));
    for rock in 0..46 {
        let x = CASTLE.x + (scatter(rock, 0, 3) - 0.5) * (62.0 + rock as f32 * 1.7);
        let y = (21.0 + rock as f32 * 0.32).max(37.0 - crag(x));
        brushes::boulder(&mut shore, vec2(x, y), vec2(5.0 + scatter(rock, 1, 3) * 5.0, 5.5), &stone);
    }
    shore
}
