//! Juniper's planet, its flowers, and those who came to watch.

use super::dawn::{PLANET, PLANET_RADIUS, daylight, light};
use coinop::draw::palette::*;
use coinop::draw::{Colour, DrawList, Easel, Sprite, Studio, Text, curve, noise, scatter};
use coinop::sim::{Rect, Vec2, ease, vec2};
use std::f32::consts::PI;

const LAND: Sprite = Sprite::named("end-land");
const LAND_AREA: Rect = Rect::new(0.0, 210.0, 420.0, 150.0);
const LEAVES: Sprite = Sprite::named("end-leaf");
const BLOOMS: [Sprite; 2] = [Sprite::named("end-daisy"), Sprite::named("end-tulip")];
/// How far across the canvas each guest sits.
const SEATS: [f32; 5] = [92.0, 130.0, 166.0, 210.0, 240.0];
const GUESTS: [&str; 5] = ["end-pell", "end-vetch", "end-juniper", "end-skerry", "end-ingot"];
const REGENT: Sprite = Sprite::named("end-regent");
/// Curves, end to end, from the paper in the Regent's hand.
const BILL: [[(i32, i32); 3]; 3] = [
    [(312, 312), (312, 326), (296, 320)],
    [(296, 320), (250, 312), (290, 332)],
    [(290, 332), (335, 356), (212, 345)],
];

/// The horizon's height at `x`.
fn ground(x: f32) -> f32 {
    PLANET.y - (PLANET_RADIUS * PLANET_RADIUS - (x - PLANET.x) * (x - PLANET.x)).sqrt()
}

pub fn paint(studio: &mut Studio) {
    let mut easel = Easel::over(LAND_AREA);
    paint_tree(&mut easel);
    let turf = [INK, INK.mix(PINE, 0.5), PINE, PINE.mix(FOREST, 0.5), FOREST, GREEN, LEAF, LIME];
    let horizon = |x| ground(x as f32);
    easel.land(horizon, |x, y, depth| {
        let (aside, depth) = (x as f32 - 176.0, depth as f32);
        let tufts = noise(vec2(aside / 14.0, depth / 4.0), 64, 2) * 0.2 + scatter(x, y / 3, 4) * 0.08;
        // Shadows fan out from the sun behind the guests.
        let cast_at = 176.0 + aside / (1.0 + depth / 40.0);
        let shaded = SEATS.iter().any(|seat| (seat - cast_at).abs() < 9.0 - depth / 6.0);
        let sunlit = (1.0 - aside.abs() / 330.0) / (1.0 + depth / 16.0);
        Colour::banded(&turf, sunlit * if shaded { 0.25 } else { 0.85 } + tufts, x, y)
    });
    for x in (0..410).filter(|&x| scatter(x, 0, 6) < 0.45) {
        let foot = ground(x as f32) as i32;
        easel.line((x, foot), (x + x % 3 - 1, foot - 1 - (scatter(x, 1, 6) * 4.0) as i32), 1, FOREST);
    }
    paint_bill(&mut easel);
    studio.add_tile(LAND.name(), [easel.picture]);
}

fn paint_tree(easel: &mut Easel) {
    for (bend, top) in [((46, 290), (30, 256)), ((36, 280), (52, 258)), ((44, 280), (16, 270))] {
        easel.limb([(42, 316), bend, top], |along| 4.5 - along * 3.5, |_, _, _, _| INK);
    }
    for (x, y, radius) in [(30, 238, 19), (52, 250, 18), (11, 256, 18), (32, 257, 15)] {
        easel.oval((x, y), (radius + 3, radius * 3 / 4), |at, x, y| {
            let ragged = scatter(x / 2, y / 2, 3) - 0.5;
            let level = at.dot(vec2(0.6, -0.5)) + ragged * 0.3 + 0.15;
            let colour = Colour::banded(&[INK, PINE, FOREST, GREEN], level, x, y);
            if at.length() + ragged * 0.3 < 0.9 { colour } else { Colour::CLEAR }
        });
    }
}

fn paint_bill(easel: &mut Easel) {
    for path in BILL {
        easel.limb(path, |_| 3.4, |_, _, _, y| WHITE.mix(SILVER, (y - 320) as f32 / 40.0));
    }
    for path in BILL {
        let (mut last, mut entries) = (Vec2::ZERO, 0);
        for at in (0..100).map(|step| curve(path, step as f32 / 100.0)) {
            if at.distance(last) >= 3.5 {
                let across = (at - last).normalize_or_zero().perp() * 1.6;
                let (from, to) = (at - across, at + across * (entries % 2) as f32);
                let [from, to] = [from, to].map(|end| end.as_ivec2().into());
                easel.line(from, to, 1, if entries % 5 == 4 { RED } else { SLATE });
                (last, entries) = (at, entries + 1);
            }
        }
    }
    // Most of it has yet to be unrolled.
    let turns = [SLATE, WHITE, STEEL, WHITE, STEEL, WHITE];
    easel.oval((211, 340), (9, 9), |at, _, _| turns[(at.length() * 5.9) as usize]);
}

pub fn draw(list: &mut DrawList, time: f32) {
    for flower in 0..32 {
        let x = 4.0 + flower as f32 * 9.0;
        if SEATS.iter().all(|seat| (x - seat).abs() > 20.0) {
            draw_flower(list, flower, vec2(x, ground(x) + 2.0), time);
        }
    }
    draw_flower(list, 3, vec2(189.0, 286.0), time);
    list.add(LAND, LAND_AREA.centre()).tint(light(time));
    for (name, x) in GUESTS.into_iter().zip(SEATS) {
        let at = vec2(x, (ground(x) + 5.0).floor() - list.size_of(name).y / 2.0);
        list.frame(name, (time * (0.3 + x / 200.0)) as u32, at);
    }
    list.add(REGENT.frame((time * 0.5) as u32), vec2(324.0, 297.0)).tint(light(time));
    for beat in [0.0, 0.33, 0.67] {
        // Juniper's watering can drips, and Pell sleeps through it all.
        let (drip, snore) = ((time + beat).fract(), (time / 4.0 + beat).fract());
        list.add(Sprite::STROKE, vec2(180.0 + drip * 5.0, 275.0 + drip * drip * 10.0)).tint(AZURE);
        let at = vec2(102.0 + libm::sinf(snore * 5.0) * 4.0, 258.0 - snore * 26.0);
        list.text("z", at, Text::new(WHITE.faded(libm::sinf(snore * PI))));
    }
    // Beds follow the horizon, and stop short of the bill.
    for (bed, count) in (1..).zip([14, 12, 10]) {
        for flower in 0..count {
            let seed = bed * 50 + flower;
            let x = 4.0 + flower as f32 * 18.0 + scatter(seed, 9, 8) * 12.0;
            draw_flower(list, seed, vec2(x, ground(x) + 9.0 + bed as f32 * 20.0), time);
        }
    }
}

/// Those nearest the sun grow first.
fn draw_flower(list: &mut DrawList, seed: i32, foot: Vec2, time: f32) {
    let roll = |what| scatter(seed, what, 8);
    let grown = ease(time - (foot.x - PLANET.x).abs() / 40.0 - roll(0) * 3.0, 0.0, 8.0);
    let lean = (foot.x - PLANET.x) / PLANET_RADIUS + libm::sinf(time * 1.1 - foot.x / 30.0 + roll(1)) * 0.12;
    let head = foot + vec2(lean, -1.0) * (3.0 + grown * (6.0 + roll(2) * 11.0));
    let shade = ease(foot.y - ground(foot.x), 10.0, 75.0) * 0.45;
    let lit = light(time).mix(NAVY, shade);
    list.line(foot, head, 1.0, PINE.mix(GREEN, daylight(time) - shade));
    for (side, up) in [(-1.0, 0.2), (1.0, 0.35)] {
        let at = foot.lerp(head, up) + vec2(side * 3.0, -1.0) * grown;
        list.add(LEAVES, at).flip_x(side < 0.0).scale(grown).tint(lit);
    }
    let petals = [RED, BLUSH, YELLOW, WHITE, AMBER, RED][(roll(3) * 6.0) as usize];
    let bloom = BLOOMS[usize::from(roll(4) < 0.55)].frame((grown * (1.6 + roll(5))) as u32);
    list.add(bloom, head).tint(DUSK.mix(petals, daylight(time) - shade));
}
