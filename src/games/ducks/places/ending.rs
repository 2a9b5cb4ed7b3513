//! The season is over. The hunter snores outside his hut, and his dog lets the ducks out of the bag.

use super::super::field::HORIZON;
use super::super::sprites;
use super::brushes::{self, hillside, wave};
use super::layers::{self, ON_HORIZON, SKY_HEIGHT, sway};
use coinop::draw::palette::*;
use coinop::draw::{Colour, DrawList, Picture, Sprite, Studio, curve, scatter};
use coinop::sim::{CANVAS, Vec2, heading, through, vec2};
use std::f32::consts::PI;

const SKY: Sprite = Sprite::named("ending-sky");
const WATER: Sprite = Sprite::named("ending-water");
const HILLS: Sprite = Sprite::named("ending-hills");
const BANK: Sprite = Sprite::named("ending-bank");
const HUT: Sprite = Sprite::named("ending-hut");
const JETTY: Sprite = Sprite::named("ending-jetty");
const SLEEPER: Sprite = Sprite::named("ending-sleeper");
const BOOTS: Sprite = Sprite::named("ending-boots");
const SNORE: Sprite = Sprite::named("ending-snore");
const DOG: Sprite = Sprite::named("ending-dog");
const CREEL: Sprite = Sprite::named("ending-creel");
const LID: Sprite = Sprite::named("ending-lid");
const DUCK: Sprite = Sprite::named("ending-duck");
const AFLOAT: Sprite = Sprite::named("ending-duck-afloat");
const PLASTER: Sprite = Sprite::named("ending-plaster");
const MALLARD: Sprite = Sprite::named("mallard");

const SUN: Vec2 = vec2(268.0, 216.0);
const LIGHT: Colour = Colour::hex(0xffe6dc);
const SHADE: Colour = Colour::hex(0xb8a0c0);
/// Where everyone's feet are.
const GROUND: f32 = 306.0;
const BAG: Vec2 = vec2(216.0, GROUND);
const SPLASH: Vec2 = vec2(322.0, 322.0);
/// Seconds from one duck to the next.
const TURN: f32 = 5.0;
/// When in its turn a duck hops out, lands, jumps in, surfaces and takes off, and when it is out of sight.
const TIMES: [f32; 6] = [2.2, 2.9, 5.4, 6.0, 7.0, 22.0];

/// The ending, `seconds` after it began. The right of the canvas is left for text.
pub fn draw(list: &mut DrawList, seconds: f32) {
    lake(list, seconds);
    // The ducks that went first are the furthest away.
    let (turn, beat) = ((seconds / TURN) as u32, seconds % TURN);
    let ducks = (0..=turn.min(4)).rev().map(|ago| (turn - ago, beat + ago as f32 * TURN));
    ducks.clone().for_each(|(duck, age)| flight(list, duck, age));
    home(list, seconds);
    ducks.for_each(|(duck, age)| waddle(list, duck, age));
    rescue(list, beat);
    for (plant, x) in (0..).zip([6.0, 30.0, 250.0, 268.0, 286.0]) {
        let foot = vec2(x, 372.0 + plant as f32 % 2.0 * 5.0);
        sway(list, sprites::REEDS.frame(plant), foot, 0.04, seconds).tint(LIGHT);
    }
    for fly in 0..12 {
        let roll = |what| scatter(fly, what, 21);
        let wander = heading(seconds * (0.3 + roll(2) * 0.4) + roll(3) * 7.0) * vec2(14.0, 5.0);
        let at = vec2(roll(0) * 250.0, 318.0 + roll(1) * 36.0) + wander;
        let glow = libm::sinf(seconds * 1.3 + fly as f32 * 2.4);
        list.glow(at, 6.0, LIME.faded(glow * 0.5));
        list.add(Sprite::STROKE, at).tint(YELLOW.faded(glow));
    }
}

fn lake(list: &mut DrawList, time: f32) {
    layers::sky_and_water(list, [SKY, WATER], |list| {
        list.glow(SUN, 1.0, ORANGE.faded(0.6)).size(vec2(380.0, 230.0));
        list.add(sprites::SUN, SUN).tint(YELLOW.mix(LIGHT, 0.6));
    });
    for star in 0..70 {
        let roll = |what| scatter(star, what, 20);
        let opacity = (1.0 - roll(1)) * (0.55 + 0.25 * libm::sinf(time * (1.0 + roll(2)) + star as f32));
        list.add(Sprite::STROKE, vec2(roll(0) * CANVAS.x, roll(1) * 120.0)).tint(BLUSH.faded(opacity));
    }
    for (cloud, (x, y)) in (0..).zip([(110.0, 92.0), (286.0, 140.0), (196.0, 172.0)]) {
        let at = vec2(x + libm::sinf(time * 0.05 + x) * 20.0, y);
        list.add(sprites::MARSH_CLOUD.frame(cloud), at).tint(SHADE.mix(LIGHT, cloud as f32 * 0.4).faded(0.8));
    }
    list.stand(HILLS, ON_HORIZON);
    layers::mirror(list, HILLS, ON_HORIZON, 0.55, time);
    layers::ripples(list, BLUSH.faded(0.25), time);
    layers::glitter(list, SUN.x, AMBER, time);
    layers::mist(list, HORIZON + 2.0, time * 3.0, BLUSH.faded(0.14));
}

fn home(list: &mut DrawList, time: f32) {
    sway(list, sprites::WILLOW, vec2(52.0, 284.0), 0.006, time).tint(SHADE);
    list.add(JETTY, vec2(264.0 + libm::sinf(time * 1.4), GROUND + 28.0)).flip_y(true).tint(PLUM.faded(0.4));
    list.stand(JETTY, vec2(264.0, GROUND + 18.0)).tint(LIGHT.mix(SHADE, 0.5));
    list.stand(BANK, vec2(150.0, 360.0));
    layers::smoke(list, vec2(32.0, 202.0), SHADE.faded(0.6), time);
    list.stand(HUT, vec2(62.0, GROUND - 4.0)).tint(LIGHT.mix(SHADE, 0.4));
    list.glow(vec2(36.0, 266.0), 30.0, AMBER.faded(0.3));
    list.glow(vec2(115.0, 254.0), 36.0, AMBER.faded(0.45 + 0.05 * libm::sinf(time * 7.0)));
    list.glow(vec2(168.0, GROUND + 4.0), 1.0, AMBER.faded(0.22)).size(vec2(190.0, 44.0));
    for (x, width) in [(146.0, 72.0), (204.0, 50.0)] {
        list.disc(vec2(x, GROUND), 1.0, INK.faded(0.35)).size(vec2(width, 6.0));
    }
    // The dog looks round at every other snore.
    let breath = [2, 2, 1, 0, 0, 0, 1, 1][(time / TURN * 16.0) as usize % 8];
    list.stand(SLEEPER.frame(breath), vec2(149.0, GROUND + 1.0)).tint(LIGHT);
    list.stand(BOOTS, vec2(122.0, GROUND + 9.0)).tint(LIGHT);
    for snore in 0..3 {
        let age = (time / TURN * 1.5 + snore as f32 / 3.0).fract();
        let at = vec2(142.0 + age * 26.0 + libm::sinf(age * 9.0) * 3.0, 262.0 - age * 62.0);
        list.add(SNORE, at).scale(0.8 + age * 1.4).tint(LIGHT.faded(age.min(1.0 - age) * 6.0));
    }
}

/// The dog checks that the coast is clear, lifts the lid, and waves goodbye.
fn rescue(list: &mut DrawList, beat: f32) {
    let pose = match beat {
        ..1.2 => 0,
        ..1.8 => 1,
        ..3.2 => 2,
        _ => 3 + (beat * 5.0) as u32 % 2,
    };
    let peeping = (0.4..2.0).contains(&beat);
    list.stand(CREEL.frame(peeping.into()), BAG + Vec2::Y).tint(LIGHT);
    let angle = (through(beat, 3.0, 3.2) - through(beat, 1.9, 2.2)) * 1.4;
    let hinge = BAG - vec2(10.0, if peeping { 16.0 } else { 12.0 });
    list.add(LID, hinge + heading(angle).rotate(vec2(10.0, -1.5))).angle(angle).tint(LIGHT);
    list.stand(DOG.frame(pose), BAG + vec2(-22.0, 1.0)).tint(LIGHT);
}

/// From the bag, along the jetty and into the lake.
fn waddle(list: &mut DrawList, duck: u32, age: f32) {
    let [out, lands, jumps, floats, flies, _] = TIMES;
    let (first, last) = (vec2(240.0, GROUND - 11.0), vec2(298.0, GROUND - 11.0));
    let hop = |from: Vec2, to, along: f32| from.lerp(to, along) - Vec2::Y * libm::sinf(along * PI) * 20.0;
    let (sprite, at, angle) = match age {
        _ if !(out..flies).contains(&age) => return,
        _ if age < lands => (DUCK, hop(BAG - Vec2::Y * 10.0, first, through(age, out, lands)), -0.2),
        _ if age < jumps => {
            let at = first.lerp(last, through(age, lands, jumps));
            (DUCK.frame((age * 8.0) as u32), at, libm::sinf(age * 4.0 * PI) * 0.12)
        }
        _ if age < floats => (DUCK, hop(last, SPLASH - Vec2::Y * 8.0, through(age, jumps, floats)), 0.2),
        _ => (AFLOAT, SPLASH + vec2((age - floats) * 10.0, libm::sinf(age * 9.0) - 7.0), 0.0),
    };
    // It fills out as it leaves the bag, which is too small for it.
    let scale = 0.5 + through(age, out, out + 0.25) * 0.5;
    list.add(sprite, at).angle(angle).scale(scale).tint(LIGHT);
    let sore = [vec2(0.0, 2.0), vec2(5.0, 14.0), vec2(-6.0, 14.0)][duck as usize % 3];
    let sore = sore - Vec2::Y * list.size(sprite).y / 2.0;
    list.add(PLASTER, at + heading(angle).rotate(sore) * scale).angle(angle).scale(scale);
    let wet = through(age, floats, flies);
    if wet > 0.0 {
        list.add(sprites::RIPPLE, SPLASH + Vec2::Y).scale(0.5 + wet * 0.8).tint(BLUSH.faded(1.0 - wet));
    }
    if wet > 0.0 && wet < 0.4 {
        list.stand(sprites::SPLASH.frame((wet * 10.0) as u32), SPLASH + Vec2::Y * 3.0).tint(LIGHT);
    }
}

/// A lap of honour over the hut, and then away into the sun.
fn flight(list: &mut DrawList, duck: u32, age: f32) {
    let [.., flies, gone] = TIMES;
    if !(flies..gone).contains(&age) {
        return;
    }
    let top = 50 + duck as i32 % 3 * 24;
    let place = |along: f32| match along {
        ..0.3 => curve([(332, 315), (376, top), (230, top)], along / 0.3),
        ..0.55 => curve([(230, top), (108, top), (128, top + 50)], (along - 0.3) / 0.25),
        _ => curve([(128, top + 50), (158, 190), (276, 208)], libm::sinf((along - 0.55) * 3.0)),
    };
    let along = through(age, flies, gone);
    let (at, going) = (place(along), place(along + 0.002) - place(along));
    let facing = vec2(going.x.signum(), 1.0);
    let angle = going.normalize_or_zero().y * 0.45 * facing.x;
    let far = through(along, 0.35, 1.0);
    let (scale, tint) = (1.0 - far.sqrt() * 0.8, LIGHT.mix(WINE, far * 1.5).faded((1.0 - along) * 12.0));
    let beat = (age * 11.0) as u32 % 6;
    list.add(MALLARD.frame(beat), at).flip_x(facing.x < 0.0).angle(angle).scale(scale).tint(tint);
    let nod = [1.0, 0.0, 0.0, -1.0, -1.0, 0.0][beat as usize];
    let sore = [vec2(7.0, nod - 8.0), vec2(6.0, 2.0), vec2(-12.0, 2.0)][duck as usize % 3];
    list.add(PLASTER, at + heading(angle).rotate(sore * facing) * scale).angle(angle).scale(scale).tint(tint);
}

pub fn paint(studio: &mut Studio) {
    let (rose, ember) = (PINK.mix(CRIMSON, 0.5).mix(SLATE, 0.3), ORANGE.mix(PINK, 0.25));
    let sky = [NIGHT, PLUM.mix(DUSK, 0.4), VIOLET.mix(DUSK, 0.3), VIOLET.mix(rose, 0.5), rose, ember];
    studio.add(SKY.name(), [brushes::gradient(SKY_HEIGHT, &sky)]);
    let water = [ember, rose, VIOLET.mix(rose, 0.4), VIOLET.mix(DUSK, 0.5), PLUM.mix(NIGHT, 0.5)];
    studio.add(WATER.name(), [brushes::gradient(CANVAS.y as i32 - SKY_HEIGHT, &water)]);
    studio.add_tile(HILLS.name(), [hills(rose)]);
    studio.add_tile(BANK.name(), [bank()]);
}

/// They part for the sun, and rise behind the words.
fn hills(rose: Colour) -> Picture {
    let mut hills = Picture::new(640, 96);
    let rise = |x: i32| through((x as f32 - SUN.x).abs(), 24.0, 190.0);
    let (far, near) = (VIOLET.mix(rose, 0.4), PLUM.mix(VIOLET, 0.4));
    hillside(
        &mut hills,
        |x| 87.0 - rise(x) * 56.0 + wave(x, 44.0, 5) * (3.0 + rise(x) * 18.0),
        [rose, far, rose],
    );
    hillside(&mut hills, |x| 95.0 - rise(x).sqrt() * (30.0 + wave(x, 50.0, 9) * 20.0), [far, near, far]);
    brushes::grove(5, 4, |x, size| {
        brushes::conifer(&mut hills, vec2(x, 97.0), rise(x as i32) * (12.0 + size * 20.0), &[PLUM]);
    });
    hills
}

/// A point of land, which gives way to the lake under the jetty.
fn bank() -> Picture {
    let turf = [INK.mix(PLUM, 0.4), PINE.mix(PLUM, 0.5), PINE, FOREST.mix(PLUM, 0.3), GREEN.mix(BROWN, 0.6)];
    let grass = brushes::bank(turf, 4.0);
    Picture::from_fn(300, 72, |x, y| {
        let shore = 222.0 + y as f32 * 0.9 + wave(y, 9.0, 2) * 5.0 + scatter(x, y / 4, 3) * 4.0;
        if (x as f32) < shore { grass.get(x % grass.width(), y * 7 / 8) } else { Colour::CLEAR }
    })
}
