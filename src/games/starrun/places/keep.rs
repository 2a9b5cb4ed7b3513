//! Iron Keep: a hall of towers and gantries, the fan that it breathes by, and a warship on the stocks.

use super::brushes::{TILE, hazed, pick, ramp, sky, tone};
use super::machines::{self, HAZE, LAMP};
use super::parallax::{SHAFT, View};
use coinop::draw::{Colour, DrawList, Easel, Picture, Sprite, Studio};
use coinop::sim::{heading, vec2};
use std::f32::consts::TAU;

const AIR: Sprite = Sprite::named("keep-air");
const TOWERS: Sprite = Sprite::named("keep-towers");
const BAY: Sprite = Sprite::named("keep-bay");
const DUCT: Sprite = Sprite::named("keep-duct");
const FAN: Sprite = Sprite::named("keep-fan");
const WARSHIP: Sprite = Sprite::named("keep-warship");
const GEAR: Sprite = Sprite::named("keep-gear");
const GANTRY: Sprite = Sprite::named("keep-gantry");

const STEEL: [u32; 3] = [0x0d0f1e, 0x20263c, 0x3e4964];

pub fn paint(studio: &mut Studio) {
    let steel = ramp(&STEEL, 3);
    studio.add(AIR.name(), [sky(&[0x0d0f1e, 0x161b2e, 0x232d44, 0x33425a, HAZE, 0x121626])]);
    studio.add_tile(TOWERS.name(), [towers()]);
    studio.add_tile(BAY.name(), [bay(&steel)]);
    studio.add(DUCT.name(), [machines::duct(&steel)]);
    studio.add(FAN.name(), [machines::fan(&steel)]);
    studio.add(WARSHIP.name(), [machines::warship(&steel)]);
    studio.add(GEAR.name(), [machines::gear(&steel)]);
    studio.add_tile(GANTRY.name(), [gantry(&steel)]);
}

fn towers() -> Picture {
    let mut easel = Easel::strip(TILE, 150);
    for (rank, wall) in (0..).zip([0x252f47, 0x1c243a].map(Colour::hex)) {
        easel.shade([0, 84 + rank * 40, TILE, 8], |x, y| {
            if y % 8 > 6 || y % 8 < 2 || x % 8 < 4 { wall } else { Colour::CLEAR }
        });
        for tower in rank * 6..rank * 6 + 6 {
            let (left, width) = (tower * 60 + pick(tower, 0, 30), 20 + pick(tower, 1, 4) * 6);
            let top = 26 + rank * 30 + pick(tower, 2, 50);
            easel.fill([left + width / 2, top - 26, 1, 26], wall);
            easel.fill([left + 6, top - 11, width - 12, 12], wall);
            easel.shade([left - 3, top - 3, width + 6, 11], |x, y| {
                if y >= top || (x - left + 3) % 6 < 3 { wall } else { Colour::CLEAR }
            });
            easel.shade([left, top + 8, width, 170], |x, y| match (x - left, (y - top) % 14) {
                (0..3, _) => wall.mix(LAMP, 0.15),
                (across, 0..5) if across % 6 == 4 && pick(x, (y - top) / 14, 3) == 0 => LAMP,
                _ => wall,
            });
        }
    }
    hazed(&easel.picture, HAZE, [0.0, 1.0])
}

/// Half of a pier and of its arch.
fn bay(steel: &[Colour]) -> Picture {
    let bay = Picture::from_fn(120, 330, |x, y| {
        let aside = 119 - x;
        let arch = vec2((150 - aside) as f32, (170 - y).max(0) as f32).length() - 136.0;
        match (aside, arch) {
            (..18, _) if (166..176).contains(&y) || (270..278).contains(&y) => {
                steel[if y % 52 == 10 { 5 } else { 3 }]
            }
            (..5, _) if y > 60 => steel[usize::from((y + aside) % 10 < 3) * 2],
            (_, ..0.0) => Colour::CLEAR,
            (_, ..2.0) => steel[4],
            (9, _) if y % 8 == 0 && y > 176 => steel[5],
            (_, ..9.0) => steel[3],
            (_, ..11.0) => steel[1],
            _ if y < 34 || (aside + y) % 24 < 3 || (aside - y).rem_euclid(24) < 3 || aside < 11 => steel[2],
            _ => Colour::CLEAR,
        }
    });
    hazed(&bay, 0x242e46, [0.1, 0.8])
}

fn gantry(steel: &[Colour]) -> Picture {
    let mut easel = Easel::strip(TILE, 64);
    easel.shade([0, 10, TILE, 24], |x, y| match y {
        10..13 | 31.. => steel[2],
        _ if ((x % 40 - 20).abs() - (y - 12)).abs() < 2 => steel[1],
        _ => Colour::CLEAR,
    });
    easel.shade([0, 38, TILE, 26], |x, y| {
        tone(steel, 0.42 - (y - 38) as f32 % 13.0 * 0.035 - f32::from(x % 90 < 3) * 0.2, x, y)
    });
    for (left, width, top) in [(30, 44, 2), (170, 16, 0), (192, 16, 6), (300, 28, 4)] {
        easel.shade([left, top, width, 64], |x, y| {
            tone(steel, 0.42 - (x - left) as f32 / width as f32 * 0.36 - f32::from(y % 20 == 12) * 0.2, x, y)
        });
    }
    easel.picture
}

pub fn draw(list: &mut DrawList, view: View) {
    list.strip(AIR, 0.0, 0.0, 1.0, Colour::PLAIN);
    view.strip(list, TOWERS, 128.0, 0.05, Colour::PLAIN);
    for (lamp, x) in view.scattered(0.08, 460.0, 300.0) {
        let aim = 0.5 * view.sway(0.3, lamp as f32 * 2.4) - TAU / 4.0;
        let beam = list.add(SHAFT, vec2(x, 300.0) + heading(aim) * 140.0).size(vec2(64.0, 280.0));
        beam.angle(aim - TAU / 4.0).tint(Colour::hex(0x121e26)).additive();
    }
    view.mist(list, 280.0, 0.1, 5.0, Colour::hex(0x3a4a62).faded(0.6));
    for (_, x) in view.row(0.14, 240.0, 240.0) {
        list.add(BAY, vec2(x - 60.0, 165.0));
        list.add(BAY, vec2(x + 60.0, 165.0)).flip_x(true).tint(Colour::hex(0xdcdce4));
    }
    if let Some(x) = view.landmark(2000.0, 0.21) {
        list.add(DUCT, vec2(x, 210.0));
        list.add(FAN, vec2(x, 195.0)).angle(view.time * 0.45);
    }
    if let Some(x) = view.landmark(6400.0, 0.21) {
        list.glow(vec2(x + 30.0, 116.0), 104.0, Colour::hex(0x283c48));
        list.add(WARSHIP, vec2(x + view.sway(0.4, 0.0) * 2.0, 135.0));
    }
    for (train, x) in view.scattered(0.3, 560.0, 300.0) {
        let turn = view.time * 0.25 + train as f32;
        list.add(GEAR, vec2(x - 48.0, 322.0)).angle(turn);
        list.add(GEAR, vec2(x + 50.0, 350.0)).angle(0.09 - turn);
    }
    view.ceiling(list, GANTRY, -2.0, 0.42, Colour::hex(0xc0c0d0));
    view.strip(list, GANTRY, 304.0, 0.42, Colour::PLAIN);
}
