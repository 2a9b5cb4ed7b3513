//! A port city at blue dusk, beside a suspension bridge.

use super::air::{self, MIST};
use super::brushes::{GROUND, grain, pick, tone, wobble};
use coinop::draw::palette::*;
use coinop::draw::{Colour, DrawList, Easel, Picture, Sprite, Studio, scatter};
use coinop::sim::{Rect, vec2};

const SKY_TILE: Sprite = Sprite::named("harbour-sky");
const CLOUD: Sprite = Sprite::named("harbour-cloud");
const MOTHERSHIP: Sprite = Sprite::named("harbour-mothership");
const PORT: Sprite = Sprite::named("harbour-port");
const WATER: Sprite = Sprite::named("harbour-water");
const BEAM: Sprite = Sprite::named("harbour-beam");
const QUAY: Sprite = Sprite::named("harbour-quay");

const WATERLINE: i32 = 304;
const PORT_AREA: Rect = Rect::new(0.0, 140.0, 640.0, 164.0);
const LAMP: (i32, i32) = (604, 228);
const SHADOW: Colour = Colour::hex(0x0e142e);
const EDGE: Colour = Colour::hex(0x1d3c62);
const WINDOW: Colour = Colour::hex(0x8a8060);

pub fn paint(studio: &mut Studio) {
    let glow = TEAL.mix(BLUE, 0.25);
    let keys =
        [INK, INK.mix(NAVY, 0.6), NAVY, NAVY.mix(BLUE, 0.4), NAVY.mix(glow, 0.65), TEAL.mix(STEEL, 0.25)];
    studio.add(SKY_TILE.name(), [air::sky(&keys, WATERLINE)]);
    let cloud = Colour::ramp::<4>(NAVY.mix(NIGHT, 0.15), NAVY.mix(glow, 0.42));
    studio.add(CLOUD.name(), [1, 2].map(|seed| air::heap((220, 40), 8.0, &cloud, seed, air::lone)));
    studio.add(MOTHERSHIP.name(), [air::mothership(0.36, Colour::ramp(SHADOW, EDGE))]);
    let mut port = Easel::over(PORT_AREA);
    port.land(|x| 268.0 + 44.0 * wobble(x, 110.0, 4), |_, _, _| NAVY.mix(glow, 0.62));
    skyline(&mut port, 640, |x| 26 + (330 - x).max(0) / 4, NAVY.mix(glow, 0.34), 0.08);
    bridge(&mut port);
    skyline(&mut port, 186, |x| 156 - (x - 50).abs() * 9 / 10, SHADOW.mix(NAVY, 0.55), 0.3);
    skyline(&mut port, 150, |_| 52, SHADOW, 0.2);
    [132, 206].into_iter().for_each(|left| crane(&mut port, left));
    lighthouse(&mut port);
    studio.add(WATER.name(), air::reflection(&port.picture, 17, [NAVY.mix(TEAL, 0.7), NAVY.mix(INK, 0.2)]));
    studio.add_tile(PORT.name(), [port.picture]);
    let beam = |x: i32, y: i32| (2.0 - (y as f32 - 15.5).abs() / (8.5 - x as f32 / 20.0)).min(1.0) * x as f32;
    studio.add(BEAM.name(), [Picture::from_fn(160, 32, |x, y| Colour::PLAIN.faded(beam(x, y) / 160.0))]);
    studio.add(QUAY.name(), [Picture::from_fn(320, 22, quay)]);
}

/// A row of buildings as far as `right`. `lit` is the share of their windows that have a light on.
fn skyline(port: &mut Easel, right: i32, tallest: fn(i32) -> i32, wall: Colour, lit: f32) {
    let mut left = -4;
    while left < right {
        let roll = |what, limit| pick(left + right, what, limit);
        let (width, height) = (12 + roll(0, 15), tallest(left) * (45 + roll(1, 55)) / 100);
        let top = WATERLINE - height;
        for (inset, rise) in [(0, 0), (3, roll(2, 7)), (width / 2 - 2, roll(2, 7) + roll(3, 6))] {
            port.fill([left + inset, top - rise, width - inset * 2, height + rise], wall);
        }
        port.fill([left + width / 2, top - roll(4, height / 4), 1, height], wall);
        port.fill([left + width - 2, top, 2, height], wall.mix(TEAL, 0.16));
        port.shade([left + 2, top + 3, width - 5, height - 5], |x, y| {
            let is_pane = (x - left) % 3 != 1 && (y - top) % 4 == 0;
            let chance = scatter((x - left + 1) / 3 + left, y, 1) * (0.4 + scatter(left, y, 2));
            match (is_pane, chance < lit * 0.8) {
                (true, true) => wall.mix(WINDOW, 0.35 + lit * 2.0 * scatter(left, y, 3)),
                (true, false) => wall.mix(BLUE, lit * 0.6),
                _ => wall,
            }
        });
        left += width + roll(5, 4);
    }
}

fn bridge(port: &mut Easel) {
    const TOWERS: [i32; 2] = [300, 520];
    const TOP: i32 = 156;
    const DECK: i32 = 254;
    let steel = SHADOW.mix(NAVY, 0.7);
    let cable = |x: i32| {
        let slack = 110 - (x - TOWERS[0]).abs().min((x - TOWERS[1]).abs()).min(110);
        DECK - 6 - slack * slack * (DECK - TOP - 8) / (110 * 110)
    };
    for x in 120..640 {
        port.line((x, cable(x)), (x + 1, cable(x + 1)), 1, steel);
        port.line((x, cable(x) - 1), (x + 1, cable(x + 1) - 1), 1, EDGE.mix(TEAL, 0.45));
        port.fill([x, cable(x), i32::from(x % 8 == 0), DECK - cable(x)], steel.mix(EDGE, 0.4));
        port.fill([x, DECK - 1, i32::from(x % 16 == 4), 1], WINDOW);
        for (y, rows) in [(DECK, 2), (DECK + 2 + (x % 8 - 4).abs(), 1), (DECK + 7, 1)] {
            port.fill([x, y, 1, rows], steel);
        }
    }
    for x in TOWERS {
        for leg in [x - 10, x + 5] {
            port.fill([leg, TOP - 3, 5, WATERLINE - TOP], steel);
            port.fill([leg + 4, TOP - 3, 1, WATERLINE - TOP], EDGE.mix(TEAL, 0.45));
            port.fill([leg + 1, TOP - 7, 3, 4], steel);
        }
        [2, 24, 48, 74, 120].into_iter().for_each(|down| port.fill([x - 6, TOP + down, 12, 5], steel));
        port.fill([x - 14, WATERLINE - 9, 28, 9], SHADOW);
    }
}

fn crane(port: &mut Easel, left: i32) {
    let (boom, apex) = (WATERLINE - 68, (left + 12, WATERLINE - 92));
    port.fill([left - 12, boom, 58, 3], SHADOW);
    port.fill([left - 8, boom - 5, 13, 5], SHADOW);
    port.fill([left + 35, boom, 1, 12], SHADOW);
    port.fill([left + 30, boom + 12, 11, 5], SHADOW);
    for x in [left, left + 15] {
        port.fill([x, boom, 3, 68], SHADOW);
        for y in [boom + 3, boom + 30] {
            port.line((x, y), (left * 2 + 17 - x, y + 22), 1, SHADOW);
        }
    }
    [-10, 6, 15, 28, 44].into_iter().for_each(|x| port.line(apex, (left + x, boom), 1, SHADOW));
    for stack in (left - 20..left + 36).step_by(11) {
        for tier in 0..=pick(stack, 0, 3) {
            let paint = [DUSK, PINE, EDGE][pick(stack, tier + 1, 3) as usize];
            port.fill([stack, WATERLINE - 8 - tier * 5, 10, 4], paint.mix(SHADOW, 0.3));
        }
    }
    port.fill([left - 30, WATERLINE - 4, 74, 4], SHADOW);
}

fn lighthouse(port: &mut Easel) {
    let (middle, lamp) = LAMP;
    let tower = [(middle - 5, lamp + 5), (middle + 5, lamp + 5), (middle + 10, 296), (middle - 10, 296)];
    port.polygon(&tower, |x, y| {
        let stripe = if (y + x / 6) / 12 % 2 == 0 { SLATE.mix(STEEL, 0.5) } else { DUSK };
        tone(&Colour::ramp::<3>(stripe.mix(SHADOW, 0.6), stripe), 0.5 + (middle - x) as f32 / 12.0, x, y)
    });
    port.fill([middle - 4, lamp - 4, 8, 8], WINDOW.mix(WHITE, 0.35));
    [-5, 4].into_iter().for_each(|bar| port.fill([middle + bar, lamp - 4, 1, 8], SHADOW));
    port.fill([middle - 8, lamp + 3, 16, 3], SHADOW);
    port.polygon(&[(middle - 7, lamp - 3), (middle, lamp - 11), (middle + 7, lamp - 3)], |_, _| SHADOW);
    let rock = |x: i32| 288.0 + ((x - middle - 8).pow(2) / 150) as f32 + 10.0 * wobble(x, 9.0, 2);
    port.land(rock, |x, y, depth| {
        tone(&[SHADOW, EDGE], 0.7 - depth as f32 * 0.1 + grain(x, y, 6.0, 4.0, 1), x, y)
    });
}

fn quay(x: i32, y: i32) -> Colour {
    let stone = [INK, NIGHT, DUSK, SLATE, STEEL];
    let (course, down, length) = if y < 6 { (0, y, 32) } else { (1 + (y - 6) / 6, (y - 6) % 6, 16) };
    let along = x + course * 8;
    let block = 0.68 - course as f32 * 0.15 + 0.16 * scatter(along % 320 / length, course, 1);
    let relief = f32::from(down == 0) * 0.24 - f32::from(down == 5 || (along % length == 0 && y > 0)) * 0.4;
    tone(&stone, block + relief + 0.14 * grain(x, y, 5.0, 3.0, 2), x, y)
}

pub fn draw(list: &mut DrawList, time: f32) {
    list.still(Rect::CANVAS, |list| {
        list.strip(SKY_TILE, 0.0, 0.0, 1.0, Colour::PLAIN);
        air::stars(list, 60, 170.0);
    });
    list.add(MOTHERSHIP, air::hover(vec2(548.0, 78.0), time));
    for (cloud, y) in (0..).zip([118.0, 150.0, 172.0, 136.0]) {
        let x = (cloud as f32 * 230.0 + time * y / 50.0).rem_euclid(880.0) - 120.0;
        list.add(CLOUD.frame(cloud), vec2(x, y)).flip_x(cloud > 1).tint(Colour::PLAIN.faded(0.75));
    }
    list.strip(MIST, 206.0, time * -4.0, 1.0, TEAL.mix(STEEL, 0.4).faded(0.35));
    list.add(PORT, PORT_AREA.centre());
    air::ripple(list, WATER, WATERLINE as f32, time);
    // The lamp turns in the level plane, so from here its beam lengthens, shortens and changes sides.
    let (lamp, reach) = (vec2(LAMP.0 as f32, LAMP.1 as f32), 380.0 * libm::cosf(time * 0.45 + 0.3));
    let beam = list.add(BEAM, lamp + vec2(reach / 2.0, 0.0)).size(vec2(reach.abs(), 52.0));
    beam.flip_x(reach > 0.0).tint(WHITE.faded(0.24)).additive();
    list.glow(lamp, 34.0 - reach.abs() * 0.04, SILVER.faded(0.4));
    list.strip(QUAY, GROUND.min.y, 0.0, 1.0, Colour::PLAIN);
}
