//! A poisoned jungle, where a ruined temple stands against the moon.

use super::air::{self, MIST};
use super::brushes::{facet, grain, pick, point, tone, wobble};
use coinop::draw::palette::*;
use coinop::draw::{Colour, DrawList, Easel, Picture, Sprite, Studio, ball_light, scatter};
use coinop::sim::{Rect, vec2};

const SKY_TILE: Sprite = Sprite::named("canopy-sky");
const MOON: Sprite = Sprite::named("canopy-moon");
const MOTHERSHIP: Sprite = Sprite::named("canopy-mothership");
const TEMPLE: Sprite = Sprite::named("canopy-temple");
const LEAVES: Sprite = Sprite::named("canopy-leaves");
const TRUNK: Sprite = Sprite::named("canopy-trunk");
const VINE: Sprite = Sprite::named("canopy-vine");

const MOON_AREA: Rect = Rect::new(316.0, 96.0, 136.0, 136.0);
const TEMPLE_AREA: Rect = Rect::new(240.0, 160.0, 240.0, 150.0);
const GLOOM: Colour = Colour::hex(0x08161a);
const HAZE: Colour = Colour::hex(0x2c5c3a);
const SICK: Colour = Colour::hex(0x5f7646);

pub fn paint(studio: &mut Studio) {
    let keys = [GLOOM, GLOOM.mix(PINE, 0.6), PINE, PINE.mix(HAZE, 0.5), HAZE, PINE];
    studio.add(SKY_TILE.name(), [air::sky(&keys, 338)]);
    let mut moon = Easel::over(MOON_AREA);
    moon.oval((384, 164), (68, 68), |at, x, y| {
        let crater = facet(point(x, y) / 27.0, 5);
        let is_within = |shift: f32| (crater.offset + shift).length() < crater.roll * 0.36;
        let relief = f32::from(is_within(-0.05)) * 0.2 - f32::from(is_within(0.0)) * 0.36;
        let level = 0.55 + ball_light(at) * 0.35 + grain(x, y, 34.0, 26.0, 3) * 0.7 + relief;
        tone(&Colour::ramp::<5>(HAZE, SICK), level, x, y)
    });
    studio.add(MOON.name(), [moon.picture]);
    studio.add(MOTHERSHIP.name(), [air::mothership(0.88, Colour::ramp(GLOOM.mix(PINE, 0.55), HAZE))]);
    studio.add(TEMPLE.name(), [temple()]);
    studio.add_tile(LEAVES.name(), [ferns()]);
    studio.add(TRUNK.name(), [trunk()]);
    studio.add(VINE.name(), [vine()]);
}

fn temple() -> Picture {
    const MIDDLE: i32 = 360;
    let mut easel = Easel::over(TEMPLE_AREA);
    let stone = Colour::ramp::<5>(GLOOM.mix(PINE, 0.5), HAZE.mix(SLATE, 0.2));
    let masonry = |x: i32, y: i32, light: f32| {
        let (block, moss) = ((x + y / 5 * 4) / 9, grain(x, y, 13.0, 24.0, 4));
        let is_joint = y % 5 == 0 || (x + y / 5 * 4) % 9 == 0;
        let level = light + scatter(block, y / 5, 1) * 0.2 - f32::from(is_joint) * 0.16;
        if moss > 0.14 { tone(&[PINE, HAZE], light + moss, x, y) } else { tone(&stone, level, x, y) }
    };
    for tier in 0..7 {
        let (top, half) = ([176, 202, 220, 238, 256, 274, 292][tier as usize], 21 + tier * 15);
        easel.shade([MIDDLE - half - 4, top, half * 2 + 8, 26], |x, y| {
            let (down, across) = (y - top, x - MIDDLE);
            let fallen =
                (across.abs() - half + 15).min(pick(x / 5, tier, 14) - 4) * pick(tier, across.signum(), 2);
            if down < fallen || across.abs() > half + if down < 3 { 2 } else { down / 5 - 1 } {
                return Colour::CLEAR;
            }
            let ledge = [0.4, 0.2, 0.2, -0.3, -0.3].get(down as usize).unwrap_or(&0.0);
            masonry(x, y, 0.25 + f32::from(across > half / 2) * 0.22 + ledge)
        });
    }
    easel.polygon(&[(346, 176), (348, 163), (358, 163), (360, 168), (368, 170), (374, 176)], |x, y| {
        masonry(x, y, 0.25)
    });
    easel.polygon(&[(353, 202), (354, 188), (360, 183), (366, 188), (367, 202)], |_, _| GLOOM);
    easel.polygon(&[(346, 202), (374, 202), (390, 310), (330, 310)], |x, _| {
        stone[1 + usize::from(x > MIDDLE) * 2]
    });
    easel.polygon(&[(350, 202), (370, 202), (385, 310), (335, 310)], |x, y| {
        masonry(x, y / 3 * 5 + 1, if y % 3 == 0 { 0.65 } else { 0.1 })
    });
    easel.picture
}

/// The moon is to its right.
fn trunk() -> Picture {
    let mut easel = Easel::over(Rect::new(0.0, 0.0, 128.0, 338.0));
    let bark = [GLOOM, GLOOM.mix(BARK, 0.3), PINE.mix(BARK, 0.5), PINE.mix(BROWN, 0.25), HAZE.mix(BARK, 0.2)];
    for y in 0..338_i32 {
        let (roots, boughs) = ((y - 240).max(0).pow(2) / 270, (110 - y).max(0).pow(2) / 340);
        let (middle, half) = (64 + (22.0 * wobble(y, 130.0, 2)) as i32, 21 + roots + boughs);
        easel.shade([middle - half, y, half * 2, 1], |x, y| {
            let across = (x - middle) * 40 / half;
            let furrow = grain(across + y / 5 + 90, y, 9.0, 70.0, 1);
            let is_fork = (across - 6).abs() < (84 - y) / 3;
            let level = 0.32 + across as f32 * 0.008 + furrow * 0.9 + f32::from(across > 35) * 0.3;
            if is_fork { Colour::CLEAR } else { tone(&bark, level, x, y) }
        });
    }
    easel.picture
}

/// It hangs from the picture's centre, so that it swings about its top.
fn vine() -> Picture {
    let mut easel = Easel::over(Rect::new(0.0, -150.0, 20.0, 300.0));
    for y in 0..146 {
        let x = 10 + (9.0 * wobble(y, 30.0, 3)) as i32;
        easel.fill([x, y, 1 + i32::from(y < 100), 1], GLOOM);
        if y % 5 == 0 && pick(y, 0, 4) > 0 {
            easel.oval((x + y % 2 * 6 - 2, y), (3, 2), |at, _, _| {
                GLOOM.mix(FOREST, f32::from(at.y < 0.0) * 0.55)
            });
        }
    }
    easel.picture
}

/// A thicket of fronds, which wraps round.
fn ferns() -> Picture {
    let mut easel = Easel::over(Rect::new(0.0, 0.0, 320.0, 56.0));
    easel.fill([0, 38, 320, 18], GLOOM.mix(PINE, 0.4));
    for (frond, step) in (0..130).flat_map(|frond| (0..32).map(move |step| (frond, step))) {
        let (lean, leaflet) = (pick(frond, 1, 21) - 10, (34 - step) / 5 * i32::from(step % 3 > 0));
        let x = pick(frond, 0, 320) + lean * step * (step + 20) / 520;
        let y = 38 + frond / 5 - step + lean.abs() * step * step / 640;
        let green = GLOOM.mix(FOREST, 0.12 + 0.1 * (pick(frond, 2, 3) + step / 14) as f32);
        (-leaflet..=leaflet).for_each(|out| {
            easel.set((x + out).rem_euclid(320), y - out.abs() / 2 + out * lean * step / 330, green)
        });
    }
    easel.picture
}

pub fn draw(list: &mut DrawList, time: f32) {
    list.still(Rect::CANVAS, |list| {
        list.strip(SKY_TILE, 0.0, 0.0, 1.0, Colour::PLAIN);
        list.glow(MOON_AREA.centre(), 190.0, HAZE.faded(0.45));
        list.add(MOON, MOON_AREA.centre());
        list.add(MOTHERSHIP, vec2(282.0, 129.0));
        for (x, width) in [(186.0, 50.0), (492.0, 56.0), (128.0, 80.0), (548.0, 72.0)] {
            let haze = STEEL.faded(width / 130.0);
            list.add(TRUNK, vec2(x, 169.0)).size(vec2(width, 338.0)).flip_x(x > 320.0).tint(haze);
        }
        list.strip(LEAVES, 244.0, 90.0, 1.0, Colour::PLAIN.faded(0.5));
        list.add(TEMPLE, TEMPLE_AREA.centre());
        list.strip(LEAVES, 270.0, 170.0, 1.0, SILVER);
        list.strip(LEAVES, 282.0, 0.0, 1.0, Colour::PLAIN);
    });
    list.strip(MIST, 236.0, time * 4.0, 1.0, SICK.faded(0.25));
    list.add(TRUNK, vec2(34.0, 169.0));
    list.add(TRUNK, vec2(628.0, 169.0)).flip_x(true);
    for (vine, x) in (0..).zip([84.0, 108.0, 150.0, 212.0, 446.0, 500.0, 530.0, 572.0]) {
        let top = (x - 340.0_f32).abs() * 0.4 - 70.0 - 30.0 * scatter(vine, 0, 3);
        list.add(VINE, vec2(x, top)).flip_x(vine % 2 == 0).angle(0.035 * libm::sinf(time * 0.7 + x));
    }
    for x in [160.0, 480.0] {
        list.add(LEAVES, vec2(x, 28.0)).flip_y(true).tint(SILVER);
    }
}
