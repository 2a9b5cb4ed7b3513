//! Space, on the hull of a rocket barge, between the planet and the fleet.

use super::air;
use super::brushes::{GROUND, grain, pick, point, tone};
use coinop::draw::palette::*;
use coinop::draw::{Colour, DrawList, Easel, Picture, Sprite, Studio, scatter};
use coinop::sim::{CANVAS, Rect, Vec2, angle_of, vec2};
use std::f32::consts::TAU;

const DUST: Sprite = Sprite::named("orbit-dust");
const PLANET: Sprite = Sprite::named("orbit-planet");
const CRUISER: Sprite = Sprite::named("orbit-cruiser");
const STATION: Sprite = Sprite::named("orbit-station");
const WRECKAGE: Sprite = Sprite::named("orbit-wreckage");
const HULL: Sprite = Sprite::named("orbit-hull");

const PLANET_AREA: Rect = Rect::new(0.0, 204.0, 640.0, 134.0);
const VOID: Colour = Colour::hex(0x05050e);
const METAL: [Colour; 4] = [INK, Colour::hex(0x14142a), Colour::hex(0x222440), Colour::hex(0x363c5e)];

pub fn paint(studio: &mut Studio) {
    let dust = Picture::from_fn(320, 170, |x, y| {
        let band = (1.0 - (y as f32 - 10.0 - x as f32 * 0.36).abs() / 46.0).max(0.0);
        let level = if band > 0.0 { band * (0.5 + grain(x, y, 30.0, 16.0, 2) * 1.5) } else { 0.0 };
        Colour::dithered(&Colour::ramp::<6>(VOID, NIGHT.mix(PLUM, 0.2)), level, x, y)
    });
    studio.add(DUST.name(), [dust]);
    studio.add_tile(PLANET.name(), [planet()]);
    studio.add(CRUISER.name(), [1, 2, 3].map(cruiser));
    studio.add(STATION.name(), [station()]);
    studio.add(WRECKAGE.name(), [0, 1].map(wreckage));
    studio.add(HULL.name(), [Picture::from_fn(160, 22, hull)]);
}

fn planet() -> Picture {
    const CENTRE: Vec2 = vec2(230.0, 1000.0);
    const RADIUS: f32 = 780.0;
    let mut easel = Easel::over(PLANET_AREA);
    let sea = Colour::ramp::<5>(INK.mix(NAVY, 0.3), BLUE.mix(NAVY, 0.2));
    let land = Colour::ramp::<5>(INK.mix(PINE, 0.45), PINE.mix(TEAL, 0.6));
    let cloud = Colour::ramp::<5>(NIGHT, STEEL.mix(AZURE, 0.3));
    easel.shade([0, 204, 640, 134], |x, y| {
        let out = point(x, y) - CENTRE;
        let (depth, day) = (RADIUS - out.length(), 1.0 - (x - 150).abs() as f32 / 560.0);
        if depth < 0.0 {
            let air = (1.0 + depth / 15.0).max(0.0);
            let glow =
                [Colour::CLEAR, NAVY.faded(0.4), NAVY.faded(0.8), BLUE.faded(0.8), BLUE.mix(AZURE, 0.7)];
            return Colour::dithered(&glow, air * air * (0.4 + day * 0.6), x, y);
        }
        // The surface is seen edge on at the limb, so its features crowd together there.
        let (east, south) =
            ((out.x * 780.0 / -out.y) as i32 + 900 + depth as i32, (depth.sqrt() * 40.0) as i32);
        let (weather, light) = (grain(east, south, 60.0, 26.0, 4), day * (1.0 - depth / 135.0));
        let below = if grain(east, south, 70.0, 90.0, 9) > 0.11 { &land } else { &sea };
        let veil = ((weather + grain(east + south, south, 11.0, 7.0, 1) * 0.3 - 0.03) * 14.0).ceil().min(3.0);
        let surface = tone(below, light, x, y).mix(tone(&cloud, light, x, y), veil * 0.25);
        surface.mix(BLUE.mix(AZURE, day * 0.6), ((1.0 - depth / 14.0) * 4.0).ceil() * 0.17 * day)
    });
    easel.picture
}

/// One of the fleet, side on. The planet lights its belly.
fn cruiser(size: i32) -> Picture {
    let mut easel = Easel::over(Rect::new(0.0, 0.0, 44.0 * size as f32, 16.0 * size as f32));
    let scaled = |(x, y): (i32, i32)| (x * size, y * size);
    let fins = [(22, 7), (36, 0), (33, 5), (42, 3), (38, 8), (43, 13), (33, 11), (35, 16), (24, 10)];
    easel.polygon(&fins.map(scaled), |_, _| METAL[1]);
    let body = [(0, 9), (12, 6), (20, 6), (23, 4), (30, 4), (33, 6), (40, 7), (40, 10), (30, 12), (14, 11)];
    easel.polygon(&body.map(scaled), |x, y| match y - 8 * size {
        0 if x % 3 == 0 && x > 9 * size => VIOLET,
        ..=0 => METAL[1 + usize::from((x + y) % (5 * size) == 0)],
        below => tone(&[METAL[2], NAVY], below as f32 / size as f32 / 3.0, x, y),
    });
    easel.picture
}

/// A wheel-shaped station, with a bite out of it.
fn station() -> Picture {
    let mut easel = Easel::over(Rect::new(0.0, 0.0, 150.0, 150.0));
    easel.oval((75, 75), (75, 75), |at, x, y| {
        let (out, turn) = ((at.length() * 75.0) as i32, angle_of(at) / TAU + 0.5);
        let (panel, is_seam) = ((turn * 36.0) as i32, (turn * 36.0).fract() < 0.09);
        let torn = (turn - 0.38).abs() * 36.0 - 3.0 - pick(out / 3, 0, 20) as f32 / 10.0;
        let spoke = ((turn * 6.0).fract() - 0.5).abs() * out as f32;
        match out {
            0..5 => METAL[0],
            14 | 8 => METAL[3],
            5..17 => METAL[2],
            38.. if torn < 0.0 => Colour::CLEAR,
            59..73 if torn < 2.0 && !is_seam && out % 6 > 0 => Colour::CLEAR,
            59 | 72 => METAL[3],
            65 | 66 if (turn * 144.0) as i32 % 2 == 0 => METAL[0],
            60..72 => tone(&METAL, 0.4 + scatter(panel, out / 66, 1) * 0.4 - f32::from(is_seam) * 0.4, x, y),
            73.. if panel % 6 == 3 => METAL[2],
            17..59 if spoke < 2.8 => METAL[1 + usize::from(spoke > 1.6 || out % 6 == 0)],
            36 | 37 => METAL[1],
            _ => Colour::CLEAR,
        }
    });
    easel.picture
}

/// A torn sail of solar cells, or a girder.
fn wreckage(kind: i32) -> Picture {
    Picture::from_fn(34, 13 - kind * 6, |x, y| match (x > 22 + pick(y / 2, kind, 12), kind) {
        (true, _) => Colour::CLEAR,
        _ if y % 6 == 0 || (kind == 0 && x % 5 == 0) || (kind == 1 && (x % 12 - 6).abs() == y) => METAL[2],
        (_, 0) => INK.mix(NAVY, 0.5),
        _ => Colour::CLEAR,
    })
}

fn hull(x: i32, y: i32) -> Colour {
    let plate = [NIGHT, DUSK, SLATE, STEEL, SILVER];
    match (x % 80, y) {
        (_, 0) => SILVER,
        (0, _) | (_, 15) => NIGHT,
        (3 | 77, 3 | 12) => DUSK,
        (50..72, 4..11) if x > 80 => plate[usize::from(x % 3 == 0 || y == 10) * 2],
        (8..30, 4..=9) if x < 80 && (x + (y * 2 - 13).abs() / 2) % 8 < 4 => SILVER.mix(STEEL, 0.3),
        (_, 11..13) => CRIMSON.mix(DUSK, 0.45),
        (_, 16..) if x % 20 < 3 => DUSK,
        (_, 16..) => [INK, DUSK, NIGHT][y as usize % 3],
        (along, _) => tone(&plate, 0.68 - y as f32 * 0.03 + f32::from(along == 1) * 0.2, x, y),
    }
}

pub fn draw(list: &mut DrawList, time: f32) {
    list.still(Rect::CANVAS, |list| {
        list.add(DUST, vec2(320.0, 170.0)).scale(2.0);
        air::stars(list, 90, 330.0);
    });
    // They stream sideways, which no shot does.
    for star in 0..50 {
        let roll = |what| scatter(star, what, 3);
        let near = roll(2) * roll(2);
        let x = (roll(0) * CANVAS.x - time * (10.0 + near * 80.0)).rem_euclid(CANVAS.x + 20.0) - 10.0;
        let streak = list.add(Sprite::STROKE, vec2(x, (roll(1) * 300.0).floor() + 0.5));
        streak.size(vec2(1.0 + near * 11.0, 1.0)).tint(STEEL.faded(0.45));
    }
    let fleet = [(0, 60.0, 150.0), (0, 300.0, 62.0), (0, 250.0, 182.0), (0, 390.0, 120.0), (0, 590.0, 52.0)];
    for (size, x, y) in fleet.into_iter().chain([(1, 210.0, 132.0), (1, 470.0, 70.0), (2, 100.0, 84.0)]) {
        list.add(CRUISER.frame(size), air::hover(vec2(x, y), time + x)).flip_x(true);
    }
    list.add(PLANET, PLANET_AREA.centre());
    list.add(STATION, vec2(526.0, 192.0)).angle(time * 0.025);
    for piece in 0..7 {
        let roll = |what| scatter(piece, what, 8);
        let x = (piece as f32 * 100.0 - time * (3.0 + roll(0) * 6.0)).rem_euclid(700.0) - 30.0;
        let wreck = list.add(WRECKAGE.frame(piece as u32), vec2(x, 120.0 + roll(1) * 100.0));
        wreck.angle(x * (roll(2) - 0.5) * 0.1).tint(Colour::PLAIN.faded(0.55));
    }
    list.strip(HULL, GROUND.min.y, 0.0, 1.0, Colour::PLAIN);
}
